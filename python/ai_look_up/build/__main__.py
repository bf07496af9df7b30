"""Regenerates a checkout. It imports no engine, so it works while spec_data.py is stale."""

from .generate import SOURCES, plugin_files, write_files

write_files(SOURCES, plugin_files())
