"""Decides when a turn has been quiet for long enough that the person should hear of it.

The adapter supplies ticks. A family is the agent that a person began, followed by its subagents.
"""

from __future__ import annotations

from ..engine import has_gone, is_open, is_used_up, stop_notice
from ..spec_data import TURNS
from ..types import Agent, Notification, QuietTimes, Turn
from .agent import brake_of
from .feeding import feed
from .telling import notification_of, sends_notice


def turn_of(agent: Agent) -> Turn:
    return agent["session"]["state"]["turn"]


def _present(family: list[Agent]) -> list[Agent]:
    """Leaves out the subagents that have gone without a word, as on an interruption."""
    head = family[0]
    return [head, *(it for it in family[1:] if not has_gone(turn_of(it), turn_of(head)))]


def timed(family: list[Agent]) -> list[Agent]:
    """Those whose quiet counts. While a parent's turn is open, a subagent's silence is its own."""
    is_covered = is_open(turn_of(family[0]))
    return [
        it
        for it in _present(family)
        if turn_of(it)["due"]
        and (it is family[0] or turn_of(it)["state"] != "working" or not is_covered)
    ]


def may_notify(agent: Agent) -> bool:
    """True if `notify_command` will be run should nothing more happen."""
    turn, settings = turn_of(agent), agent["settings"]
    event = "silent" if turn["state"] == "working" else turn["state"]
    return turn["due"] and sends_notice(settings, event)


def _count(counted: QuietTimes, agent: Agent, elapsed: int) -> int:
    name, moves = agent["id"], turn_of(agent)["moves"]
    is_still = counted["moves"].get(name, -1) == moves
    counted["quiet"][name] = counted["quiet"][name] + elapsed if is_still else 0
    counted["moves"][name] = moves
    return counted["quiet"][name]


def _is_asking(turn: Turn) -> bool:
    return turn["state"] == "waiting" and is_open(turn)


def is_patient(agent: Agent) -> bool:
    """By day the person may be there, and is given time to answer before they are told."""
    return turn_of(agent)["patient"] and not agent["settings"]["night"]


def is_out_of_time(agent: Agent, t: int) -> bool:
    """True if the budget's hours have run out in the middle of a turn. Then feed a `deadline`."""
    spent, settings = agent["session"]["state"]["budget"]["spent"], agent["settings"]
    is_timed = bool(settings["budget_hours"] and spent["since"]) and is_open(turn_of(agent))
    return is_timed and is_used_up(spent, t, settings) and not brake_of(agent)


def overdue(
    counted: QuietTimes, family: list[Agent], elapsed: int, t: int, is_alive: bool
) -> list[Agent]:
    """Counts one tick. Quiet is a sum of ticks and not a span of the clock, so sleep adds none.

    While one agent asks, the others are not silent if the host is known to be alive. If it may have
    died, they are after a longer time.
    """
    if any(turn_of(it)["until"] > t for it in family):
        return []  # the wait for a usage limit is no silence
    limit = family[0]["settings"]["silence_minutes"] * 60_000
    longest = limit * TURNS.silences_beside_question
    together = longest
    for agent in family:
        together = min(
            together, _count(counted, agent, max(0, min(elapsed, TURNS.longest_tick_ms)))
        )
    is_asking = any(_is_asking(turn_of(it)) for it in _present(family))
    is_still = together >= (longest if is_asking else limit) and not (is_asking and is_alive)
    found: list[Agent] = []
    for agent in timed(family):
        turn, own = turn_of(agent), counted["quiet"][agent["id"]]
        may_wake = turn["awaits"] and turn["state"] != "error"
        if _is_asking(turn):
            is_overdue = own >= (
                min(limit, TURNS.error_ms) if agent["settings"]["night"] else limit
            )
        elif turn["state"] == "working" or is_patient(agent) or may_wake:
            is_overdue = is_still
        else:
            is_overdue = own >= (TURNS.error_ms if turn["state"] == "error" else TURNS.ended_ms)
        found += [agent] if is_overdue else []
    return found


def note_quiet(agent: Agent, t: int) -> None:
    if turn_of(agent)["due"]:
        feed(agent, {"type": "quiet", "t": t})


def tell_of_ending(agent: Agent, t: int) -> None:
    """Without waiting any longer, for a turn that has ended and that nothing can follow."""
    if not is_open(turn_of(agent)):
        note_quiet(agent, t)


def crash_notice(agent: Agent) -> Notification | None:
    """What the person is to be sent if the host dies now."""
    state, settings, turn = agent["session"]["state"], agent["settings"], turn_of(agent)
    is_cut_off = is_open(turn) and turn["state"] != "silent"
    lost: Turn = {**turn, "state": "silent", "cause": "exit"} if is_cut_off else turn
    ending, is_untold = lost["state"], is_cut_off or (turn["patient"] and turn["due"])
    if not is_untold or ending == "idle" or ending == "working" or brake_of(agent):
        return None
    if not sends_notice(settings, ending):
        return None
    notice = stop_notice({**state, "turn": lost}, ending, turn["since"], settings["language"])
    return notification_of(agent, notice, settings["language"])
