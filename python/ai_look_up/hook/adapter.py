"""What the hook process needs of a host. Each hook host's `hook.py` has such an `Adapter`."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod

from ..engine import quote, say, tagged
from ..hosts import part_of
from ..spec_data import HOSTS, PACKAGE, QUOTES
from ..storage.files import fault
from ..types import (
    Agent,
    Ending,
    Event,
    Failure,
    Host,
    Iterable,
    Payload,
    Session,
    Settings,
    Signal,
    TypedDict,
)


class Reply:
    def __init__(self, shows_person: bool) -> None:
        self.shows_person = shows_person
        self.clear()

    def clear(self) -> None:
        self.to_model: list[str] = []
        """At a stop, it resumes the turn."""
        self.to_user: list[str] = []
        self.to_desktop = ""
        self.halt = ""
        """Why the turn ends now."""
        self.denial = ""
        """Why the call may not run."""
        self.parting = ""
        """For the person, as a host with no screen exits."""

    def report(self, problem: str, language: str) -> None:
        """Where the host shows the person nothing of a hook's, the agent has to pass it on."""
        if self.shows_person:
            self.to_user.append(f"[{PACKAGE.name}] {problem}")
        else:
            values: dict[str, object] = {"problem": quote(problem, QUOTES.notice)}
            self.to_model.append(tagged("notice", [say(language, "notice.relay", values)]))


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

    def __init__(self, host: Host, payload: Payload) -> None:
        self.host, self.payload = host, payload

    @abstractmethod
    def read_prompt(self, record: Session, t: int) -> Prompt: ...

    @abstractmethod
    def read_results(self, record: Session, t: int) -> Iterable[Event]:
        """The calls that have ended. Each event is fed before the next is asked for."""

    @abstractmethod
    def read_ending(self, record: Session) -> Ending: ...

    @abstractmethod
    def keeper_payload(self) -> Payload:
        """The part of the payload with which the keeper makes an adapter of its own."""

    @abstractmethod
    def enforce_brake(self, agent: Agent, reply: Reply, t: int) -> None:
        """At the end of every hook, whether the brake holds or not."""

    @abstractmethod
    def encode(self, reply: Reply) -> dict[str, object]: ...

    def drop_foreign_variables(self) -> None:
        """Before any is read, on a host that may give a hook those of another session."""
        return

    def begin(self) -> bool:
        """Before the record is opened. False if there is no more to do."""
        return True

    def catch_up(self, record: Session, t: int) -> Iterable[Event]:
        """What has happened since the last hook, on a host that runs none for some of it."""
        return []

    def awaits_sender(self, record: Session) -> bool:
        """True if a person may not have written this prompt. `late_prompts` then gives it."""
        return False

    def late_prompts(self, record: Session) -> list[Event]:
        """The prompts whose sender has become known since their hook."""
        return []

    def after_saving(self, record: Session) -> None:
        """While the record is still locked."""
        return

    def linger(self, record: Session) -> None:
        """After the record is saved and unlocked. The host waits for as long as this takes."""
        return

    def describe_subagent(self) -> tuple[str, str]:
        """Its name, and its task if that is known."""
        return self.subagent, ""

    def read_question(self, t: int) -> str:
        """What the person is asked to approve or answer, at the moment `asking`."""
        return ""

    def read_break(self, record: Session, t: int) -> Signal:
        """How a turn has ended that had no stop, at the moment `error` or `exit`."""
        return {"type": "cancel", "t": t}

    def unreported(self, record: Session, t: int) -> list[Event]:
        """What has happened since the record was saved, for which the host runs no hook.

        The keeper asks this of the session's record, and of each subagent's.
        """
        return []

    def waker(self) -> str:
        """Who can begin a turn after a wait: `runner`, `keeper` or nobody. Asked only at night."""
        return ""

    def read_failure(self, record: Session) -> Failure | None:
        """Of the error that has just ended the turn, which is then not reported again."""
        return None

    def waking(self, message: str) -> list[str]:
        """If the waker is the keeper, the command that begins a turn with that message."""
        return []

    def may_tell_now(self) -> bool:
        """At the moment `error` or `exit`. If not, an error waits for the exit or the keeper."""
        return True

    def is_host_alive(self) -> bool:
        """For the keeper. False unless it is known."""
        return False

    def lacks(self, settings: Settings) -> list[str]:
        """What keeps the host from doing as the settings ask, as sentences."""
        return []

    def lift_brake(self) -> None:
        """The user has released the brake, and the hook has failed."""
        return

    def is_headless(self) -> bool:
        """A command line gave the host its prompt, and the host exits when the turn ends."""
        return False

    def read_tokens(self, record: Session, since: int) -> int:
        """What this agent's requests have used since it was last asked, but not before `since`.

        It is asked only at night or with a budget. Tokens are counted as the report counts them.
        """
        return 0

    def read_unseen_calls(self, record: Session, since: int) -> int:
        """Likewise the calls of subagents that run no hooks. Asked only with a budget of calls."""
        return 0

    def hides_notices(self) -> bool:
        """In this run the person was shown nothing, so the last notice is printed on exit."""
        return False


HOOKS = {name: host["hooks"] for name, host in HOSTS.items() if host["hooks"]}


def adapters_for(arguments: list[str]) -> dict[str, type[HookAdapter]]:
    """Loads those of the hosts that run a hook line with these arguments, and no other."""
    named = [name for name in arguments if name in HOOKS]
    names = named[:1] or [name for name, hooks in HOOKS.items() if hooks["payload_sign"]]
    return {name: part_of(name, "hook").Adapter for name in names}


def adapter_for(payload: Payload, arguments: list[str]) -> HookAdapter:
    """A host's own hooks file names it. Those that share hooks.json are known by their payloads."""
    for name, adapter in adapters_for(arguments).items():
        if name in arguments or HOOKS[name]["payload_sign"] in payload:
            return adapter(HOSTS[name], payload)
    raise ValueError(fault("no-host"))


def project_folder(adapter: HookAdapter) -> str:
    """For a session's first hook, once the project's variables are gone.

    The plugin may have been loaded after the agent moved to a subfolder, so the host's variable
    is taken, but only if it leads to where the payload says that the agent is.
    """
    cwd, named = adapter.cwd, os.environ.get(HOOKS[adapter.host["id"]]["folder_variable"], "")
    leads_there = named and (not cwd or os.path.join(cwd, "").startswith(os.path.join(named, "")))
    return named if leads_there else cwd
