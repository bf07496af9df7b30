"""What a reviewer is shown, and how its reply is read. It sees none of the agent's reasoning."""

from __future__ import annotations

from ..spec_data import LIMITS, WORDS
from .reminders import label
from .result import bounded
from .text import excerpt, lower, mask_secrets, one_line, quote, say, trim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Call, State


def _both_ends(output: str) -> str:
    """Errors tend to come last. Masking comes first, so that a cut cannot split a secret."""
    text, size = mask_secrets(bounded(output)), LIMITS["digest_chars"]
    return one_line(text if len(text) <= size else f"{text[: size // 3]}…{text[-(size // 2) :]}")


def note_call(state: State, call: Call, failed: bool) -> None:
    edit = f" {excerpt(call['new'], LIMITS['label_chars'])}" if call["new"] else ""
    digest = state["review"]["digest"]
    digest.append(
        {
            "n": state["calls"],
            "call": label(call, LIMITS["digest_chars"]) + edit,
            "result": _both_ends(call["output"]),
            "failed": failed,
        }
    )
    del digest[: -LIMITS["digest_calls"]]


def review_prompt(state: State, why: str, language: str) -> str:
    size = LIMITS["stored_goal_chars"]
    lines = [
        say(
            language,
            "review.failed" if each["failed"] else "review.ok",
            {
                "n": each["n"],
                "call": quote(each["call"], size),
                "result": quote(each["result"], size),
            },
        )
        for each in state["review"]["digest"]
    ]
    goals = {"first": quote(state["first_goal"], size), "latest": quote(state["goal"], size)}
    return say(language, "review.prompt", {**goals, "why": why, "digest": "\n".join(lines)})


def _unfenced(reply: str) -> str:
    if not (reply.startswith("```") and reply.endswith("```")):
        return reply
    inner = reply[3:-3]
    return inner[4:] if lower(inner[:4]) == "json" else inner


def _reject(constant: str) -> None:
    raise ValueError(constant)


def parse_verdict(reply: str) -> dict[str, str]:
    """The three fields, or `error` with the key of a text."""
    import json  # not at the top, where every hook would pay for it

    text = trim(reply)
    if not text:
        return {"error": "review.error-empty"}
    brackets = text.count("[") + text.count("{")
    if len(text) > LIMITS["review_reply_chars"] or brackets > LIMITS["review_reply_brackets"]:
        return {"error": "review.error-size"}
    try:
        parsed = json.loads(_unfenced(text), parse_constant=_reject)
        fields = {key: parsed[key] for key in ("verdict", "reason", "suggestion")}
    except (ValueError, KeyError, TypeError):
        return {"error": "review.error-invalid"}
    is_text = all(isinstance(value, str) for value in fields.values())
    if not is_text or fields["verdict"] not in WORDS["verdicts"]:
        return {"error": "review.error-invalid"}
    return {key: excerpt(value, LIMITS["verdict_chars"]) for key, value in fields.items()}
