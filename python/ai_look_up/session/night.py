"""/lookup-night, which keeps its values in the session's record."""

from __future__ import annotations

from ..engine import masked, night_lines, one_line, problem_lines, say
from ..portable import find_all, lower, replace, trim
from ..settings.layers import coerce, complaint, nearest_rule
from ..spec_data import NIGHT, SETTINGS
from ..types import Agent
from .agent import apply_settings
from .feeding import feed
from .metering import restart_meter


def _unquoted(value: str) -> str:
    sign, inner = value[:1], value[1:-1]
    is_quoted = len(value) > 1 and sign in "\"'`" and value.endswith(sign) and sign not in inner
    return inner if is_quoted else value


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
        if not trim(value):
            return None
        values["check" if name == "check" else f"budget_{name}"] = _unquoted(trim(value))
    return values


def night_objection(typed: dict[str, str], language: str) -> str:
    """Why the values cannot be taken, or ""."""
    for key in [each for each in NIGHT.keys if each in typed]:
        if coerce(nearest_rule(key, SETTINGS), typed[key]) is None:
            return complaint({"text": "settings.bad", "detail": key}, "", SETTINGS, language)
    check = typed.get("check", "")
    return "" if masked(check) == check else say(language, "night.secret")


def set_night(agent: Agent, typed: dict[str, str], t: int) -> str:
    """Values that are not given stay as they were, until `off`. Says what is now in force."""
    night, was_on = agent["session"]["night"], agent["settings"]["night"]
    given = {it: coerce(nearest_rule(it, SETTINGS), typed[it]) for it in NIGHT.keys if it in typed}
    night["chosen"] = {**night["chosen"], **given} if given["night"] is True else given
    if not was_on:
        restart_meter(agent, t)
    apply_settings(agent)
    feed(agent, {"type": "glance", "t": t})
    problems = problem_lines(agent["settled"]["problems"], agent["settings"]["language"])
    return "\n".join([*night_lines(agent["settings"]), *problems])
