"""Brings a record that an earlier release stored up to today's format."""

from __future__ import annotations

from ..engine import TIMEOUT, blank, new_spin, say
from ..portable import without
from ..spec_data import RESULTS, SPINS
from ..types import Any, Row
from .old_journals import known_trigger, old_dismissal


def _picked(table: Row, names: str) -> Row:
    """`new=old` renames."""
    pairs = (name.partition("=") for name in names.split())
    return {new: table[old or new] for new, _, old in pairs}


def _facts_from_1(entry: Row, n: int, t: int) -> Row:
    kept = (
        "key shape file batch role outcome verbatim error failed modified reverted passed waiting"
    )
    renamed = "folder=place file_name=name many_lines=long seen_before=stale informative=fresh"
    added = {
        "n": n,
        "t": t,
        "program": 0,
        "alike": False,
        "fruitful": entry["fresh"],
        "is_command": bool(entry["place"]),
    }
    return {**_picked(entry, f"{kept} {renamed} stale"), **added}


def _spins_from_1(old: Row, recent: list[Row], now: int) -> Row:
    """A level was the stretch's own. It becomes that of one spin, of the calls that repeated."""
    calls = [each for each in recent if each["seen_before"]] or recent[-1:]
    if not (old["level"] and calls):
        return {}
    marks = [mark for each in calls for mark in (each["shape"], each["error"]) if mark]
    spin = {
        **new_spin(1, "".join(old["fired"][-1:]), calls[0]["n"], now),
        **_picked(old, "level alarms=level"),
        "activity": list(dict.fromkeys(marks))[-SPINS.activity_keys :],
        "calls": len(calls),
        "points": old["level"] * SPINS.level_points,
        "hard": bool(calls[-1]["error"]),
        "since_alarm": old["since_alarm"] or 0,
    }
    return {"open": [spin]}


def _stretch_from_1(old: Row, calls: int, now: int) -> Row:
    first = calls - len(old["recent"]) + 1
    recent = [_facts_from_1(entry, n, now) for n, entry in enumerate(old["recent"], first)]
    shape, outcome = old["last_poll"]
    return {
        "memory": {
            "folder": old["folder"],
            "lines": [line % RESULTS.line_prints for line in old["seen"]],
            "recent": recent,
            "versions": [{"file": file, "text": text} for file, text in old["versions"]],
        },
        "wait": {**_picked(old, "slept alive=waiting"), "shape": shape, "outcome": outcome},
        "idleness": _picked(
            old, "since=idle_since disk_since calls=idle_calls reported=idle_fired_at"
        ),
        "escalation": _picked(
            old, "fired since_alarm since_reminder reminded_batch last_check_in quiet_until"
        ),
        "spins": _spins_from_1(old, recent, now),
        "ticks": _picked(old, "last=last_tick count=ticks"),
    }


def _from_1(record: Row) -> Row:
    old, stretch = record["state"], record["state"]["stretch"]
    calm_at, calm_call = stretch["calm_since"]
    times = _picked(old, "began now uptime awake worked=awake zone resting from_host=host_clock")
    earlier = [old["first_goal"]] if old["first_goal"] != old["goal"] else []
    state = {
        "times": {**times, "human_at": stretch["began"]},
        "goal": {**_picked(old, "first=first_goal latest=goal"), "earlier": earlier},
        "totals": {
            **_picked(old, "calls modifications failures resumes out_of_resumes last_mark"),
            "spins": 1,
        },
        "jobs": old["jobs"],
        "history": _picked(old, "count=reminded latest=reminders"),
        "reviews": {**old["review"], "calm_at": calm_at, "calm_call": calm_call},
        "stretch": _stretch_from_1(stretch, old["calls"], old["now"]),
    }
    return {**record, "state": state}


_RENAMED_IN_3 = {
    "marks": "activity",
    "away": "other_work",
    "calm": "only_watching",
    "calm_at": "quiet_since",
    "calm_call": "quiet_since_call",
    "gist": "what_fails",
    "seen_before": "repeats_result",
    "informative": "has_new_lines",
}
_FACTS_RENAMED_IN_3 = {**_RENAMED_IN_3, "stale": "has_few_new_words", "alike": "resembles_earlier"}


