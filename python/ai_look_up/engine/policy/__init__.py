"""From findings to effects: when to speak, how strongly, and whom to ask."""
