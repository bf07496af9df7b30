"""opencode installs the same package as DSH, and loads one export of it."""

from typing import Any

from .spec import Opencode


def files() -> dict[str, dict[str, Any]]:
    return {"package.json": {"exports": {Opencode().export: "./dist_bundle/opencode/server.js"}}}
