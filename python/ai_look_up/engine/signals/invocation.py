"""What one simple command really runs, and what it writes."""

from __future__ import annotations

from ...portable import has_any, lower
from ...spec_data import WORDS
from .paths import is_leftover, split_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Invocation, Segment


def program_name(word: str) -> str:
    _folder, stem, ending = split_path(lower(word))
    name = stem if ending in ("", "exe") else f"{stem}.{ending}"
    bare = name.rstrip("0123456789.")
    return bare if bare in WORDS.interpreters or bare in WORDS.versioned else name


def runs_one_of(run: Invocation, programs: list[str]) -> bool:
    """True if it is listed as a program, such as `sed`, or with its verb, such as `uv run`."""
    return run["program"] in programs or run["phrase"] in programs


def _set_words(run: Invocation, words: list[str]) -> None:
    run["words"] = words
    run["program"] = program_name(words[0]) if words else ""
    run["phrase"] = f"{run['program']} {words[1]}" if len(words) > 1 else ""


def _skip_flags(words: list[str]) -> list[str]:
    index = 0
    while index < len(words) and words[index].startswith("-"):
        if words[index] == "-m" or lower(words[index]) in WORDS.inline_flags:
            break
        index += 2 if words[index] in WORDS.valued_flags else 1
    return words[index:]


def _edits_in_place(run: Invocation) -> bool:
    return runs_one_of(run, WORDS.in_place_editors) and any(
        word.startswith("-") and word.lstrip("-Enp0").startswith("i") for word in run["words"][1:]
    )


def _unwrap(run: Invocation) -> None:
    while run["words"]:
        words = run["words"]
        if "=" in words[0] and "/" not in words[0].partition("=")[0]:
            run["variables"].append(words[0])
            _set_words(run, words[1:])
        elif runs_one_of(run, WORDS.wrappers):
            rest = _skip_flags(words[2 if run["phrase"] in WORDS.wrappers else 1 :])
            _set_words(run, rest[1:] if runs_one_of(run, WORDS.timers) else rest)
        else:
            return


def see_through(segment: Segment) -> Invocation:
    """Finds what a simple command really runs, behind variables, wrappers and interpreters."""
    run: Invocation = {
        "segment": segment,
        "variables": [],
        "words": [],
        "program": "",
        "phrase": "",
        "code": "",
    }
    _set_words(run, segment["words"])
    _unwrap(run)
    if runs_one_of(run, WORDS.folder_flags):
        run["variables"] += run["words"][2:3]
        _set_words(run, [run["words"][0], *run["words"][3:]])
    if run["program"] == "git":
        _set_words(run, [run["words"][0], *_skip_flags(run["words"][1:])])
    if runs_one_of(run, WORDS.interpreters) and not _edits_in_place(run):
        rest = _skip_flags(run["words"][1:])
        if rest and lower(rest[0]) not in WORDS.inline_flags:
            _set_words(run, rest[1:] if rest[0] == "-m" else rest)
        else:
            run["code"] = " ".join(rest[1:]) + segment["body"]
    return run


def files_written(run: Invocation) -> list[str]:
    """Returns the files that the command writes, with "" for one whose name is not known."""
    outputs = run["segment"]["outputs"]
    if _edits_in_place(run) or runs_one_of(run, WORDS.writers):
        return [*outputs, run["words"][-1]]
    if runs_one_of(run, WORDS.changers):
        return [*outputs, run["words"][-1] if is_leftover(run["words"][-1]) else ""]
    writes = has_any(lower(run["code"]).replace(WORDS.printing_call, ""), WORDS.write_calls)
    return [*outputs, ""] if writes else outputs


def is_edit(run: Invocation) -> bool:
    prints = not run["words"] or runs_one_of(run, WORDS.readers) or runs_one_of(run, WORDS.fillers)
    saves = any(not path.startswith("/dev/") for path in run["segment"]["outputs"])
    return (prints and saves) or _edits_in_place(run) or runs_one_of(run, WORDS.changers)
