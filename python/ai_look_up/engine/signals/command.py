"""What a command line is for, and its shape once incidental differences are gone."""

from __future__ import annotations

from ...portable import find_at_start, has_any, lower, matches_whole, parse_number, product
from ...spec_data import CHECKS, PATTERNS, QUOTES, WORDS
from ...types import Command, Invocation
from .paths import is_leftover, is_script, split_path, unnumbered
from .shell import files_written, invocations, is_edit, runs_one_of, saves_output


def _shape(run: Invocation) -> str:
    """Returns the command without incidental differences, such as the number in a script's name."""
    words, name = run["words"], run["program"]
    if runs_one_of(run, WORDS.sleepers):
        return name
    if runs_one_of(run, WORDS.committers):  # its message is always new
        return run["phrase"]
    if words and is_script(words[0]):
        folder, stem, _ending = split_path(words[0])
        name = f"{folder}/{unnumbered(stem)}"
    outputs = [path for path in run["segment"]["outputs"] if not is_leftover(path)]
    return "\0".join([*run["variables"], name, *words[1:], *outputs, run["segment"]["body"]])


def _role(active: list[Invocation], working: list[Invocation]) -> str:
    others = [run for run in working if not is_edit(run)]
    if not active or any(not runs_one_of(run, WORDS.readers) for run in others):
        return "run"
    return "look" if others else "edit" if working else "sleep"


def _without_trimmers(runs: list[Invocation]) -> list[Invocation]:
    """Drops a closing `| tail`, which changes how much is shown and not what was run."""
    end = len(runs)
    while end > 1 and runs[end - 2]["segment"]["joiner"] == "|":
        if not runs_one_of(runs[end - 1], WORDS.trimmers):
            break
        end -= 1
    return runs[:end]


def _kind_of_check(run: Invocation) -> str:
    """Returns `tests`, `build`, or "" for what is no check, such as the shell's `test`."""
    program, words = run["program"], run["words"][1:]
    typed = next((it for it in run["segment"]["words"] if it not in CHECKS.keywords), "")
    if typed == "test" or is_edit(run) or any(word in CHECKS.idle_flags for word in words):
        return ""
    if program not in CHECKS.task_runners:
        is_runner = program in CHECKS.runners or _names_tests(CHECKS.test_script, program)
        return "tests" if is_runner else "build" if _builds(program) else ""
    tasks = [it for it in words[: CHECKS.task_words] if not it.startswith("-")]
    if any(_names_tests(CHECKS.test_task, task) for task in tasks):
        return "tests"
    is_chore = bool(tasks) and all(task in CHECKS.chores for task in tasks)
    builds = any(_builds(task) for task in tasks) or (program in CHECKS.builds_any and not is_chore)
    return "build" if builds else ""


def _names_tests(pattern: str, name: str) -> bool:
    """The plain search spares most hooks the compiling of the pattern."""
    return "test" in name and matches_whole(pattern, name[: QUOTES.name])


def _builds(name: str) -> bool:
    return name.partition(":")[0] in CHECKS.builders


def _is_check(run: Invocation) -> bool:
    """A linter or a formatter says nothing of how a turn ended, but it may pass like any check."""
    lints = any(word in CHECKS.linters for word in run["words"][: CHECKS.linter_words])
    return bool(run["check"]) or (lints and _role([run], [run]) == "run")


def _seconds(run: Invocation) -> int:
    given = find_at_start(PATTERNS.duration, run["words"][-1])
    unit = {"m": 60, "h": 3600}.get(given[2], 1) if given else 0
    return product(int(parse_number(given[1])), unit) if given else 0


def _creates(run: Invocation) -> bool:
    writes = (saves_output(run) and is_edit(run)) or runs_one_of(run, WORDS.writers)
    return writes and not run["segment"]["appends"]


def _is_slow(run: Invocation) -> bool:
    changes = runs_one_of(run, WORDS.changers) and not runs_one_of(run, WORDS.quick_changers)
    return (changes and run["program"] != "git") or runs_one_of(run, WORDS.slow_readers)


