"""What may be shown of `notify_command` and of its output, either of which may hold a token."""

from __future__ import annotations

from ...portable import find_all, matches, matches_whole, sorted_keys, trim
from ...spec_data import NOTIFY, QUOTES
from .secrets import MASK
from .text import excerpt, masked, visible_part


def shown_program(words: list[str]) -> str:
    """All that may be shown of the command, even if it was written as one word."""
    return excerpt(trim(words[0]).partition(" ")[0], QUOTES.path)


def _private_texts(words: list[str], environment: dict[str, str]) -> list[str]:
    """The arguments and the secret variables. An argument with spaces is a script or a title, of
    which only the addresses and assignments are private.
    """
    private: list[str] = []
    for word in words[1:]:
        private += [it for it in word.split(" ") if it == word or "://" in it or "=" in it]
    for name in [each for each in sorted_keys(environment) if each != NOTIFY.variable]:
        entry = f"{name}={environment[name]}"
        private += [environment[name]] if "://" in entry or masked(entry) != entry else []
    return [each for each in private if matches(NOTIFY.word, each)]


def last_words(output: str, words: list[str], environment: dict[str, str]) -> str:
    """The last line of the output. A command may echo a token in part, or in a new address."""
    line = trim(visible_part(output)).rpartition("\n")[2]
    texts = _private_texts(words, environment)
    for text in texts:
        line = line.replace(text, MASK)
    private = find_all(NOTIFY.word, " ".join(texts))
    for piece in find_all(NOTIFY.word, line):
        is_private = any(piece in each or each in piece for each in private)
        if is_private or matches_whole(NOTIFY.token, piece):
            line = line.replace(piece, MASK)
    return excerpt(line, NOTIFY.cause_chars)
