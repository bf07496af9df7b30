"""ZCode. No hook of it can end a turn, so its brake is a second plugin, in hooks/brake."""
