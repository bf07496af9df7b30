"""Shapes of the engine's data, for type checking only. Times are integer milliseconds."""
