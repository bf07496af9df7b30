"""A slash command, answered by the prompt hook. The model relays what it prints."""

from __future__ import annotations

import os
import subprocess

from ..engine import defused, say, tagged
from ..notifier import command_line, find_program
from ..session.agent import is_awaited, take_messages
from ..session.commands import run_command
from ..spec_data import PACKAGE, WATCHER
from ..storage.errors import describe, log_error
from .run import Run

_PLUGIN_ROOT = os.path.abspath(os.path.join(__file__, *[os.pardir] * 4))


def _run_watcher(action: str, language: str) -> str:
    # Windows looks for a program in the working folder first, so that must not be the project.
    os.chdir(_PLUGIN_ROOT)
    if not (program := find_program(PACKAGE.name)):
        is_checkout = os.path.exists("pyproject.toml")
        source = f'"{_PLUGIN_ROOT}"' if is_checkout else say(language, "watch.source")
        return say(language, "watch.missing", {"source": source})
    done = subprocess.run(
        command_line([program, "watch", action]),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=WATCHER.command_ms / 1000,
    )
    return (done.stdout + done.stderr).strip()


def answer_command(run: Run, name: str, line: str, t: int) -> None:
    language = run.agent["settings"]["language"]
    try:
        outcome = run_command(run.agent, name, line, t)
        done, output = outcome["done"], outcome["text"]
        if name == "night" and done:
            run.record["problems"] = run.adapter.lacks(run.agent["settings"])
            output = "\n".join([output, *run.record["problems"]])
        if outcome["watch"]:
            output = _run_watcher(outcome["watch"], language)
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        log_error(run.record["session"], describe(error))
        done, output = False, say(language, "command.failed", {"error": describe(error)})
    if is_awaited(run.record) or name == "dismiss":
        run.reply.to_model += take_messages(run.record)
    # A self-review is answered by the model itself, so there is nothing to relay.
    if not (name == "review" and done):
        relay = tagged("notice", [say(language, "command.relay")])
        run.reply.to_model.append(f"{relay}\n\n{defused(output)}")
