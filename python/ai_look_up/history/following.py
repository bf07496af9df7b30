"""Follows sessions as they run, for the live page: each one's timeline, with its status."""

import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from ..spec_data import PAGE
from ..storage.files import state_path
from ..storage.formats import journal_path
from .journals import peek, read_timeline
from .sessions import STANDING, Times, journal_times, open_agents, statuses

View = dict[str, Any]


class Follower:
    """Says which sessions have changed since it was last asked.

    A session is shown with its subagents while one of them is recent or still needs a person.
    """

    def __init__(self) -> None:
        self._times: Times = {}
        self._parents: dict[str, str] = {}
        self._timelines: dict[str, View] = {}
        self._shown: dict[str, dict[str, View]] = {}
        """The views of each family by their keys, under the key of the session that heads it."""
        self._rechecked = 0.0

    def _head_of(self, key: str) -> str:
        line = [key]
        while (parent := self._parents.get(line[-1])) in self._times and parent not in line:
            line.append(parent)
        return line[-1]

    def _news(self) -> list[str]:
        """The journals that have changed, but for the old ones that plainly need nobody."""
        before, self._times, keys = self._times, journal_times(), []
        folder = state_path("journal")
        for key, changed in self._times.items():
            if changed != before.get(key):
                self._timelines.pop(key, None)
                self._parents[key], is_settled = peek(folder, key)
                if _is_recent(changed) or not is_settled:
                    keys.append(key)
        return keys

    def _views(self, head: str, members: list[str]) -> dict[str, View]:
        family = statuses(open_agents(members, self._times), self._times)
        if not any(each["urgent"] or _is_recent(each["last_seen"]) for each in family):
            return {}
        views = {}
        for status in family:
            key = status["session"]
            if key not in self._timelines and (found := read_timeline(Path(journal_path(key)))):
                self._timelines[key] = found.view()
            if timeline := self._timelines.get(key):
                standing = {name: status[name] for name in (*STANDING, "level", "spending")}
                views[key] = {**timeline, **standing, "id": key, "head": head}
        return views

    def update(self) -> dict[str, list[Any]]:
        heads = set(map(self._head_of, self._news()))
        if time.monotonic() - self._rechecked > PAGE.recheck_ms / 1000:
            heads, self._rechecked = heads | set(self._shown), time.monotonic()
        members: dict[str, list[str]] = defaultdict(list)
        for key in self._times:
            if self._parents[key]:
                members[self._head_of(key)].append(key)
        before, after = dict[str, View](), dict[str, View]()
        for head in heads:
            before |= self._shown.pop(head, {})
            if views := self._views(head, [head, *members[head]]):
                self._shown[head] = views
                after |= views
        gone = [key for key in before if key not in after]
        for key in gone:
            self._timelines.pop(key, None)
        sessions = [view for key, view in after.items() if view != before.get(key)]
        return {"sessions": sessions, "gone": gone}


def _is_recent(seconds: float) -> bool:
    return time.time() - seconds < PAGE.recent_ms / 1000
