"""The hook protocol that ZCode and Claude Code share, and the hooks file that both load."""
