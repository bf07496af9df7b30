"""What work took, kept by period so that any choice of days adds up."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from ..spec_data import PAGE


class Cost(NamedTuple):
    t: int
    """When it ended."""
    calls: int = 0
    ms: int = 0
    tokens: int = 0
    cached_tokens: int = 0


class Tally:
    """Named amounts. What lies before `since` is left out, to the millisecond."""

    def __init__(self, since: int = 0) -> None:
        self._since = since
        self.totals: Counter[str] = Counter()
        self._periods: dict[int, Counter[str]] = defaultdict(Counter)

    def count(self, t: int, name: str, amount: int = 1) -> None:
        if amount and t >= self._since:
            self.totals[name] += amount
            self._periods[t // PAGE.period_ms][name] += amount

    def add(self, cost: Cost, prefix: str = "") -> None:
        """Its time is spread over the periods that it ran in."""
        self.count(cost.t, f"{prefix}calls", cost.calls)
        self.count(cost.t, f"{prefix}tokens", cost.tokens)
        self.count(cost.t, f"{prefix}cached_tokens", cost.cached_tokens)
        end, start = cost.t, max(cost.t - cost.ms, self._since)
        while end > start:
            begin = max(start, (end - 1) // PAGE.period_ms * PAGE.period_ms)
            self.count(begin, f"{prefix}ms", end - begin)
            end = begin

    def forget(self, *prefixes: str) -> None:
        for amounts in (self.totals, *self._periods.values()):
            for name in [each for each in amounts if each.startswith(prefixes)]:
                del amounts[name]

    def figures(self, metered: bool, prefix: str = "") -> dict[str, Any]:
        """Where a log has no token counts they are unknown, which is not the same as 0."""
        tokens = (f"{prefix}tokens", f"{prefix}cached_tokens")
        return {
            f"{prefix}calls": self.totals[f"{prefix}calls"],
            f"{prefix}minutes": round(self.totals[f"{prefix}ms"] / 60_000, 1),
            **{name: self.totals[name] if metered else None for name in tokens},
        }

    def periods(self) -> list[tuple[int, dict[str, int]]]:
        """Each with its start in seconds."""
        return [
            (number * PAGE.period_ms // 1000, dict(amounts))
            for number, amounts in sorted(self._periods.items())
        ]
