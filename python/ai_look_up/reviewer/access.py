"""Whether the settings name a model that can be asked."""

from __future__ import annotations

from ..engine import say
from ..spec_data import SETTINGS
from ..types import Host, Session, Settings

_IN_DOUBT = next(rule["closed"] for rule in SETTINGS if rule["key"] == "llm_api_base")


def endpoint_lack(settings: Settings, language: str) -> str:
    """Why no endpoint can be asked, or else nothing. A local one may need no key."""
    if settings["llm_api_base"] == _IN_DOUBT:
        return say(language, "review.error-endpoint")
    needed = {"llm_api_base": settings["llm_api_base"], "llm_model": settings["llm_model"]}
    unset = ", ".join(key for key, value in needed.items() if not value)
    return unset and say(language, "review.unset", {"keys": unset})


def names_an_endpoint(settings: Settings) -> bool:
    """A key, or an address that is in doubt, also shows that the user may have meant one."""
    return bool(settings["llm_api_base"] or settings["llm_api_key"])


def is_keyless(settings: Settings, host: Host | None) -> bool:
    return bool(host and host["has_keyless_review"]) and not names_an_endpoint(settings)


def refusal_in(record: Session, language: str) -> str:
    """Why that agent's host was last not trusted with a review, or else nothing."""
    if not (doubt := record["adapter"].get("doubt")):
        return ""
    why = say(language, f"review.doubt-{doubt['kind']}", doubt)
    return say(language, "review.elsewhere", {"why": why})
