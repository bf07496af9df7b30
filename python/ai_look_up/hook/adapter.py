"""What the hook process needs of a host. Each hook host's `hook.py` has such an `Adapter`."""

from __future__ import annotations

from abc import ABC, abstractmethod

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, TypedDict

    from ..engine.types.events import Event, Signal
    from ..engine.types.settings import Settings
    from ..engine.types.spec import Host
    from ..engine.types.turn import Ending
    from ..storage.records import Record
    from .reply import Reply
    from .run import Run

    Payload = dict[str, Any]

    class Prompt(TypedDict):
        command: tuple[str, str] | None
        """The name and the arguments, if it is one of our slash commands."""
        events: list[Event]
        """What it means if it is not run as a command. A timer's prompt means a wake."""


class HookAdapter(ABC):
    """It decodes one payload and encodes the reply. It may keep data in `record["adapter"]`."""

    session = ""
    subagent = ""
    """The id of the subagent whose event this is, or else empty."""
    cwd = ""
    moment = ""
    """What the event means, as in the spec's `HookEvent`. Empty for one that needs no answer."""

    def __init__(self, host: Host, payload: Payload, is_own_file: bool) -> None:
        """`is_own_file` says that the hook came from the host's own hooks file."""
        self.host, self.payload, self.is_own_file = host, payload, is_own_file

    @abstractmethod
    def read_prompt(self, record: Record, t: int) -> Prompt: ...

    @abstractmethod
    def read_results(self, record: Record, t: int) -> Iterable[Event]:
        """The calls that have ended. Each event is fed before the next is asked for."""

    @abstractmethod
    def read_ending(self, record: Record) -> Ending: ...

    @abstractmethod
    def keepsake(self) -> Payload:
        """The part of the payload with which the keeper makes an adapter of its own."""

    @abstractmethod
    def enforce_brake(self, run: Run, t: int) -> None:
        """At the end of every hook, whether the brake holds or not."""

    @abstractmethod
    def encode(self, reply: Reply) -> dict[str, object]: ...

    def begin(self) -> bool:
        """Before the record is opened. False if there is no more to do."""
        return True

    def catch_up(self, record: Record, t: int) -> Iterable[Event]:
        """What has happened since the last hook, on a host that runs none for some of it."""
        return []

    def awaits_sender(self, record: Record) -> bool:
        """True if a person may not have written this prompt. `late_prompts` then gives it."""
        return False

    def late_prompts(self, record: Record) -> list[Event]:
        """The prompts whose sender has become known since their hook."""
        return []

    def linger(self, record: Record) -> None:
        """After the record is saved and unlocked. The host waits for as long as this takes."""
        return

    def describe_subagent(self) -> tuple[str, str]:
        """Its name, and its task if that is known."""
        return self.subagent, ""

    def read_question(self, t: int) -> str:
        """What the person is asked to approve or answer, at the moment `asking`."""
        return ""

    def read_break(self, record: Record, t: int) -> Signal:
        """How a turn has ended that had no stop, at the moment `error` or `exit`."""
        return {"type": "cancel", "t": t}

    def unreported(self, record: Record, t: int) -> list[Event]:
        """What has happened since the record was saved, for which the host runs no hook."""
        return []

    def lacks(self, settings: Settings) -> list[str]:
        """What keeps the host from doing as the settings ask, as sentences."""
        return []

    def lift_brake(self) -> None:
        """The user has released the brake, and the hook has failed."""
        return

    def hides_notices(self) -> bool:
        """In this run the person was shown nothing, so the last notice is printed on exit."""
        return False
