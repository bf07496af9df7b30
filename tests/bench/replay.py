"""Replay's time and memory on a large DSH log."""

import json
import os
import subprocess
import sys
import time

from ..support.logs import dsh_records
from ..support.user import User
from .workload import output


def replay(user, megabytes):
    log = user.project / "session.jsonl"
    with log.open("w") as file:
        for record in dsh_records(10**9, output):
            file.write(json.dumps(record) + "\n")
            if file.tell() >= megabytes * 10**6:
                break
    start = time.perf_counter()
    command = [user.cli_program, "replay", log, "--html", user.project / "report.html"]
    process = subprocess.Popen(
        command, env=user.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure(folder):
    user = User(folder)
    (small, _), (large, memory) = replay(user, 50), replay(user, 500)
    yield "Replay of a 500 MB log, s", large, None
    yield "  as a multiple of 50 MB", large / small, 12
    yield "  peak memory, MB", memory, 200