def _undoes(run: Invocation) -> bool:
    """True for `git restore` and the like, or a copy of a backup such as `a.py.bak` to `a.py`."""
    names = [split_path(word) for word in run["words"][-2:]]
    restores = runs_one_of(run, WORDS.copiers) and len(names) == 2 and bool(names[1][1])
    longer = restores and len(names[0][1] + names[0][2]) > len(names[1][1] + names[1][2])
    return runs_one_of(run, WORDS.undoers) or (longer and names[0][1].startswith(names[1][1]))


def _operand(run: Invocation) -> str:
    """Returns the last argument or, for the like of `git -C x status`, the folder."""
    folders = [each for each in run["variables"] if not find_at_start(PATTERNS.setting, each)]
    return "".join((folders if folders and not run["words"][2:] else run["words"])[-1:])


def _subjects(run: Invocation) -> str:
    """Leaves out flags, the numbers that follow them, and settings such as `retries=3`."""
    words = [] if runs_one_of(run, WORDS.committers) else run["variables"] + run["words"]
    return " ".join(
        word
        for before, word in zip(["", *words], words)
        if not (word.startswith("-") or find_at_start(PATTERNS.setting, word))
        and not (before.startswith("-") and matches_whole(PATTERNS.decimal, word))
    )


def analyse_command(line: str) -> Command:
    everything = invocations(line)
    for run in everything:
        run["check"] = _kind_of_check(run)
    moves = [run for run in everything if runs_one_of(run, WORDS.movers)]
    only_moves = bool(moves) and len(moves) == len(everything)
    runs = [run for run in everything if only_moves or not runs_one_of(run, WORDS.movers)]
    active = [run for run in runs if is_edit(run) or not runs_one_of(run, WORDS.fillers)]
    working = [run for run in active if not runs_one_of(run, WORDS.sleepers)]
    role = "move" if only_moves else _role(active, working)
    untrimmed = _without_trimmers(runs)
    shown = untrimmed if role == "run" else runs
    targets: list[str] = []
    for run in runs:
        targets += [path for path in files_written(run) if not is_leftover(path) or is_script(path)]
    acts = any(
        is_edit(run) or not (runs_one_of(run, WORDS.readers) or _is_check(run)) for run in working
    )
    pause = sum(_seconds(run) for run in active if runs_one_of(run, WORDS.sleepers))
    loops = any(run["program"] == "done" for run in runs)
    return {
        "runs": runs,
        "shape": "\n".join(_shape(run) for run in shown),
        "folder": " ".join(moves[-1]["words"][1:]) if moves else "",
        "role": role,
        "targets": targets,
        "appends": any(run["segment"]["appends"] for run in runs),
        "sleeps": len(working) < len(active),
        "creates": any(_creates(run) for run in runs),
        "pause": pause,
        "hides_pause": (loops or not pause) and has_any(lower(line), WORDS.sleep_signs),
        "program": working[0]["program"] if working else "",
        "scripts": [run["words"][0] for run in runs if run["words"] and is_script(run["words"][0])],
        "inline": any(run["code"] for run in runs),
        "idles": not active,
        "steps": any(runs_one_of(run, WORDS.steppers) for run in runs),
        "undoes": any(_undoes(run) for run in runs),
        "slow": any(_is_slow(run) for run in runs),
        "tidies": all(runs_one_of(run, WORDS.bookkeepers) for run in runs if files_written(run)),
        "watches": any(runs_one_of(run, WORDS.watchers) for run in runs),
        "detaches": any(run["segment"]["joiner"] == "&" for run in everything)
        or any(has_any(" ".join(run["words"]), WORDS.detach_signs) for run in runs),
        "checks": any(_is_check(run) for run in shown),
        "operand": _operand(working[0]) if working else "",
        "subjects": _subjects(working[0]) if working else "",
        "acts": (acts and not only_moves) or has_any(line, WORDS.launch_signs),
        "commits": any(runs_one_of(run, WORDS.committers) for run in runs),
        "searches": bool(runs and runs_one_of(untrimmed[-1], WORDS.searchers)),
        "hides_status": any(run["segment"]["joiner"] in ("|", "||") for run in runs),
    }
