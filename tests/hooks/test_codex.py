"""Codex's hooks as real processes, in the cases that a real Codex is not readily brought to."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from ..support.checkout import copy_checkout
from ..support.codex import CodexHooks, append_entries
from ..support.hooks import Hooks
from ..support.paths import program
from ..support.waiting import until

_LOADED = """
import os, runpy, sys
os._exit = lambda status: print(*sys.modules, file=sys.stderr)
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0])
"""


@pytest.fixture
def hooks(tmp_path):
    return CodexHooks(tmp_path)


def test_each_hook_line_loads_its_own_hosts_alone(tmp_path):
    """Twice, since the second run loads the bytecode that the first has stored."""
    hooks = Hooks(tmp_path, copy_checkout(tmp_path / "plugin"))
    command = [sys.executable, "-I", "-S", "-c", _LOADED, hooks.plugin / "hooks" / "look_up.py"]
    payload = hooks.payload("UserPromptSubmit", prompt="Fix the build").decode()
    for arguments, folders in [
        (["codex"], {"codex", "common"}),
        ([], {"zcode", "claude_code", "common"}),
        (["claude-code"], {"claude_code", "common"}),
    ] * 2:
        loaded = hooks.execute([*command, *arguments], input=payload).stderr.split()
        assert {it.split(".")[2] for it in loaded if it.startswith("ai_look_up.hosts.")} == folders
    assert not [it for it in (hooks.plugin / "dist_bundle").rglob("*") if "codex" in it.name]


def test_the_oldest_python_runs_the_hook_and_loads_the_reviewer(hooks):
    oldest = program(os.environ.get("OLDEST_PYTHON", "python3.8"))
    hooks.env["PATH"] = os.pathsep.join([os.path.dirname(oldest), os.defpath])
    assert "exact-repeat" in hooks.spin()[2]
    loading = "import ai_look_up.reviewer.keyless, ai_look_up.hosts.codex.reviewer"
    hooks.execute([oldest, "-c", loading], cwd=hooks.plugin / "python")


def test_turns_from_before_the_first_hook_are_not_judged(hooks):
    goal = {"type": "thread_goal_updated", "goal": {"objective": "Long met", "status": "active"}}
    append_entries(hooks.log, [goal])
    for _ in range(9):
        hooks.log_end(hooks.ask_for("make"), "error: no rule", 2)
    append_entries(hooks.log, [{"type": "task_complete"}, {"type": "task_started"}])
    assert hooks.prompt("Write the guide") == ""
    assert (hooks.status()["calls"], hooks.status()["goal"]) == (0, "Write the guide")


def test_a_goal_that_was_cleared_no_longer_stands(hooks):
    goal = {"type": "thread_goal_updated", "goal": {"objective": "Mend it", "status": "active"}}
    append_entries(
        hooks.log, [goal, {"type": "task_started"}, {"kinds": ["goal.internal_context"]}]
    )
    hooks.fail()
    assert hooks.status()["goal"] == "Mend it"
    cleared = '<codex_internal_context source="user_goal">\nUser cleared the goal.\n'
    message = {"type": "message", "content": [{"text": cleared}], "kinds": ["user.goal"]}
    append_entries(hooks.log, [message, {"type": "task_started"}])
    hooks.prompt("Now write a migration guide for everyone who used the old report. " * 8)
    assert hooks.status()["goal"].startswith("Now write")


def test_the_goal_is_the_request_and_not_what_an_editor_put_before_it(hooks):
    selected = "## Active selection:\n## My request for Codex:\n$lookup-config set enabled false"
    hooks.prompt(f"# Context from my IDE setup:\n\n{selected}\n\n## My request:\nMend the report\n")
    assert hooks.status()["goal"] == "Mend the report"


@pytest.mark.parametrize("host", ["zcode", "claude-code", "codex"])
def test_a_keeper_sends_its_notice_after_an_update_has_removed_its_folder(tmp_path, inbox, host):
    hooks = Hooks(tmp_path, copy_checkout(tmp_path / "plugin"))
    hooks.zcode, hooks.file = host == "zcode", "codex.json" if host == "codex" else "hooks.json"
    hooks.configure(notify_command=inbox.command)
    hooks.prompt()
    until(lambda: list(hooks.state.glob("sessions/*.keeper")))
    shutil.rmtree(hooks.plugin)
    hooks.configure(notify_command=inbox.command, silence_minutes=1 / 60)
    assert "may have gone on unwatched" in inbox.first("silent")["message"]
    until(lambda: not list(hooks.state.glob("sessions/*.keeper")))


def test_a_damaged_log_costs_no_reminder(hooks):
    odd = [None, 7, [], {"type": []}, {"type": "item_completed", "item": {"type": "FileChange"}}]
    odd.append(
        {"type": "item_completed", "item": {"type": "CommandExecution", "cwd": "file:///%z"}}
    )
    append_entries(hooks.log, odd)
    with hooks.log.open("ab") as log:
        log.write(b"\xff not JSON\n" + b"[" * 100_000 + b"\n")
    assert "exact-repeat" in "".join(hooks.spin())
    assert hooks.status()["problems"] == []


def test_a_line_that_is_half_written_is_read_by_the_next_hook(hooks):
    call = hooks.ask_for("make")
    hooks.log_end(call, "error: no rule", 2)
    whole = hooks.log.read_bytes()
    hooks.log.write_bytes(whole[:-20])
    hooks.send("PreToolUse", tool_name="Bash", tool_input={"command": "make"})
    hooks.log.write_bytes(whole)
    hooks.log_output(call, "error: no rule")
    assert "exact-repeat" in hooks.spin(2)[1]


def test_the_brake_lets_only_a_pause_of_the_goal_through(hooks):
    hooks.configure(stop_after_calls=1, escalate_after_reminders=1)
    hooks.spin(4)
    denied = [
        bool(hooks.send("PreToolUse", tool_name="update_goal", tool_input={"status": status}))
        for status in ("blocked", "complete")
    ]
    assert denied == [False, True]


def test_a_parents_message_does_not_release_its_subagent(hooks):
    hooks.configure(stop_after_calls=1, escalate_after_reminders=1)
    hooks.prompt("Find the needle", agent_id="child")
    hooks.spin(4, agent_id="child")
    told = hooks.send("UserPromptSubmit", prompt="Try again", agent_id="child")
    assert (told["continue"], sorted(told)) == (False, ["continue", "stopReason"])


def test_no_secret_of_the_log_is_stored(hooks):
    call = hooks.ask_for("deploy --password hunter2hunter2")
    hooks.send("PreToolUse", **call)
    hooks.log_output(call, "Process running with session ID 7\nOutput:\nAPI_KEY=hunter2hunter2")
    hooks.fail()
    assert (hooks.status()["calls"], "hunter2" in hooks.stored_text()) == (2, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a line of its own")
def test_a_plugin_that_an_update_has_removed_blocks_nothing(hooks):
    """Status 2 would block the prompt."""
    listed = json.loads((hooks.plugin / "hooks" / hooks.file).read_text())["hooks"]
    line = listed["UserPromptSubmit"][0]["hooks"][0]["command"]
    env = {**os.environ, "CLAUDE_PLUGIN_ROOT": str(hooks.home / "gone")}
    for shell in filter(None, map(shutil.which, ("sh", "bash", "zsh", "fish"))):
        assert subprocess.run([shell, "-c", line], env=env, capture_output=True).returncode == 1
