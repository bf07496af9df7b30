"""The slash commands. None of them is a human message to the engine."""

from __future__ import annotations

from ..engine import (
    described,
    meant_dismissal,
    number_of,
    numbered,
    one_line,
    quote,
    say,
    status_text,
    to_undo,
    without_key,
)
from ..portable import lower, matches, matches_whole, parse_number, trim
from ..settings.editor import parse_change
from ..spec_data import COMMANDS, DISMISSING, GOALS, PATTERNS
from ..types import Agent, Dismissal, Lasting, Outcome, Settings, Wish
from .agent import apply_settings, goal_advice, summary_of, with_command_prefix
from .feeding import collect_answers, feed
from .night import night_objection, parse_night, set_night


def parse_wish(line: str) -> Wish | None:
    """None for a line that makes no sense. A remark after the command is ignored."""
    words = lower(one_line(line)).replace("—", "--").replace("=", " ").split(" ")
    is_number = [matches_whole(DISMISSING.number, each) for each in words]
    is_remark = not any(it.startswith("-") for it in words) and len(words) > 2 and not is_number[0]
    if is_remark:
        return {"action": "dismiss", "number": 0}
    actions = [
        each.lstrip("-") for each in words if each.startswith("-") or each in DISMISSING.actions
    ]
    numbers = [each.strip("#.") for at, each in enumerate(words) if is_number[at]]
    if any(matches(PATTERNS.number, it) and not is_number[at] for at, it in enumerate(words)):
        return None
    if len(actions) > 1 or len(numbers) > 1 or any(it not in DISMISSING.actions for it in actions):
        return None
    number = int(parse_number(numbers[0])) if numbers else 0
    return {"action": actions[0] if actions else "dismiss", "number": number}


def listing(own: list[Dismissal], lasting: list[Dismissal], language: str) -> str:
    lines = [
        *(say(language, "dismiss.listed-lasting", described(it, language)) for it in lasting),
        *(say(language, "dismiss.listed-own", described(it, language)) for it in own),
    ]
    return "\n".join(lines) or say(language, "dismiss.none")


def obstacle_to_keeping(lasting: Lasting, language: str) -> str:
    if lasting["damaged"]:
        return say(language, "dismiss.damaged", {"file": lasting["damaged"]})
    is_full = len(lasting["dismissals"]) >= DISMISSING.lasting
    return say(language, "dismiss.full", {"count": DISMISSING.lasting}) if is_full else ""


def _dismiss(agent: Agent, number: int, always: bool, t: int) -> tuple[bool, str]:
    state, settings = agent["session"]["state"], agent["settings"]
    lasting, own = agent["settled"]["lasting"], state["dismissals"]["own"]
    meant = meant_dismissal(state, number, settings)
    # What has just been dismissed for the session can be kept for good.
    meant = meant if meant or number or not (always and own) else own[-1]
    if meant and always:
        obstacle = obstacle_to_keeping(lasting, settings["language"])
        if obstacle:
            return False, obstacle
        agent["ports"]["keep_dismissal"](number_of(meant["keys"]), {**meant, "t": t})
    wanted = number_of(meant["keys"]) if meant else number
    effects = feed(agent, {"type": "dismiss", "t": t, "number": wanted, "lasts": always})
    text = "".join(each["text"] for each in effects if each["type"] == "dismissed")
    return bool(meant) or not number, text


def _undo(agent: Agent, number: int, t: int) -> tuple[bool, str]:
    language, lasting = agent["settings"]["language"], agent["settled"]["lasting"]["dismissals"]
    both = lasting + agent["session"]["state"]["dismissals"]["own"]
    meant = to_undo(both, number)
    if not meant:
        return False, say(
            language, "dismiss.not-dismissed" if number else "dismiss.none", {"number": number}
        )
    wanted = number_of(meant["keys"])
    if numbered(lasting, wanted):
        agent["ports"]["keep_dismissal"](wanted, None)
    feed(agent, {"type": "undo", "t": t, "number": wanted, "lasts": False})
    return True, say(language, "dismiss.undone", described(meant, language))


def grant(agent: Agent, wish: Wish, t: int) -> tuple[bool, str]:
    """Whether it was done, and what to say."""
    if wish["action"] == "undo":
        return _undo(agent, wish["number"], t)
    if wish["action"] != "list":
        return _dismiss(agent, wish["number"], wish["action"] == "always", t)
    own, lasting = agent["session"]["state"]["dismissals"]["own"], agent["settled"]["lasting"]
    return True, listing(own, lasting["dismissals"], agent["settings"]["language"])


def _outcome(done: bool, text: str) -> Outcome:
    return {"done": done, "text": text, "watch": ""}


def _usage(agent: Agent, name: str, language: str) -> Outcome:
    text = say(language, "command.usage", {"name": name, "hint": COMMANDS[name]})
    return _outcome(False, with_command_prefix(text, agent["host"]))


def _review(agent: Agent, question: str, t: int, language: str) -> Outcome:
    """The model's messages hold the self-review afterwards, and the adapter sends them at once."""
    feed(agent, {"type": "self-review", "t": t})
    question = without_key(question, agent["settings"]["llm_api_key"])
    if one_line(question):
        message = agent["session"]["to_model"][-1]
        asked = say(language, "command.question", {"question": quote(question, GOALS.stored_chars)})
        message["text"] = f"{message['text']} {asked}"
    collect_answers(agent, t)
    return _outcome(True, say(language, "command.reviewing"))


def _status(agent: Agent, settings: Settings) -> Outcome:
    host, language = agent["host"], settings["language"]
    is_on_offer = host["has_keyless_review"] and settings["enabled"] and not settings["llm_review"]
    # A reviewer that the user has switched on may be withheld, and the problems then say why.
    is_on_offer = is_on_offer and agent["settled"]["sources"]["llm_review"] != "withheld"
    offer = say(language, "status.reviewer-off", {"host": host["title"]}) if is_on_offer else ""
    text = with_command_prefix(trim(f"{status_text(summary_of(agent), language)}\n{offer}"), host)
    return _outcome(True, trim(f"{text}\n{goal_advice(agent)}"))


def _dismiss_command(agent: Agent, line: str, t: int, language: str) -> Outcome:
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
    apply_settings(agent)
    return _outcome(done, text)


def _night(agent: Agent, line: str, t: int, language: str) -> Outcome:
    typed = parse_night(line)
    if typed is None:
        return _usage(agent, "night", language)
    objection = night_objection(typed, language)
    text = objection or set_night(agent, typed, t)
    return _outcome(not objection, with_command_prefix(text, agent["host"]))


def _watch(agent: Agent, line: str, language: str) -> Outcome:
    action = lower(one_line(line)) or "status"
    if action not in COMMANDS["watch"].split("|"):
        return _usage(agent, "watch", language)
    return {"done": True, "text": "", "watch": action}


def run_command(agent: Agent, name: str, line: str, t: int) -> Outcome:
    """`line` is what was typed after the command's name."""
    apply_settings(agent)
    settings = agent["settings"]
    language = settings["language"]
    if name in ("review", "dismiss", "night") and not settings["enabled"]:
        return _outcome(False, say(language, "status.off"))
    if name == "review":
        return _review(agent, line, t, language)
    feed(agent, {"type": "glance", "t": t})
    collect_answers(agent, t)
    if name == "status":
        return _status(agent, settings)
    if name == "night":
        return _night(agent, line, t, language)
    if name == "dismiss":
        return _dismiss_command(agent, line, t, language)
    return _config(agent, line, language) if name == "config" else _watch(agent, line, language)
