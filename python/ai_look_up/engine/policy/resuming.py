"""Whether to resume a turn that ended unfinished. Every host decides alike."""

from __future__ import annotations

from ...spec_data import WORDS
from ..signals.replies import announces_a_step, ends_in_a_call
from ..signals.todos import open_todos
from ..wording.text import say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call
    from ..types.settings import ContinuerRow, Settings
    from ..types.state import Continuer, Decision, State
    from ..types.turn import Ending


def new_continuer() -> Continuer:
    return {"count": 0, "last": None, "announced": False}


def _stall_of(state: State, ending: Ending) -> str:
    if not ending["visible"]:
        return "reasoning"
    if ends_in_a_call(ending["words"], state["goal"]["latest"]):
        return "text-call"
    announced = announces_a_step(ending["words"], bool(open_todos(state)), ending["awaits"])
    return "announced" if announced and not ending["planning"] else ""


def stall_to_resume(state: State, ending: Ending, settings: Settings) -> str:
    """Returns the kind of unfinished turn, or "" if it is none that the user wants resumed."""
    kind = _stall_of(state, ending)
    return kind if kind in settings["resume_on"] else ""


def decide(continuer: Continuer, reason: str, kind: str, t: int, config: ContinuerRow) -> Decision:
    """Decides whether to resume. A turn that ended otherwise, as in an error, is left alone."""
    if reason not in WORDS.resumable_reasons:
        return {"action": "none", "delay": 0}
    if not kind:
        continuer["count"] = 0
        return {"action": "none", "delay": 0}
    is_spent = kind == "announced" and continuer["announced"]
    if is_spent or continuer["count"] >= config["maxConsecutive"]:
        return {"action": "exhausted", "delay": 0}
    last = continuer["last"]
    cooling = 0 if last is None else config["cooldownMs"] - max(0, t - last)
    return {"action": "resume", "delay": max(config["graceMs"], cooling)}


def note_delivered(continuer: Continuer, kind: str, t: int) -> None:
    continuer["count"] += 1
    continuer["last"] = t
    continuer["announced"] = continuer["announced"] or kind == "announced"


def note_work(continuer: Continuer) -> None:
    continuer["announced"] = False


def note_judged_call(continuer: Continuer, state: State, call: Call) -> None:
    """A wait, a repeat or a change to the to-do list is no real work."""
    is_planning = call["todos"] is not None or bool(call["todo"])
    if state["totals"]["last_mark"] in ("progress", "failure") and not is_planning:
        note_work(continuer)


def note_human(continuer: Continuer) -> None:
    continuer["count"] = 0
    note_work(continuer)


def resume_text(config: ContinuerRow, kind: str, language: str) -> str:
    """The user's own text cannot say that a call did not run, or that nothing was approved."""
    own = config["continueText"] if kind == "reasoning" else ""
    return own or tagged("continue", [say(language, f"continue.{kind}")])
