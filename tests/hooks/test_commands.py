"""The slash commands, with ZCode's expanded prompts."""

import json
import os
import re
import sys
from pathlib import Path

import pytest

from ..support.model import verdict
from ..support.user import write_settings


def test_no_command_resets_the_detector_or_replaces_the_goal(hooks):
    hooks.prompt()
    hooks.spin(2)
    for name in ("review", "status", "config", "watch", "dismiss"):
        assert hooks.command(name).startswith("[ai-look-up:")
    assert "Goal: “Fix the build”" in hooks.fail()


def test_status(hooks):
    hooks.prompt()
    hooks.spin()
    for index in range(5):
        hooks.run(f"echo x > {index}.py")
    hooks.stop("")
    status = hooks.command("status")
    assert "8 calls, 5 modifications, 3 failures, 1 resume" in status
    assert "- call 3: exact-repeat (alarm), then changed course" in status
    assert hooks.cli("status", hooks.session).stdout.strip() in status


def test_review_has_the_goal_and_figures_and_the_verdict_follows(hooks, model):
    hooks.configure(llm_review=True, llm_api_key="k", llm_api_base=model.url, llm_model="m")
    model.verdicts.append(verdict("drifting"))
    hooks.prompt()
    hooks.fail()
    text = hooks.command("review", "Is the <b>linker</b> at fault?")
    assert "“Is the &lt;b>linker&lt;/b> at fault?”" in text
    assert text.startswith("[ai-look-up:review]")
    assert "Goal: “Fix the build”" in text
    assert "1 call, 0 modifications, 1 failure," in text
    hooks.answers()
    assert "judges your recent work drifting" in hooks.stop()
    assert hooks.stop() == ""


def test_a_change_applies_from_the_next_call_and_keeps_other_keys(hooks):
    file = write_settings(hooks.project, {"clockTick": False, "note": "库"})
    mode = file.stat().st_mode
    assert "Set repeat_cmd_count to 2" in hooks.command("config", "set repeatCmdCount 2")
    assert json.loads(file.read_bytes()) == {
        "clockTick": False,
        "note": "库",
        "repeat_cmd_count": 2,
    }
    assert file.stat().st_mode == mode
    assert "exact-repeat" in hooks.spin(2)[1]
    assert "repeat_cmd_count = 2 (project)" in hooks.command("config")
    assert "project layer overrides" in hooks.command("config", "set repeat_cmd_count 4 --user")
    hooks.command("config", "unset repeat_cmd_count")
    assert "repeat_cmd_count = 4 (user)" in hooks.command("config")


def test_the_plugin_can_be_switched_on_again(hooks):
    hooks.command("config", "set enabled false")
    assert hooks.spin() == ["", "", ""]
    assert "switched off" in hooks.command("status")
    hooks.command("config", "unset enabled")
    assert hooks.spin()[2]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("set llm_api_key hunter2 --user", "hidden prompt"),
        ("set llmApiKey=hunter2", "hidden prompt"),
        ("set llm_api_base http://127.0.0.1:9", "--user"),
        ("set repeat_window 0", "from 2 to 50"),
        ("frobnicate", "Usage: /lookup-config"),
    ],
)
def test_a_refused_change_writes_nothing(hooks, arguments, why):
    output = hooks.command("config", arguments)
    assert why in output
    assert "hunter2" not in output + hooks.stored_text()
    assert not list(hooks.home.parent.rglob("ai-look-up.json"))


def test_the_key_is_never_shown(hooks):
    hooks.configure(llm_api_key="hunter2")
    assert "llm_api_key = (hidden) (user)" in hooks.command("config")


def test_a_broken_file_is_left_untouched(hooks):
    file = write_settings(hooks.project, b'{\n"a": 1\n"b": 2}')
    assert f"{file}: not valid JSON at 3:1" in hooks.command("config", "set language zh")
    assert file.read_bytes() == b'{\n"a": 1\n"b": 2}'


@pytest.mark.skipif(sys.platform == "win32", reason="uses symbolic links")
def test_a_project_cannot_link_its_file_to_the_users(hooks):
    own = hooks.configure(llm_api_key="hunter2")
    (hooks.project / ".zcode").symlink_to(own.parent)
    assert "Nothing was written" in hooks.command("config", "set language zh")
    assert json.loads(own.read_bytes()) == {"llm_api_key": "hunter2"}


def test_watch_manages_the_installed_watcher(hooks):
    hooks.env["PATH"] += os.pathsep + str(Path(hooks.cli_program).parent)
    hooks.configure(llm_api_key="k", llm_api_base="http://127.0.0.1:9", llm_model="m")
    try:
        assert "is running" in hooks.command("watch", "start")
        assert "Pending requests: 0. Used today: 0 of 50" in hooks.command("watch", "status")
    finally:
        assert "not running" in hooks.command("watch", "stop")
    assert "Usage: /lookup-watch start|stop|status" in hooks.command("watch", "run; ls")


def test_status_advises_a_dismissal_only_for_a_subagent_that_drew_an_alarm(hooks):
    hooks.zcode = False
    hooks.configure(escalate_after_reminders=1)
    hooks.prompt()
    for _ in range(4):
        hooks.send("Stop", agent_id="a1", last_assistant_message="")
    status = hooks.command("status")
    assert ("out of resumes" in status, "lookup-dismiss" in status) == (True, False)
    hooks.spin(agent_id="a2")
    assert "lookup-dismiss" in hooks.command("status")


@pytest.mark.parametrize(("zcode", "prefix"), [(True, ""), (False, "ai-look-up:")])
def test_a_command_is_advised_as_it_is_typed_on_the_host(hooks, zcode, prefix):
    hooks.zcode = zcode
    hooks.configure(escalate_after_reminders=1, stop_after_calls=2)
    hooks.spin()
    write_settings(hooks.project, {"sensitivity": "low"})
    for status in (hooks.command("status"), hooks.cli("status", hooks.session).stdout):
        assert re.search(rf"use /{prefix}lookup-dismiss \d{{4}}\.", status)
        assert f"/{prefix}lookup-config set" in status
    assert f"Usage: /{prefix}lookup-config" in hooks.command("config", "bogus")
