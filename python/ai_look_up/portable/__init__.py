"""What the engine needs and cannot say in the translated subset.

bundle_templates/portable.js is the twin of this module, and is written by hand.
Patterns are given as their source, and compiled when first used.
"""

from __future__ import annotations

import json
import re
import time
from binascii import crc32
from functools import lru_cache

from ..types import Any, Callable, Mapping

_EXACT = 2**53
_WORD_BYTES = bytes(it if bytes([it]).isalnum() or it == ord("_") else 32 for it in range(256))


@lru_cache(maxsize=None)
def regex(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII)


def _groups(match: re.Match[str] | None) -> list[str]:
    return [match[0], *match.groups("")] if match else []


def find(pattern: str, text: str) -> list[str]:
    """The first match and its groups, or nothing."""
    return _groups(regex(pattern).search(text))


def find_at_start(pattern: str, text: str) -> list[str]:
    return _groups(regex(pattern).match(text))


def find_all(pattern: str, text: str) -> list[str]:
    """For a pattern that has no groups."""
    return regex(pattern).findall(text)


def matches(pattern: str, text: str) -> bool:
    return bool(regex(pattern).search(text))


def matches_whole(pattern: str, text: str) -> bool:
    return bool(regex(pattern).fullmatch(text))


def replace(pattern: str, text: str, new: str) -> str:
    return regex(pattern).sub(new.replace("\\", "\\\\"), text)


def replace_each(pattern: str, text: str, change: Callable[[list[str]], str]) -> str:
    return regex(pattern).sub(lambda match: change(_groups(match)), text)


def has_any(text: str, words: list[str]) -> bool:
    """`words` is a constant list."""
    # A plain loop takes half the time of `any`, and this runs for every line of every result.
    for word in words:  # noqa: SIM110
        if word in text:
            return True
    return False


def is_ascii(text: str) -> bool:
    return text.isascii()


def well_formed(text: str) -> str:
    """JSON can carry half of a surrogate pair, which UTF-8 cannot."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def lower(text: str) -> str:
    """ASCII only: other letters fold differently from one Unicode version to the next."""
    return text.encode(errors="surrogatepass").lower().decode(errors="surrogatepass")


def trim(text: str) -> str:
    return text.strip(" \t\r\n")


def clip(text: str, size: int) -> str:
    """At most `size` long, and fit to be kept: in JS a mere slice keeps its whole source alive."""
    return text if len(text) <= size else text[: size - 1] + "…"


def fingerprint(text: str) -> int:
    """Never 0, which stands for none, and small enough for JS to keep unboxed."""
    return crc32(text.encode()) >> 2 or 1


def fingerprints(texts: list[str]) -> list[int]:
    """Of those that are not empty: each once, lowest first."""
    return sorted({crc32(text.encode()) >> 2 or 1 for text in set(texts) if text})


def word_fingerprints(text: str) -> list[int]:
    """`fingerprints` of the words of an ASCII text, in less than half the time of a pattern."""
    words = set(text.encode().translate(_WORD_BYTES).split())
    return sorted({crc32(word) >> 2 or 1 for word in words})


def without(numbers: list[int], known: list[int]) -> list[int]:
    if not (numbers and known):
        return numbers[:]
    missing = set(numbers).difference(known)
    return [number for number in numbers if number in missing]


def shared_percents(left: list[int], others: list[list[int]]) -> list[int]:
    """For each of the others, the percentage of the longer list that it shares with `left`.

    Each list is sorted, and holds a number once.
    """
    shared, size = set(left).intersection, len(left) or 1
    return [
        len(shared(it)) * 100 // (size if size > len(it) else len(it)) if it else 0 for it in others
    ]


def largest(numbers: list[int]) -> int:
    """0 for none."""
    return max(numbers, default=0)


def sorted_texts(texts: list[str]) -> list[str]:
    return sorted(texts, key=None if "".join(texts).isascii() else well_formed)


def sorted_keys(table: Mapping[str, object]) -> list[str]:
    return sorted_texts(list(table))


def first_keys(table: Mapping[str, object], count: int) -> list[str]:
    """The first so many of `sorted_keys`. In JS, a huge table is not sorted whole."""
    return sorted_keys(table)[:count]


def keep_last(items: list[Any], count: int) -> None:
    del items[: max(0, len(items) - count)]


def product(left: int, right: int) -> int:
    """Held within what JS can count exactly."""
    return max(-_EXACT, min(_EXACT, left * right))


def as_number(value: object) -> float | None:
    """A JSON number that JS holds exactly, as an integer where it is whole. Else None."""
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not abs(value) < _EXACT:
        return None
    return int(value) if value == int(value) else value


def parse_number(digits: str) -> float:
    """For text that a pattern has shown to be a decimal."""
    return float(digits)


def as_text(value: object) -> str:
    """Text, a truth value, or a number to six places. Anything else is empty."""
    if isinstance(value, (str, bool)):
        return value if isinstance(value, str) else str(value).lower()
    number = as_number(value)
    if number is None:
        return "huge" if isinstance(value, (int, float)) else ""
    millionths = int(abs(number) * 1e6 + 0.5)
    exact = isinstance(number, int) or millionths >= _EXACT
    units, rest = (int(abs(number)), 0) if exact else divmod(millionths, 10**6)
    places = f"{rest:06}".rstrip("0")
    return f"{'-' * (number < 0)}{units}{'.' * bool(places)}{places}"


def fill(template: str, values: Mapping[str, object]) -> str:
    return regex(r"\{(\w+)\}").sub(lambda match: as_text(values[match[1]]), template)


def _reject(constant: str) -> None:
    raise ValueError(constant)


_DECODER = json.JSONDecoder(parse_constant=_reject)


def parse_json(text: str) -> object:
    """None if it is not JSON."""
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):
        return None


def date_and_time(seconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.gmtime(seconds))
