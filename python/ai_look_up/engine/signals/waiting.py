"""Is the agent waiting for something that is alive?"""

from __future__ import annotations

from ...portable import has_any, lower
from ...spec_data import MEMORY, WAITING, WORDS
from .errors import shows_failure
from .paths import split_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call
    from ..types.facts import Command, Facts, Measurement
    from ..types.settings import Settings
    from ..types.state import Job, State, Wait


_DETACHED = "&"


def new_wait() -> Wait:
    return {"slept": False, "alive": False, "shape": 0, "outcome": 0}


def job_started(call: Call, command: Command | None) -> str:
    return call["started"] or (_DETACHED if command and command["detaches"] else "")


def _jobs_after(state: State, call: Call, command: Command | None) -> list[Job]:
    ended = call["job"] if call["kind"] == "kill" or call["running"] is False else ""
    started = job_started(call, command)
    jobs = [job for job in state["jobs"] if job["id"] not in (ended, started)]
    if started:
        jobs.append({"id": started, "since": state["times"]["awake"]})
    return jobs[-MEMORY.jobs :]


def _has_live_job(jobs: list[Job], awake: int, facts: Facts) -> bool:
    failing = facts["role"] == "run" and facts["error"]
    life = WAITING.startup_ms if failing else WAITING.job_life_ms
    return any(job["since"] >= awake - life for job in jobs)


def _reads_a_job(jobs: list[Job], call: Call, command: Command | None) -> bool:
    subject = call["command"] or call["path"]
    if any(job["id"] != _DETACHED and job["id"] in subject for job in jobs):
        return True
    ending = split_path(command["operand"] if command else call["path"])[2]
    watches = call["kind"] == "poll" or bool(command and command["watches"])
    return watches or ending in WORDS.output_endings


def _says_pending(facts: Facts, text: str) -> bool:
    signs = WORDS.sure_pending_signs if facts["failed"] else WORDS.pending_signs
    return len(text) <= WAITING.status_chars and has_any(text, signs) and not shows_failure(text)


def awaits_something_alive(
    state: State, call: Call, command: Command | None, facts: Facts, text: str, settings: Settings
) -> bool:
    last, role, jobs = state["stretch"]["wait"], facts["role"], _jobs_after(state, call, command)
    paused = last["slept"] or bool(command and command["sleeps"])
    subject = lower(call["command"] or call["tool"])
    if call["running"] or any(lower(poller) in subject for poller in settings["pollers"]):
        return True
    if role == "edit" or facts["modified"] or call["running"] is False:
        return False
    if _has_live_job(jobs, state["times"]["awake"], facts) and (
        paused or (role != "run" and _reads_a_job(jobs, call, command))
    ):
        return True
    if role == "sleep":
        return last["alive"]
    moving = last["shape"] == facts["shape"] and last["outcome"] != facts["outcome"]
    polls = call["kind"] == "poll" or paused
    return polls and ((moving and not facts["error"]) or _says_pending(facts, text))


def note_wait(state: State, call: Call, measured: Measurement) -> None:
    wait, facts = state["stretch"]["wait"], measured["facts"]
    state["jobs"] = _jobs_after(state, call, measured["command"])
    wait["slept"] = facts["role"] == "sleep"
    wait["alive"] = measured["alive"]
    if not wait["slept"]:
        wait["shape"] = facts["shape"]
        wait["outcome"] = facts["outcome"]


def end_job(state: State, job: str) -> None:
    state["jobs"] = [each for each in state["jobs"] if each["id"] != job]
