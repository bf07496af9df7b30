"""Translates the engine from Python to JS. docs/architecture.md describes the subset."""
