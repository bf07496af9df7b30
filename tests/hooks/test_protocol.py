"""ZCode's and Claude Code's payloads, through the real hook lines."""

import json
import os
import sys

import pytest

from ..support.hooks import context
from ..support.notices import Inbox
from ..support.paths import ROOT, program
from ..support.user import write_settings

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses symbolic links")


def only_interpreter(hooks, name):
    folder = hooks.home / "bin"
    folder.mkdir()
    oldest = program(os.environ.get("OLDEST_PYTHON", "python3.8"))
    assert hooks.execute([oldest, "-V"], env=os.environ).stdout.startswith("Python 3.8.")
    # `py` takes -3 before the arguments that it passes on.
    shift = "shift\n" if name == "py" else ""
    (folder / name).write_text(f'#!/bin/sh\n{shift}exec "{oldest}" "$@"\n')
    (folder / name).chmod(0o755)
    hooks.env["PATH"] = str(folder)


@posix_only
@pytest.mark.parametrize("name", ["python3", "python", "py"])
def test_a_bare_python_3_8_catches_a_spin_and_leaves_healthy_work_alone(hooks, name):
    only_interpreter(hooks, name)
    hooks.prompt()
    for round_ in range(4):
        assert hooks.run(f"sed -i s/{round_}/x/ a.py") == ""
        assert hooks.fail("pytest", f"FAILED test_{'abcd'[round_]}") == ""
    hooks.run("git status")
    first, second, third = hooks.spin()
    assert (first, second) == ("", "")
    assert third.startswith("[ai-look-up:exact-repeat] You ran “make” 3 times")
    assert "Goal: “Fix the build”" in third


@posix_only
def test_everything_else_that_a_hook_does_runs_on_python_3_8(hooks, model):
    only_interpreter(hooks, "python3")
    inbox = Inbox(hooks.home)
    reviewer = {"llm_review": True, "llm_api_base": model.url, "llm_model": "m"}
    night = {"stop_after_calls": 1, "escalate_after_reminders": 1, "notify_command": inbox.command}
    hooks.configure(**reviewer, **night)
    hooks.command("review")
    hooks.answers()
    assert "on-track" in hooks.command("status")
    assert "Set language to en" in hooks.command("config", "set language en")
    assert "pipx install" in hooks.command("watch")
    assert hooks.stop("").startswith("[ai-look-up:continue]")
    hooks.prompt()
    hooks.configure(**night)
    hooks.spin(4)
    assert set(inbox.wait(2)) == {"final", "brake"}
    hooks.plugin = ROOT / "hooks" / "brake"
    assert hooks.send("PreToolUse")["hookSpecificOutput"]["permissionDecision"] == "deny"


def test_without_an_interpreter_the_line_does_not_block_the_prompt(hooks):
    hooks.env["PATH"] = str(hooks.home)
    process = hooks.start("UserPromptSubmit")
    process.communicate(b"{}")
    assert process.returncode == 1


@pytest.mark.parametrize(
    "outcome",
    [
        {"error": "Exit code 1\nboom", "is_interrupt": False},
        {"tool_response": {"stdout": "boom\n", "status": "failed", "exitCode": 1}},
        {"tool_response": {"stdout": "", "status": "timed_out"}},
        {
            "tool_name": "mcp__db__query",
            "tool_response": {"isError": True, "content": [{"text": "boom"}]},
        },
    ],
    ids=["4.0.0", "3.18.0", "timeout", "3.18.0 MCP"],
)
def test_each_way_of_reporting_a_failure(hooks, outcome):
    event = "PostToolUseFailure" if "error" in outcome else "PostToolUse"
    for name in ("one", "two", "three"):
        output = hooks.send(
            event, **{"tool_name": "Bash", "tool_input": {"command": name}, **outcome}
        )
    assert list(output) == ["hookSpecificOutput"]
    assert output["hookSpecificOutput"]["hookEventName"] == event
    assert context(output).startswith("[ai-look-up:failure-loop]")
    assert "same error" in context(output)


def test_a_read_that_zcode_calls_unchanged_is_a_repeat(hooks):
    read = {"tool_name": "Read", "tool_input": {"file_path": "a.py"}}
    for response in [{"type": "text", "content": "x"}, *[{"type": "file_unchanged"}] * 2]:
        output = hooks.send("PostToolUse", **read, tool_response=response)
    assert context(output).startswith("[ai-look-up:short-cycle]")


def test_sessions_and_subagents_have_their_own_state(hooks):
    hooks.spin(2)
    assert hooks.fail(session_id="sess_2") == ""
    assert hooks.spin(3, agent_id="a1")[:2] == ["", ""]
    assert hooks.fail().startswith("[ai-look-up:exact-repeat]")


def test_a_background_notice_is_no_human_message(hooks):
    hooks.prompt()
    hooks.spin(2)
    hooks.prompt("<task-notification>\n<task-id>b1</task-id>\n</task-notification>")
    assert "Goal: “Fix the build”" in hooks.fail()


def test_the_first_hook_fixes_the_project_root(hooks):
    write_settings(hooks.project, b'\xef\xbb\xbf{\r\n"repeatCmdCount": "2"\r\n}')
    hooks.run("cd ..")
    assert hooks.spin(2, cwd=str(hooks.home.parent))[1].startswith("[ai-look-up:exact-repeat]")


@pytest.mark.parametrize("zcode", [True, False])
def test_a_problem_is_said_once_and_stays_in_status(hooks, zcode):
    hooks.zcode = zcode
    file = hooks.configure(repeat_window="lots")
    first = hooks.send("UserPromptSubmit", prompt="Go")
    said = context(first) if zcode else first["systemMessage"]
    assert f"{file}: repeat_window must be a whole number from 2 to 50" in said
    assert hooks.send("UserPromptSubmit", prompt="Go") == {}
    assert "repeat_window must be" in hooks.command("status")


def test_a_stall_is_resumed_three_times_until_a_human_writes(hooks):
    hooks.prompt()
    for round_ in range(3):
        output = hooks.send("Stop", last_assistant_message=" ", stop_hook_active=round_ > 0)
        assert output["decision"] == "block"
        assert output["reason"].startswith("[ai-look-up:continue]")
        hooks.run(f"echo {round_}")
    assert hooks.stop("") == ""
    assert hooks.status()["out_of_resumes"]
    hooks.prompt(output["reason"])
    assert hooks.stop("")


def test_a_resume_resets_neither_the_detector_nor_the_goal(hooks):
    hooks.prompt()
    hooks.spin(2)
    assert hooks.stop("")
    assert "Goal: “Fix the build”" in hooks.fail()


def test_an_answer_is_not_resumed_and_nor_is_anything_when_that_is_off(hooks):
    assert hooks.stop("Which file do you mean?") == ""
    hooks.configure(auto_continue=False)
    assert hooks.stop("") == ""


def test_the_manifests_agree():
    entry = json.loads((ROOT / ".claude-plugin/marketplace.json").read_bytes())["plugins"][0]
    manifest = json.loads((ROOT / ".zcode-plugin/plugin.json").read_bytes())
    assert entry["source"] == "./"
    for key in ("name", "version", "description_i18n"):
        assert entry[key] == manifest[key]


def test_a_call_that_the_user_interrupted_does_not_count(hooks):
    assert hooks.spin(is_interrupt=True) == ["", "", ""]
    assert hooks.status()["calls"] == 0
