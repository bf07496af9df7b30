"""The hook adapter, for ZCode and Claude Code. Standard library only, from Python 3.8."""
