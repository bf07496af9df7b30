"""Which spin a call belongs to, how much speaks against it, and when the agent has recovered."""

from __future__ import annotations

from ...portable import keep_last, product
from ...spec_data import SPINS
from ..judges.finding import is_broad, is_real_edit
from ..judges.score import is_near
from ..signals.marks import calls_behind, joined, marks_of, share_a_mark
from ..signals.times import steady
from ..signals.totals import count_spin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.facts import Facts, Finding
    from ..types.settings import Settings
    from ..types.state import (
        Spin,
        Spins,
        State,
    )


def new_spins() -> Spins:
    return {"open": [], "current": 0, "held_until": 0}


def new_spin(number: int, trigger: str, first_call: int, began: int) -> Spin:
    return {
        "id": number,
        "first_call": first_call,
        "began": began,
        "trigger": trigger,
        "evidence": "",
        "marks": [],
        "broad": False,
        "calls": 0,
        "points": 0,
        "hard": False,
        "level": 0,
        "alarms": 0,
        "since_alarm": 0,
        "after_final": 0,
        "away": 0,
        "reviews": 0,
    }


def level_of(state: State) -> int:
    level = 0
    for spin in state["stretch"]["spins"]["open"]:
        level = max(level, spin["level"])
    return level


def is_spinning(state: State) -> bool:
    """A spin is open, or has been stopped."""
    return bool(state["stretch"]["spins"]["open"]) or bool(state["stretch"]["brake"])


def is_final(state: State, settings: Settings) -> bool:
    return level_of(state) >= settings["escalate_after_reminders"]


def spin_of_last_call(state: State) -> int:
    return state["stretch"]["spins"]["current"]


def current_spin(state: State) -> Spin | None:
    spins = state["stretch"]["spins"]
    return next((each for each in spins["open"] if each["id"] == spins["current"]), None)


def is_held(state: State) -> bool:
    return state["totals"]["calls"] < state["stretch"]["spins"]["held_until"]


def hold(state: State) -> None:
    state["stretch"]["spins"]["held_until"] = state["totals"]["calls"] + SPINS.hold_calls


def _breaks_new_ground(recent: list[Facts], edit: Facts) -> bool:
    return not any(
        it["n"] < edit["n"]
        and (it["file"] == edit["file"] if edit["file"] else it["key"] == edit["key"])
        for it in recent
    )


def _points(recent: list[Facts], facts: Facts) -> int:
    """A repeat may be wanted if it succeeds or follows an edit, above all of yet another file."""
    edits: list[Facts] = []
    for each in [it for it in recent if it["n"] <= facts["n"]][-SPINS.window_calls :]:
        # Only what was edited since this was last tried can explain the repeat.
        tried = each is not facts and share_a_mark(marks_of(each), marks_of(facts))
        edits = [] if tried else [*edits, each] if is_real_edit(each) else edits
    if facts["waiting"] or any(_breaks_new_ground(recent, edit) for edit in edits):
        return 0
    return SPINS.hard_points if facts["error"] and not edits else SPINS.soft_points


def _is_hard(points: int, settings: Settings) -> bool:
    return points == SPINS.hard_points or not settings["evidence"]


def _is_mended(spin: Spin, recent: list[Facts], facts: Facts) -> bool:
    """A command of the spin has stopped failing, and no other of its commands still does."""
    before = [it for it in recent if it["n"] < facts["n"] and it["role"] == "run"]
    own = [it for it in before if it["shape"] == facts["shape"]]
    if facts["role"] != "run" or facts["error"] or not own or not own[-1]["error"]:
        return False
    relapsed = any(it["n"] > spin["first_call"] and not it["error"] for it in own)
    return share_a_mark(marks_of(own[-1]), spin["marks"]) and not (relapsed and spin["broad"])


def _belongs(state: State, spin: Spin, facts: Facts, settings: Settings) -> bool:
    wait = state["stretch"]["wait"]
    if wait["excused"] or (facts["waiting"] and wait["moved"]):
        return False
    if facts["role"] == "sleep":
        return spin["id"] == spin_of_last_call(state)
    if spin["broad"] and (facts["seen_before"] or is_near(state, settings)):
        return True
    # The same command with a new result, such as one error fewer, is other work.
    marks = [facts["error"]] if facts["informative"] else marks_of(facts)
    return share_a_mark(marks, spin["marks"])


def _count(spin: Spin, points: int, settings: Settings) -> None:
    spin["calls"] += 1
    spin["hard"] = _is_hard(points, settings)
    spin["points"] += SPINS.hard_points if spin["hard"] else points
    spin["away"] = 0


