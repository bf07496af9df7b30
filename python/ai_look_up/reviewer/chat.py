"""One review as an OpenAI-compatible exchange, whichever client carries it."""

from __future__ import annotations

import json

from ..engine import excerpt, list_of, parse_verdict, say, table_of, text_of
from ..portable import lower, regex
from ..spec_data import DIALECTS, ENDPOINT, PACKAGE
from ..types import Any, Settings
from .access import endpoint_lack

_OLD_BUDGET, _NEW_BUDGET = "max_tokens", "max_completion_tokens"
_NO_THINKING: dict[str, object] = {"thinking": {"type": "disabled"}}
_NO_EFFORT: dict[str, object] = {"reasoning_effort": "none"}
_LOW_EFFORT: dict[str, object] = {"reasoning_effort": "low"}


class Dialect:
    """A guess from the model's name and the address, which each refusal corrects."""

    def __init__(self, settings: Settings) -> None:
        names = lower(f"{settings['llm_api_base']} {settings['llm_model']}")
        is_openai = regex(DIALECTS.openai).search(names)
        self._budget_name = _NEW_BUDGET if is_openai else _OLD_BUDGET
        self._may_think_long = True
        self._options: list[dict[str, object]] = []
        if regex(DIALECTS.switchable).search(names):
            self._options = [_NO_THINKING, _LOW_EFFORT]
        elif regex(DIALECTS.openai_reasoning).search(names):
            self._options = [_LOW_EFFORT]
        if not settings["llm_api_key"]:
            # A local server may run any maker's model, but has its own switch.
            switch = _NO_THINKING if _NO_THINKING in self._options else {}
            self._options.insert(0, {**_NO_EFFORT, **switch})

    def parameters(self) -> dict[str, object]:
        options = self._options[0] if self._options else {}
        is_off = "thinking" in options or options == _NO_EFFORT
        is_long = self._may_think_long and not is_off
        budget = ENDPOINT.long_thinking_tokens if is_long else ENDPOINT.thinking_tokens
        return {self._budget_name: budget, **options}

    def give_way(self, refusal: str) -> bool:
        """False if there is nothing else to try."""
        before = self.parameters()
        if self._budget_name == _OLD_BUDGET and _NEW_BUDGET in refusal:
            self._budget_name = _NEW_BUDGET
        elif regex(DIALECTS.too_long).search(lower(refusal)):
            self._may_think_long = False
        if self.parameters() == before:
            del self._options[:1]
        return self.parameters() != before


class ReviewError(Exception):
    """Its message is the cause that status shows."""

    def __init__(self, settings: Settings, kind: str, /, **values: object) -> None:
        super().__init__(say(settings["language"], f"review.error-{kind}", values).strip())


def _parsed(body: bytes) -> dict[str, object]:
    try:
        content = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return table_of(content[0] if isinstance(content, list) and content else content)


def _complaint(body: bytes) -> str:
    """The provider's own words, wherever it puts them. A gateway's may be no JSON at all."""
    content = _parsed(body)
    error = table_of(content.get("error")) or content
    found = (error.get(name) for name in DIALECTS.error_fields)
    return next(filter(None, map(text_of, found)), "") or body.decode(errors="replace")


def _answer(message: dict[str, object]) -> str:
    """Without the thinking, which a local server may leave in the text."""
    content = message.get("content")
    text = text_of(content) + "".join(text_of(table_of(it).get("text")) for it in list_of(content))
    if text.lstrip().startswith("<think>"):
        return text.partition("</think>")[2]
    # Some templates open the tag in the prompt.
    return (
        text.partition("</think>")[2]
        if parse_verdict(text)["error"] and "</think>" in text
        else text
    )


class Exchange:
    """Send `content()` to `url` with `headers` until `reply` gives a text or raises."""

    def __init__(self, request: dict[str, Any], settings: Settings) -> None:
        key = settings["llm_api_key"]
        # An HTTP client would quote a header that it cannot send, and the key with it.
        if not (key.isascii() and key.isprintable()):
            raise ReviewError(settings, "key")
        if lack := endpoint_lack(settings, settings["language"]):
            raise ReviewError(settings, "setup", cause=lack)
        self.url = settings["llm_api_base"].rstrip("/") + "/chat/completions"
        self.headers = {
            "Content-Type": "application/json",
            "User-Agent": f"{PACKAGE.name}/{PACKAGE.version}",
            **({"Authorization": f"Bearer {key}"} if key else {}),
        }
        self._request, self._settings, self._dialect = request, settings, Dialect(settings)

    def content(self) -> bytes:
        messages = [
            {"role": "system", "content": self._request["system"]},
            {"role": "user", "content": self._request["prompt"]},
        ]
        body = {"model": self._settings["llm_model"], "messages": messages}
        return json.dumps({**body, **self._dialect.parameters()}).encode()

    def quoted(self, body: bytes) -> str:
        """The key goes before the text is cut, which could leave half of it."""
        key, text = self._settings["llm_api_key"], _complaint(body)
        text = text.replace(key, "***") if len(key) >= ENDPOINT.real_key_chars else text
        return excerpt(text, ENDPOINT.complaint_chars)

    def reply(self, status: int, body: bytes) -> str | None:
        """None if a parameter was refused and `content()` now differs."""
        settings, content, succeeded = self._settings, _parsed(body), 200 <= status < 300
        if succeeded and len(body) > ENDPOINT.reply_bytes:
            raise ReviewError(settings, "size")
        choice = table_of(next(iter(list_of(content.get("choices"))), None))
        complains = not choice and any(content.get(name) for name in DIALECTS.error_fields)
        if not succeeded or complains:
            if status in DIALECTS.refusals and self._dialect.give_way(_complaint(body)):
                return None
            raise ReviewError(settings, "refusal", status=status, text=self.quoted(body))
        if not choice and body.strip():
            raise ReviewError(settings, "invalid")
        text = _answer(table_of(choice.get("message")))
        reason = text_of(choice.get("finish_reason"))
        if reason not in ("", "stop") and parse_verdict(text)["error"]:
            kind = "budget" if reason == "length" else "finish"
            raise ReviewError(settings, kind, reason=excerpt(reason, ENDPOINT.complaint_chars))
        return text
