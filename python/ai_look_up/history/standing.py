"""How a running session stands, as the live page says it."""

from dataclasses import dataclass

from ..types import Row

_STATES = {"call": "working", "prompt": "working", "resume": "working", "stop": "idle"}


@dataclass
class Standing:
    state: str = "working"
    """Or `idle` or `exited`, or the way in which the turn has stopped."""
    why: str = ""
    """What is known of that stop."""
    alert: str = ""
    """`spinning`, or one that needs a person: `final`, `brake` or `exhausted`."""
    active: float = 0
    """When the agent last did something, in seconds."""
    alerted: float = 0
    """When it last came to need a person."""
    attended: float = 0
    """When a person last wrote or dismissed."""
    exited: float = 0

    def add(self, row: Row) -> None:
        kind, t = row["type"], row["t"] / 1000
        # The rows of an earlier release do not name the state of the turn.
        state = row.get("turn") or _STATES.get(kind, self.state)
        if state != self.state:
            self.state, self.why = state, row["text"] if kind in ("stop", "turn") else ""
            self.alerted = t if self.why else self.alerted
        if kind in ("call", "prompt", "resume", "spin", "turn"):
            self.active = t
        if kind in ("prompt", "dismiss"):
            self.attended = t
        if kind in ("final", "brake", "exhausted"):
            self.alert, self.alerted = kind, t
        elif not self._holds(kind, row["final"]):
            self.alert = "final" if row["final"] else "spinning" if row["level"] else ""

    def add_exit(self, t: int) -> None:
        """A session that had stopped still needs a person, and so does one cut off in its turn."""
        was_open = self.state in ("working", "waiting")
        self.state = "silent" if was_open else self.state if self.why else "exited"
        self.exited = t / 1000

    def _holds(self, kind: str, final: bool) -> bool:
        if self.alert == "exhausted":
            return kind not in ("call", "prompt", "dismiss")
        return self.alert == "brake" and final
