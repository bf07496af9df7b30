"""The marks of a timeline. A long one is folded, and its spins are the last to lose detail."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from ..spec_data import JOURNAL, PAGE

Mark = dict[str, Any]
_CALM = ("progress", "repeat", "waiting", "failure", "folded")
_OF_A_SPIN = ("spinning", "alarm")
_NOTICES = ("final", "brake", "budget", "exhausted")
_FOLDS: list[tuple[Callable[[str], bool], str]] = [
    (lambda kind: kind in _CALM, "folded"),
    (lambda kind: kind == "spinning", "spinning"),
    (lambda kind: kind not in _OF_A_SPIN + _NOTICES, "folded"),
    (lambda kind: kind in _OF_A_SPIN, "spinning"),
    (lambda kind: True, "folded"),
]
"""Which neighbours become one mark, and of which type, from the least loss to the most."""


def _as_one(marks: list[Mark], kind: str) -> Mark:
    with_calls = [mark for mark in marks if mark["count"]] or marks
    return {
        **with_calls[0],
        "type": kind,
        "text": "",
        "trigger": "",
        "count": sum(mark["count"] for mark in marks),
        "score": max(mark["score"] for mark in marks),
    }


def _folded(marks: list[Mark], spared: int) -> list[Mark]:
    """The oldest go first, and the `spared` latest stay as they are."""
    old, excess = marks[:-spared], len(marks) - PAGE.marks
    for fits, kind in _FOLDS:
        if excess <= 0:
            break
        runs, old = groupby(old, key=lambda mark: fits(mark["type"])), []
        for fitting, group in runs:
            run = list(group)
            if fitting and excess > 0 and len(run) > 1:
                excess -= len(run) - 1
                run = [_as_one(run, kind)]
            old += run
    return old + marks[-spared:]


class Marks:
    def __init__(self) -> None:
        self._marks: list[Mark] = []

    def add(self, mark: Mark) -> None:
        last = self._marks[-1] if self._marks else {}
        # A typed /goal comes as two messages.
        if mark["type"] == last.get("type") == "prompt" and mark["t"] == last["t"]:
            self._marks.pop()
        self._marks.append(mark)
        if len(self._marks) > 2 * PAGE.marks:
            # An alarm may yet claim the latest calls, which have events between them.
            self._marks = _folded(self._marks, 2 * JOURNAL.unclaimed_calls)

    def forget(self, kinds: tuple[str, ...]) -> None:
        kept = [mark for mark in self._marks if mark["type"] not in kinds]
        for mark in kept:
            mark.pop("stopped", None)
        self._marks = kept

    def drawn(self) -> list[Mark]:
        return _folded(self._marks, PAGE.latest_marks)
