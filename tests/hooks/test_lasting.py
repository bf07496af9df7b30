"""What is kept for a project: dismissals from the command line, attempts and named settings."""

import json
import os
import re

from ..support.user import write_settings


def test_the_command_line_keeps_lists_and_undoes_a_dismissal(hooks):
    hooks.spin(command="TOKEN=abc123 make")
    number = hooks.status()["dismissible"]
    assert "“TOKEN=*** make” failing with" in hooks.cli("dismiss", "--always", number).stdout
    assert hooks.spin(command="TOKEN=abc123 make") == [""] * 3
    assert hooks.status()["level"] == 0
    [listed] = hooks.cli_json("dismiss", "--list")[0]["dismissals"]
    assert (listed["number"], "abc123" in hooks.stored_text()) == (number, False)
    assert list(hooks.project.iterdir()) == []
    assert "Nothing" in hooks.cli("dismiss", "--list", cwd=hooks.home).stdout
    hooks.cli("dismiss", "--undo")
    assert "exact-repeat" in hooks.spin(command="TOKEN=abc123 make")[2]


def test_it_refuses_an_agent_another_folder_and_a_vague_wish(hooks):
    hooks.spin()
    as_agent = {**hooks.env, "CLAUDECODE": "1"}
    assert "agent's shell" in hooks.cli("dismiss", "--always", env=as_agent, status=1).stderr
    assert "No session" in hooks.cli("dismiss", "--always", cwd=hooks.home, status=1).stderr
    assert "Give one of" in hooks.cli("dismiss", status=2).stderr
    assert hooks.status()["level"] == 1


def test_a_file_of_dismissals_that_cannot_be_used_is_named_and_left_alone(hooks):
    hooks.spin()
    hooks.command("dismiss", "--always")
    [file] = hooks.state.glob("dismissals/*")
    later = json.dumps({**json.loads(file.read_bytes()), "version": 2})
    file.write_text(later)
    assert "exact-repeat" in hooks.spin()[2]
    assert file.name in hooks.command("status")
    assert file.name in hooks.command("dismiss", "--always")
    assert file.read_text() == later


def test_sessions_that_fail_at_the_same_moment_are_all_remembered(hooks):
    hooks.configure(repeat_cmd_count=2)
    sessions = [f"parallel_{number}" for number in range(6)]
    failure = {"tool_name": "Bash", "tool_input": {"command": "make"}}
    payloads = []
    for hooks.session in sessions:
        hooks.prompt()
        hooks.fail()
        payloads.append(
            hooks.payload("PostToolUseFailure", **failure, error="Exit code 2\nerror: no rule")
        )
    hooks.at_once(payloads)
    hooks.session = "later"
    hooks.prompt()
    assert "(6 so far)" in hooks.fail()


def test_dismissals_made_at_the_same_moment_are_all_kept(hooks):
    payloads = []
    for tool in ("make", "cargo", "gradle", "ninja", "bazel", "meson"):
        hooks.session = tool
        hooks.spin(command=f"{tool} build")
        payloads.append(hooks.payload("UserPromptSubmit", prompt="/lookup-dismiss --always"))
    hooks.at_once(payloads)
    assert len(hooks.cli_json("dismiss", "--list")[0]["dismissals"]) == 6


def test_settings_changed_at_the_same_moment_are_all_kept_as_the_users_own(hooks):
    hooks.configure(stop_after_calls=10)
    keys = ["repeat_cmd_count", "fail_streak_threshold", "long_run_minutes", "call_nudge_interval"]
    keys += ["escalate_after_reminders", "max_reminders"]
    payloads = []
    for hooks.session in keys:
        line = f"/lookup-config set {hooks.session} 40"
        payloads.append(hooks.payload("UserPromptSubmit", prompt=line))
    hooks.at_once(payloads)
    [shown] = hooks.cli_json("config")
    assert [shown["settings"][key]["value"] for key in keys] == [40] * 6
    assert [it.name for it in (hooks.project / ".zcode").iterdir()] == ["ai-look-up.json"]


def test_a_lock_that_a_dead_process_left_is_taken_over(hooks):
    lock = hooks.configure().with_name("ai-look-up.json.lock")
    lock.mkdir()
    os.utime(lock, (0, 0))
    hooks.command("config", "set language zh --user")
    assert (json.loads(lock.with_suffix("").read_text()), lock.exists()) == (
        {"language": "zh"},
        False,
    )


def test_a_bare_undo_takes_back_the_newest_dismissal_of_either_kind(hooks):
    for command, how in [("make", ""), ("cargo build", "--always"), ("ninja", "")]:
        hooks.spin(command=command)
        hooks.command("dismiss", how)
    for command in ("ninja", "cargo build", "make"):
        assert f"“{command}”" in hooks.command("dismiss", "--undo")


def test_only_the_users_file_can_name_a_project(hooks):
    entries = {f"{hooks.project.parent}/": {"stop_after_calls": 5, "journal": False}}
    entries |= {str(hooks.project): {"Stop-After-Calls": "7"}, "~/gone": {}, "relative": {}}
    hooks.configure(Projects=entries)
    write_settings(hooks.project, {"projects": {str(hooks.project): {"stop_after_calls": 0}}})
    [shown] = hooks.cli_json("config")
    assert shown["settings"]["stop_after_calls"] == {"value": 7, "layer": "named"}
    assert shown["settings"]["journal"]["value"] is False
    assert [re.search("relative|projects", it)[0] for it in shown["problems"]] == [
        "relative",
        "projects",
    ]
    assert "The notice (notify_command) is off" in shown["problems"][0]
    hooks.configure(projects={str(hooks.project): {"stop_after_call": 2}, "~/gone": {}})
    elsewhere = hooks.cli("doctor", cwd=hooks.home, status=1).stdout
    assert ("~/gone" in elsewhere, "stop_after_call" in elsewhere) == (True, True)
