"""What happened, as the rows of the activity journal. All text in them is masked."""

from __future__ import annotations

from ...portable import clip, fingerprint
from ...spec_data import JOURNAL, QUOTES, TURNS
from ...types import Call, Effect, Event, Goal, Row, Settings, State
from ..signals.goal import goal_text
from ..signals.ledger import began_a_stretch, is_alarm
from ..signals.spins import is_final
from ..text import excerpt, short_command
from ..triggers.no_progress import score_percent
from .status import figures


def call_in_full(call: Call) -> str:
    other = f"{call['tool']} {call['path'] or call['arguments']}"
    return excerpt(call["command"] if call["kind"] == "shell" else other, JOURNAL.command_chars)


def call_texts(call: Call, is_wanted_whole: bool) -> Row:
    """The words of a call's row. One that is cut gets a fingerprint, and perhaps its full text."""
    full = call_in_full(call)
    text = short_command(full, QUOTES.call)
    if text == full:
        return {"text": text}
    return {"text": text, "print": fingerprint(full), "full": full if is_wanted_whole else ""}


def _task(goal: Goal) -> str:
    """Each part is cut by itself, so that a long task does not hide the latest instruction."""
    earlier = [clip(each, QUOTES.call) for each in goal["earlier"]]
    return goal_text({**goal, "earlier": earlier, "latest": clip(goal["latest"], QUOTES.goal)})


def _event_rows(state: State, event: Event, settings: Settings) -> list[Row]:
    if event["type"] == "call":
        mark, ms = state["totals"]["last_mark"], state["ledger"]["latest"]["ms"]
        score = score_percent(state, settings)
        return [{"type": "call", "mark": mark, "text": "", "ms": ms, "score": score}]
    if began_a_stretch(state, event):
        return [{"type": "prompt", "text": _task(state["goal"])}]
    if event["type"] == "prompt":  # a script's, which sets the task and ends no spin
        return [{"type": "turn", "text": _task(state["goal"])}]
    if event["type"] == "resume":
        return [{"type": "resume", "text": event.get("what", "")}]
    if event["type"] == "stop" or event["type"] == "cancel":
        cause = event.get("cause", "") if event["type"] == "stop" else "cancel"
        ms, until = state["ledger"]["latest"]["ms"], state["turn"]["until"]
        return [{"type": "stop", "text": "", "cause": cause, "ms": ms, "until": until}]
    turn = state["turn"]
    is_a_start = event["type"] == "busy" and not turn["what"]
    falls_silent = event["type"] == "quiet" and turn["state"] == "silent" and not turn["cause"]
    moves_turn = is_a_start or falls_silent or event["type"] in ("asking", "answered", "undo")
    return [{"type": "turn", "text": ""}] if moves_turn else []


def _with_claim(state: State, event: Event, rows: list[Row]) -> list[Row]:
    """Adds to a step's row what was booked to its spin. A step with no row gets one for that."""
    claim = state["ledger"]["latest"]["claim"]
    if not claim:
        return rows
    said = excerpt(event["text"], QUOTES.call) if event["type"] == "say" else ""
    row: Row = rows[0] if rows else {"type": "spin", "text": said}
    return [{**row, "claim": claim}]


def _effect_rows(state: State, effect: Effect) -> list[Row]:
    if effect["type"] == "reminder":
        return [
            {
                "type": effect["level"],
                "trigger": effect["trigger"],
                "text": effect["evidence"],
                "reminder": effect["text"],
                "spin": effect["spin"],
            }
        ]
    if effect["type"] == "recovered":
        return [{"type": "recovered", "text": "", "spin": effect["spin"]}]
    if effect["type"] == "dismissed":
        left = [each["id"] for each in state["stretch"]["spins"]["open"]]
        return (
            [{"type": "dismiss", "text": effect["text"], "open": left}] if effect["found"] else []
        )
    if effect["type"] == "review":
        return [{"type": "review", "text": ""}]
    if effect["type"] == "verdict":
        return [
            {"type": "verdict", "text": effect["text"], "review_tokens": state["reviews"]["tokens"]}
        ]
    if effect["type"] in TURNS.stops:
        return []  # the event's own row tells of it
    if effect["audience"] == "person" or effect["type"] == "clock":
        return [{"type": effect["type"], "text": effect["text"]}]
    return []


def stamped(row: Row, state: State, t: int, settings: Settings) -> Row:
    """Adds the session's totals to a row, so that they are known when earlier rows are gone."""
    ledger = state["ledger"]
    return {
        **row,
        "t": t,
        **figures(state, settings),
        "final": is_final(state, settings),
        "alarms": ledger["alarms"],
        "spin_calls": ledger["spin_calls"],
        "spin_ms": ledger["spin_ms"],
    }


def journal_rows(
    state: State, event: Event, effects: list[Effect], settings: Settings
) -> list[Row]:
    """Returns the rows for the event that the engine has just judged."""
    if event["type"] == "child":
        return []  # the subagent's own journal tells of it
    rows = _with_claim(state, event, _event_rows(state, event, settings))
    if event["type"] == "call":
        rows[0] = {**rows[0], **call_texts(event, any(is_alarm(effect) for effect in effects))}
    for effect in effects:
        rows += _effect_rows(state, effect)
    return [stamped(row, state, event["t"], settings) for row in rows]
