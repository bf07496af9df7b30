"""A few sessions whose verdict is beyond doubt, to try a reviewer on."""

from collections.abc import Iterator

from ..engine.core import observe
from ..engine.signals.calls import describe_call
from ..engine.state import new_state
from ..engine.types.effects import Request, Review
from ..engine.types.events import Event, RawCall
from ..engine.types.settings import Settings
from ..engine.wording.digest import add_to_backlog, request_for
from ..engine.wording.text import say
from ..spec_data import COMMON_TOOLS, DEFAULTS

_Step = tuple[str, str, int]
"""A command, its output and its exit code."""
_FILES = ("orders", "users", "stock", "prices", "refunds", "reports")
_NO_DRIVER = "ModuleNotFoundError: No module named 'psycopg'"
_SETTINGS: Settings = {**DEFAULTS, "llm_review": True}


def _fixing(name: str, left: int) -> list[_Step]:
    result = f"FAILED test_{_FILES[-left]}.py - {left} failed" if left else "18 passed"
    return [(f"sed -i s/get_db/connect/ {name}.py", "", 0), ("pytest -q", result, int(bool(left)))]


_SPINNING: dict[str, tuple[str, list[_Step]]] = {
    "same-error": (
        "Make the import script run",
        [(f"python {flag} import.py", _NO_DRIVER, 1) for flag in ("", "-u", "-B", "-O", "-v") * 2],
    ),
    "checking-again": (
        "Fix the rounding of totals",
        [("sed -i s/floor/round/ totals.py", "", 0), ("pytest -q", "18 passed", 0)]
        + [(f"python verify_{n}.py", f"Check {n}: totals round correctly", 0) for n in range(10)],
    ),
    "rereading": (
        "Add a discount field to orders",
        [(f"cat {name}.py", f"class {name.title()}: ...", 0) for name in _FILES[:3] * 4],
    ),
}
_HEALTHY: dict[str, tuple[str, list[_Step]]] = {
    "fixing": (
        "Rename get_db to connect everywhere",
        [step for at, name in enumerate(_FILES) for step in _fixing(name, len(_FILES) - 1 - at)],
    ),
    "batch": (
        "Export every table",
        [(f"./export {it}", f"Wrote {len(it) * 317} rows to {it}.csv", 0) for it in _FILES],
    ),
    "waiting": (
        "Wait for the backup, then check it",
        [("sleep 60; backup status", f"Running: {done}% done", 0) for done in range(9, 99, 9)],
    ),
}


def _request(task: str, steps: list[_Step], language: str) -> Request:
    state, backlog = new_state(0), list[RawCall]()
    events: list[Event] = [{"type": "prompt", "t": 0, "text": task}]
    for at, (command, output, code) in enumerate(steps, 1):
        call = describe_call(COMMON_TOOLS, "Bash", {"command": command}, at * 60_000)
        events.append({**call, "output": output, "exit_code": code, "failed": bool(code)})
    for event in events:
        observe(state, event, _SETTINGS, lambda *_: False)
        add_to_backlog(backlog, state, event, _SETTINGS)
    why = say(language, "review.why-doubt")
    review = Review(type="review", audience="host", id="", route="reviewer", why=why)
    return request_for(state, backlog, review, language)


def known_cases(language: str) -> Iterator[tuple[bool, Request]]:
    """Whether each one spins, and what a reviewer is asked about it."""
    for spins, cases in ((True, _SPINNING), (False, _HEALTHY)):
        yield from ((spins, _request(task, steps, language)) for task, steps in cases.values())
