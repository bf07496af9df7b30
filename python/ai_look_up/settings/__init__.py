"""Layers of settings. `keys`, `layers` and `changes` are translated into the bundle."""
