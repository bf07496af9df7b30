"""Replay's time and memory on a large DSH log, and its memory on the longest lines it permits."""

import json
import time
from contextlib import suppress
from subprocess import DEVNULL

import psutil

from ..support.logs import Transcript, dsh_records, run
from ..support.user import User
from .workload import output

LINE_BYTES = 30 * 10**6
MEMORY_MB = 200


def replay(user, records, megabytes=None):
    log = user.project / "session.jsonl"
    with log.open("w", encoding="utf-8") as file:
        for record in records:
            file.write(json.dumps(record, ensure_ascii=False) + "\n")
            if megabytes and file.tell() >= megabytes * 10**6:
                break
    start = time.perf_counter()
    command = [user.cli_program, "replay", log, "--html", user.project / "report.html"]
    process = psutil.Popen(command, env=user.env, stdout=DEVNULL, stderr=DEVNULL)
    # Sampled, because the system's own high-water mark starts from that of this process.
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    assert process.returncode == 0
    return time.perf_counter() - start, peak / 1e6


def long_lines():
    """One emoji makes Python hold the whole of a text at four bytes a character."""
    text = "🙂" + "a line of a long log\n" * (LINE_BYTES // 22)
    yield "DSH results", dsh_records(3, lambda _: text)
    yield "Claude Code results", Transcript().user(0, "Go").fails(5, "a", "b", error=text).rows
    event = {"type": "compaction", "t": 1, "text": "🙂 " + "word " * 20}
    yield "a trace of many events", [run("a", *[event] * (LINE_BYTES // len(json.dumps(event))))]


def measure_long_lines(user):
    for name, records in long_lines():
        yield f"  with 30 MB lines ({name}), MB", replay(user, records)[1], MEMORY_MB


def measure(folder):
    user = User(folder)
    small, _ = replay(user, dsh_records(10**9, output), 50)
    large, memory = replay(user, dsh_records(10**9, output), 500)
    yield "Replay of a 500 MB log, s", large, None
    yield "  as a multiple of 50 MB", large / small, 12
    yield "  peak memory, MB", memory, MEMORY_MB
    yield from measure_long_lines(user)
