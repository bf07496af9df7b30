"""Whether the settings name a model that can be asked."""

from __future__ import annotations

from ..spec_data import DEFAULTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.settings import Settings
    from ..engine.types.spec import Host


def can_ask(settings: Settings) -> bool:
    """The default endpoint needs a key. One that the user chose, such as Ollama, may need none."""
    chosen = settings["llm_api_base"].rstrip("/") not in ("", DEFAULTS["llm_api_base"])
    return bool(settings["llm_api_key"]) or chosen


def borrows_a_model(settings: Settings, host: Host | None) -> bool:
    """Only if the user has named no endpoint, and not if theirs merely cannot be read."""
    has_none = bool(settings["llm_api_base"]) and not can_ask(settings)
    return bool(host and host["lends_a_model"]) and has_none
