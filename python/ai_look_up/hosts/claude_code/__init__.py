"""Claude Code, which reports model steps and subagents beside the common events."""
