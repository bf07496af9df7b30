"""Keys as people spell and misspell them."""

from __future__ import annotations

from ..portable import lower, trim, well_formed
from ..spec_data import SETTINGS_FILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.spec import Rule


def _bare(name: str) -> str:
    return lower(trim(well_formed(name))).replace("_", "").replace("-", "")


def find_rule(name: str, rules: list[Rule]) -> Rule | None:
    """Case, underscores and hyphens do not matter."""
    bare = _bare(name)
    return next((rule for rule in rules if lower(rule["key"].replace("_", "")) == bare), None)


def _distance(name: str, rule: Rule) -> int:
    key = _bare(rule["key"])
    row: list[int] = [*range(len(key) + 1)]
    for index, letter in enumerate(_bare(name)[: SETTINGS_FILES.compared_chars]):
        above, row = row, [index + 1]
        for column, other in enumerate(key):
            row.append(
                min(row[-1] + 1, above[column + 1] + 1, above[column] + int(letter != other))
            )
    return row[-1]


def nearest_rule(name: str, rules: list[Rule]) -> Rule:
    holders = [rule for rule in rules if _bare(name) in _bare(rule["key"])]
    best, least = rules[0], -1
    for rule in holders if holders else rules:
        distance = _distance(name, rule)
        if least < 0 or distance < least:
            best, least = rule, distance
    return best


def is_misspelling(name: str, rule: Rule) -> bool:
    return _distance(name, rule) <= SETTINGS_FILES.misspelling_letters
