"""The slash commands, answered by the prompt hook. None is a human message to the engine."""

from __future__ import annotations

import os
import shutil
import subprocess

from ..engine.signals.goal import in_language
from ..engine.wording.status import status_text, summarise
from ..engine.wording.text import defused, one_line, quote, say, tagged
from ..portable import lower
from ..settings.changes import parse_change
from ..settings.editor import run_change
from ..spec_data import COMMANDS, PACKAGE, QUOTES, WATCHER
from ..storage.errors import describe, log_error, read_errors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .agent import Agent

_PLUGIN_ROOT = os.path.abspath(os.path.join(__file__, *[os.pardir] * 4))


def _status(agent: Agent, _: str) -> str:
    errors = read_errors(agent.record["session"], agent.state["times"]["began"])
    summary = summarise(
        agent.state, in_language(agent.settings, agent.state), agent.problems + errors
    )
    return f"{status_text(summary, agent.language)}\n{agent.goal_advice}".strip()


def _config(agent: Agent, arguments: str) -> str | None:
    change = parse_change(arguments)
    if not change:
        return None
    _, output = run_change(change, agent.record["root"], spoken=agent.language)
    agent.load_settings()
    return output


def _watch(agent: Agent, arguments: str) -> str | None:
    action, language = lower(one_line(arguments)) or "status", agent.language
    if action not in COMMANDS["watch"].split("|"):
        return None
    # Windows looks for a program in the working folder first, so that must not be the project.
    os.chdir(_PLUGIN_ROOT)
    program = shutil.which(PACKAGE.name)
    if not program:
        is_checkout = os.path.exists("pyproject.toml")
        source = f'"{_PLUGIN_ROOT}"' if is_checkout else say(language, "watch.source")
        return say(language, "watch.missing", {"source": source})
    done = subprocess.run(
        [program, "watch", action],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=WATCHER.command_ms / 1000,
    )
    return (done.stdout + done.stderr).strip()


def _review(agent: Agent, _: str) -> str:
    """Reached only while the plugin is off."""
    return say(agent.language, "status.off")


def _dismiss(agent: Agent, _: str) -> str:
    agent.record["to_model"].clear()
    effects = agent.feed({"type": "dismiss", "t": agent.state["times"]["now"]})
    agent.speak_to_model()
    outputs = (effect["text"] for effect in effects if effect["type"] == "dismissed")
    return next(outputs, say(agent.language, "status.off"))


_HANDLERS = {
    "review": _review,
    "status": _status,
    "config": _config,
    "watch": _watch,
    "dismiss": _dismiss,
}


def run_command(name: str, arguments: str, agent: Agent, t: int) -> None:
    language = agent.language
    if name == "review" and agent.settings["enabled"]:
        agent.feed({"type": "self-review", "t": t})
        agent.collect_answers(t)
        if one_line(arguments):
            question = {"question": quote(arguments, QUOTES.notice)}
            agent.record["to_model"].append(say(language, "command.question", question))
        agent.speak_to_model()
        return
    agent.feed({"type": "glance", "t": t})
    agent.collect_answers(t)
    if agent.has_awaited_note:
        agent.speak_to_model()
    usage = say(language, "command.usage", {"name": name, "hint": COMMANDS[name]})
    try:
        output = _HANDLERS[name](agent, arguments) or usage
    except (OSError, subprocess.SubprocessError) as error:
        log_error(agent.record["session"], describe(error))
        output = say(language, "command.failed", {"error": describe(error)})
    relay = tagged("notice", [say(language, "command.relay")])
    agent.reply.to_model.append(f"{relay}\n\n{defused(output)}")
