"""ZCode's adapter. Its brake leaves a marker, by which hooks/brake denies calls."""

from __future__ import annotations

import os
from binascii import crc32

from ...engine import awaits_a_job, is_open, may_brake
from ...hook.adapter import Prompt, Reply
from ...spec_data import BRAKE, FORMATS, PROMPTS
from ...storage.files import compact, now, remove, state_path, write_atomically
from ...types import Agent, Event, Failure, Iterator, Session, Settings
from ..common.calls import field
from ..common.hook import CommonAdapter, brake_message, releasing_files
from ..common.prompts import ended_jobs, marked_objective
from .calls import read_call
from .store import (
    brake_problems,
    broken_off,
    job_notices,
    last_failure,
    subagent_calls_since,
    tokens_since,
)


def _checksum(text: str) -> int:
    """hooks/brake/hooks/deny.py, which has none of this package, works out the same."""
    return crc32(text.encode(errors="replace"))


def _increase(record: Session, unit: str, since: int, total: int) -> int:
    """What a sum that runs from `since` has gained. A store that cannot be read gives 0."""
    counted_since, counted = record["adapter"].get(unit, (0, 0))
    counted = counted if counted_since == since else 0
    record["adapter"][unit] = [since, max(counted, total)]
    return max(0, total - int(counted))


class Adapter(CommonAdapter):
    read_call = staticmethod(read_call)
    _denial = ""

    def read_prompt(self, record: Session, t: int) -> Prompt:
        if objective := marked_objective(field(self.payload, "prompt")):
            record["adapter"]["objective"] = _checksum(objective)
        return super().read_prompt(record, t)

    def catch_up(self, record: Session, t: int) -> Iterator[Event]:
        state, times = record["state"], record["state"]["times"]
        if not awaits_a_job(state):
            return
        # Dated now, they would take the time of the call that this hook reports.
        for ended in ended_jobs(job_notices(self.session), times["now"]):
            if any(job["id"] == ended.get("job") for job in state["jobs"]):
                ended["uptime"] = times["uptime"]
                yield ended

    def read_tokens(self, record: Session, since: int) -> int:
        return _increase(record, "tokens", since, tokens_since(self.session, since))

    def read_unseen_calls(self, record: Session, since: int) -> int:
        return _increase(record, "calls", since, subagent_calls_since(self.session, since))

    def unreported(self, record: Session, t: int) -> list[Event]:
        turn = record["state"]["turn"]
        event = broken_off(self.session, turn["since"], t) if is_open(turn) else None
        return [event] if event else []

    def read_failure(self, record: Session) -> Failure | None:
        return last_failure(self.session, record["state"]["turn"]["since"])

    def lacks(self, settings: Settings) -> list[str]:
        return brake_problems(settings["language"]) if may_brake(settings) else []

    def _marker_path(self) -> str:
        return state_path("sessions", f"s-{_checksum(self.session):08x}.brake.memo")

    def after_saving(self, record: Session) -> None:
        if not self._denial:
            return
        marker = {
            "version": FORMATS.variables,
            "t": now(),
            "session": self.session,
            "reason": self._denial,
            "goal": {
                "tag": PROMPTS.objective_tag,
                "checksum": record["adapter"].get("objective", 0),
                "seconds": BRAKE.goal_hold_sec,
            },
            "settings": releasing_files(record["root"]),
        }
        write_atomically(self._marker_path(), compact(marker))

    def lift_brake(self) -> None:
        if os.path.exists(self._marker_path()):
            remove(self._marker_path())

    def enforce_brake(self, agent: Agent, reply: Reply, t: int) -> None:
        if not (denial := brake_message(agent, "brake.denied")):
            self.lift_brake()
            return
        if self.moment == "gate":
            reply.denial = denial
        elif self.moment in ("call", "failed-call"):
            # Without the second plugin, asking is all that can be done.
            asking = brake_message(agent, "brake.asked")
            reply.to_model.append(asking if agent["session"]["problems"] else denial)
        self._denial = denial
