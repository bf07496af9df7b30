"""How what has been spent compares with the user's limits."""

from __future__ import annotations

from ...spec_data import NIGHT
from ...types import Settings, Spent


def has_budget(settings: Settings) -> bool:
    return bool(settings["budget_tokens"] or settings["budget_calls"] or settings["budget_hours"])


def may_brake(settings: Settings) -> bool:
    return bool(settings["stop_after_calls"]) or has_budget(settings)


def is_metered(settings: Settings) -> bool:
    return settings["enabled"] and (settings["night"] or has_budget(settings))


def amounts(spent: Spent, t: int, settings: Settings) -> list[tuple[str, int, int]]:
    """Each unit, with how much is used and its limit, which is 0 if there is none."""
    return [
        ("tokens", spent["tokens"], settings["budget_tokens"]),
        ("calls", spent["calls"], settings["budget_calls"]),
        ("ms", max(0, t - spent["since"]), int(settings["budget_hours"] * 3_600_000)),
    ]


def is_used_up(spent: Spent, t: int, settings: Settings) -> bool:
    return any(0 < limit <= used for _unit, used, limit in amounts(spent, t, settings))


def is_nearly_used_up(spent: Spent, t: int, settings: Settings) -> bool:
    return any(
        limit > 0 and used >= max(1, limit * NIGHT.wrap_up_percent // 100)
        for _unit, used, limit in amounts(spent, t, settings)
    )
