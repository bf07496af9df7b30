"""One review as an OpenAI-compatible request, whichever client sends it."""

from __future__ import annotations

import json

from ..engine.wording.text import say
from ..spec_data import ENDPOINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..engine.types.settings import Settings


class ReviewError(Exception):
    """Its message is the cause that status shows."""

    def __init__(self, settings: Settings, kind: str, **values: object) -> None:
        super().__init__(say(settings["language"], f"review.error-{kind}", values))


def chat_request(request: dict[str, Any], settings: Settings) -> tuple[str, dict[str, str], bytes]:
    """URL, headers and body."""
    key = settings["llm_api_key"]
    # An HTTP client would quote a header that it cannot send, and the key with it.
    if not (key.isascii() and key.isprintable()):
        raise ReviewError(settings, "key")
    if not settings["llm_api_base"]:
        raise ReviewError(settings, "endpoint")
    messages = [
        {"role": "system", "content": request["system"]},
        {"role": "user", "content": request["prompt"]},
    ]
    body = {"model": settings["llm_model"], "messages": messages}
    return (
        settings["llm_api_base"].rstrip("/") + "/chat/completions",
        {"Authorization": f"Bearer {key}", "Content-Type": "application/json"},
        json.dumps({**body, "max_tokens": ENDPOINT.thinking_tokens}).encode(),
    )


def chat_reply(body: bytes, settings: Settings) -> str:
    if len(body) > ENDPOINT.reply_bytes:
        raise ReviewError(settings, "size")
    try:
        content = json.loads(body)["choices"][0]["message"]["content"] if body.strip() else ""
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ReviewError(settings, "invalid") from None
    return content if isinstance(content, str) else ""
