"""Whatever goes wrong, a hook exits 0, and detection goes on where it can."""

import json
import os
import subprocess
import sys
import time

import pytest
from ai_look_up.spec_data import FORMATS
from ai_look_up.storage.formats import write_record
from ai_look_up.storage.records import read_record

from ..support.hooks import context
from ..support.paths import ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX limits or modes")


def state_file(hooks):
    return hooks.state / "sessions" / "s-sess_1.json"


def failure(hooks, command="make"):
    call = {"tool_name": "Bash", "tool_input": {"command": command}, "error": "Exit code 2"}
    return hooks.payload("PostToolUseFailure", **call)


def test_64_hooks_at_once_lose_no_call(hooks):
    processes = [hooks.start() for _ in range(64)]
    for index, process in enumerate(processes):
        process.stdin.write(failure(hooks, f"make {index}"))
        process.stdin.close()
    for process in processes:
        assert process.wait(120) == 0
        process.stdout.close()
        process.stderr.close()
    assert hooks.status()["calls"] == 64


_DIE_AT_STEP = """
import io, os, sys
sys.path.insert(0, sys.argv[1])
from ai_look_up.hook.main import main
left = int(sys.argv[2])
def count(frame, event, function):
    global left
    owner = getattr(function, "__self__", None)
    module = getattr(owner, "__name__", "")
    touches_disk = isinstance(owner, io.IOBase) or module in ("posix", "nt", "fcntl")
    if event == "c_return" and touches_disk and function.__name__ not in ("fspath", "stat"):
        left -= 1
        if left < 0:
            os._exit(9)
sys.setprofile(count)
main()
"""


def test_a_hook_killed_after_any_file_operation_leaves_usable_state(hooks):
    hooks.prompt()
    for step in range(200):
        command = [sys.executable, "-c", _DIE_AT_STEP, ROOT / "python", str(step)]
        done = subprocess.run(
            command, input=failure(hooks, f"make {step}"), env=hooks.env, capture_output=True
        )
        if done.returncode == 0:
            break
    assert 5 < step < 199
    status = hooks.status()
    assert (status["goal"], status["problems"]) == ("Fix the build", [])
    assert 0 < status["calls"] <= step


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"",
        lambda text: text[: len(text) // 2],
        lambda text: text.replace(b'"recent":[', b'"recent":[7,'),
        lambda text: b"\xff\x00" * 50,
        lambda text: b"[]",
        lambda text: b"[" * 100_000,
    ],
    ids=["empty", "cut", "wrong shape", "binary", "not an object", "nested"],
)
def test_damaged_state_is_set_aside_and_detection_goes_on(hooks, damage):
    hooks.run("ls")
    damaged = damage(state_file(hooks).read_bytes())
    state_file(hooks).write_bytes(damaged)
    assert "exact-repeat" in hooks.spin()[2]
    assert state_file(hooks).with_suffix(".json.damaged").read_bytes() == damaged
    assert "state was damaged" in hooks.command("status")


def test_state_of_a_later_release_is_left_alone(hooks):
    hooks.run("ls")
    later = json.dumps({"version": FORMATS.state + 1}) + "\n{}"
    state_file(hooks).write_text(later)
    assert "Update ai-look-up" in hooks.prompt()
    assert state_file(hooks).read_text() == later


def test_a_field_that_a_stored_state_lacks_gets_its_first_value(hooks):
    hooks.spin(2)
    record = read_record(str(state_file(hooks)))
    del record["state"]["stretch"]["ticks"], record["state"]["totals"]["resumes"]
    write_record(str(state_file(hooks)), record)
    assert "exact-repeat" in hooks.fail()
    assert hooks.status()["problems"] == []


@posix_only
def test_a_full_disk_keeps_the_old_state_and_is_reported(hooks):
    hooks.spin(2)
    # With a file size limit of 0, every write fails as it does on a full disk.
    assert hooks.raw(failure(hooks), prefix="ulimit -f 0; ") == {}
    assert "File too large" in hooks.stderr
    assert not list(hooks.state.rglob("*.tmp"))
    assert "exact-repeat" in hooks.fail()


