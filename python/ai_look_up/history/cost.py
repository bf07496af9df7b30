"""What a stretch of work took."""

from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True, slots=True)
class Cost:
    calls: int = 0
    ms: int = 0
    tokens: int = 0
    cached: int = 0

    def __add__(self, other: Self) -> "Cost":
        return Cost(
            self.calls + other.calls,
            self.ms + other.ms,
            self.tokens + other.tokens,
            self.cached + other.cached,
        )

    def figures(self, metered: bool, prefix: str = "") -> dict[str, Any]:
        """Where a log has no token counts they are unknown, which is not the same as 0."""
        return {
            f"{prefix}calls": self.calls,
            f"{prefix}minutes": round(self.ms / 60_000, 1),
            f"{prefix}tokens": self.tokens if metered else None,
            f"{prefix}cached_tokens": self.cached if metered else None,
        }
