"""Asks the reviewer's endpoint through each client that will ask it."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..engine.types.settings import Settings
from ..engine.wording.opinions import parse_verdict
from ..engine.wording.text import excerpt
from ..hosts import part_of
from ..hosts.common.trial import TrialError, trial
from ..messages import language, tell
from ..reviewer.access import borrows_a_model, endpoint_lack
from ..reviewer.asking import ask
from ..reviewer.chat import ReviewError
from ..reviewer.watcher.client import ask_once
from ..spec_data import ENDPOINT, HOOK, HOSTS, PACKAGE, QUOTES
from .cases import known_cases
from .check import Check, problem
from .installations import Found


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
    lenders = [host for host in HOSTS.values() if borrows_a_model(settings, host)]
    lenders.sort(key=lambda it: it["id"] not in found)
    lender = next((it for it in lenders if part_of(it["id"], "reviewer").program()), None)
    # The host's quota is spent only once the user has switched the reviewer on.
    if (lack := endpoint_lack(settings, language())) and not (lender and settings["llm_review"]):
        yield Check("endpoint", "failed", lack)
        return
    causes, host = {}, lender["id"] if lender else ""
    if settings["llm_review"] or not settings["deliver_review"]:
        causes["hooks"] = _through_hooks(plugin, host, settings)
    if settings["deliver_review"]:
        causes["watcher"] = _through_watcher(settings)
    url = lender["title"] if lender else excerpt(settings["llm_api_base"], QUOTES.path)
    for name, cause in causes.items():
        client = tell(f"doctor.client.{name}")
        if cause:
            yield problem("endpoint", "failed", "no-endpoint", url=url, client=client, cause=cause)
        else:
            yield Check("endpoint", "ok", tell("doctor.endpoint", url=url, client=client))
    if not any(causes.values()):
        yield _check_judgement(settings, host)
