"""A session in the hands of an adapter: its settings, its status and its waiting messages."""

from __future__ import annotations

from ..engine import (
    blank,
    brake_reason,
    cut_off,
    follow_settings,
    goal_text,
    new_state,
    say,
    stamped,
    summarise,
)
from ..portable import keep_last, sorted_keys
from ..spec_data import COMMANDS, DEFAULTS, FORMATS, MEMORY
from ..types import Agent, Host, Message, Ports, Row, Session, State, Summary
from .metering import charge


def new_session(host: str, session: str, root: str, t: int) -> Session:
    fresh: Session = blank("Session")
    return {
        **fresh,
        "host": host,
        "session": session,
        "root": root,
        "state": new_state(t),
    }


def new_agent(key: str, session: Session, host: Host, ports: Ports) -> Agent:
    agent: Agent = {
        "id": key,
        "session": session,
        "host": host,
        "ports": ports,
        "settled": ports["settings"](
            session["state"]["goal"]["language"], session["night"]["chosen"]
        ),
        "settings": DEFAULTS,
        "backlog": [],
    }
    apply_settings(agent)
    return agent


def apply_settings(agent: Agent) -> None:
    """Reads the settings anew, which may release the brake. `feed` does so before each event."""
    state, parent = agent["session"]["state"], agent["ports"]["parent"]()
    night = agent["session"]["night"]
    if parent:
        night["chosen"] = parent["night"]["chosen"]
        night["since"] = parent["night"]["since"]
    agent["settled"] = agent["ports"]["settings"](state["goal"]["language"], night["chosen"])
    night["run"] = agent["settled"]["run"]
    inherited = (parent["night"]["meter"] if parent else "") or night["meter"]
    night["meter"] = inherited or agent["session"]["parent"] or agent["id"]
    agent["settings"] = follow_settings(
        state, agent["settled"], parent["state"] if parent else None
    )
    agent["session"]["overrides"] = agent["settled"]["overrides"]


def goal_advice(agent: Agent) -> str:
    """A host that cannot end a turn cannot end a /goal either, so the person has to."""
    state = agent["session"]["state"]
    if agent["host"]["ends_turns"] or not (
        state["goal"]["objective"] and brake_reason(state, agent["settings"])
    ):
        return ""
    return say(agent["settings"]["language"], "brake.pause-goal")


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
    reason = brake_reason(agent["session"]["state"], agent["settings"])
    return reason and for_person(agent, reason)


def problems_of(agent: Agent) -> list[str]:
    problems = agent["settled"]["problems"] + agent["session"]["problems"]
    return [with_command_prefix(each, agent["host"]) for each in problems]


def summary_of(agent: Agent) -> Summary:
    session, problems = agent["session"], problems_of(agent) + agent["ports"]["failures"]()
    state, spent = session["state"], charge(agent)
    # Other agents may have drawn on the budget since this one's last event.
    current: State = {**state, "budget": {**state["budget"], "spent": spent}} if spent else state
    summary = summarise(current, agent["settings"], problems)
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


def exit_row(agent: Agent, t: int) -> Row:
    """The last row before a host exits, for when the turn has been closed."""
    return stamped({"type": "exit", "text": ""}, agent["session"]["state"], t, agent["settings"])


def hold_message(session: Session, message: Message) -> None:
    session["to_model"].append(message)
    keep_last(session["to_model"], MEMORY.messages)


def take_messages(session: Session) -> list[str]:
    """All of them, for a model call that is about to happen anyway."""
    texts = [each["text"] for each in session["to_model"]]
    session["to_model"] = []
    return texts


def is_awaited(session: Session) -> bool:
    return any(each["wakes"] for each in session["to_model"])


def take_awaited(session: Session) -> list[str]:
    texts = [each["text"] for each in session["to_model"] if each["wakes"]]
    session["to_model"] = [each for each in session["to_model"] if not each["wakes"]]
    return texts


def drop_outdated(session: Session) -> None:
    """The user has written or pressed Stop, so advice on what went before is no longer wanted."""
    session["to_model"] = [each for each in session["to_model"] if each["lasts"]]


def note_host_gone(session: Session) -> None:
    """A host that runs the bundle has ended, and with it the turn, its jobs and its reviews."""
    state = session["state"]
    cut_off(state["turn"])
    state["jobs"] = []
    state["times"]["resting"] = True
    state["times"]["uptime"] = None
    pending = state["reviews"]["pending"]
    state["reviews"]["pending"] = [each for each in pending if each["route"] == "watcher"]
    session["problems"] = []
    drop_outdated(session)
