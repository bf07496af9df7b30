"""Splits a command line into simple commands. It never fails: odd syntax is just more words."""

from __future__ import annotations

from ..spec_data import LIMITS
from .text import pattern, trim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Segment

_JOINERS = ("&&", "||", ";", "|", "&", "\n", "(", ")")
_ESCAPABLE = " \"'\\;|&()<>$"


def _new_segment() -> Segment:
    return {"words": [], "outputs": [], "appends": False, "body": "", "joiner": ""}


def _unquote(token: str) -> str:
    if token[0] in "'\"":
        inner = token[1:-1] if len(token) > 1 and token[-1] == token[0] else token[1:]
        return inner.replace('\\"', '"') if token[0] == '"' else inner
    # Before any other character a backslash is part of a Windows path.
    return token[1] if len(token) == 2 and token[0] == "\\" and token[1] in _ESCAPABLE else token


def _line_end(command: str, start: int) -> int:
    end = command.find("\n", start)
    return len(command) if end < 0 else end


def _read_heredoc(command: str, start: int, marker: str, segment: Segment) -> int:
    position = start
    while position < len(command):
        end = _line_end(command, position)
        if trim(command[position:end]) == marker:
            segment["body"] += command[start:position]
            return end + 1
        position = end + 1
    segment["body"] += command[start:]
    return position


def _add_word(segment: Segment, word: str, redirect: str) -> None:
    if ">" not in redirect:
        segment["words"].append(word)
    elif not redirect.endswith("&"):
        segment["outputs"].append(word)
        segment["appends"] = segment["appends"] or redirect.endswith(">>")


def split_command(line: str) -> list[Segment]:
    command = line[: LIMITS["command_chars"]] + "\n"
    segments = [_new_segment()]
    heredocs: list[tuple[str, Segment]] = []
    word: str | None = None
    redirect = ""
    position = 0
    for _ in range(LIMITS["command_tokens"]):
        match = pattern("shell_token").match(command, position)
        if not match:
            break
        token, position, segment = match[0], match.end(), segments[-1]
        if word is None and token[0] == "#":
            position = _line_end(command, position)
            continue
        is_redirect = token[0] not in "'\"\\" and ("<" in token or ">" in token)
        is_space = token[0] in " \t\r" or token in ("\\\n", "\\\r\n")
        if not (is_redirect or is_space or token in _JOINERS):
            word = (word or "") + _unquote(token)
            continue
        if word is not None:
            if redirect in ("<<", "<<-"):
                heredocs.append((word, segment))
            else:
                _add_word(segment, word, redirect)
            word, redirect = None, ""
        if is_redirect:
            redirect = token
        elif not is_space:
            segment["joiner"] = token
            segments.append(_new_segment())
        if token == "\n":
            for marker, owner in heredocs:
                position = _read_heredoc(command, position, marker, owner)
            heredocs = []
    if word is not None:
        _add_word(segments[-1], word, redirect)
    return [segment for segment in segments if segment["words"] or segment["outputs"]]
