"""Our own sentences, and foreign text made safe to stand in them."""

from __future__ import annotations

from ...portable import clip, fill, is_ascii, matches, replace, trim, well_formed
from ...spec_data import JOURNAL, MASKING, NOTIFY, PACKAGE, PATTERNS, TEXTS
from ...types import Mapping
from .secrets import mask_secrets


def visible_part(text: str) -> str:
    plain = is_ascii(text) and "\x1b" not in text
    return text if plain else replace(PATTERNS.invisible, text, "")


def one_line(text: str) -> str:
    if is_ascii(text) and not matches(PATTERNS.loose_ascii, text):
        return trim(text)
    return trim(replace(PATTERNS.blank, visible_part(text), " "))


def masked(text: str) -> str:
    """Masks secrets, after removing colour codes, since one inside a secret would hide it."""
    return mask_secrets(visible_part(well_formed(text)))


def excerpt(text: str, size: int) -> str:
    """Foreign text made safe to store or show: one line, secrets masked, at most `size` long."""
    return clip(one_line(masked(text[: size + MASKING.margin_chars])), size)


def both_ends(text: str, size: int) -> str:
    """Like `excerpt`, but a longer text loses its middle."""
    half = size // 2
    end = one_line(masked(text[-size - MASKING.margin_chars :]))
    if len(text) <= size + MASKING.margin_chars and len(end) <= size:
        return clip(end, size)
    return f"{excerpt(text, half)} {clip(end[1 - half :], half)}"


def defused(text: str) -> str:
    """Makes text safe for a model: it cannot open or close a host's tag, or pose as our message."""
    text = replace(PATTERNS.joiner, visible_part(text), "")
    return replace(PATTERNS.our_prefix, replace(PATTERNS.tag_opening, text, "&lt;"), "(")


def quote(text: str, size: int, audience: str = "model") -> str:
    """Quotes an excerpt. For a model it is also defused, and cannot close the quotation marks."""
    line = excerpt(text, size)
    if audience == "model":
        line = clip(defused(line), size).replace("“", '"').replace("”", '"')
    return f"“{line}”"


def batch_arguments(words: list[str]) -> str:
    """Has cmd run a batch file with every word between quotes. Empty if one cannot be quoted."""
    # A quote is doubled, since cmd takes \" for a closing one. So are the backslashes before one.
    escaped = [replace(NOTIFY.closing_backslash, word, "\\\\").replace('"', '""') for word in words]
    line = " ".join(f'"{word}"' for word in escaped)
    return "" if matches(NOTIFY.unquotable, line) else f'/d /v:off /s /c "{line}"'


def say(language: str, key: str, values: Mapping[str, object] | None = None) -> str:
    """Returns the text for `key`, with its values filled in. An unresolved `auto` is English."""
    text = TEXTS["en" if language == "auto" else language][key]
    return text if values is None else fill(text, values)


def tagged(kind: str, parts: list[str]) -> str:
    return " ".join([f"[{PACKAGE.name}:{kind}]", *(part for part in parts if part)])


def short_command(command: str, size: int) -> str:
    """Cuts a command to `size`, first dropping leading parts that only prepare, such as `cd`."""
    if clip(command, size) == command:
        return command
    steps, skipped = command.split(" && "), 0
    for step in steps[:-1]:
        if not any(step.startswith(each) for each in JOURNAL.preambles):
            break
        skipped += 1
    return clip(" && ".join(["…", *steps[skipped:]]) if skipped else command, size)
