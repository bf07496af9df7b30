"""Asks the reviewer's endpoint through each client that will ask it."""

import asyncio
import json
import time
from collections.abc import Iterator
from pathlib import Path

from ..engine.state import new_state
from ..engine.types.settings import Settings
from ..engine.wording.digest import review_prompt
from ..engine.wording.opinions import parse_verdict
from ..engine.wording.text import excerpt
from ..hosts.common.trial import TrialError, trial
from ..messages import language, tell
from ..reviewer.access import can_ask
from ..reviewer.chat import ReviewError
from ..reviewer.watcher.client import ask_once
from ..spec_data import HOOK, QUOTES
from .check import Check, problem


def _through_hooks(plugin: Path, settings: Settings) -> str:
    """The hooks' Python may have other certificates than this one, so theirs must ask."""
    seconds = settings["llm_timeout_sec"]
    with trial(plugin, llm_review=True, llm_timeout_sec=seconds) as session:
        try:
            session.expect("review", "UserPromptSubmit", {"prompt": "/lookup-review"})
        except TrialError as error:
            return str(error)
        if not (session.state / "mailbox").exists():
            return tell("doctor.not-asked")
        deadline = time.monotonic() + seconds + HOOK.timeout_sec
        while time.monotonic() < deadline:
            for answer in session.state.glob("mailbox/*.answer.json"):
                return str(json.loads(answer.read_bytes())["error"])
            time.sleep(0.05)
    return tell("review.error-timeout", seconds=seconds)


def _through_watcher(settings: Settings) -> str:
    prompt = review_prompt(new_state(0), tell("review.why-asked"), language())
    try:
        reply = asyncio.run(ask_once({"system": tell("review.system"), "prompt": prompt}, settings))
    except ReviewError as error:
        return excerpt(str(error), QUOTES.failure)
    return tell(key) if (key := parse_verdict(reply)["error"]) else ""


def check_endpoint(plugin: Path, settings: Settings) -> Iterator[Check]:
    if not can_ask(settings):
        yield Check("endpoint", "failed", tell("review.no-key"))
        return
    causes = {}
    if settings["llm_review"] or not settings["deliver_review"]:
        causes["hooks"] = _through_hooks(plugin, settings)
    if settings["deliver_review"]:
        causes["watcher"] = _through_watcher(settings)
    url = excerpt(settings["llm_api_base"], QUOTES.path)
    for name, cause in causes.items():
        client = tell(f"doctor.client.{name}")
        if cause:
            yield problem("endpoint", "failed", "no-endpoint", url=url, client=client, cause=cause)
        else:
            yield Check("endpoint", "ok", tell("doctor.endpoint", url=url, client=client))