def follow_call(state: State, facts: Facts, counts: bool, settings: Settings) -> list[Effect]:
    spins, recent = state["stretch"]["spins"], state["stretch"]["memory"]["recent"]
    productive = facts["informative"] or is_real_edit(facts)
    ended: list[int] = []
    current = 0
    for spin in reversed(spins["open"]):
        spin["since_alarm"] += counts
        if _is_mended(spin, recent, facts):
            ended.append(spin["id"])
        elif not current and _belongs(state, spin, facts, settings):
            current = spin["id"]
            if counts or facts["waiting"]:
                _count(spin, _points(recent, facts), settings)
        else:
            spin["away"] += productive
            ended += [spin["id"]] if spin["away"] >= SPINS.recovery_calls else []
    spins["open"] = [each for each in spins["open"] if each["id"] not in ended]
    spins["current"] = current
    return [{"type": "recovered", "audience": "host", "spin": each} for each in ended]


def follow_saying(state: State, marks: list[int], settings: Settings) -> None:
    """Words that repeat count as a call does, since a host may restart turns that make none."""
    spins = state["stretch"]["spins"]
    marked = [each for each in spins["open"] if share_a_mark(marks, each["marks"])]
    spin = marked[-1] if marked else current_spin(state)
    if spin:
        spins["current"] = spin["id"]
        spin["since_alarm"] += 1
        _count(spin, SPINS.soft_points, settings)


def spin_for(state: State, trigger: str) -> Spin | None:
    """The spin that an alarm would go on with. A lack of progress is that of the spin at hand."""
    at_hand = [it for it in state["stretch"]["spins"]["open"] if it["away"] <= SPINS.gap_calls]
    return current_spin(state) or (at_hand[-1] if at_hand and is_broad(trigger) else None)


def _calls_so_far(state: State, found: Finding, marks: list[int]) -> list[Facts]:
    recent = state["stretch"]["memory"]["recent"]
    if found["trigger"] == "long-idle":
        failing = any(it["error"] and it["n"] == state["totals"]["calls"] for it in recent[-1:])
        return calls_behind(recent, marks) if failing else []
    if found["trigger"] in ("no-progress", "dense-idle", "reread"):
        return recent[-max(found["count"], found["window"], 1) :]
    return calls_behind(recent, marks)


def _opened(state: State, found: Finding, marks: list[int], settings: Settings) -> Spin:
    recent, now = state["stretch"]["memory"]["recent"], steady(state["times"])
    calls = _calls_so_far(state, found, marks)
    first_call, began = (calls[0]["n"], calls[0]["t"]) if calls else (state["totals"]["calls"], now)
    spin = new_spin(state["totals"]["spins"] + 1, found["trigger"], first_call, began)
    for facts in calls:
        _count(spin, _points(recent, facts), settings)
    if found["trigger"] == "long-idle":
        idleness = state["stretch"]["idleness"]
        spin["first_call"] = min(idleness["learned_call"] + 1, spin["first_call"])
        spin["calls"] = state["totals"]["calls"] - spin["first_call"] + 1
        spin["began"] = min(began, now - (state["times"]["awake"] - idleness["learned"]))
    # The final level is for a spin that has outlasted its alarms, however long it ran before.
    earned = product(len(calls), SPINS.hard_points) if spin["hard"] else spin["points"]
    spin["points"] = min(earned, SPINS.level_points)
    return spin


def take_up(state: State, found: Finding, marks: list[int], settings: Settings) -> Spin:
    """The spin of an alarm, which is opened if it is new."""
    spins, known = state["stretch"]["spins"], spin_for(state, found["trigger"])
    spin = known or _opened(state, found, marks, settings)
    if not known:
        count_spin(state["totals"])
        spins["open"].append(spin)
        keep_last(spins["open"], SPINS.open)
    spins["current"] = spin["id"]
    spin["trigger"] = found["trigger"]
    spin["marks"] = joined(spin["marks"], marks, SPINS.marks)
    spin["broad"] = spin["broad"] or is_broad(found["trigger"])
    return spin


def drop_spins(state: State, marks: list[int]) -> bool:
    """True if any bore one of the marks."""
    spins = state["stretch"]["spins"]
    kept = [each for each in spins["open"] if not share_a_mark(each["marks"], marks)]
    dropped = len(kept) < len(spins["open"])
    spins["open"] = kept
    spins["current"] = spins["current"] if current_spin(state) else 0
    return dropped
