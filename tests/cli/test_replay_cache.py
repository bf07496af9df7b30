"""Replay on several cores and from its cache gives what a plain replay gives."""

import gzip
import json
import stat
import sys
import time

import pytest

from ..support.logs import Transcript, failure, json_lines, prompt, run, saved
from ..support.user import write_settings


def entries(user):
    return {file: file.stat().st_mtime_ns for file in user.state.glob("replays/*")}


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
    [file] = entries(user)
    kept = gzip.decompress(file.read_bytes().partition(b"\n")[2])
    assert (b"TOKEN=*** make" in kept, b"abc123" in kept) == (True, False)
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    for damaged in (file.read_bytes()[:-9], b"{}\n", b""):
        file.write_bytes(damaged)
        assert user.cli_json("replay", ".") == first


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
    [entry] = entries(user)
    entry.with_name("c-0.cache").write_text('{"version":1,"checksum":0,"outcome":{}}\n')
    entry.with_name("c-1.cache").write_text('{"mine":true}\n')
    (user.project / "a.jsonl").unlink()
    user.cli("replay", ".", status=1)
    assert [file.name for file in entries(user)] == ["c-1.cache"]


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
