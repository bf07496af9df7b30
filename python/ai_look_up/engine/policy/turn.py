"""Where the turn stands, and whether the person is to hear that it has stopped."""

from __future__ import annotations

from ...portable import fingerprint, replace
from ...spec_data import QUOTES, TURNS
from ...types import Effect, Event, Settings, Signal, State, Turn, TurnState
from ..signals.spins import brake_reason, is_final_at_once
from ..text import both_ends, excerpt
from ..wording.notices import stop_notice
from .ending import blocking_spin, ending_of, why_ending


def is_open(turn: Turn) -> bool:
    has_ended = turn["cause"] in ("exit", "question")
    return turn["state"] in ("working", "waiting", "silent") and not has_ended


def has_gone(subagent: Turn, parent: Turn) -> bool:
    """True if the subagent has shown no life since its parent was known to have none running."""
    return subagent["since"] <= parent["alone_at"]


def drop_turn(turn: Turn) -> None:
    """There is no more to tell of it."""
    turn["state"] = "idle"
    turn["due"] = False
    turn["until"] = 0


def cut_off(turn: Turn) -> None:
    """The host has gone. The person has been told of that by other means, or cannot be."""
    if is_open(turn):
        turn["state"] = "silent"
        turn["cause"] = "exit"
    turn["due"] = False


def unblock(turn: Turn) -> None:
    """The person has dismissed the spin that the turn ended on. A failed check still stands."""
    if turn["state"] in ("blocked", "unverified") and not turn["patient"]:
        turn["patient"] = turn["state"] == "unverified"
        turn["state"] = "unverified" if turn["patient"] else "finished"
        turn["what"] = ""
        turn["due"] = False


def note_life(turn: Turn, t: int) -> None:
    turn["since"] = t
    turn["moves"] += 1


def _enter(turn: Turn, state: TurnState, what: str, t: int) -> None:
    turn["state"] = state
    turn["what"] = what and excerpt(what, QUOTES.failure)
    turn["cause"] = ""
    turn["because"] = ""
    turn["due"] = state != "idle"
    turn["patient"] = False
    turn["awaits"] = False
    turn["until"] = 0
    turn["braked"] = turn["braked"] and state != "working"
    note_life(turn, t)


def _outcome(state: State, stop: Signal, settings: Settings) -> TurnState:
    """A brake, or resumes that ran out, have had a notice of their own."""
    cause = stop.get("cause", "")
    if stop["type"] == "cancel" or state["turn"]["braked"]:
        return "idle"
    if stop.get("until", 0):
        return "working"
    if cause not in ("", "other", "relay"):
        return "silent" if cause == "exit" else "error"
    if stop.get("delegated", False):
        return "working"
    if cause or state["totals"]["out_of_resumes"]:
        return "idle"
    return ending_of(state, stop, settings)


def _end(state: State, stop: Signal, settings: Settings) -> None:
    turn, outcome = state["turn"], _outcome(state, stop, settings)
    is_unended = outcome == "idle" and not turn["braked"]
    if stop.get("cause", "") == "relay" and (is_unended or turn["state"] == "silent"):
        # Only a command's answer has ended, so the turn before it never did. The person is here.
        turn["state"] = "silent"
        turn["due"] = False
        return
    # A host that exits after a silence has been told of brings no news.
    is_news = not (outcome == "silent" and turn["state"] == "silent")
    _enter(turn, outcome, turn["what"] if outcome == "silent" else stop.get("what", ""), stop["t"])
    turn["cause"] = stop.get("cause", "")
    turn["awaits"] = stop.get("awaits", False)
    turn["until"] = stop.get("until", 0) if outcome == "working" else 0
    turn["alone_at"] = turn["alone_at"] if stop.get("delegated", False) else stop["t"]
    turn["due"] = turn["due"] and is_news
    spin = blocking_spin(state)
    if spin and outcome in ("blocked", "unverified"):
        turn["what"] = spin["evidence"]
        turn["because"] = why_ending(state, stop, settings)
        # The notice of a reply that looped has only just been sent.
        turn["due"] = not is_final_at_once(spin["trigger"])
    elif outcome in ("unverified", "blocked", "stalled", "waiting"):
        turn["patient"] = True
        turn["because"] = why_ending(state, stop, settings)
        turn["what"] = state["stretch"]["work"]["error"] if outcome == "blocked" else ""
        turn["cause"] = "question" if outcome == "waiting" else ""


def follow_turn(state: State, event: Event, settings: Settings) -> None:
    """Call it once the event has been judged, since how a turn ends depends on its spins."""
    turn, t, is_braked = state["turn"], event["t"], bool(brake_reason(state, settings))
    turn["braked"] = turn["braked"] or is_braked
    if event["type"] == "say":
        _enter(turn, "working", "", t)
        turn["words"] = both_ends(event["text"], QUOTES.words)
    elif event["type"] == "prompt" and event["text"]:
        _enter(turn, "working", "", t)
        turn["words"] = ""
    elif event["type"] == "busy" or event["type"] == "asking":
        _enter(turn, "working" if event["type"] == "busy" else "waiting", event.get("what", ""), t)
    elif event["type"] == "answered" and is_open(turn):
        _enter(turn, "working", turn["what"], t)
    elif event["type"] in ("call", "resume") or (event["type"] == "compaction" and is_open(turn)):
        _enter(turn, "working", "", t)
    elif (event["type"] == "stop" or event["type"] == "cancel") and is_open(turn):
        _end(state, event, settings)
    elif event["type"] == "exhausted":
        drop_turn(turn)
    turn["braked"] = turn["braked"] or is_braked
    turn["by_budget"] = bool(state["budget"]["stop"]) if is_braked else turn["by_budget"]


def _news(state: State) -> int:
    """Identifies a stop, so that a goal or a timer that runs into it again is not news again."""
    turn, stretch = state["turn"], state["times"]["human_at"]
    if turn["patient"]:
        return fingerprint(
            f"{turn['state']} {stretch} {replace(TURNS.particulars, turn['what'], '')}"
        )
    if turn["state"] in ("blocked", "unverified"):
        return fingerprint(f"{turn['state']} {stretch} {state['totals']['spins']}")
    if turn["state"] in ("waiting", "silent"):
        return fingerprint(f"quiet {turn['moves']}")
    cause = replace(TURNS.particulars, turn["what"], "") if turn["cause"] else turn["words"]
    return fingerprint(f"{turn['state']} {stretch} {state['totals']['calls']} {cause}")


def on_quiet(state: State, t: int, settings: Settings) -> list[Effect]:
    turn = state["turn"]
    if not turn["due"] or turn["state"] == "idle":
        return []
    stopped = "silent" if turn["state"] == "working" else turn["state"]
    turn["state"] = stopped
    turn["due"] = False
    if _news(state) == turn["told"] or brake_reason(state, settings):
        return []
    turn["told"] = _news(state)
    return [stop_notice(state, stopped, t, settings["language"])]
