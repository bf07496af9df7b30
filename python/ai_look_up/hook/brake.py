"""The brake, as each host allows: the end of the turn, or the denial of each call."""

from __future__ import annotations

import os
from binascii import crc32
from functools import partial

from ..engine.wording.text import quote, say, tagged
from ..settings.files import settings_path
from ..spec_data import FORMATS, HOOK, PACKAGE, PROMPTS, QUOTES
from ..storage.choices import choices_path
from ..storage.files import compact, now, remove, state_path, write_atomically
from .steps import reports_steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .agent import Agent


def marker_path(session: str) -> str:
    """hooks/brake/hooks/deny.py, which has none of this package, looks for the same name."""
    name = crc32(session.encode(errors="replace"))
    return state_path("sessions", f"s-{name:08x}.brake.memo")


def missing_plugin(language: str) -> list[str]:
    """A problem, unless ZCode runs the plugin that comes before each call."""
    from .zcode_plugins import installed_in_zcode

    found = installed_in_zcode(HOOK.brake_plugin)
    if not found:
        return [
            say(language, "brake.no-plugin", {"plugin": HOOK.brake_plugin, "market": PACKAGE.name})
        ]
    works = any(is_enabled for _, _, is_enabled in found)
    return [] if works else [say(language, "brake.plugin-off", {"plugin": found[0][0]})]


def check_means(agent: Agent) -> None:
    needs_plugin = agent.settings["stop_after_calls"] and not agent.reply.host["ends_turns"]
    agent.record["problems"] = missing_plugin(agent.language) if needs_plugin else []


def _end_turn(agent: Agent, t: int) -> None:
    """A call's own hook leaves it to the step's, which comes for a failed or refused call too."""
    means = agent.reply.means
    if means in ("step", "stop") or (
        means == "call" and not reports_steps(agent.record["session"])
    ):
        agent.reply.halt = agent.brake
        if means != "stop":  # no Stop hook will follow
            agent.feed({"type": "stop", "t": t})


def _deny_calls(agent: Agent) -> None:
    reply, session, language = agent.reply, agent.record["session"], agent.language
    reason = quote(agent.brake.partition("] ")[2], QUOTES.brake)
    denial = tagged("notice", [say(language, "brake.denied", {"reason": reason})])
    if reply.means == "gate":
        reply.denial = denial
    elif reply.means in ("call", "failed-call"):
        # Without the second plugin, asking is all that can be done.
        asking = tagged("notice", [say(language, "brake.asked", {"reason": reason})])
        reply.to_model.append(asking if agent.record["problems"] else denial)
    goal = {
        "tag": PROMPTS.objective_tag,
        "checksum": agent.record["round"],
        "seconds": HOOK.goal_hold_sec,
    }
    marker = {
        "version": FORMATS.variables,
        "t": now(),
        "session": session,
        "reason": denial,
        "goal": goal,
        "settings": [settings_path("~"), choices_path()],
    }
    agent.after_saving.append(partial(write_atomically, marker_path(session), compact(marker)))


def apply_brake(agent: Agent, t: int) -> None:
    if agent.reply.host["ends_turns"]:
        if agent.brake:
            _end_turn(agent, t)
    elif agent.brake:
        _deny_calls(agent)
    elif os.path.exists(path := marker_path(agent.record["session"])):
        remove(path)
