"""Stands in for a host's program: proves that it is watched, runs it, and resumes it after a limit.

Its arguments are the host's id, the program as it was typed, and that program's arguments.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

from ..hook.adapter import adapter_for
from ..hook.keeper import Keeper
from ..hosts import part_of
from ..hosts.common.launch import BaseCommandLine
from ..messages import tell
from ..session.metering import no_charge, run_meter
from ..session.quiet import turn_of
from ..settings.environment import night_run
from ..spec_data import HOSTS, NIGHT, TURNS
from ..storage.errors import describe, log_error
from ..storage.files import now, remove
from ..storage.launches import launch_path, read_launch, write_launch
from ..storage.meters import charge_meter, read_meter
from ..types import Host, Meter
from .children import Parent
from .proof import UNWATCHED, UnwatchedError, in_force, lacks_of, mark, report, report_once

_NAME = str(os.getpid())


class _Headless:
    """Does for a hook host what no hook can, once it has exited or while it is in a long call."""

    def __init__(self, host: Host, parent: Parent) -> None:
        self._host, self._parent, self.session = host, parent, ""
        self._keeper: Keeper | None = None

    def catch_up(self, has_exited: bool = False) -> None:
        try:
            if not self._keeper and (launch := read_launch(_NAME)) and launch["payload"]:
                adapter = adapter_for(launch["payload"], [self._host["id"]])
                self._keeper, self.session = Keeper(adapter), adapter.session
            if self._keeper:
                self._keeper.catch_up(self._keeper.family())
            if self._keeper and has_exited:
                self._keeper.note_exit()
        except Exception as error:  # our failure must not become the host's
            log_error(self.session, describe(error))

    def wait(self) -> str:
        """The message with which it goes on after a limit, or "". A person may write meanwhile."""
        self.catch_up(has_exited=True)
        keeper = self._keeper
        while keeper and (family := keeper.family()) and (until := turn_of(family[0])["until"]):
            report_once(family[0]["session"]["notice"])
            if self._parent.signal:
                keeper.feed(family[0], {"type": "cancel", "t": now()})
                break
            if now() >= until:
                return keeper.end_wait(family[0])
            time.sleep(TURNS.tick_ms / 1000)
        return ""


def _note_outcome(status: int, before: Meter) -> None:
    """Keeps a loop from going on with a host that gets nowhere, or that nothing watches."""
    name = run_meter(night_run())
    meter = read_meter(name, 0)
    if status and all(meter[it] == before[it] for it in ("calls", "tokens", "refused")):
        charge_meter({**no_charge(name, 0), "refused": 1})
    elif not (status or meter["agents"]):
        report(tell("night.no-session"))
        mark(UNWATCHED).touch()


def _run(host: Host, program: str, line: BaseCommandLine, variables: dict[str, str]) -> int:
    parent, is_headless = Parent(is_outermost=False), line.is_headless()
    is_resumable = bool(is_headless and host["hooks"] and not line.why_no_wait())
    watch, before = _Headless(host, parent), read_meter(run_meter(night_run()), 0)
    variables[NIGHT.launch_variable] = _NAME if host["hooks"] else ""
    write_launch(_NAME, {"is_headless": is_headless, "is_resumable": is_resumable, "payload": {}})
    try:
        if not is_headless:
            return parent.run([program, *line.starting()], variables, lambda: False)
        status = parent.run([program, *line.starting()], variables, watch.catch_up)
        while message := watch.wait():
            resuming = [program, *line.resuming(watch.session, message)]
            status = parent.run(resuming, variables, watch.catch_up, subprocess.DEVNULL)
        if not parent.signal:
            _note_outcome(status, before)
        # A shell leaves its loop only if the interrupt has ended the command too.
        return -parent.signal or status
    finally:
        remove(launch_path(_NAME))


def main(host_id: str, typed: str, *arguments: str) -> int:
    # So the host's own calls of a host, such as a review or the agent's, do not come here.
    folders = [it for it in os.get_exec_path() if not Path(it).match("nights/*/bin")]
    os.environ["PATH"] = os.pathsep.join(folders)
    host, variables = HOSTS[host_id], dict(os.environ)
    line: BaseCommandLine = part_of(host_id, "launch").CommandLine(list(arguments))
    folder = os.path.abspath("".join(line.values(line.folder_flags)[-1:]))
    try:
        if not (program := shutil.which(typed)):
            raise UnwatchedError(tell("night.no-program", program=typed))
        if line.is_chore():
            return Parent(is_outermost=False).run([program, *arguments], variables, bool)
        lines = in_force(folder, host)
        # The checks are to ask this very program.
        os.environ["PATH"] = os.pathsep.join([os.path.dirname(os.path.abspath(program)), *folders])
        report_once(*lines, *lacks_of(host, line, folder))
    except UnwatchedError as error:
        report(tell("night.unwatched", why=error))
        mark(UNWATCHED).touch()
        return 1
    return _run(host, program, line, variables)


if __name__ == "__main__":
    try:
        status = main(*sys.argv[1:])
    except KeyboardInterrupt:
        status = -signal.SIGINT
    if status < 0:
        if -status in (signal.SIGINT, signal.SIGTERM):
            signal.signal(-status, signal.SIG_DFL)
            signal.raise_signal(-status)
        status = 128 - status
    sys.exit(status)
