"""Runs a process with our own terminal and streams, and passes signals on to it."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

import psutil

from ..notifier import command_line
from ..spec_data import NIGHT, TURNS
from .proof import mark

_ENDING = [it for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]
_SIGNALLED = "signalled"
"""The mark of a night whose processes have all been sent a signal."""


def _is_from_the_keyboard(number: int) -> bool:
    """Then the terminal has sent it to the child too, and a second would hurry that."""
    if sys.platform == "win32":
        return True
    with suppress(OSError), open("/dev/tty") as terminal:
        is_key = number in (signal.SIGINT, signal.SIGQUIT)
        return is_key and os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False


class Parent:
    def __init__(self, is_outermost: bool) -> None:
        self.signal = 0
        """The last one that this process was sent."""
        self._child: subprocess.Popen[bytes] | None = None
        self._is_outermost, self._signalled = is_outermost, list[psutil.Process]()
        for number in _ENDING:
            # What `nohup` has us ignore, the child is to ignore too.
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._pass_on)

    def _to_signal(self) -> list[psutil.Process]:
        """Each comes before its children, so that a loop starts no more of them."""
        if self._is_outermost:
            with suppress(OSError):
                mark(_SIGNALLED).touch()
        with suppress(psutil.Error):
            if self._child and self._child.returncode is None:
                head = psutil.Process(self._child.pid)
                return [head, *head.children(recursive=True)]
        return []

    def _pass_on(self, number: int, _frame: object) -> None:
        """A shell passes nothing on. What has a session of its own is its parent's to end."""
        self.signal = number
        # The outermost reaches every host by itself, and a second signal would hurry one's exit.
        is_passed = number == signal.SIGINT or mark(_SIGNALLED).exists()
        if _is_from_the_keyboard(number) or (is_passed and not self._is_outermost):
            return
        for process in self._to_signal():
            with suppress(psutil.Error, OSError):
                if os.getsid(process.pid) == os.getsid(0):
                    process.send_signal(number)
                    self._signalled.append(process)

    def _end_family(self) -> None:
        family = self._to_signal()
        for end in (psutil.Process.terminate, psutil.Process.kill):
            for process in family:
                with suppress(psutil.Error):
                    end(process)
            family = psutil.wait_procs(family, NIGHT.exit_sec)[1]

    def run(
        self,
        command: list[str],
        variables: dict[str, str],
        must_end: Callable[[], object],
        stdin: int | None = None,
    ) -> int:
        """Its exit status, which is negative for a signal. `must_end` is asked at each tick."""
        line = command_line(command)
        self._child = subprocess.Popen(line, env=variables, stdin=stdin, close_fds=False)
        while True:
            with suppress(subprocess.TimeoutExpired):
                status = self._child.wait(TURNS.tick_ms / 1000)
                # A shell may go at once, while its host is still saying how the turn ended.
                psutil.wait_procs(self._signalled, NIGHT.exit_sec)
                return status
            if must_end():
                self._end_family()
