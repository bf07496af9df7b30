"""Which of the spec's hook hosts this is."""

from __future__ import annotations

import os

from ..spec_data import HOOK_HOSTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from ..engine.types.spec import HookHost


def recognised_host(payload_keys: Container[str]) -> HookHost | None:
    """The payload outranks the environment, which one host may have inherited from another."""
    by_payload = [
        it for it in HOOK_HOSTS if any(key in payload_keys for key in it["payload_signs"])
    ]
    by_variable = [
        it for it in HOOK_HOSTS if any(name in os.environ for name in it["variable_signs"])
    ]
    return next(iter(by_payload + by_variable), None)


def project_folder(host: HookHost) -> str:
    return next(filter(None, map(os.environ.get, host["folder_variables"])), "")
