"""/lookup-dismiss: for the session or for the project, and listing and undoing."""

from __future__ import annotations

from ..engine.policy.dismissible import (
    meant_dismissal,
    numbered,
    to_undo,
)
from ..engine.signals.cover import number_of
from ..engine.wording.dismissals import described
from ..engine.wording.text import one_line, say
from ..portable import lower, matches, matches_whole, parse_number
from ..spec_data import DISMISSING, PATTERNS
from .feeding import feed
from .standing import settings_of, settled_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.dismissals import Dismissal, Lasting, Wish
    from .types import Agent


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
    state, settings = agent["session"]["state"], settings_of(agent)
    lasting, own = settled_for(agent)["lasting"], state["dismissals"]["own"]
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
    language, lasting = settings_of(agent)["language"], settled_for(agent)["lasting"]["dismissals"]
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
    own, lasting = agent["session"]["state"]["dismissals"]["own"], settled_for(agent)["lasting"]
    return True, listing(own, lasting["dismissals"], settings_of(agent)["language"])
