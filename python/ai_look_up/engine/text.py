"""String operations that give the same answer here and in JS."""

from __future__ import annotations

from binascii import crc32

from ..spec_data import LIMITS, PATTERNS, SECRETS, TEXTS, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re
    from collections.abc import Mapping

compiled: dict[str, re.Pattern[str]] = {}


def regex(source: str) -> re.Pattern[str]:
    """Compiled on first use, unless the hook has preloaded it."""
    if source not in compiled:
        import re

        compiled[source] = re.compile(source, re.ASCII)
    return compiled[source]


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


def _without_escapes(text: str) -> str:
    return pattern("terminal_escape").sub("", text) if "\x1b" in text else text


def mask_secrets(text: str) -> str:
    """A colour code in the middle of a secret would hide it, so those go first."""
    text = _without_escapes(text)
    lowered = lower(text)
    for secret in SECRETS:
        if any(hint in lowered for hint in secret["hints"]):
            text = regex(secret["pattern"]).sub(lambda match: match[1] + "***", text)
    return text


def one_line(text: str) -> str:
    return trim(pattern("blank").sub(" ", _without_escapes(text)))


def excerpt(text: str, size: int) -> str:
    """Foreign text made safe to store or show: one line, secrets masked, at most `size` long."""
    line = one_line(mask_secrets(well_formed(text[: size + LIMITS["secret_margin_chars"]])))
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
