"""The hook protocol that several hosts share, and the hooks file of ZCode and Claude Code."""