def test_a_state_folder_that_cannot_be_written_is_reported_and_blocks_nothing(hooks):
    (hooks.home / "file").touch()
    hooks.env["LOOKUP_STATE_DIR"] = str(hooks.home / "file" / "state")
    output = hooks.send("UserPromptSubmit", prompt="Go")
    assert list(output) == ["hookSpecificOutput"]
    assert "has a problem" in context(output)
    assert hooks.spin() == ["", "", ""]
    assert hooks.stop("") == ""


def test_a_journal_that_cannot_be_written_costs_no_reminder(hooks):
    hooks.state.mkdir()
    (hooks.state / "journal").touch()
    assert "exact-repeat" in hooks.spin()[2]
    assert "journal" in hooks.status()["problems"][0]


def test_a_home_that_does_not_exist(hooks):
    del hooks.env["LOOKUP_STATE_DIR"]
    hooks.env["HOME"] = hooks.env["USERPROFILE"] = str(hooks.home / "gone")
    assert "exact-repeat" in hooks.spin()[2]


@pytest.mark.parametrize(
    "session",
    ["../../x", "a/b\\c", "会话", "nul", "x" * 5000, "a\0b"],
    ids=lambda id_: ascii(id_[:8]),
)
def test_any_session_id_stays_inside_the_state_folder(hooks, session):
    hooks.session = session
    assert "exact-repeat" in hooks.spin()[2]
    files = [path for path in hooks.home.parent.rglob("*") if path.is_file()]
    assert {path.parent for path in files} == {hooks.state / "sessions", hooks.state / "journal"}


@pytest.mark.parametrize(
    "data",
    [b"", b"not json", b"\xff\xfe", b"[]", b"null", b"{}", b"[" * 200_000, b'{"session_id": 5}'],
    ids=lambda data: ascii(data[:12]),
)
def test_unusable_input_is_logged_and_shows_in_status(hooks, data):
    hooks.prompt()
    assert hooks.raw(data) == {}
    assert hooks.stderr.startswith("[ai-look-up]")
    assert len(hooks.status()["problems"]) == 1


@pytest.mark.parametrize(
    "value",
    [None, 5, "text", ["a"], {"command": {"a": 1}, "stdout": 5, "task": 3}, "\ud83d"],
    ids=ascii,
)
def test_wrongly_typed_fields_still_count_as_calls(hooks, value):
    for tool in ("Bash", "Edit", "Read", "TaskOutput"):
        hooks.send("PostToolUse", tool_name=tool, tool_input=value, tool_response=value, cwd=value)
    hooks.send("UserPromptSubmit", prompt=value)
    status = hooks.status()
    assert (status["calls"], status["problems"]) == (4, [])


def test_a_20_mb_result_is_judged_and_not_stored(hooks):
    output = "".join(f"line {index} 行\n" for index in range(1_300_000))
    assert len(output.encode()) > 20_000_000
    assert "exact-repeat" in [hooks.run("dump", output) for _ in range(3)][2]
    assert state_file(hooks).stat().st_size < 128_000


@posix_only
def test_state_is_private(hooks):
    del hooks.env["LOOKUP_STATE_DIR"]
    hooks.raw(failure(hooks), prefix="umask 000; ")
    paths = list((hooks.home / ".zcode").rglob("*"))
    assert len(paths) > 4
    assert [path for path in paths if path.stat().st_mode & 0o077] == []


def test_a_new_session_cleans_up_old_ones(hooks):
    hooks.fail(session_id="old")
    hooks.fail(session_id="recent")
    for path in hooks.state.rglob("*-old.*"):
        os.utime(path, (time.time() - 15 * 86400,) * 2)
    hooks.fail(session_id="new")
    hooks.fail()
    assert not list(hooks.state.rglob("*-old.*"))
    assert len(list(hooks.state.rglob("*-recent.*"))) == 3


def test_the_journal_is_bounded_and_can_be_turned_off(hooks):
    hooks.run("ls")
    journal = hooks.state / "journal" / "j-sess_1.jsonl"
    for _ in range(3):
        journal.write_text(journal.read_text() + "{}\n" * 200_000)
        hooks.run("pwd")
    assert len(list(journal.parent.iterdir())) == 2
    assert json.loads(journal.read_text().splitlines()[0])["version"] == FORMATS.journal
    hooks.configure(journal=False)
    before = journal.read_text()
    hooks.run("date")
    assert journal.read_text() == before
