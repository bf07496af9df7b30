"""The pages of the manual that quote the spec or the engine."""

from .. import spec_data
from ..engine.policy.clock import tick
from ..engine.policy.resuming import resume_text
from ..engine.state import new_state
from ..engine.types.facts import Finding, Subject
from ..engine.types.state import State
from ..engine.wording.reminders import evidence_sentence, reminder_text
from ..settings.layers import allowed, resolve
from ..spec.settings import ContinuerRow, Settings
from ..spec.texts import TEXTS
from .generate import template_environment
from .tables import namespaces, rules

_SETTINGS = resolve([], "zcode")["values"]
_ERROR = "make: *** No rule to make target 'app'"
# Count, window, call and error.
_EXAMPLES = {
    "exact-repeat": (3, 5, "make app", _ERROR),
    "similar-repeat": (3, 5, "python _peek3.py", ""),
    "failure-loop": (3, 0, "make -B app", _ERROR),
    "long-idle": (50, 0, "", ""),
    "dense-idle": (30, 0, "", ""),
    "short-cycle": (3, 2, "Read Makefile", ""),
    "same-error": (4, 10, "make -k app", _ERROR),
    "same-result": (3, 10, "./app --check", ""),
    "revert-loop": (3, 0, "Edit Makefile", ""),
    "reread": (6, 10, "cat Makefile", ""),
}


def _state(level: int) -> State:
    state = new_state(1_800_000_000_000)
    state["times"]["now"] += 52 * 60_000
    state["goal"]["latest"], state["stretch"]["escalation"]["level"] = "Fix the build", level
    return state


def _reminder(trigger: str, level: int = 1) -> str:
    """Level 0 is a check-in."""
    count, window, call, error = _EXAMPLES[trigger]
    finding: Finding = {
        "trigger": trigger,
        "circling": level > 0,
        "unless_changed": False,
        "count": count,
        "window": window,
    }
    subject: Subject = {"label": call, "error": error, "advice": "", "shape": 0, "batch": 0}
    evidence = evidence_sentence(finding, subject, _SETTINGS, "model")
    return reminder_text(_state(level), finding, evidence, "", _SETTINGS)


def manual_files() -> dict[str, str]:
    values = {
        "reminder": _reminder,
        "clock": tick(_state(0), _SETTINGS)[0].get("text"),
        "resume": resume_text(spec_data.CONTINUER_DEFAULTS, "en"),
        "texts": TEXTS,
        **{name: getattr(spec_data, name) for name in namespaces()},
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
