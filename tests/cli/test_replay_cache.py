"""Replay on several cores and from its cache gives what a plain replay gives."""

import gzip
import json
import os
import pickle
import sqlite3
import stat
import subprocess
import sys
import time
import zlib
from contextlib import closing, suppress

import psutil
import pytest

from ..support.logs import Transcript, failure, json_lines, prompt, run, saved
from ..support.user import write_settings


def cache_file(user):
    return user.state / "replays" / "cache.db"


def query(user, statement, *values):
    if not cache_file(user).exists():
        return []
    with closing(sqlite3.connect(cache_file(user))) as store, store:
        return store.execute(statement, values).fetchall()


def entries(user):
    return dict(query(user, "SELECT key, store_time FROM Cache"))


def spinning(name, start, project="/app"):
    log = Transcript(name, start, str(project)).user(0, "Fix it with TOKEN=abc123")
    return log.fails(60, "TOKEN=abc123 make").fails(120, "TOKEN=abc123 make")


def test_a_large_file_is_shared_out_and_keeps_its_order(user):
    runs = [
        run(f"r{n}", prompt(0), *(failure(t, output="error: x" * 900) for t in range(n % 7)))
        for n in range(21)
    ]
    content = json_lines(runs)
    shared_out = user.cli("replay", saved(user, content), "--json").stdout
    piped = user.cli("replay", "/dev/stdin", "--json", input=content.decode()).stdout
    assert len(content) > 2**17
    assert [it["id"] for it in map(json.loads, piped.splitlines())] == [it["id"] for it in runs]
    assert shared_out == piped == user.cli("replay", "log.jsonl", "--json").stdout


def test_an_entry_is_used_until_its_file_or_its_settings_change(user):
    log = spinning("a", time.time() - 3600, user.project)
    log.save(user.project)

    def alarms(*options):
        return user.cli_json("replay", ".", *options)[0]["alarms"]

    assert alarms() == 0
    stored = entries(user)
    assert (alarms("--since", "2h"), entries(user)) == (0, stored)
    assert user.cli_json("replay", ".", "--since", "3510s")[0]["calls"] == 1
    assert user.cli_json("replay", ".")[0]["calls"] == 2
    write_settings(user.project, {"repeat_cmd_count": 2})
    assert alarms() == 1
    write_settings(user.project, {})
    assert alarms() == 0
    log.fails(180, "TOKEN=abc123 make").save(user.project)
    assert (alarms(), list(entries(user))) == (1, list(stored))


def test_it_is_private_masked_and_may_be_damaged(user):
    spinning("a", 1_700_000_000).fails(180, "TOKEN=abc123 make").save(user.project)
    user.cli("replay", ".", "--html", "report.html")
    first = user.cli_json("replay", ".")
    file, [(entry,)] = cache_file(user), query(user, "SELECT value FROM Cache")
    kept = gzip.decompress(zlib.decompress(entry).partition(b"\n")[2])
    assert (b"TOKEN=*** make" in kept, b"abc123" in kept) == (True, False)
    assert list(file.parent.iterdir()) == [file]
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    query(user, "UPDATE Cache SET value = ?", entry[:-9])
    assert user.cli_json("replay", ".") == first
    for damaged in (file.read_bytes()[:5000], b"{}\n" * 99, b""):
        file.write_bytes(damaged)
        assert (user.cli_json("replay", "."), len(entries(user))) == (first, 1)


class MakesAFolder:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


def test_no_pickle_is_read_from_it(user):
    spinning("a", 1_700_000_000).save(user.project)
    first, pickled = user.cli_json("replay", "."), pickle.dumps(MakesAFolder(user.home / "made"))
    for change in ("mode = 4, value = ?", "raw = 0, key = ?"):
        query(user, f"UPDATE Cache SET {change}", pickled)
        assert user.cli_json("replay", ".") == first
    assert not (user.home / "made").exists()


