"""Is the agent waiting for something that is alive?"""

from __future__ import annotations

from ..spec_data import LIMITS, WORDS
from .paths import split_path
from .result import shows_failure
from .text import has_any, lower

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Call, Command, Entry, Settings, State

_DETACHED = "&"


def end_job(state: State, job: str) -> None:
    state["jobs"] = [each for each in state["jobs"] if each["id"] != job]


def track_jobs(state: State, call: Call, command: Command | None) -> bool:
    """True if the call started a job."""
    if call["job"] and (call["kind"] == "kill" or call["running"] is False):
        end_job(state, call["job"])
    started = call["started"] or (_DETACHED if command and command["detaches"] else "")
    if started:
        end_job(state, started)
        state["jobs"].append({"id": started, "since": state["awake"]})
        del state["jobs"][: -LIMITS["jobs"]]
    return bool(started)


def _has_job(state: State, entry: Entry, settings: Settings) -> bool:
    # Few hosts say when a job ends, so one is believed alive only for so long.
    life = settings["long_run_minutes"] * 60_000
    if entry["role"] == "run" and entry["error"]:
        life = min(life, LIMITS["startup_ms"])
    return any(job["since"] >= state["awake"] - life for job in state["jobs"])


def _reads_a_job(state: State, call: Call, command: Command | None) -> bool:
    subject = call["command"] or call["path"]
    if any(job["id"] != _DETACHED and job["id"] in subject for job in state["jobs"]):
        return True
    ending = split_path(command["operand"] if command else call["path"])[2]
    watches = call["kind"] == "poll" or bool(command and command["watches"])
    return watches or ending in WORDS["output_endings"]


def _says_pending(entry: Entry, text: str) -> bool:
    signs = "sure_pending_signs" if entry["failed"] else "pending_signs"
    return len(text) <= LIMITS["status_chars"] and has_any(text, signs) and not shows_failure(text)


def is_waiting(
    state: State, call: Call, command: Command | None, entry: Entry, text: str, settings: Settings
) -> bool:
    stretch = state["stretch"]
    sleeps = bool(command and command["sleeps"])
    paused = sleeps or stretch["slept"]
    stretch["slept"] = entry["role"] == "sleep"
    subject = lower(call["command"] or call["tool"])
    if call["running"] or any(lower(poller) in subject for poller in settings["pollers"]):
        alive = True
    elif entry["role"] == "edit" or entry["modified"] or call["running"] is False:
        alive = False
    elif _has_job(state, entry, settings) and (
        paused or (entry["role"] != "run" and _reads_a_job(state, call, command))
    ):
        alive = True
    elif entry["role"] == "sleep":
        alive = stretch["waiting"]
    elif call["kind"] == "poll" or paused:
        shape, outcome = stretch["last_poll"]
        moving = shape == entry["shape"] and outcome != entry["outcome"] and not entry["error"]
        alive = moving or _says_pending(entry, text)
    else:
        alive = False
    if entry["role"] != "sleep":
        stretch["last_poll"] = [entry["shape"], entry["outcome"]]
    stretch["waiting"] = alive
    return alive
