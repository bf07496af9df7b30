"""ZCode's adapter. Its brake leaves a marker, by which hooks/brake denies calls."""

from __future__ import annotations

import os
from binascii import crc32
from functools import partial

from ...spec_data import BRAKE, FORMATS, PROMPTS
from ...storage.files import compact, now, remove, state_path, write_atomically
from ..common.brake import brake_message, releasing_files
from ..common.calls import field
from ..common.hook import CommonAdapter
from ..common.prompts import marked_objective
from .calls import read_call
from .plugins import brake_problems

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.types.settings import Settings
    from ...hook.adapter import Prompt
    from ...hook.run import Run
    from ...storage.records import Record


def _checksum(text: str) -> int:
    """hooks/brake/hooks/deny.py, which has none of this package, works out the same."""
    return crc32(text.encode(errors="replace"))


class Adapter(CommonAdapter):
    read_call = staticmethod(read_call)

    def read_prompt(self, record: Record, t: int) -> Prompt:
        if objective := marked_objective(field(self.payload, "prompt")):
            record["adapter"]["objective"] = _checksum(objective)
        return super().read_prompt(record, t)

    def lacks(self, settings: Settings) -> list[str]:
        return brake_problems(settings["language"]) if settings["stop_after_calls"] else []

    def _marker_path(self) -> str:
        return state_path("sessions", f"s-{_checksum(self.session):08x}.brake.memo")

    def _leave_marker(self, denial: str, objective: int, root: str) -> None:
        marker = {
            "version": FORMATS.variables,
            "t": now(),
            "session": self.session,
            "reason": denial,
            "goal": {
                "tag": PROMPTS.objective_tag,
                "checksum": objective,
                "seconds": BRAKE.goal_hold_sec,
            },
            "settings": releasing_files(root),
        }
        write_atomically(self._marker_path(), compact(marker))

    def lift_brake(self) -> None:
        if os.path.exists(self._marker_path()):
            remove(self._marker_path())

    def enforce_brake(self, run: Run, t: int) -> None:
        if not (denial := brake_message(run.agent, "brake.denied")):
            self.lift_brake()
            return
        if self.moment == "gate":
            run.reply.denial = denial
        elif self.moment in ("call", "failed-call"):
            # Without the second plugin, asking is all that can be done.
            asking = brake_message(run.agent, "brake.asked")
            run.reply.to_model.append(asking if run.record["problems"] else denial)
        objective = run.record["adapter"].get("objective", 0)
        run.after_saving.append(partial(self._leave_marker, denial, objective, run.record["root"]))
