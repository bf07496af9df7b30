"""Layers of settings. `keys`, `layers`, `changes` and `night` are translated into the bundle."""
