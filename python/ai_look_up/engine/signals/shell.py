"""A command line as simple commands, and what each really runs and writes.

Splitting never fails: odd syntax is just more words.
"""

from __future__ import annotations

from ...portable import find_all, find_at_start, has_any, lower, trim
from ...spec_data import PATTERNS, SHELL, WORDS
from ...types import Heredoc, Invocation, Segment
from .paths import is_leftover, split_path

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


def program_name(word: str) -> str:
    _folder, stem, ending = split_path(lower(word))
    name = stem if ending in ("", "exe") else f"{stem}.{ending}"
    bare = name.rstrip("0123456789.")
    return bare if bare in WORDS.interpreters or bare in WORDS.versioned else name


def runs_one_of(run: Invocation, programs: list[str]) -> bool:
    """True if it is listed as a program, such as `sed`, or with its verb, such as `uv run`."""
    return run["program"] in programs or run["phrase"] in programs


def _set_words(run: Invocation, words: list[str]) -> None:
    run["words"] = words
    run["program"] = program_name(words[0]) if words else ""
    run["phrase"] = f"{run['program']} {words[1]}" if len(words) > 1 else ""


def _skip_flags(words: list[str]) -> list[str]:
    index = 0
    while index < len(words) and words[index].startswith("-"):
        if words[index] == "-m" or lower(words[index]) in WORDS.inline_flags:
            break
        index += 2 if words[index] in WORDS.valued_flags else 1
    return words[index:]


def _edits_in_place(run: Invocation) -> bool:
    """It may do so itself, or have an editor do it for each of many files."""
    programs = run["words"] if runs_one_of(run, WORDS.launchers) else [run["program"]]
    at = next((at for at, it in enumerate(programs) if it in WORDS.in_place_editors), -1)
    return at >= 0 and any(
        it.startswith("-") and it.lstrip("-Enp0").startswith("i") for it in run["words"][at + 1 :]
    )


def _unwrap(run: Invocation) -> None:
    while run["words"]:
        words = run["words"]
        if "=" in words[0] and "/" not in words[0].partition("=")[0]:
            run["variables"].append(words[0])
            _set_words(run, words[1:])
        elif runs_one_of(run, WORDS.wrappers):
            rest = _skip_flags(words[2 if run["phrase"] in WORDS.wrappers else 1 :])
            _set_words(run, rest[1:] if runs_one_of(run, WORDS.timers) else rest)
        else:
            return


def _see_through(segment: Segment, piped_in: str) -> Invocation:
    """Finds what a simple command really runs, behind variables, wrappers and interpreters."""
    run: Invocation = {
        "segment": segment,
        "variables": [],
        "words": [],
        "program": "",
        "phrase": "",
        "code": "",
        "check": "",
    }
    _set_words(run, segment["words"])
    _unwrap(run)
    if runs_one_of(run, WORDS.folder_flags):
        run["variables"] += run["words"][2:3]
        _set_words(run, [run["words"][0], *run["words"][3:]])
    if run["program"] == "git":
        _set_words(run, [run["words"][0], *_skip_flags(run["words"][1:])])
    if runs_one_of(run, WORDS.interpreters) and not _edits_in_place(run):
        rest = _skip_flags(run["words"][1:])
        if rest and lower(rest[0]) not in WORDS.inline_flags:
            _set_words(run, rest[1:] if rest[0] == "-m" else rest)
        else:
            run["code"] = " ".join(rest[1:]) + segment["body"] or piped_in
    return run


def _simple_commands(line: str) -> list[Invocation]:
    runs: list[Invocation] = []
    piped_in = ""
    for segment in split_command(line):
        runs.append(_see_through(segment, piped_in))
        piped_in = " ".join(segment["words"]) + segment["body"] if segment["joiner"] == "|" else ""
    return runs


def invocations(line: str) -> list[Invocation]:
    """A line that only hands another to a shell, as `bash -c` does, is read as that one."""
    runs = _simple_commands(line)
    hands_on = len(runs) == 1 and runs_one_of(runs[0], WORDS.shells) and not saves_output(runs[0])
    return _simple_commands(runs[0]["code"]) if hands_on and runs[0]["code"] else runs


def _file_of_writer(words: list[str]) -> str:
    """A flag names it. Otherwise it comes first, or last after other flags as in `tee -a`."""
    named = next((it for flag, it in zip(words, words[1:]) if lower(flag) in WORDS.path_flags), "")
    return named or (words[-1] if words[1:2] and words[1].startswith("-") else "".join(words[1:2]))


def files_written(run: Invocation) -> list[str]:
    """Returns the files that the command writes, with "" for one whose name is not known."""
    outputs = run["segment"]["outputs"]
    if _edits_in_place(run):
        return [*outputs, "" if runs_one_of(run, WORDS.launchers) else run["words"][-1]]
    if runs_one_of(run, WORDS.writers):
        return [*outputs, _file_of_writer(run["words"])]
    if runs_one_of(run, WORDS.changers):
        return [*outputs, run["words"][-1] if is_leftover(run["words"][-1]) else ""]
    # In PowerShell, a method's name is the last word before a bracket.
    method = "".join(run["words"][-1:]) if run["segment"]["joiner"] == "(" else ""
    code = lower(run["code"] or method)
    writes = has_any(code.replace(WORDS.printing_call, ""), WORDS.write_calls)
    return [*outputs, ""] if writes else outputs


def saves_output(run: Invocation) -> bool:
    outputs = run["segment"]["outputs"]
    return bool(outputs) and any(not path.startswith("/dev/") for path in outputs)


def is_edit(run: Invocation) -> bool:
    if saves_output(run) and (
        not run["words"] or runs_one_of(run, WORDS.readers) or runs_one_of(run, WORDS.fillers)
    ):
        return True
    return _edits_in_place(run) or runs_one_of(run, WORDS.changers)
