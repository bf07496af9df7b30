"""What a file's name says about it, with either kind of slash."""

from __future__ import annotations

from ...portable import fingerprint, lower, replace
from ...spec_data import PATTERNS, PROGRESS, WORDS
from ...types import Facts


def split_path(path: str) -> tuple[str, str, str]:
    """Returns the folder, the stem and the lower-cased ending."""
    folder, _slash, name = path.replace("\\", "/").rpartition("/")
    stem, _dot, ending = name.rpartition(".")
    folder = "" if folder == "." else folder[2:] if folder.startswith("./") else folder
    return (folder, stem, lower(ending)) if stem else (folder, name, "")


def is_script(path: str) -> bool:
    return split_path(path)[2] in WORDS.script_endings


def is_document(path: str) -> bool:
    return split_path(path)[2] in WORDS.document_endings


def unnumbered(stem: str) -> str:
    """Strips the numbers from a name, so that `_peek`, `_peek2` and `_peek_3` are the same."""
    return replace(PATTERNS.number, stem, "").rstrip("_-") or stem


def is_leftover(path: str) -> bool:
    """True for what a run leaves behind, such as a log, or a file in the temporary folder."""
    folder, stem, ending = split_path(lower(path))
    if folder == "/dev" or stem in WORDS.null_files or ending in WORDS.output_endings:
        return True
    return any(folder == temp or folder.endswith("/local" + temp) for temp in WORDS.temp_folders)


def is_named_like_a_probe(path: str) -> bool:
    stem = lower(split_path(path)[1])
    series = unnumbered(stem)
    vague = len(series) <= 1 or series.startswith("_") or series in WORDS.numbered_probe_names
    first = series.replace("-", "_").lstrip("_").split("_")[0]
    return (series != stem and vague) or first in WORDS.probe_names


def name_of(path: str) -> int:
    """Fingerprints the stem alone, which is how a script is known wherever it is run from."""
    return fingerprint(split_path(path)[1])


def tails_of(path: str) -> list[int]:
    """Fingerprints the path and each of its tails: `a/b/c.py`, `b/c.py` and `c.py`."""
    parts = [part for part in path.replace("\\", "/").split("/") if part not in ("", ".", "..")]
    last = parts[-PROGRESS.path_parts :]
    return [fingerprint("/".join(last[at:])) for at in range(len(last))]


def file_named(recent: list[Facts], tails: list[int]) -> int:
    """Identifies a file. Two paths name one if either is a tail of the other, as a relative is."""
    if not tails:
        return 0
    for each in reversed(recent):
        known = each["path_tails"]
        overlaps = bool(known) and (known[0] in tails or tails[0] in known)
        # A bare name must not join two files that their full paths tell apart.
        if overlaps and (len(known) >= len(tails) or each["file_name"] in tails):
            return each["file_name"]
    return tails[0]