def test_a_state_folder_that_takes_no_cache_costs_only_a_warning(user):
    spinning("a", 1_700_000_000).save(user.project)
    user.state.mkdir(parents=True, exist_ok=True)
    (user.state / "replays").write_text("mine")
    done = user.cli("replay", ".", "--json")
    assert (json.loads(done.stdout)["calls"], len(done.stderr.splitlines())) == (2, 1)


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.skipif(os.cpu_count() == 1, reason="One core gets no workers")
def test_sigterm_leaves_no_worker(user):
    runs = [run(f"r{n}", prompt(0), *map(failure, range(500))) for n in range(100)]
    command = [user.cli_program, "replay", saved(user, json_lines(runs))]
    replay = psutil.Popen(command, env=user.env, cwd=user.project, stdout=subprocess.DEVNULL)
    while len(workers := replay.children(recursive=True)) < 2:
        assert replay.poll() is None
        time.sleep(0.1)
    replay.terminate()
    replay.wait()
    deadline = time.monotonic() + 10
    while (left := list(filter(is_running, workers))) and time.monotonic() < deadline:
        time.sleep(0.1)
    for worker in left:
        worker.kill()
    assert left == []


def test_nothing_is_kept_where_the_journal_is_off(user):
    write_settings(user.home / "private", {"journal": False})
    spinning("a", 1_700_000_000, user.home / "private").save(user.project)
    assert (len(user.cli_json("replay", ".")), entries(user)) == (1, {})


@pytest.mark.parametrize("owner", ["home", "project"])
def test_an_entry_goes_once_the_journal_is_off(user, owner):
    other = user.home / "other"
    other.mkdir()
    spinning("a", 1_700_000_000, user.project).save(user.project)
    spinning("b", 1_700_000_000, other).save(other)
    user.cli_json("replay", ".", other)
    assert len(entries(user)) == 2
    write_settings(getattr(user, owner), {"journal": False})
    user.cli_json("replay", other)
    assert len(entries(user)) == (owner == "project")
    user.cli_json("replay", ".", "--set", "journal=true")
    assert len(entries(user)) == (owner == "project")


def test_switching_the_journal_off_empties_the_cache_at_once(user):
    spinning("a", 1_700_000_000).save(user.project)
    user.cli_json("replay", ".")
    assert entries(user)
    user.cli("config", "set", "journal", "false", "--user")
    assert not entries(user)


def test_an_entry_goes_with_its_log_and_a_strangers_file_stays(user):
    spinning("a", 1_700_000_000).save(user.project)
    user.cli_json("replay", ".")
    file, [(entry,)] = cache_file(user), query(user, "SELECT value FROM Cache")
    assert entry[:64] in file.read_bytes()
    file.with_name("c-0.cache").write_text('{"version":1,"t":0,"checksum":0,"outcome":{}}\n')
    file.with_name("c-1.cache").write_text('{"mine":true}\n')
    (user.project / "a.jsonl").unlink()
    user.cli("replay", ".", status=1)
    assert (entries(user), entry[:64] in file.read_bytes()) == ({}, False)
    assert sorted(it.name for it in file.parent.iterdir()) == ["c-1.cache", "cache.db"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_the_report_is_for_its_owner_alone_and_lacks_their_key(user):
    user.configure(llm_api_key="plainwords")
    Transcript("a", 1_700_000_000).user(0, "Use plainwords").fails(60).save(user.project)
    report = user.project / "report.html"
    for _ in range(2):
        user.cli("replay", "a.jsonl", "--html", report, umask=0o022)
        assert stat.S_IMODE(report.stat().st_mode) == 0o600
        report.chmod(0o644)
    assert "plainwords" not in report.read_text("utf-8")


def test_a_fork_counts_only_its_own_part_from_the_cache_too(user):
    parent = spinning("parent", 1_700_000_000)
    parent.save(user.project)
    Transcript("fork", 1_700_000_000, copied=parent.rows).fails(300).save(user.project)
    for _ in range(2):
        assert [each["calls"] for each in user.cli_json("replay", ".")] == [2, 1]
        assert user.cli_json("replay", "fork.jsonl")[0]["calls"] == 3
