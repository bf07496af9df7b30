"""Replay's time and memory on many DSH logs and a large one, and on the longest lines."""

import json
import shutil
import time
from contextlib import suppress
from itertools import count
from subprocess import DEVNULL

import psutil

from ..support.logs import Transcript, dsh_records, run
from ..support.paths import ROOT
from ..support.user import User
from .workload import output

LINE_BYTES = 30 * 10**6
MEMORY_MB = 200
RELEASE = "d7751d6"
"""It must be in the clone's history."""
SHARE_OF_RELEASE = 1.05
"""A first replay takes as long as the release's did. The rest is room for noise."""
SESSIONS = 20


def write_log(file, records, megabytes=None):
    with file.open("w", encoding="utf-8") as lines:
        for record in records:
            lines.write(json.dumps(record, ensure_ascii=False) + "\n")
            if megabytes and lines.tell() >= megabytes * 10**6:
                break
    return file


def timed(user, logs, **variables):
    """The seconds that a report takes, and the peak of its largest process in MB."""
    start = time.perf_counter()
    command = [user.cli_program, "replay", logs, "--html", user.project / "report.html"]
    process = psutil.Popen(command, env=user.env | variables, stdout=DEVNULL, stderr=DEVNULL)
    # Sampled, because the system's own high-water mark starts from that of this process.
    peak, family, samples = 0, [], count()
    while process.poll() is None:
        with suppress(psutil.Error):
            # Listing processes is slow enough to take a core from the replay.
            family = family if next(samples) % 25 else [process, *process.children()]
            peak = max(peak, *(each.memory_info().rss for each in family))
        time.sleep(0.01)
    assert process.returncode == 0
    return time.perf_counter() - start, peak / 1e6


def replay(user, records, megabytes=None):
    return timed(user, write_log(user.project / "session.jsonl", records, megabytes))


def measure_against_release(user):
    release, logs = user.home / "release", user.home / "logs"
    archive = user.execute(["git", "archive", RELEASE, "-o", user.home / "release.tar"], cwd=ROOT)
    shutil.unpack_archive(archive.args[-1], release)
    logs.mkdir()
    for number in range(SESSIONS):
        write_log(logs / f"{number}.jsonl", dsh_records(10**9, output), 2.5)
    single = write_log(user.home / "single.jsonl", dsh_records(10**9, output), 25)
    for name, place in ((f"{SESSIONS} logs of 2.5 MB", logs), ("one log of 25 MB", single)):
        shutil.rmtree(user.state, ignore_errors=True)
        before, _ = timed(user, place, PYTHONPATH=str(release / "python"))
        (first, memory), (second, _) = timed(user, place), timed(user, place)
        is_shared_out = place == logs
        yield f"Replay of {name}, s", first, None
        limit = SHARE_OF_RELEASE if is_shared_out else None
        yield f"  as a share of {RELEASE}'s time", first / before, limit
        if is_shared_out:
            yield "  a second run, as a share of that, %", 100 * second / before, 15
            yield "  peak memory of a process, MB", memory, MEMORY_MB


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
    yield from measure_against_release(user)
    small, _ = replay(user, dsh_records(10**9, output), 50)
    large, memory = replay(user, dsh_records(10**9, output), 500)
    yield "Replay of a 500 MB log, s", large, None
    yield "  as a multiple of 50 MB", large / small, 12
    yield "  peak memory, MB", memory, MEMORY_MB
    yield from measure_long_lines(user)
