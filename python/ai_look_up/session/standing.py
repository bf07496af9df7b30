"""What can be asked of a session at any time."""

from __future__ import annotations

from ..engine.policy.brake import brake_reason
from ..engine.policy.resuming import new_continuer
from ..engine.signals.goal import goal_text, in_language
from ..engine.state import new_state
from ..engine.wording.status import summarise
from ..engine.wording.text import say
from ..portable import sorted_keys
from ..settings.night import apply_settings
from ..spec_data import COMMANDS, FORMATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.layers import Settled
    from ..engine.types.reports import Row, Summary
    from ..engine.types.settings import Settings
    from ..engine.types.spec import Host
    from .types import Agent, Session


def new_session(session: str, root: str, t: int) -> Session:
    return {
        "session": session,
        "root": root,
        "parent": "",
        "name": "",
        "problems": [],
        "said": [],
        "recounted": False,
        "to_model": [],
        "continuer": new_continuer(),
        "state": new_state(t),
    }


def settled_for(agent: Agent) -> Settled:
    return agent["ports"]["settings"](agent["session"]["state"]["goal"]["language"])


def settings_of(agent: Agent) -> Settings:
    """Those in force now, with `language` settled."""
    state, parent = agent["session"]["state"], agent["ports"]["parent"]()
    settings = apply_settings(state, settled_for(agent), parent["state"] if parent else None)
    return in_language(settings, state)


def goal_advice(agent: Agent) -> str:
    """A host that cannot end a turn cannot end a /goal either, so the person has to."""
    state = agent["session"]["state"]
    if agent["host"]["ends_turns"] or not (
        state["goal"]["objective"] and state["stretch"]["brake"]
    ):
        return ""
    return say(settings_of(agent)["language"], "brake.pause-goal")


def with_command_prefix(text: str, host: Host) -> str:
    """Spells each of our slash commands as it is typed on that host."""
    spelt = text
    for name in sorted_keys(COMMANDS):
        spelt = spelt.replace(f"/lookup-{name}", f"{host['command_prefix']}lookup-{name}")
    return spelt


def for_person(agent: Agent, notice: str) -> str:
    """With what the person can do put as it is done on this host."""
    text = with_command_prefix(notice, agent["host"])
    advice = goal_advice(agent)
    return f"{text} {advice}" if advice else text


def brake_of(agent: Agent) -> str:
    """Why the brake holds. Empty if it does not."""
    reason = brake_reason(agent["session"]["state"], settings_of(agent))
    return reason and for_person(agent, reason)


def problems_of(agent: Agent) -> list[str]:
    problems = settled_for(agent)["problems"] + agent["session"]["problems"]
    return [with_command_prefix(each, agent["host"]) for each in problems]


def summary_of(agent: Agent) -> Summary:
    session, problems = agent["session"], problems_of(agent) + agent["ports"]["failures"]()
    summary = summarise(session["state"], settings_of(agent), problems)
    return {**summary, "recounted": session["recounted"]}


def journal_header(agent: Agent) -> Row:
    session = agent["session"]
    header: Row = {
        "type": "session",
        "version": FORMATS.journal,
        "host": agent["host"]["id"],
        "session": agent["id"],
        "project": session["root"],
        "goal": goal_text(session["state"]["goal"]),
    }
    return (
        {**header, "parent": session["parent"], "name": session["name"]}
        if session["parent"]
        else header
    )
