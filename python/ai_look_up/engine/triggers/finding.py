from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types import Finding


def finding(circling: bool, count: int, window: int = 0) -> Finding:
    return {"trigger": "", "circling": circling, "count": count, "window": window}
