"""What the plugin really said and did, as far as its messages in a host's log show it."""

from collections.abc import Iterator

from ..engine import excerpt, say, tagged
from ..portable import regex
from ..spec_data import LOGS, QUOTES, TEXTS, TRIGGERS
from ..types import Row

_FINAL = [key for key in TEXTS["en"] if key.startswith("alarm.final")]


def _says(text: str, *keys: str) -> bool:
    """In either language. A sentence is known by its beginning, up to its first value."""
    return any(TEXTS[it][key].partition("{")[0] in text for it in TEXTS for key in keys)


def _is_a_brake(text: str) -> bool:
    return any(say(it, "person.brake", {"who": say(it, "who.agent")}) in text for it in TEXTS)


def is_ours(text: str) -> bool:
    return bool(regex(LOGS.our_message).search(text))


def findings_in(text: str) -> Iterator[Row]:
    """Journal rows, without their totals, for the messages that came together in this text."""
    for kind, body in regex(LOGS.our_message).findall(text):
        said = excerpt(body, LOGS.message_chars)
        is_alarm = kind == "review" and _says(body, "alarm.first", "alarm.again", *_FINAL)
        if (kind in TRIGGERS and kind != "review") or is_alarm:
            yield {
                "type": "check-in" if _says(body, "check-in") else "alarm",
                "trigger": kind,
                "text": excerpt(body, QUOTES.notice),
                "reminder": tagged(kind, [said]),
            }
            if _says(body, *_FINAL):
                yield {"type": "final", "text": ""}
        elif kind == "clock":
            yield {"type": "clock", "text": said}
        elif kind in ("", "notice") and _is_a_brake(body):
            yield {"type": "brake", "text": said}
