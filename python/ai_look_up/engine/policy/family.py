"""What passes between an agent and its subagents."""

from __future__ import annotations

from ...portable import fingerprint, keep_last, replace
from ...spec_data import MEMORY, QUOTES, TURNS
from ...types import Alert, Child, Effect, Settings, State
from ..signals.work import take_over
from ..text import excerpt
from ..wording.notices import child_note, notice_of
from .dismissal import adopt, note_dismissible


def inherit(child: State, parent: State) -> None:
    """Gives a subagent its parent's language and dismissals: the user writes only to the parent."""
    child["goal"]["language"] = parent["goal"]["language"]
    adopt(child, parent["dismissals"]["own"], child["dismissals"]["lasting"])


def is_released_by_message(child: State, parent: State) -> bool:
    """True if the subagent is braked and the user has written to its parent since."""
    return bool(child["stretch"]["brake"]) and parent["times"]["human_at"] > child["times"]["now"]


def _cause_of(alert: Alert) -> int:
    if alert["event"] in ("waiting", "silent"):
        return fingerprint(alert["event"])
    return fingerprint(replace(TURNS.particulars, alert["error"] or alert["what"], ""))


def _is_news(state: State, alert: Alert, t: int) -> bool:
    """One cause has one notice, however many subagents meet it.

    A subagent that is alone with its cause is also told of when the brake stops it. A wait or a
    silence that began after the last notice is another one.
    """
    key, name = _cause_of(alert), alert["subagent"]
    known = next((each for each in state["causes"] if each["key"] == key), None)
    if not known:
        first = f"{alert['event']} {name}"
        state["causes"].append({"key": key, "first": first, "reports": 1, "told_at": t})
        keep_last(state["causes"], TURNS.causes)
        return True
    known["reports"] += 1
    if alert["event"] in ("waiting", "silent") and alert["since"] > known["told_at"]:
        known["told_at"] = t
        return True
    return alert["event"] == "brake" and known["reports"] == 2 and known["first"] == f"final {name}"


def _note_stuck(state: State, alert: Alert) -> None:
    name = alert["subagent"]
    told = any(each["name"] == name and each["told"] for each in state["children"])
    state["children"] = [each for each in state["children"] if each["name"] != name]
    state["children"].append({"name": name, "alert": alert, "told": told})
    keep_last(state["children"], MEMORY.children)


def on_child(state: State, child: Child, settings: Settings) -> list[Effect]:
    name = child["alert"]["subagent"] or excerpt(child["name"], QUOTES.name) or "?"
    alert: Alert = {**child["alert"], "subagent": name}
    if alert["dismissal"]:
        note_dismissible(state, alert["dismissal"], None)
    if alert["event"] not in ("waiting", "silent", "final", "limit"):
        take_over(state["stretch"]["work"], alert["work"])
    # The host itself tells a parent how its subagent's turn has ended.
    if alert["event"] not in [*TURNS.stops, "budget", "limit"]:
        _note_stuck(state, alert)
    # A report that sends no notice must not stand in for a later one that would.
    is_sent = alert["event"] in settings["notify_on"]
    is_for_parent = alert["event"] in ("finished", "unverified", "stalled", "budget")
    if is_for_parent or (is_sent and not _is_news(state, alert, child["t"])):
        return []
    return [notice_of(alert, settings["language"])]


def tell_of_children(state: State, settings: Settings) -> list[Effect]:
    notes: list[Effect] = []
    for child in [each for each in state["children"] if not each["told"]]:
        child["told"] = True
        text = child_note(child["alert"], settings["language"])
        notes.append({"type": "notice", "audience": "model", "text": text, "awaited": False})
    return notes
