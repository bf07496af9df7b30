"""Files that hooks and the CLI share, on the standard library alone. The bundle has a twin."""
