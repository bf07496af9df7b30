"""The pages of the manual that quote the spec or the engine."""

from .. import spec_data
from ..engine import (
    finding,
    new_state,
    reminder_text,
    resume_text,
    subject_without_call,
    take_up,
    tick,
)
from ..settings.layers import allowed, resolve
from ..spec.settings import ContinuerRow, Settings
from ..types import State, Subject
from .generate import template_environment
from .tables import hosts, namespaces, rules

_SETTINGS = resolve([], {})["values"]
_ERROR = "make: *** No rule to make target 'app'"
# Count, window, call and error.
_EXAMPLES = {"exact-repeat": (3, 5, "make app", _ERROR), "dense-idle": (30, 0, "", "")}


def _state() -> State:
    state = new_state(1_800_000_000_000)
    state["times"]["now"] += 52 * 60_000
    state["goal"]["latest"] = "Fix the build"
    return state


def _reminder(trigger: str, level: int = 1) -> str:
    """Level 0 is a check-in."""
    count, window, call, error = _EXAMPLES[trigger]
    found = finding(count, window, circling=level > 0)
    found["trigger"] = trigger
    subject: Subject = {**subject_without_call(trigger, call), "error": error}
    state = _state()
    spin = take_up(state, found, [], _SETTINGS)
    spin["level"] = spin["alarms"] = level
    spin["wasteful"] = spin["measured"] = True
    spin["calls"], spin["began"] = count * level, spin["began"] - level * 60_000
    return reminder_text(state, found, subject, spin if level else None, _SETTINGS)


def manual_files() -> dict[str, str]:
    values = {
        "reminder": _reminder,
        "clock": tick(_state(), _SETTINGS)[0].get("text"),
        "resume": lambda kind: resume_text(spec_data.CONTINUER_DEFAULTS, kind, "en"),
        **{name: getattr(spec_data, name) for name in namespaces()},
        "hosts": hosts(),
        "allowed": allowed,
        "rules": rules,
        "Settings": Settings,
        "ContinuerRow": ContinuerRow,
        "defaults": _SETTINGS,
    }
    environment = template_environment()
    return {
        f"docs/{page}.md": environment.get_template(f"{page}.md.j2").render(values)
        for page in ("settings", "triggers", "continuer")
    }
