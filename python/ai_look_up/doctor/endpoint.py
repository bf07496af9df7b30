"""Tries the reviewer through each client that will ask it, on sessions that are beyond doubt."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..engine import (
    add_to_backlog,
    describe_call,
    excerpt,
    new_state,
    observe,
    parse_verdict,
    request_for,
    say,
)
from ..hosts import part_of
from ..hosts.common.trial import TrialError, trial
from ..messages import language, tell
from ..reviewer.access import endpoint_lack, is_keyless
from ..reviewer.asking import ask
from ..reviewer.chat import ReviewError
from ..reviewer.watcher.client import ask_once
from ..spec_data import COMMON_TOOLS, DEFAULTS, ENDPOINT, HOOK, HOSTS, PACKAGE, QUOTES
from ..types import Event, RawCall, Request, Review, Settings
from .check import Check, Found, problem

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
    review = Review(type="review", audience="host", id="", route="reviewer", cause="asked", why=why)
    return request_for(state, backlog, review, language)


def known_cases(language: str) -> Iterator[tuple[bool, Request]]:
    """Whether each one spins, and what a reviewer is asked about it."""
    for spins, cases in ((True, _SPINNING), (False, _HEALTHY)):
        yield from ((spins, _request(task, steps, language)) for task, steps in cases.values())


def _through_hooks(plugin: Path, host: str, settings: Settings) -> str:
    """The hooks' Python may have other certificates than this one, so theirs must ask."""
    seconds = settings["llm_timeout_sec"]
    with trial(plugin, host, llm_review=True, llm_timeout_sec=seconds) as session:
        try:
            asking: dict[str, object] = {"prompt": "/lookup-review", PACKAGE.name: "trial"}
            session.expect("review", "UserPromptSubmit", asking)
        except TrialError as error:
            return str(error)
        if not (session.state / "mailbox").exists():
            return tell("doctor.not-asked")
        deadline = time.monotonic() + seconds + ENDPOINT.host_start_sec + HOOK.timeout_sec
        while time.monotonic() < deadline:
            for answer in session.state.glob("mailbox/*.answer.json"):
                return str(json.loads(answer.read_bytes())["error"])
            time.sleep(0.05)
    return tell("review.error-timeout", seconds=seconds)


def _through_watcher(settings: Settings) -> str:
    _, request = next(known_cases(language()))
    try:
        reply = asyncio.run(ask_once(dict(request), settings))
    except ReviewError as error:
        return excerpt(str(error), QUOTES.failure)
    return tell(key) if (key := parse_verdict(reply)["error"]) else ""


def _check_judgement(settings: Settings, host: str) -> Check:
    """A model can answer in due form, and still find nearly everything on track."""
    right, asked = Counter[bool](), Counter[bool]()
    for spins, request in known_cases(language()):
        verdict = parse_verdict(ask(dict(request), settings, host)[0])["verdict"]
        asked[spins] += 1
        right[spins] += bool(verdict) and (verdict != "on-track") == spins
    counts = {
        "caught": right[True],
        "spins": asked[True],
        "left": right[False],
        "healthy": asked[False],
    }
    if right.total() == asked.total():
        return Check("reviewer", "ok", tell("doctor.cases", **counts))
    return problem("reviewer", "warning", "cases", **counts)


def check_endpoint(plugin: Path, found: Found, settings: Settings) -> Iterator[Check]:
    keyless = [host for host in HOSTS.values() if is_keyless(settings, host)]
    keyless.sort(key=lambda it: it["id"] not in found)
    keyless_host = next((it for it in keyless if part_of(it["id"], "reviewer").program()), None)
    # The host's quota is spent only once the user has switched the reviewer on.
    if (lack := endpoint_lack(settings, language())) and not (
        keyless_host and settings["llm_review"]
    ):
        yield Check("endpoint", "failed", lack)
        return
    causes, host = {}, keyless_host["id"] if keyless_host else ""
    if settings["llm_review"] or not settings["deliver_review"]:
        causes["hooks"] = _through_hooks(plugin, host, settings)
    if settings["deliver_review"]:
        causes["watcher"] = _through_watcher(settings)
    url = keyless_host["title"] if keyless_host else excerpt(settings["llm_api_base"], QUOTES.path)
    for name, cause in causes.items():
        client = tell(f"doctor.client.{name}")
        if cause:
            yield problem("endpoint", "failed", "no-endpoint", url=url, client=client, cause=cause)
        else:
            yield Check("endpoint", "ok", tell("doctor.endpoint", url=url, client=client))
    if not any(causes.values()):
        yield _check_judgement(settings, host)
