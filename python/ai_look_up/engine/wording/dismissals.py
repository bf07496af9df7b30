"""What a dismissal covers, in keys and in words."""

from __future__ import annotations

from ...portable import without
from ...spec_data import QUOTES, SPINS
from ..signals.activity import joined, key_of_kind
from ..signals.cover import companions, cover_of_call, number_of
from .text import quote, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.dismissals import Dismissal
    from ..types.facts import Facts, Finding, Subject


def _calls_in_words(subject: Subject, others: list[Facts], language: str) -> str:
    shapes = joined([], [each["shape"] for each in others], SPINS.activity_keys)
    values = {
        "call": quote(subject["label"], QUOTES.call, "person"),
        "error": quote(subject["error"], QUOTES.error, "person"),
        "count": len(shapes),
    }
    key = (
        "scope.error"
        if subject["error"]
        else "scope.failure"
        if subject["failure"]
        else "scope.success"
    )
    return say(language, key, values) + (say(language, "scope.others", values) if shapes else "")


def dismissal_of(
    recent: list[Facts], found: Finding, subject: Subject, evidence: str, language: str
) -> Dismissal:
    """An alarm that no one call stands for covers its kind of alarm too."""
    kinds = [each["kind"] for each in found["reasons"]] if subject["cover"] else [found["trigger"]]
    others = companions(recent, found, subject)
    keys = [*(key_of_kind(kind) for kind in kinds), *subject["cover"]]
    for facts in others:
        keys += without(cover_of_call(facts), keys)
    # Each revert is another call, so those are known by their file.
    keys += [it["stem"] for it in recent[-1:] if found["trigger"] == "revert-loop" and it["stem"]]
    parts = [
        say(language, "scope.kind", found) if kinds else "",
        _calls_in_words(subject, others, language) if subject["cover"] else "",
    ]
    scope = say(language, "reason.and").join(part for part in parts if part)
    return {"keys": keys[: SPINS.activity_keys], "evidence": evidence, "scope": scope}


def described(dismissal: Dismissal, language: str) -> dict[str, object]:
    scope = dismissal["scope"] or say(language, "scope.earlier")
    return {
        "number": number_of(dismissal["keys"]),
        "evidence": dismissal["evidence"],
        "scope": scope,
    }
