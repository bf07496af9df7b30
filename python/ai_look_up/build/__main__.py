"""Regenerates a checkout."""

import sys
from importlib import import_module

from .engine_files import engine_files
from .generate import ROOT, left_over, spec_files, write_files
from .translator.inference import TranslationError

files = spec_files()
# The engine can be checked and imported only once its data is fresh.
write_files(ROOT, files)
try:
    files |= engine_files()
except TranslationError as error:
    sys.exit(str(error))
files |= import_module(".manual", __package__).manual_files()
write_files(ROOT, files)
for path in left_over(ROOT, files):
    path.unlink()
