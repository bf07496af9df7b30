"""How replayed sessions stand now. One that the plugin has a record of stands as in status."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..engine import needs_person
from ..spec_data import LOGS
from .ending import as_of_now
from .record import key_of
from .sessions import STANDING, Times, known_sessions, open_agents, status_among

Session = dict[str, Any]


def _as_recorded(session: Session, times: Times) -> Session | None:
    """None unless a record reaches to the session's end."""
    key = key_of(session["id"], session["parent"])
    if key not in times or times[key] < session["ended"] - LOGS.journal_slack_ms / 1000:
        return None
    agents = open_agents([key], times)
    record, settings = agents[key]["session"], agents[key]["settings"]
    was_watched = settings["enabled"] and record["state"]["turn"]["moves"]
    if not was_watched or record["host"] != session["host"]:
        return None
    status = status_among(agents, key, times)
    return {name: status[name] for name in STANDING}


def _as_logged(session: Session, active: float, silence_minutes: float) -> Session:
    ending = as_of_now(session["ending"], active, silence_minutes)
    state = session["state"] if ending == session["ending"] else ending
    return {
        "ending": ending,
        "state": state,
        "urgent": needs_person(state, bool(session["parent"])),
    }


def with_standing(
    sessions: Iterable[Session], silence_of: Callable[[Session], float]
) -> Iterator[Session]:
    """A log that ends in mid-turn comes last, since a subagent's may show that it is not silent."""
    times, open_ended = known_sessions(), list[Session]()
    parents: dict[str, str] = {}
    active: dict[str, float] = defaultdict(float)
    for session in sessions:
        name, latest = session["id"], max(session["ended"], session.pop("waits_until"))
        is_open = session["ending"] == "working" and session["host"] != "trace"
        if is_open:
            parents[name], active[name] = session["parent"], latest
        if recorded := _as_recorded(session, times):
            yield session | recorded
        elif is_open:
            open_ended.append(session)
        else:
            yield session | _as_logged(session, latest, silence_of(session))
    for name, latest in list(active.items()):
        while (name := parents.get(name, "")) and active[name] < latest:
            active[name] = latest
    for session in open_ended:
        yield session | _as_logged(session, active[session["id"]], silence_of(session))
