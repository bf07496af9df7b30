"""How DSH reports things. Replay uses it, and it is translated for the plugin inside DSH."""
