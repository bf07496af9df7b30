"""Is the agent waiting for something that is alive?"""

from __future__ import annotations

from ...portable import has_any, lower, matches, trim
from ...spec_data import MEMORY, PATTERNS, WAITING, WORDS
from ...types import Call, Command, Facts, Job, Measurement, Settings, State, Wait
from ..text import blank
from .activity import is_covered
from .paths import split_path
from .results import shows_failure

_DETACHED = "&"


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
    failing = facts["role"] == "run" and bool(facts["error"])
    life = WAITING.startup_ms if failing else WAITING.job_life_ms
    return any(job["since"] >= awake - life for job in jobs)


def _reads_a_job(jobs: list[Job], call: Call, command: Command | None) -> bool:
    subject = call["command"] or call["path"]
    if any(job["id"] != _DETACHED and job["id"] in subject for job in jobs):
        return True
    ending = split_path(command["operand"] if command else call["path"])[2]
    watches = call["kind"] == "poll" or bool(command and command["watches"])
    return watches or ending in WORDS.output_endings


def says_pending(facts: Facts, text: str) -> bool:
    signs = PATTERNS.sure_pending if facts["failed"] else PATTERNS.pending
    may_say_so = len(text) <= WAITING.status_chars and has_any(text, WORDS.pending_hints)
    return may_say_so and matches(signs, text) and not shows_failure(text)


def _is_excused(state: State, call: Call, facts: Facts, settings: Settings) -> bool:
    """True for a listed poller, a dismissed activity, or a sleep that follows either."""
    subject = lower(call["command"] or call["tool"])
    listed = any(lower(poller) in subject for poller in settings["pollers"])
    dismissed = is_covered(facts, state["dismissals"]["activity"])
    return listed or dismissed or (facts["role"] == "sleep" and state["stretch"]["wait"]["excused"])


def _followed(last: Wait, facts: Facts, pause: int, awake: int) -> Wait:
    """Returns the state of the polling after this call, before deciding whether it is a wait."""
    if facts["role"] == "sleep":
        return {**last, "slept": True, "pause": pause, "moved": False}
    again = last["shape"] == facts["shape"]
    same = again and last["outcome"] == facts["outcome"]
    paused = pause + (last["pause"] if last["slept"] else 0)
    # Pauses that have grown may level off, once they are long.
    level = last["backs_off"] and paused == last["retry_pause"] and paused >= WAITING.long_pause_sec
    retries = bool(facts["error"]) and last["outcome"] == facts["outcome"]
    fresh: Wait = blank("Wait")
    return {
        **fresh,
        "pause": paused,
        "retry_pause": paused,
        "backs_off": retries and (paused > last["retry_pause"] or level),
        "shape": facts["shape"],
        "outcome": facts["outcome"],
        "moved": again and not same and not facts["error"],
        "unchanged": last["unchanged"] + 1 if same else 0,
        "since": last["since"] if same else awake,
    }


def _polls_too_fast(wait: Wait, awake: int) -> bool:
    hasty = awake - wait["since"] < wait["unchanged"] * WAITING.busy_gap_ms
    return hasty and wait["unchanged"] >= WAITING.busy_polls


def wait_after(
    state: State, call: Call, command: Command | None, facts: Facts, text: str, settings: Settings
) -> Wait:
    last, role, awake = state["stretch"]["wait"], facts["role"], state["times"]["awake"]
    jobs = _jobs_after(state, call, command)
    wait = _followed(last, facts, command["pause"] if command else 0, awake)
    paused = last["slept"] or bool(command and command["sleeps"])
    wait["gave_up"] = role == "kill" and last["alive"] and last["unchanged"] > 0
    wait["excused"] = _is_excused(state, call, facts, settings)
    if role == "edit" or facts["modified"] or call["running"] is False:
        wait["alive"] = False
    elif call["running"] or (
        _has_live_job(jobs, awake, facts)
        and (paused or (role != "run" and _reads_a_job(jobs, call, command)))
    ):
        wait["alive"] = paused or not _polls_too_fast(wait, awake)
    elif role != "sleep" and (paused or call["kind"] == "poll"):
        quiet = call["kind"] == "poll" and not trim(text) and not _polls_too_fast(wait, awake)
        under_way = wait["moved"] or wait["backs_off"] or quiet or says_pending(facts, text)
        sound = not (facts["error"] or matches(PATTERNS.halted, text))
        wait["only_watching"] = not under_way and sound and wait["pause"] >= WAITING.long_pause_sec
        wait["alive"] = under_way or wait["only_watching"]
    return wait


def note_wait(state: State, call: Call, measured: Measurement) -> None:
    state["jobs"] = _jobs_after(state, call, measured["command"])
    state["stretch"]["wait"] = measured["wait"]
    # A job whose output still grows is alive, however long ago it began.
    if measured["wait"]["alive"] and measured["wait"]["moved"] and state["jobs"]:
        job = state["jobs"][-1]
        job["since"] = max(job["since"], state["times"]["awake"] - WAITING.startup_ms)


def awaits_a_job(state: State) -> bool:
    """True if a job may still end and wake the agent, which one that a shell detached cannot."""
    oldest = state["times"]["awake"] - WAITING.job_life_ms
    return any(job["id"] != _DETACHED and job["since"] >= oldest for job in state["jobs"])


def end_job(state: State, job: str) -> None:
    state["jobs"] = [each for each in state["jobs"] if each["id"] != job]
