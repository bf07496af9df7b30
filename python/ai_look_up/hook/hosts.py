"""Which of the spec's hook hosts this is."""

from __future__ import annotations

import os

from ..spec_data import HOOK_HOSTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from ..engine.types.spec import HookHost


def recognised_host(payload_keys: Container[str]) -> HookHost | None:
    return next(
        (it for it in HOOK_HOSTS if any(key in payload_keys for key in it["payload_signs"])), None
    )


def project_folder(host: HookHost, cwd: str) -> str:
    """For a session's first hook, once the project's variables are gone.

    The plugin may have been loaded after the agent moved to a subfolder, so the host's variable
    is taken, but only if it leads to where the payload says that the agent is.
    """
    named = os.environ.get(host["folder_variable"], "")
    leads_there = named and (not cwd or os.path.join(cwd, "").startswith(os.path.join(named, "")))
    return named if leads_there else cwd
