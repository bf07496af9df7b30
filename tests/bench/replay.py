"""Replay's time and memory on a large DSH log."""

import json
import time
from contextlib import suppress
from subprocess import DEVNULL

import psutil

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
    process = psutil.Popen(command, env=user.env, stdout=DEVNULL, stderr=DEVNULL)
    # Sampled, because the system's own high-water mark starts from that of this process.
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    assert process.returncode == 0
    return time.perf_counter() - start, peak / 1e6


def measure(folder):
    user = User(folder)
    (small, _), (large, memory) = replay(user, 50), replay(user, 500)
    yield "Replay of a 500 MB log, s", large, None
    yield "  as a multiple of 50 MB", large / small, 12
    yield "  peak memory, MB", memory, 200
