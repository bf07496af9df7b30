"""What happened, as the rows of the activity journal. All text in them is masked."""

from __future__ import annotations

from ...portable import fingerprint, trim
from ...spec_data import JOURNAL, QUOTES, TURNS
from ..judges.score import score_percent
from ..policy.ledger import began_a_stretch, is_alarm
from ..policy.spins import is_final
from ..signals.goal import goal_text
from .headline import headline
from .notices import why_stopped, words_sentence
from .status import figures
from .text import excerpt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.events import Call, Event
    from ..types.reports import Row
    from ..types.settings import Settings
    from ..types.state import Goal, State


def call_in_full(call: Call) -> str:
    other = f"{call['tool']} {call['path'] or call['arguments']}"
    return excerpt(call["command"] if call["kind"] == "shell" else other, JOURNAL.command_chars)


def _call_row(state: State, call: Call, alarmed: bool, settings: Settings) -> Row:
    """Builds a call's row. A cut call gets a fingerprint, and its full text if it drew an alarm."""
    full = call_in_full(call)
    text = headline(full, QUOTES.call)
    row: Row = {
        "type": "call",
        "mark": state["totals"]["last_mark"],
        "text": text,
        "ms": state["ledger"]["latest"]["ms"],
        "score": score_percent(state, settings),
    }
    if text == full:
        return row
    return {**row, "print": fingerprint(full), "full": full if alarmed else ""}


def _task(goal: Goal) -> str:
    """Each part is cut by itself, so that a long task does not hide the latest instruction."""
    earlier = [excerpt(each, QUOTES.call) for each in goal["earlier"]]
    return goal_text({**goal, "earlier": earlier, "latest": excerpt(goal["latest"], QUOTES.goal)})


def _event_rows(state: State, event: Event, alarmed: bool, settings: Settings) -> list[Row]:
    if event["type"] == "call":
        return [_call_row(state, event, alarmed, settings)]
    if began_a_stretch(state, event):
        return [{"type": "prompt", "text": _task(state["goal"])}]
    if event["type"] == "undo":
        return [{"type": "turn", "text": ""}]
    if event["type"] == "resume":
        return [{"type": "resume", "text": event.get("what", "")}]
    turn, language = state["turn"], settings["language"]
    is_a_start = event["type"] == "busy" and not turn["what"]
    falls_silent = event["type"] == "quiet" and turn["state"] == "silent" and not turn["cause"]
    if not (
        is_a_start or falls_silent or event["type"] in ("stop", "cancel", "asking", "answered")
    ):
        return []
    why = "" if turn["state"] == "finished" else why_stopped(turn, state["times"]["zone"], language)
    text = trim(f"{why} {words_sentence(turn['words'], language)}") if why else ""
    return [{"type": "stop" if event["type"] in ("stop", "cancel") else "turn", "text": text}]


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
        return [{"type": "dismiss", "text": effect["text"]}] if effect["found"] else []
    if effect["type"] in TURNS.stops:
        return []  # the event's own row tells of it
    if effect["audience"] == "person" or effect["type"] == "verdict" or effect["type"] == "clock":
        return [{"type": effect["type"], "text": effect["text"]}]
    return []


def stamped(row: Row, state: State, t: int, settings: Settings) -> Row:
    """Adds the session's totals to a row, so that they are known when earlier rows are gone."""
    ledger = state["ledger"]
    return {
        **row,
        "t": t,
        **figures(state),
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
    alarmed = any(is_alarm(effect) for effect in effects)
    rows = _with_claim(state, event, _event_rows(state, event, alarmed, settings))
    for effect in effects:
        rows += _effect_rows(state, effect)
    return [stamped(row, state, event["t"], settings) for row in rows]
