"""The night as a whole: its variables, its meter, when it must end, and how it went."""

import os
import shlex
import shutil
import signal
import sys
import uuid
from pathlib import Path
from typing import cast

import psutil
from wakepy import keep

from ..doctor import check_state
from ..engine import headline
from ..history.sessions import known_sessions, open_agents, status_of
from ..messages import language, tell
from ..session.agent import brake_of, with_command_prefix
from ..session.metering import run_meter
from ..session.telling import resume_command
from ..settings.environment import disowned
from ..settings.loading import load_settings
from ..spec_data import HOSTS, NIGHT, PACKAGE
from ..storage.files import make_folder, now, state_path
from ..storage.launches import night_path, read_launch
from ..storage.meters import read_meter, write_meter
from ..types import Agent, Meter, Summary
from .children import Parent
from .proof import UNWATCHED, UnwatchedError, in_force, mark, report, report_once, variable_for

FINISHED, NOT_WATCHED, NEEDS_PERSON = 0, 1, 3


def _shim(host: str, program: str) -> list[str]:
    """With -P, no module of the project's can take the place of ours."""
    return [sys.executable, "-P", "-m", f"{__package__}.shim", host, program]


def _write_shims() -> None:
    """Only for the hosts that are there, since a script may ask which are."""
    for host in HOSTS.values():
        if shutil.which(host["program"]):
            file = Path(night_path("bin", host["program"]))
            line = shlex.join(_shim(host["id"], host["program"]))
            file.write_bytes(os.fsencode(f'#!/bin/sh\nexec {line} "$@"\n'))
            file.chmod(0o700)


def _agents(keys: list[str]) -> list[Agent]:
    return list(open_agents(keys, known_sessions()).values())


class _Night:
    def __init__(self, meter: str) -> None:
        self._meter, self._reason, self._explained = meter, "", 0
        self._lasting = load_settings(os.getcwd())["values"]["budget_hours"] * 3_600_000

    def _report_refusal(self, meter: Meter) -> None:
        """A headless host may not say why its prompt was refused."""
        self._explained = min(self._explained, meter["refused"])
        is_news = meter["refused"] > self._explained
        # The meter is saved before the session, so the reason may show only at the next look.
        if is_news and (reason := "".join(map(brake_of, _agents(meter["agents"][-1:])))):
            report_once(reason)
            self._explained = meter["refused"]

    def must_end(self) -> bool:
        meter = read_meter(self._meter, 0)
        self._report_refusal(meter)
        taken = now() - meter["t"]
        names = [file.stem for file in Path(night_path()).glob("*.launch")]
        running = [
            it for name in names if psutil.pid_exists(int(name)) and (it := read_launch(name))
        ]
        if not all(it["is_headless"] for it in running):
            return False
        if meter["refused"] >= NIGHT.refusals:
            self._reason = tell("night.refused")
        elif running and 0 < self._lasting < taken - NIGHT.grace_ms:
            self._reason = tell("night.overdue")
        return bool(self._reason) or mark(UNWATCHED).exists()

    def _report_sessions(self, keys: list[str]) -> bool:
        """True if they have all finished. Those that have not come last, where they are seen."""
        times = known_sessions()
        agents = open_agents(keys, times)
        found = [status_of(key, times)[0] for key in keys if key in agents]
        unfinished = [it for it in found if it["urgent"] or it["ending"] != "finished"]
        listed = [it for it in found if it not in unfinished] + unfinished
        if more := len(listed[: -NIGHT.listed_sessions]):
            report(tell("night.more", count=more))
        for status in listed[more:]:
            agent = agents[status["session"]]
            text = headline(cast(Summary, status), language())
            text = tell("night.cancelled") if status["ending"] == "cancelled" else text
            text = f"{text} {status['last_check']}"
            text = with_command_prefix("\n".join([text, *status["problems"]]), agent["host"])
            report(tell("night.session", session=status["session"], text=text))
            if resume := resume_command(agent["session"]):
                report(tell("person.resume", resume=resume))
        # The headline of a spent budget has the figures already.
        report(*(it["spending"] for it in listed[-1:] if it["ending"] != "budget"))
        return not unfinished

    def conclude(self, status: int) -> int:
        """Says how it went, and turns the command's exit status into ours."""
        meter = read_meter(self._meter, 0)
        self._report_refusal(meter)
        has_finished = self._report_sessions(meter["agents"])
        if mark(UNWATCHED).exists():
            return NOT_WATCHED
        if self._reason:
            report(self._reason)
        elif status < 0:
            report(tell("night.signal", name=signal.Signals(-status).name))
        elif status:
            report(tell("night.failed", status=status))
        if not meter["agents"]:
            report(tell("night.no-session"))
            return NOT_WATCHED
        return FINISHED if has_finished and not (status or self._reason) else NEEDS_PERSON


def _start(command: list[str], meter: str) -> int:
    name = Path(command[0]).name.lower().removesuffix(".exe").removesuffix(".cmd")
    host = next((it for it in HOSTS.values() if it["program"] == name), None)
    if not (program := shutil.which(command[0])):
        raise UnwatchedError(tell("night.no-program", program=command[0]))
    if failed := next((it for it in check_state() if it.result == "failed"), None):
        raise UnwatchedError(f"{failed.detail}\n{failed.fix}")
    make_folder(night_path("bin"))
    _write_shims()
    # The variables that a project's files name are kept from us, but not from the command.
    variables = {**disowned, **os.environ}
    if not host:
        report_once(*in_force(os.getcwd(), None))
    variables["PATH"] = night_path("bin") + os.pathsep + variables.get("PATH", os.defpath)
    write_meter(meter, read_meter(meter, now()))
    opening, night = _shim(host["id"], program) if host else [program], _Night(meter)
    with keep.running(on_fail="pass") as awake:
        if not awake.active:
            report(tell("night.may-sleep"))
        status = Parent(is_outermost=True).run(opening + command[1:], variables, night.must_end)
    return night.conclude(status)


def run_night(typed: dict[str, str], command: list[str]) -> int:
    """The exit status."""
    os.environ.update({variable_for(key): value for key, value in typed.items()})
    run = os.environ[NIGHT.variable] = uuid.uuid4().hex
    if os.environ.get(PACKAGE.state_env):  # a relative one would follow the command's `cd`
        os.environ[PACKAGE.state_env] = os.path.abspath(state_path())
    try:
        return _start(command, run_meter(run))
    except UnwatchedError as error:
        report(tell("night.unwatched", why=error))
        return NOT_WATCHED
    finally:
        shutil.rmtree(night_path(), ignore_errors=True)
