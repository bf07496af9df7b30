"""Follows the journals as they grow, for the live page."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..spec_data import PAGE
from ..storage.files import now, state_path
from .journals import read_timeline

View = dict[str, Any]
_STOPS = ("working", "blocked", "error", "waiting", "silent")
"""A turn that is still open after so long has gone silent."""
_ALERTS = ("final", "brake", "exhausted")


class _Known(NamedTuple):
    stamp: tuple[int, int]
    id: str
    parent: str
    needs_since: float
    """When it came to need a person, or 0."""
    attended: float


def _known(stamp: tuple[int, int], view: View) -> _Known:
    needs = view["alert"] in _ALERTS or (not view["parent"] and view["state"] in _STOPS)
    return _Known(stamp, view["id"], view["parent"], needs and view["ended"], view["attended"])


class Follower:
    """Says which sessions have changed since it was last asked.

    A session is shown with its subagents while one of them is recent or still needs a person.
    """

    def __init__(self) -> None:
        self._known: dict[Path, _Known] = {}
        self._shown: dict[Path, _Known] = {}

    def _look(self) -> dict[Path, View]:
        """Brings what is known up to date, and returns the recent sessions that it had to read."""
        before, self._known, views = self._known, {}, dict[Path, View]()
        for path in Path(state_path("journal")).glob("*.jsonl"):
            with suppress(FileNotFoundError):
                about = path.stat()
                stamp = about.st_mtime_ns // 10**6, about.st_size
                if path in before and before[path].stamp == stamp:
                    self._known[path] = before[path]
                elif timeline := read_timeline(path):
                    view = timeline.view()
                    self._known[path] = _known(stamp, view)
                    views |= {path: view} if now() - stamp[0] < PAGE.recent_ms else {}
        return views

    def _wanted(self) -> dict[Path, _Known]:
        by_id = {each.id: each for each in self._known.values()}
        heads = {path: by_id.get(it.parent, it) for path, it in self._known.items()}
        families = {
            heads[path].id
            for path, it in self._known.items()
            if now() - it.stamp[0] < PAGE.recent_ms
            or (it.needs_since and (it is heads[path] or it.needs_since > heads[path].attended))
        }
        return {path: it for path, it in self._known.items() if heads[path].id in families}

    def update(self) -> dict[str, list[Any]]:
        views = self._look()
        before, self._shown = self._shown, self._wanted()
        sessions = []
        for path in [each for each, it in self._shown.items() if it != before.get(each)]:
            if path not in views and (timeline := read_timeline(path)):
                views[path] = timeline.view()
            sessions += [views[path]] if path in views else []
        gone = [it.id for path, it in before.items() if path not in self._shown]
        return {"sessions": sessions, "gone": gone}
