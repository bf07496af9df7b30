"""String operations that give the same answer here and in JS."""

from __future__ import annotations

import re
from binascii import crc32

from ..spec_data import LIMITS, PATTERNS, SECRETS, TEXTS, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

_compiled: dict[str, re.Pattern[str]] = {}


def regex(source: str) -> re.Pattern[str]:
    """Compiled on first use: most hooks need few of the patterns."""
    if source not in _compiled:
        _compiled[source] = re.compile(source, re.ASCII)
    return _compiled[source]


def pattern(name: str) -> re.Pattern[str]:
    return regex(PATTERNS[name])


def well_formed(text: str) -> str:
    """JSON can carry half of a surrogate pair, which UTF-8 cannot."""
    if text.isascii():
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def fingerprint(text: str) -> int:
    """Never 0, which stands for none, and small enough for JS to keep unboxed."""
    return crc32(text.encode()) >> 2 or 1


def lower(text: str) -> str:
    """ASCII only: other letters fold differently from one Unicode version to the next."""
    return text.encode().lower().decode()


def trim(text: str) -> str:
    return text.strip(" \t\r\n")


def has_any(text: str, words: str) -> bool:
    return any(word in text for word in WORDS[words])


def mask_secrets(text: str) -> str:
    lowered = lower(text)
    for secret in SECRETS:
        if any(hint in lowered for hint in secret["hints"]):
            text = regex(secret["pattern"]).sub(lambda match: match[1] + "***", text)
    return text


def one_line(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())  # the same result, without compiling two patterns
    return trim(pattern("blank").sub(" ", pattern("terminal_escape").sub("", text)))


def excerpt(text: str, size: int) -> str:
    """Foreign text made safe to store or show: one line, secrets masked, at most `size` long."""
    head = well_formed(text[: size + LIMITS["secret_margin_chars"]])
    if "\x1b" in head:
        head = pattern("terminal_escape").sub("", head)
    line = one_line(mask_secrets(head).replace("\n", " "))
    return line if len(line) <= size else line[: size - 1] + "…"


def defused(text: str) -> str:
    """It can neither close a host's tag nor pose as our own message."""
    return text.replace("</", "<∕").replace("[ai-look-up:", "(ai-look-up:")


def quote(text: str, size: int) -> str:
    """An excerpt for a model to read, which cannot close its own quotes."""
    return "“" + defused(excerpt(text, size)).replace("“", '"').replace("”", '"') + "”"


def say(language: str, key: str, values: Mapping[str, object] | None = None) -> str:
    return TEXTS[language][key].format_map(values or {})


def tagged(kind: str, parts: list[str]) -> str:
    return " ".join([f"[ai-look-up:{kind}]", *filter(None, parts)])
