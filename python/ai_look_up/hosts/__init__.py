"""All that is particular to a host, in a folder each. docs/architecture.md says what one holds."""

from __future__ import annotations

import sys

from ..types import Any

FOLDERS = ["dsh", "zcode", "claude_code", "codex", "opencode"]
STAND_IN = "zcode"
"""Taken where the host is not known. A trace names tools as it does, and commands are plain."""


def part_of(host: str, part: str) -> Any:
    """The module of that name in the folder of a host, which is given by its id or its folder."""
    name = f"{__name__}.{host.replace('-', '_')}.{part}"
    __import__(name)
    return sys.modules[name]
