"""Runs recorded sessions through the engine that the hooks use."""
