"""What old sessions add to the cost of commands that do not show them."""

import json
import os
import time

import psutil
from ai_look_up.storage.formats import write_record
from ai_look_up.storage.records import read_record
from websockets.sync.client import connect

from ..support.browser import live_url
from ..support.hooks import Hooks
from ..support.waiting import until

SESSIONS = 5000
KEEPER_SECONDS = 10


def finished_session(folder):
    hooks = Hooks(folder)
    hooks.prompt()
    for index in range(10):
        hooks.run(f"cat {index}.txt", f"text {index}")
    hooks.stop()
    return hooks


def add_old_copies(hooks):
    record = read_record(str(hooks.state / "sessions/s-sess_1.json"))
    rows = (hooks.state / "journal/j-sess_1.jsonl").read_text("utf-8")
    for name in (f"old{index}" for index in range(SESSIONS)):
        stored = hooks.state / f"sessions/s-{name}.json"
        journal = hooks.state / f"journal/j-{name}.jsonl"
        write_record(str(stored), {**record, "session": name})
        stored.with_suffix(".json.lock").touch()
        journal.write_text(rows.replace("sess_1", name), "utf-8")
        for file in (stored, journal):
            os.utime(file, (time.time() - 3 * 86_400,) * 2)


def status_seconds(hooks):
    began = time.perf_counter()
    assert "sess_1" in hooks.cli("status", "--since", "1h").stdout
    return time.perf_counter() - began


def live_seconds(hooks):
    began = time.perf_counter()
    with live_url(hooks) as url:
        address = url.replace("http", "ws", 1).replace("/?", "/socket?")
        with connect(address, proxy=None) as connection:
            assert len(json.loads(connection.recv(120))["sessions"]) == 1
            return time.perf_counter() - began


def keeper_seconds(hooks):
    """Its processor time, from its start."""
    hooks.configure(notify_command=["true"])
    hooks.prompt()
    until(lambda: list(hooks.state.glob("sessions/*.keeper")))
    [keeper] = [
        each
        for each in psutil.process_iter(["cmdline", "environ"])
        if (each.info["environ"] or {}).get("HOME") == str(hooks.home)
        and "hook.keeper" in " ".join(each.info["cmdline"])
    ]
    time.sleep(KEEPER_SECONDS)
    spent = sum(keeper.cpu_times()[:2])
    hooks.stop()
    return spent


def measure(folder):
    alone, crowded = finished_session(folder / "alone"), finished_session(folder / "crowded")
    add_old_copies(crowded)
    for label, cost, runs in (
        ("status --since 1h", status_seconds, 3),
        ("live, until its first sessions", live_seconds, 3),
        (f"A keeper's processor time in {KEEPER_SECONDS} s", keeper_seconds, 1),
    ):
        # In turn, so that a busy machine slows both sides alike.
        pairs = [(cost(alone), cost(crowded)) for _ in range(runs)]
        least, with_old = map(min, zip(*pairs, strict=True))
        yield f"{label}, s", least, None
        yield f"The same with {SESSIONS:,} old sessions, times that", with_old / least, 2
