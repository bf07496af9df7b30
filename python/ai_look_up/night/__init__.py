"""`ai-look-up night`, which runs a command with a shim for each host first on its PATH."""
