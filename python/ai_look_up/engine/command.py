"""What a shell command is for, and its shape once incidental differences are gone."""

from __future__ import annotations

from ..spec_data import LIMITS, WORDS
from .paths import is_script, is_throwaway, split_path, unnumbered
from .shell import split_command
from .text import has_any, lower

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Command, Invocation, Segment


def _program(word: str) -> str:
    _, stem, ending = split_path(lower(word))
    name = stem if ending in ("", "exe") else f"{stem}.{ending}"
    bare = name.rstrip("0123456789.")
    return bare if bare in WORDS["interpreters"] or bare in WORDS["versioned"] else name


def _listed(words: list[str], table: str) -> int:
    """How many leading words name an entry of the table, such as `uv run` or `sed`."""
    if not words:
        return 0
    if len(words) > 1 and f"{_program(words[0])} {words[1]}" in WORDS[table]:
        return 2
    return int(_program(words[0]) in WORDS[table])


def _skip_flags(words: list[str]) -> list[str]:
    index = 0
    while index < len(words) and words[index].startswith("-"):
        if words[index] == "-m" or lower(words[index]) in WORDS["inline_flags"]:
            break
        index += 2 if words[index] in WORDS["valued_flags"] else 1
    return words[index:]


def _invocation(segment: Segment) -> Invocation:
    """Sees through variables, wrappers and interpreters to what is run."""
    words = segment["words"]
    variables = []
    while words:
        if "=" in words[0] and "/" not in words[0].partition("=")[0]:
            variables.append(words[0])
            words = words[1:]
        elif size := _listed(words, "wrappers"):
            timed = _listed(words, "timers")
            words = _skip_flags(words[size:])[timed:]
        else:
            break
    if _listed(words, "folder_flags"):
        variables += words[2:3]
        words = [words[0], *words[3:]]
    code = ""
    if _listed(words, "interpreters") and not _edits_in_place(words):
        rest = _skip_flags(words[1:])
        if rest and rest[0] == "-m":
            words = rest[1:]
        elif rest and lower(rest[0]) not in WORDS["inline_flags"]:
            words = rest
        else:
            code = " ".join(rest[1:]) + segment["body"]
    return {"segment": segment, "variables": variables, "words": words, "code": code}


def _edits_in_place(words: list[str]) -> bool:
    flags = (word.lstrip("-Enp0") for word in words[1:] if word.startswith("-"))
    return bool(_listed(words, "in_place_editors")) and any(flag[:1] == "i" for flag in flags)


def _shape(run: Invocation) -> str:
    words = run["words"]
    name = _program(words[0]) if words else ""
    if _listed(words, "sleepers"):
        return name
    if words and is_script(words[0]):
        folder, stem, _ = split_path(words[0])
        name = f"{folder}/{unnumbered(stem)}"
    outputs = [path for path in run["segment"]["outputs"] if not is_throwaway(path)]
    return "\0".join([*run["variables"], name, *words[1:], *outputs, run["segment"]["body"]])


def _targets(run: Invocation) -> list[str]:
    """The files that it writes, with "" for one whose name is not known."""
    words = run["words"]
    targets = list(run["segment"]["outputs"])
    if _edits_in_place(words) or _listed(words, "writers"):
        targets.append(words[-1])
    elif _listed(words, "changers"):
        targets.append(words[-1] if is_throwaway(words[-1]) else "")
    elif has_any(lower(run["code"]).replace(WORDS["printing_call"][0], ""), "write_calls"):
        targets.append("")
    return targets


def _is_edit(run: Invocation) -> bool:
    words = run["words"]
    prints = not words or _listed(words, "readers") or _listed(words, "fillers")
    saves = any(not path.startswith("/dev/") for path in run["segment"]["outputs"])
    return bool((prints and saves) or _edits_in_place(words) or _listed(words, "changers"))


def analyse_command(line: str) -> Command:
    everything = [_invocation(segment) for segment in split_command(line)]
    moves = [run for run in everything if _listed(run["words"], "movers")]
    runs = [run for run in everything if not _listed(run["words"], "movers")] or moves
    active = [run for run in runs if _is_edit(run) or not _listed(run["words"], "fillers")]
    working = [run for run in active if not _listed(run["words"], "sleepers")]
    others = [run for run in working if not _is_edit(run)]
    if moves and len(moves) == len(everything):
        role = "move"
    elif any(not _listed(run["words"], "readers") for run in others) or not active:
        role = "run"
    else:
        role = "look" if others else "edit" if working else "sleep"
    shown = list(runs)
    while role == "run" and len(shown) > 1 and shown[-2]["segment"]["joiner"] == "|":
        if not _listed(shown[-1]["words"], "trimmers"):
            break
        shown.pop()
    targets = [path for run in runs for path in _targets(run)]
    return {
        "shape": "\n".join(_shape(run) for run in shown),
        "place": " ".join(moves[-1]["words"][1:]) if moves else "",
        "role": role,
        "targets": [path for path in targets if not is_throwaway(path)],
        "appends": any(run["segment"]["appends"] for run in runs),
        "sleeps": len(working) < len(active),
        "watches": any(_listed(run["words"], "watchers") for run in runs),
        "detaches": any(run["segment"]["joiner"] == "&" for run in everything)
        or any(has_any(" ".join(run["words"]), "detach_signs") for run in runs),
        "checks": any(
            word in WORDS["checkers"]
            for run in shown
            for word in run["words"][: LIMITS["checker_words"]]
        ),
        "operand": working[0]["words"][-1] if working and working[0]["words"] else "",
        "searches": bool(runs and _listed(runs[-1]["words"], "searchers")),
    }
