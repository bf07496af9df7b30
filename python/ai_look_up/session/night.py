"""/lookup-night, which keeps its values in the session's record."""

from __future__ import annotations

from ..engine import masked, night_lines, one_line, problem_lines, say
from ..portable import find_all, lower, replace, trim
from ..settings.layers import allowed, coerce, nearest_rule
from ..spec_data import NIGHT, SETTINGS
from ..types import Agent
from .feeding import feed
from .metering import restart_meter


def _unquoted(value: str) -> str:
    """Empty if words follow the closing quote, which are a typo or a prompt."""
    closing = NIGHT.quotes.get(value[:1], "")
    inner = value[1:-1]
    if not closing:
        return value
    return trim(inner) if value.endswith(closing) and closing not in inner else ""


def parse_night(line: str) -> dict[str, str] | None:
    """The settings that it names, as typed. A check ends at the next option, quoted or not."""
    padded = f" {trim(line)} "
    parts = replace(NIGHT.option, padded, "\0").split("\0")
    action = lower(one_line(parts[0]))
    if action not in ("", "on", "off"):
        return None
    values = {"night": action or "on"}
    for option, value in zip(find_all(NIGHT.option, padded), parts[1:]):
        name = option.strip(" -—–=")
        if not _unquoted(trim(value)):
            return None
        values["check" if name == "check" else f"budget_{name}"] = _unquoted(trim(value))
    return values


def night_objection(typed: dict[str, str], language: str) -> str:
    """Why the values cannot be taken, or ""."""
    for key in [each for each in NIGHT.keys if each in typed]:
        rule = nearest_rule(key, SETTINGS)
        if coerce(rule, typed[key]) is None:
            values = {"option": key.replace("budget_", ""), "allowed": allowed(rule, language)}
            return say(language, "night.bad", values)
    check = typed.get("check", "")
    return "" if masked(check) == check else say(language, "night.secret")


def set_night(agent: Agent, typed: dict[str, str], t: int) -> str:
    """Values that are not given stay as they were, until `off`. Says what is now in force."""
    night, was_on = agent["session"]["night"], agent["settings"]["night"]
    given = {it: coerce(nearest_rule(it, SETTINGS), typed[it]) for it in NIGHT.keys if it in typed}
    night["chosen"] = {**night["chosen"], **given} if given["night"] is True else given
    if not was_on:
        restart_meter(agent, t)
    feed(agent, {"type": "glance", "t": t})
    problems = problem_lines(agent["settled"]["problems"], agent["settings"]["language"])
    return "\n".join([*night_lines(agent["settings"]), *problems])
