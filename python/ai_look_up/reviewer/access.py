"""Whether the settings name a model that can be asked."""

from __future__ import annotations

from ..spec_data import DEFAULTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.settings import Settings


def can_ask(settings: Settings) -> bool:
    """The default endpoint needs a key. One that the user chose, such as Ollama, may need none."""
    chosen = settings["llm_api_base"].rstrip("/") not in ("", DEFAULTS["llm_api_base"])
    return bool(settings["llm_api_key"]) or chosen
