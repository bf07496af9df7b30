"""The pages of the manual that quote the spec or the engine."""

from .. import spec_data
from ..engine.judges.finding import finding
from ..engine.policy.clock import tick
from ..engine.policy.opening import take_up
from ..engine.policy.resuming import resume_text
from ..engine.state import new_state
from ..engine.types.facts import Reason, Subject
from ..engine.types.state import State
from ..engine.wording.reminders import reminder_text, subject_without_call
from ..settings.layers import allowed, resolve
from ..spec.settings import ContinuerRow, Settings
from ..spec.signals import COUNTS
from .generate import template_environment
from .tables import all_texts, hosts, namespaces, rules

_SETTINGS = resolve([], {})["values"]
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
    "same-result": (4, 10, "./app --check", ""),
    "revert-loop": (3, 0, "Edit Makefile", ""),
    "reread": (6, 10, "cat Makefile", ""),
    "no-progress": (24, 0, "python check_again.py", ""),
    "repeated-text": (4, 4, "Let me finish the last step.", ""),
    "looping-reply": (140, 0, "Let me write it now.", ""),
    "compaction-loop": (3, 0, "", ""),
    "earlier-attempts": (2, 0, "make app", _ERROR),
}
_REASONS: list[Reason] = [
    {"kind": "done", "count": 24, "window": 0},
    {"kind": "probes", "count": 11, "window": 26},
]


def _state() -> State:
    state = new_state(1_800_000_000_000)
    state["times"]["now"] += 52 * 60_000
    state["goal"]["latest"] = "Fix the build"
    state["stretch"]["series"]["theirs"] = ["Edit Makefile", "make -B app"]
    return state


def _reminder(trigger: str, level: int = 1) -> str:
    """Level 0 is a check-in."""
    count, window, call, error = _EXAMPLES[trigger]
    found = finding(count, window, circling=level > 0)
    found["trigger"], found["reasons"] = trigger, _REASONS if trigger == "no-progress" else []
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
        "texts": all_texts(),
        "counts": COUNTS,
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
