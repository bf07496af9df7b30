"""Codex. Its hooks are told little, and read the rest in the thread's log, its rollout."""
