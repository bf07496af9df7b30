"""Keeps an agent's budget on a meter, which its family shares, or all of one night's run."""

from __future__ import annotations

from ..engine import is_metered
from ..types import Agent, Charge, Spent


def run_meter(run: str) -> str:
    """The name of the meter for all that one `ai-look-up night` starts."""
    return f"night-{run}"


def no_charge(name: str, since: int) -> Charge:
    return {
        "name": name,
        "since": since,
        "calls": 0,
        "tokens": 0,
        "told": 0,
        "refused": 0,
        "agent": "",
    }


def _for_agent(agent: Agent) -> Charge:
    night, began = agent["session"]["night"], agent["session"]["state"]["times"]["began"]
    if night["run"]:
        return no_charge(run_meter(night["run"]), 0)
    return no_charge(night["meter"], night["since"] or began)


def charge(agent: Agent, calls: int = 0, tokens: int = 0, is_active: bool = False) -> Spent | None:
    """Returns what has now been spent, or None if nothing is being counted."""
    session = agent["session"]
    if not is_metered(agent["settings"]):
        return None
    is_shared = bool(session["night"]["run"])
    name = agent["id"] if is_active and is_shared and not session["parent"] else ""
    added: Charge = {**_for_agent(agent), "calls": calls, "tokens": tokens, "agent": name}
    before = agent["ports"]["meter"](added)
    if not before:
        return None
    return {
        "since": before["t"] or session["state"]["times"]["began"],
        "calls": before["calls"] + calls,
        "tokens": before["tokens"] + tokens,
        "is_shared": is_shared,
    }


def is_first_to_tell(agent: Agent) -> bool:
    """True for only one of the agents that meet the end of a budget."""
    limits = agent["session"]["state"]["budget"]["limits"]
    before = agent["ports"]["meter"]({**_for_agent(agent), "told": limits})
    return not before or before["told"] != limits


def note_refusal(agent: Agent) -> None:
    """By this `ai-look-up night` learns that its command's loop can get no further."""
    agent["ports"]["meter"]({**_for_agent(agent), "refused": 1, "agent": agent["id"]})


def restart_meter(agent: Agent, t: int) -> None:
    """A clock that was set back must not keep the old meter running."""
    night = agent["session"]["night"]
    night["since"] = max(t, night["since"] + 1)
