"""What `ai-look-up night` reads from a command line. Each host has a `CommandLine`."""

import re

from ...doctor.check import Installation

Part = list[str]
"""A flag with its values, or a word that stands alone."""


def name_of(part: Part) -> str:
    """The flag without a value that is joined to it. Empty for a word."""
    flag = re.match(r"--[\w-]+|-\w", part[0])
    return flag[0] if flag else ""


class BaseCommandLine:
    """Each attribute lists names, with spaces between them."""

    switches = ""
    """The flags that take no value. Any other takes the next word, unless that is a flag."""
    lists = ""
    """The flags that take every word up to the next flag."""
    chores = ""
    """The flags and subcommands with which no agent runs."""
    unwatched = ""
    """Those with which the plugin does not run, or does not get the night's variables."""
    first_time = ""
    """The flags that choose a session or belong to its first prompt."""
    unresumable = ""
    """Those with which a second process would not go on as the first."""
    folder_flags = ""

    def __init__(self, arguments: list[str]) -> None:
        self.arguments, self.parts = arguments, list[Part]()
        rest, switches = arguments[:], self.switches.split()
        while rest:
            part = [rest.pop(0)]
            flag = name_of(part)
            if part == ["--"]:
                part, rest = part + rest, []
            elif flag in switches and re.fullmatch(r"-\w\w+", part[0]):  # as in -pc
                rest.insert(0, f"-{part[0][2:]}")
                part = [flag]
            elif part == [flag] and flag not in switches:
                while rest and not rest[0].startswith("-"):
                    part.append(rest.pop(0))
                    if flag not in self.lists.split():
                        break
            self.parts.append(part)
        self.words = [part[0] for part in self.parts if not name_of(part)]

    def given(self, names: str) -> str:
        """The first of these flags or subcommands that it has, or ""."""
        found = [*self.words[:1], *map(name_of, self.parts)]
        return next((name for name in found if name in names.split()), "")

    def values(self, flags: str) -> list[str]:
        parts = [part for part in self.parts if name_of(part) in flags.split()]
        joined = [part[0].removeprefix(name_of(part)).removeprefix("=") for part in parts]
        return [*filter(None, joined), *(value for part in parts for value in part[1:])]

    def is_chore(self) -> bool:
        return bool(self.given(f"-h --help --version {self.chores}"))

    def is_headless(self) -> bool:
        """In doubt it is not, since a host that a person uses must never be ended."""
        return False

    def obstacle(self) -> str:
        """What keeps the plugin or the night from this run, or ""."""
        return self.given(self.unwatched)

    def copies(self, installed: list[Installation]) -> list[Installation]:
        """Those of the plugin that this run would load."""
        return installed

    def waived(self) -> list[str]:
        """The names of the doctor's checks that do not apply to this run."""
        return []

    def starting(self) -> list[str]:
        return self.arguments

    def why_no_wait(self) -> str:
        """What keeps it from being resumed after a limit, or ""."""
        return self.given(self.unresumable)

    def awaits_plugins(self) -> bool:
        """Otherwise it exits before the reviewer has read the turn's ending."""
        return True

    def kept(self, parts: list[Part]) -> list[str]:
        """The flags among these that a resumed run gets too."""
        dropped = ["", *self.first_time.split()]
        return [word for part in parts if name_of(part) not in dropped for word in part]

    def resuming(self, session: str, message: str) -> list[str]:
        """The arguments of a headless hook host, with which that session goes on."""
        raise NotImplementedError
