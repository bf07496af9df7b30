"""A review through Claude Code's own command line, which needs no key of ours."""

from __future__ import annotations

import os

from ...engine import list_of, table_of, text_of
from ...notifier import find_program
from ...portable import matches_whole, parse_json
from ...reviewer.keyless import Invocation, NoLoginError, Workplace
from ...reviewer.route import executable_of
from ...spec_data import CLAUDE_CODE


def running_program() -> str:
    """A hook is given only the host's process id."""
    pid = os.environ.get("CLAUDE_PID", "")
    return executable_of(int(pid)) if pid.isdecimal() else ""


def program() -> str | None:
    """The program on PATH may set another provider."""
    running = running_program()
    is_node = os.path.basename(running) in ("node", "node.exe")
    is_the_host = CLAUDE_CODE.program in running and not is_node
    return running if is_the_host and os.path.isfile(running) else find_program(CLAUDE_CODE.program)


def invocation(system: str, prompt: str, model: str, place: Workplace) -> Invocation:
    arguments = [*([f"--model={model}"] if model else []), "--system-prompt", system]
    return {
        "arguments": [*CLAUDE_CODE.review_flags, *arguments],
        # The host would attach the file that follows an @, and the prompt quotes foreign text.
        "input": prompt.replace("@", "＠"),
        "withheld": [it for it in os.environ if matches_whole(CLAUDE_CODE.session_variable, it)],
    }


def outcome(output: str) -> tuple[str, bool]:
    """The reply or the host's complaint, and whether it is a complaint."""
    printed = parse_json(output)
    # With `verbose` in the user's settings it prints every message, and the result last.
    result = table_of(next(iter(list_of(printed)[-1:]), printed))
    if result.get("api_error") == CLAUDE_CODE.no_login:
        raise NoLoginError
    return text_of(result.get("result")), result.get("is_error") is not False
