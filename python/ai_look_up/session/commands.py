"""The slash commands. None of them is a human message to the engine."""

from __future__ import annotations

from ..engine.signals.concealing import without_key
from ..engine.wording.status import status_text
from ..engine.wording.text import one_line, quote, say
from ..portable import lower, trim
from ..settings.changes import parse_change
from ..spec_data import COMMANDS, GOALS
from .dismissing import grant, parse_wish
from .feeding import collect_answers, feed
from .standing import goal_advice, settings_of, settled_for, summary_of, with_command_prefix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.settings import Settings
    from .types import Agent, Outcome


def _outcome(done: bool, text: str) -> Outcome:
    return {"done": done, "text": text, "watch": ""}


def _usage(agent: Agent, name: str, language: str) -> Outcome:
    text = say(language, "command.usage", {"name": name, "hint": COMMANDS[name]})
    return _outcome(False, with_command_prefix(text, agent["host"]))


def _review(agent: Agent, question: str, t: int, language: str) -> Outcome:
    """The model's messages hold the self-review afterwards, and the adapter sends them at once."""
    feed(agent, {"type": "self-review", "t": t})
    question = without_key(question, settings_of(agent)["llm_api_key"])
    for message in agent["session"]["to_model"][-1:] if one_line(question) else []:
        asked = say(language, "command.question", {"question": quote(question, GOALS.stored_chars)})
        message["text"] = f"{message['text']} {asked}"
    collect_answers(agent, t)
    return _outcome(True, say(language, "command.reviewing"))


def _status(agent: Agent, settings: Settings) -> Outcome:
    host, language = agent["host"], settings["language"]
    is_on_offer = host["lends_a_model"] and settings["enabled"] and not settings["llm_review"]
    # A reviewer that the user has switched on may be withheld, and the problems then say why.
    is_on_offer = is_on_offer and settled_for(agent)["sources"]["llm_review"] != "withheld"
    offer = say(language, "status.reviewer-off", {"host": host["title"]}) if is_on_offer else ""
    text = with_command_prefix(trim(f"{status_text(summary_of(agent), language)}\n{offer}"), host)
    return _outcome(True, trim(f"{text}\n{goal_advice(agent)}"))


def _dismiss(agent: Agent, line: str, t: int, language: str) -> Outcome:
    wish = parse_wish(line)
    if not wish:
        return _usage(agent, "dismiss", language)
    done, text = grant(agent, wish, t)
    return _outcome(done, with_command_prefix(text, agent["host"]))


def _config(agent: Agent, line: str, language: str) -> Outcome:
    change = parse_change(line)
    if not change:
        return _usage(agent, "config", language)
    done, text = agent["ports"]["change_setting"](change, language)
    return _outcome(done, text)


def _watch(agent: Agent, line: str, language: str) -> Outcome:
    action = lower(one_line(line)) or "status"
    if action not in COMMANDS["watch"].split("|"):
        return _usage(agent, "watch", language)
    return {"done": True, "text": "", "watch": action}


def run_command(agent: Agent, name: str, line: str, t: int) -> Outcome:
    """`line` is what was typed after the command's name."""
    settings = settings_of(agent)
    language = settings["language"]
    if name in ("review", "dismiss") and not settings["enabled"]:
        return _outcome(False, say(language, "status.off"))
    if name == "review":
        return _review(agent, line, t, language)
    feed(agent, {"type": "glance", "t": t})
    collect_answers(agent, t)
    if name == "status":
        return _status(agent, settings)
    if name == "dismiss":
        return _dismiss(agent, line, t, language)
    return _config(agent, line, language) if name == "config" else _watch(agent, line, language)
