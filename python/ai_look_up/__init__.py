"""Tells a coding agent that is going in circles to look up."""
