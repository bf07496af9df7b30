"""What a file's name says about it, with either kind of slash."""

from __future__ import annotations

from ...portable import lower, replace
from ...spec_data import PATTERNS, WORDS


def split_path(path: str) -> tuple[str, str, str]:
    """Folder, stem and lower-cased ending."""
    folder, _slash, name = path.replace("\\", "/").rpartition("/")
    stem, _dot, ending = name.rpartition(".")
    folder = "" if folder == "." else folder[2:] if folder.startswith("./") else folder
    return (folder, stem, lower(ending)) if stem else (folder, name, "")


def is_script(path: str) -> bool:
    return split_path(path)[2] in WORDS.script_endings


def unnumbered(stem: str) -> str:
    """`_peek`, `_peek2` and `_peek_3` are one series."""
    return replace(PATTERNS.number, stem, "").rstrip("_-") or stem


def is_throwaway(path: str) -> bool:
    """A probe script, or what a run leaves behind."""
    folder, stem, ending = split_path(lower(path))
    if folder == "/dev" or stem in WORDS.null_files or ending in WORDS.output_endings:
        return True
    if any(folder == temp or folder.endswith("/local" + temp) for temp in WORDS.temp_folders):
        return True
    if ending not in WORDS.script_endings:
        return False
    series = unnumbered(stem)
    vague = len(series) <= 1 or series.startswith("_") or series in WORDS.numbered_probe_names
    if series != stem and vague:
        return True
    return series.replace("-", "_").lstrip("_").split("_")[0] in WORDS.probe_names
