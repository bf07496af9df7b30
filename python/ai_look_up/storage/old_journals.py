"""Up to 0.3.0, the bundle stored no record, but `status` rows in its journals."""

from __future__ import annotations

from ..engine import (
    TIMEOUT,
    adopt,
    analyse_command,
    list_of,
    new_spin,
    note_prompt,
    numbered,
    say,
    table_of,
    text_of,
    whole_of,
)
from ..portable import as_number, fingerprint, sorted_keys, without
from ..session.agent import new_session
from ..spec_data import TRIGGERS
from ..types import Any, Dismissal, Row, Session, State
from .files import compact
from .formats import completed


def old_dismissal(activity: list[int], evidence: str, language: str) -> Dismissal | None:
    """Up to 0.2.0 one was its keys alone. That of a timeout would excuse any command."""
    keys, scope = without(activity, [TIMEOUT]), say(language, "scope.earlier")
    return {"keys": keys, "evidence": evidence, "scope": scope} if keys else None


def known_trigger(trigger: str) -> str:
    return trigger if trigger in TRIGGERS else "review"


def _kind_of(value: object) -> str:
    if isinstance(value, bool) or as_number(value) is None:
        return "flag" if isinstance(value, bool) else compact(value)[:1]
    return "number"


def _take(target: object, stored: object) -> None:
    """A stored value is taken only in the shape that it has today."""
    ours, theirs = table_of(target), table_of(stored)
    for key in sorted_keys(ours):
        if _kind_of(theirs.get(key)) == _kind_of(ours[key]):
            ours[key] = theirs.get(key)


def _last_at(rows: list[Row], kinds: list[str]) -> int:
    places = [at for at, row in enumerate(rows) if text_of(row.get("type")) in kinds]
    return places[-1] if places else -1


def _dismissals_before_3(kept: Row, rows: list[Row], language: str) -> Row:
    """No keys of the latest alarm were kept, but its command is in the row before it."""
    at = _last_at(rows, ["alarm"])
    call = rows[_last_at(rows[:at], ["call"])]
    stands = at > _last_at(rows, ["dismiss", "recovered"])
    shape = analyse_command(text_of(call.get("full")) or text_of(call.get("text")))["shape"]
    shown = old_dismissal(
        [fingerprint(shape)] if stands else [], text_of(rows[at].get("text")), language
    )
    own = old_dismissal([whole_of(it) for it in list_of(kept.get("dismissed"))], "", language)
    return {"own": [own] if own else [], "shown": [shown] if shown else []}


def _reopen_spin(state: State, status: Row) -> None:
    """The journal does not tell which calls belong to it, so it only waits for its end."""
    shown, reminders = state["dismissals"]["shown"], state["history"]["latest"]
    trigger = known_trigger(reminders[-1]["trigger"] if reminders else "")
    spin = new_spin(
        state["totals"]["spins"], trigger, state["totals"]["calls"], state["times"]["now"]
    )
    _take(spin, status)
    meant = numbered(shown, whole_of(status.get("dismissible"))) or (shown[-1] if shown else None)
    spin["calls"] = whole_of(status.get("evidence_calls"))
    spin["alarms"] = spin["level"]
    spin["cover"] = meant["keys"] if meant else []
    state["stretch"]["spins"]["open"] = [spin]
    state["stretch"]["spins"]["current"] = spin["id"]
    state["stretch"]["brake"] = text_of(status.get("brake"))


def session_in_journal(rows: list[Row]) -> Session:
    """Of a journal with no such row, only the totals are known."""
    at = max(0, _last_at(rows, ["status"]))
    header, status, times = rows[0], rows[at], [whole_of(it.get("t")) for it in rows if "t" in it]
    kept = table_of(status.get("kept"))
    session = new_session("", "", text_of(header.get("project")), times[0] if times else 0)
    state = session["state"]
    _take(session, header)
    _take(session, {"recounted": status.get("recounted"), "problems": status.get("problems")})
    # A host that was killed leaves calls after its last status.
    for row in rows[at:]:
        _take(state["totals"], row)
    for row in rows:
        _take(state["ledger"], row)
    _take(state["totals"], kept)
    _take(
        state["times"],
        {"began": kept.get("began"), "now": times[-1] if times else 0, "resting": True},
    )
    _take(state["history"], {"count": status.get("reminded"), "latest": status.get("reminders")})
    _take(state["reviews"], {**table_of(kept.get("reviews")), "verdicts": status.get("verdicts")})
    _take(state["turn"], kept.get("turn"))
    note_prompt(state["goal"], text_of(status.get("goal")))
    _take(state["goal"], kept.get("goal"))
    _take(
        state["dismissals"],
        kept if "shown" in kept else _dismissals_before_3(kept, rows, state["goal"]["language"]),
    )
    adopt(state, state["dismissals"]["own"], [])
    children: Any = [
        {
            "name": it.get("name"),
            "told": True,
            "alert": {
                "event": it.get("event"),
                "what": it.get("evidence"),
                "subagent": it.get("name"),
            },
        }
        for it in [table_of(each) for each in list_of(status.get("children"))]
    ]
    state["children"] = children
    if whole_of(status.get("level")):
        _reopen_spin(state, status)
    return completed(session)