def _renamed_for_3(value: Any) -> Any:
    """The score's averages are named after a signal, as in `seen_before/10`."""
    if isinstance(value, list):
        return [_renamed_for_3(item) for item in value]
    if not isinstance(value, dict):
        return value
    names = _FACTS_RENAMED_IN_3 if "seen_before" in value else _RENAMED_IN_3
    parts = ((*key.partition("/"), item) for key, item in value.items())
    return {
        names.get(name, name) + slash + span: _renamed_for_3(it) for name, slash, span, it in parts
    }


def _add_progress(stretch: Row) -> None:
    """Format 2 did not know what a call may have changed, so each success is given the doubt."""
    for facts in stretch["memory"]["recent"]:
        runs = facts["role"] in ("run", "other")
        facts.pop("fruitful")
        facts.update(dict.fromkeys(("whole", "checks", "pending", "probe"), False))
        # With its target unknown, a call must not make its program's next one seem a new target.
        facts.update(path_tails=[], stem=facts["file"], target=0, program=0)
        facts.update(what_fails=facts["error"], may_act=runs and not facts["error"])
        facts["progress"] = blank("Progress")
    for spin in stretch["spins"].get("open", []):
        spin.update(advancing=False, wasteful=spin["hard"], confirmed=False, error="")
        spin.update(measured=spin["trigger"] != "review", excused=False)


def _add_dismissals(state: Row) -> None:
    """Format 2 kept only keys, which cover a command whatever its result. They go on doing so."""
    old, spins = state.pop("dismissals", {}), state["stretch"]["spins"].get("open", [])
    language = state["goal"].get("language", "en")
    alerts = [each["alert"] for each in state.get("children", [])]
    shown = [(it["activity"], it["evidence"] or it["trigger"]) for it in spins]
    shown += [(each["activity"], each["what"]) for each in alerts]
    shown.append((old.get("latest", []), old.get("evidence", "")))
    for spin in spins:
        spin.update(ms=0, failure=0, shape=0, cover=without(spin["activity"], [TIMEOUT]))
    for alert in alerts:
        dismissal = old_dismissal(alert.pop("activity"), alert["what"], language)
        alert.update(dismissal=dismissal, attempts=0, is_repeat=False, error="", words="")
    dismissed = old_dismissal(old.get("activity", []), "", language)
    state["dismissals"] = {
        "shown": list(filter(None, (old_dismissal(*each, language) for each in shown))),
        "own": [dismissed] if dismissed else [],
        "activity": old.get("activity", []),
    }


def _from_2(record: Row) -> Row:
    texts = record.get("to_model", [])
    _add_progress(record["state"]["stretch"])
    for line in record["state"]["reviews"]["digest"]:
        line.update(key=0, outcome=0)
    for verdict in record["state"]["reviews"]["verdicts"]:
        verdict["unsure"] = False
    state = _renamed_for_3(record["state"])
    _add_dismissals(state)
    return {
        **record,
        "state": state,
        "to_model": [{"text": text, "wakes": False, "lasts": False} for text in texts],
        "adapter": {key: record[key] for key in ("step", "answered") if key in record},
    }


def _from_3(record: Row) -> Row:
    state = record["state"]
    state.pop("pinned", None)
    state["brake_offs"] = state.pop("seen_off", 0)
    for pending in state["reviews"]["pending"]:
        pending["cause"] = "doubt" if pending["cause"] == "hunch" else pending["cause"]
    for each in (*state["dismissals"]["own"], *state["dismissals"]["shown"]):
        each["scope"] = each["scope"] or say(state["goal"].get("language", "en"), "scope.earlier")
    for spin in state["stretch"]["spins"].get("open", []):
        spin["trigger"] = known_trigger(spin["trigger"])
    return record


_STEPS = {1: _from_1, 2: _from_2, 3: _from_3}


def migrated(record: Row, version: int) -> Row:
    """A field that was only added needs no step: `completed` gives it its blank value."""
    while version in _STEPS:
        record, version = _STEPS[version](record), version + 1
    return record
