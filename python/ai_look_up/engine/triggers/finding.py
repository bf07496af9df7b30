from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types import Finding


def finding(circling: bool, count: int, window: int = 0, unless_changed: bool = False) -> Finding:
    return {
        "trigger": "",
        "circling": circling,
        "unless_changed": unless_changed,
        "count": count,
        "window": window,
    }
