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


def _visible(text: str) -> str:
    return text if text.isascii() and "\x1b" not in text else pattern("invisible").sub("", text)


def _is_random(value: str) -> bool:
    """Names are made of long syllables, where random text keeps changing its kind of letter."""
    private = pattern("public_id").sub("", value)
    syllables = pattern("syllable").findall(private) if pattern("unbroken").search(private) else []
    letters = len("".join(syllables))
    choppy = len(syllables) * 100 >= letters * LIMITS["random_syllable_percent"]
    return letters >= LIMITS["random_value_chars"] and choppy


def _mask_random(value: str) -> str:
    """A slash may be part of a key, or of the path that a key stands in."""
    if _is_random(value):
        return "***"
    return "/".join("***" if _is_random(part) else part for part in value.split("/"))


def mask_secrets(text: str) -> str:
    """A colour code in the middle of a secret would hide it, so those go first."""
    text = _visible(text)
    lowered = lower(text)
    for secret in SECRETS:
        if any(hint in lowered for hint in secret["hints"]):
            text = regex(secret["pattern"]).sub(lambda match: match[1] + "***", text)
    return pattern("long_value").sub(lambda match: _mask_random(match[0]), text)


def one_line(text: str) -> str:
    return trim(pattern("blank").sub(" ", _visible(text)))


def excerpt(text: str, size: int) -> str:
    """Foreign text made safe to store or show: one line, secrets masked, at most `size` long."""
    line = one_line(mask_secrets(well_formed(text[: size + LIMITS["secret_margin_chars"]])))
    return line if len(line) <= size else line[: size - 1] + "…"


def defused(text: str) -> str:
    """For a model: it can neither open or close a host's tag nor pose as our own message."""
    text = pattern("joiner").sub("", _visible(text))
    return pattern("our_prefix").sub("(", pattern("tag_opening").sub("&lt;", text))


def quote(text: str, size: int, audience: str = "model") -> str:
    """A person gets an excerpt as it was typed. A model's cannot close its own quotes."""
    line = excerpt(text, size)
    if audience == "model":
        line = excerpt(defused(line), size).replace("“", '"').replace("”", '"')
    return f"“{line}”"


def say(language: str, key: str, values: Mapping[str, object] | None = None) -> str:
    return TEXTS[language][key].format_map(values or {})


def tagged(kind: str, parts: list[str]) -> str:
    return " ".join([f"[ai-look-up:{kind}]", *filter(None, parts)])
