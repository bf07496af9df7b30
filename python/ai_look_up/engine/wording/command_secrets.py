"""Masks the words of a command that a flag, a name or a pipe shows to be secrets."""

from __future__ import annotations

from ...portable import find_all, has_any, lower, matches, matches_whole
from ...spec_data import SECRET_FLAGS, SECRET_WORDS
from ..signals.invocation import program_name
from ..signals.shell import written_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import WrittenWord
    from ..types.spec import SecretFlags

MASK = "***"


def _bare(word: WrittenWord) -> str:
    """Without what Markdown or escaped JSON leaves round it."""
    return word["text"].strip("\"'`,\\")


def _commands(words: list[WrittenWord]) -> list[list[WrittenWord]]:
    """Without the dashes that begin the items of a YAML list."""
    commands: list[list[WrittenWord]] = []
    for word in words:
        if word["opens"]:
            commands.append([])
        if word["written"] not in ("", "-"):
            commands[-1].append(word)
    return [each for each in commands if each]


def _mask_word(word: WrittenWord, kept: str) -> None:
    word["written"] = kept + MASK


def _as_known_flag(text: str, flags: list[str], switches: str) -> str:
    """The start of `text` that is one of the flags, such as `-su` or `--user=`, or else ""."""
    for flag in flags:
        if text == flag or text.startswith(f"{flag}="):
            return text[: len(flag) + 1]
        letters = text[1:].lstrip(switches)
        if len(flag) == 2 and text.startswith("-") and letters.startswith(flag[1:]):
            return text[: len(text) - len(letters) + 1]
    return ""


def _mask_after_flag(words: list[WrittenWord], at: int, known: SecretFlags) -> None:
    """The value is the rest of the flag's own word, or else the next word."""
    text = _bare(words[at])
    whole = _as_known_flag(text, known["whole"], known["switches"])
    flag = whole or _as_known_flag(text, known["after_user"], known["switches"])
    is_joined = len(text) > len(flag)
    for word in (words[at : at + 1] if is_joined else words[at + 1 : at + 2]) if flag else []:
        user, colon, _password = _bare(word).partition(":")
        if whole and (is_joined or not _bare(word).startswith("-")):
            _mask_word(word, flag if is_joined else "")
        elif colon and not whole:
            _mask_word(word, user + colon)


def _mask_by_program(words: list[WrittenWord]) -> None:
    known: list[SecretFlags] = []
    for at, word in enumerate(words):
        text = _bare(word)
        if text.startswith("-"):
            for each in known:
                _mask_after_flag(words, at, each)
        elif has_any(lower(text), SECRET_WORDS.hints):
            program = program_name(text.rpartition("=")[2])
            known = [it for it in SECRET_FLAGS if program in it["programs"] or _is_in(it, known)]


def _is_in(flags: SecretFlags, known: list[SecretFlags]) -> bool:
    return any(each is flags for each in known)


def _mask_by_name(words: list[WrittenWord]) -> None:
    """The word after `--password`, or after the name in `setx API_KEY`."""
    sets, awaits_value = False, False
    for word in words:
        text = _bare(word)
        if awaits_value and text in SECRET_WORDS.value_flags:
            continue
        is_redirected = "<" in word["before"] or ">" in word["before"]
        if awaits_value and not (is_redirected or matches_whole(SECRET_WORDS.no_value, text)):
            _mask_word(word, "")
            awaits_value = False
        elif text.startswith("-"):
            awaits_value = matches_whole(SECRET_WORDS.flag, text)
        else:
            # A plain word, as in `secret set` or "set the key first", is no variable's name.
            is_variable = sets and (lower(text) != text or "_" in text or "." in text)
            awaits_value = is_variable and matches_whole(SECRET_WORDS.name, text)
        sets = text in SECRET_WORDS.setters or (sets and text.startswith("-"))


def _mask_input(commands: list[list[WrittenWord]], at: int) -> None:
    """What a here-string, or an `echo` before a pipe, gives to a command that reads a secret."""
    for word in commands[at]:
        if "<<<" in word["before"]:
            _mask_word(word, "")
    printed = False
    for word in commands[at - 1] if at and "|" in commands[at][0]["before"] else []:
        if printed:
            _mask_word(word, "")
        printed = printed or _bare(word).rpartition("=")[2] in SECRET_WORDS.printers


def _mask_line(line: str, depth: int) -> str:
    words = written_words(line)
    commands = _commands(words)
    for at, command in enumerate(commands):
        _mask_by_program(command)
        _mask_by_name(command)
        if matches(SECRET_WORDS.readers, " ".join(word["text"] for word in command)):
            _mask_input(commands, at)
    return "".join(word["before"] + _mask_quoted(word["written"], depth) for word in words)


def _mask_quoted(written: str, depth: int) -> str:
    """A quoted word may be a whole command, as in `ssh host 'mysql -pS'`."""
    opening = find_all("[\"']", written)[:1]
    if not (opening and depth and " " in written and has_any(lower(written), SECRET_WORDS.hints)):
        return written
    start, mark, rest = written.partition(opening[0])
    inner, closing, end = rest.rpartition(mark) if mark in rest else (rest, "", "")
    return start + mark + _mask_line(inner, depth - 1) + closing + end


def mask_command_line(match: list[str]) -> str:
    """For a match of the pattern `SECRET_WORDS.line`."""
    line = match[0]
    return (
        _mask_line(line, SECRET_WORDS.depth) if has_any(lower(line), SECRET_WORDS.hints) else line
    )
