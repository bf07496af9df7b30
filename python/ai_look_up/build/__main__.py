"""Regenerates a checkout."""

from importlib import import_module

from .generate import SOURCES, plugin_files, write_files

files = plugin_files()
write_files(SOURCES, files)
# The manual quotes the engine, which can be imported only once its data is fresh.
write_files(SOURCES, {**files, **import_module(".manual", __package__).manual_files()})
