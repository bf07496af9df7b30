"""What a command line is for, and its shape once incidental differences are gone."""

from __future__ import annotations

from ...portable import has_any
from ...spec_data import SHELL, WORDS
from .invocation import files_written, is_edit, runs_one_of, see_through
from .paths import is_script, is_throwaway, split_path, unnumbered
from .shell import split_command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Command, Invocation


def _shape(run: Invocation) -> str:
    words, name = run["words"], run["program"]
    if runs_one_of(run, WORDS.sleepers):
        return name
    if words and is_script(words[0]):
        folder, stem, _ending = split_path(words[0])
        name = f"{folder}/{unnumbered(stem)}"
    outputs = [path for path in run["segment"]["outputs"] if not is_throwaway(path)]
    return "\0".join([*run["variables"], name, *words[1:], *outputs, run["segment"]["body"]])


def _role(active: list[Invocation], working: list[Invocation]) -> str:
    others = [run for run in working if not is_edit(run)]
    if not active or any(not runs_one_of(run, WORDS.readers) for run in others):
        return "run"
    return "look" if others else "edit" if working else "sleep"


def _untrimmed(runs: list[Invocation]) -> list[Invocation]:
    """Without a closing `| tail`, which changes how much is shown and not what was run."""
    end = len(runs)
    while end > 1 and runs[end - 2]["segment"]["joiner"] == "|":
        if not runs_one_of(runs[end - 1], WORDS.trimmers):
            break
        end -= 1
    return runs[:end]


def _is_check(run: Invocation) -> bool:
    return any(word in WORDS.checkers for word in run["words"][: SHELL.checker_words])


def analyse_command(line: str) -> Command:
    everything = [see_through(segment) for segment in split_command(line)]
    moves = [run for run in everything if runs_one_of(run, WORDS.movers)]
    only_moves = bool(moves) and len(moves) == len(everything)
    runs = [run for run in everything if only_moves or not runs_one_of(run, WORDS.movers)]
    active = [run for run in runs if is_edit(run) or not runs_one_of(run, WORDS.fillers)]
    working = [run for run in active if not runs_one_of(run, WORDS.sleepers)]
    role = "move" if only_moves else _role(active, working)
    shown = _untrimmed(runs) if role == "run" else runs
    targets: list[str] = []
    for run in runs:
        targets += [path for path in files_written(run) if not is_throwaway(path)]
    return {
        "shape": "\n".join(_shape(run) for run in shown),
        "folder": " ".join(moves[-1]["words"][1:]) if moves else "",
        "role": role,
        "targets": targets,
        "appends": any(run["segment"]["appends"] for run in runs),
        "sleeps": len(working) < len(active),
        "watches": any(runs_one_of(run, WORDS.watchers) for run in runs),
        "detaches": any(run["segment"]["joiner"] == "&" for run in everything)
        or any(has_any(" ".join(run["words"]), WORDS.detach_signs) for run in runs),
        "checks": any(_is_check(run) for run in shown),
        "operand": working[0]["words"][-1] if working and working[0]["words"] else "",
        "searches": bool(runs and runs_one_of(runs[-1], WORDS.searchers)),
    }
