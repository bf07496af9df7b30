"""Splits a command line into simple commands. It never fails: odd syntax is just more words."""

from __future__ import annotations

from ...portable import find_all, find_at_start, trim
from ...spec_data import PATTERNS, SHELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Heredoc, Segment


_JOINERS = ["&&", "||", ";", "|", "&", "\n", "(", ")"]
_ESCAPABLE = " \"'\\;|&()<>$"


def _new_segment() -> Segment:
    return {"words": [], "outputs": [], "appends": False, "body": "", "joiner": ""}


def _unquote(token: str) -> str:
    first, rest = token[:1], token[1:]
    if first in "'\"":
        inner = rest[:-1] if rest.endswith(first) else rest
        return inner.replace('\\"', '"') if first == '"' else inner
    # Before any other character a backslash is part of a Windows path.
    return rest if first == "\\" and len(rest) == 1 and rest in _ESCAPABLE else token


def _is_redirect(token: str) -> bool:
    return token[:1] not in "'\"\\" and ("<" in token or ">" in token)


def _is_space(token: str) -> bool:
    return token[:1] in " \t\r" or token in ("\\\n", "\\\r\n")


def _read_heredoc(text: str, heredoc: Heredoc) -> str:
    """Adds the here-document's body to its command, and returns the text that follows it."""
    body = ""
    for line in find_all(PATTERNS.line, text):
        if trim(line) == heredoc["marker"]:
            heredoc["segment"]["body"] += body
            return text[len(body) + len(line) :]
        body += line
    heredoc["segment"]["body"] += body
    return ""


def _add_word(segment: Segment, word: str, redirect: str) -> None:
    if ">" not in redirect:
        segment["words"].append(word)
    elif not redirect.endswith("&"):
        segment["outputs"].append(word)
        segment["appends"] = segment["appends"] or redirect.endswith(">>")


def split_command(line: str) -> list[Segment]:
    rest = line[: SHELL.chars] + "\n"
    segments = [_new_segment()]
    heredocs: list[Heredoc] = []
    word: str | None = None
    redirect = ""
    tokens = 0
    while rest and tokens < SHELL.tokens:
        tokens += 1
        if word is None and rest.startswith("#"):
            rest = "\n" + rest.partition("\n")[2]
            continue
        token, segment = find_at_start(PATTERNS.shell_token, rest)[0], segments[-1]
        rest = rest[len(token) :]
        is_redirect, is_space = _is_redirect(token), _is_space(token)
        if not (is_redirect or is_space or token in _JOINERS):
            word = (word or "") + _unquote(token)
            continue
        if word is not None:
            if redirect in ("<<", "<<-"):
                heredocs.append({"marker": word, "segment": segment})
                tokens += SHELL.heredoc_tokens
            else:
                _add_word(segment, word, redirect)
            word, redirect = None, ""
        if is_redirect:
            redirect = token
        elif not is_space:
            segment["joiner"] = token
            segments.append(_new_segment())
        if token == "\n":
            for heredoc in heredocs:
                rest = _read_heredoc(rest, heredoc)
            heredocs = []
    if word is not None:
        _add_word(segments[-1], word, redirect)
    return [each for each in segments if each["words"] or each["outputs"]]
