"""Checks that a notice would reach the user."""

import os
import socket
import time
from collections.abc import Iterator

from ..engine import blank, notification, shown_program
from ..messages import language, tell
from ..notifier import find_program, run_notifier
from ..spec_data import PACKAGE
from ..storage.files import now
from ..types import Alert, Settings
from .check import Check, problem


def _send_test(words: list[str]) -> str:
    what, zone = tell("doctor.notice"), time.localtime().tm_gmtoff // 60
    fresh: Alert = blank("Alert")
    alert: Alert = {**fresh, "event": "test", "what": what, "since": now(), "zone": zone}
    content = notification(
        {"type": "final", "audience": "person", "text": f"[{PACKAGE.name}] {what}", "alert": alert},
        {"host": "doctor", "machine": socket.gethostname(), "session": "", "project": os.getcwd()},
        language(),
    )
    return run_notifier(words, content["message"], content["event"], language())


def check_notice(settings: Settings, send: bool) -> Iterator[Check]:
    words = settings["notify_command"]
    if not words:
        if send:
            yield problem("notify", "failed", "no-notify-command")
    elif not find_program(words[0]):
        yield problem("notify", "failed", "no-notifier", program=shown_program(words))
    elif send and (failure := _send_test(words)):
        yield Check("notify", "failed", failure, tell("doctor.notify.fix"))
    elif send:
        yield Check("notify", "ok", tell("doctor.notify", program=shown_program(words)))
