"""Translates the engine from Python to JS. docs/translator.md describes the subset."""
