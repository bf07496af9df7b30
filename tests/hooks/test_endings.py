"""When an ending reaches the person, and what a subagent adds to it, through the real hooks."""

import json
import os
import time

import pytest

from ..support.logs import Transcript
from .test_stops import SECOND, has_left

RED = "FAILED t.py::test_vat\n1 failed, 30 passed in 1s"


@pytest.fixture
def claude(hooks, inbox):
    hooks.zcode = False
    hooks.configure(notify_command=inbox.command)
    return hooks


def send(hooks, event, **fields):
    """Claude Code loads both files of hooks."""
    own = json.loads((hooks.plugin / "hooks" / "claude-code.json").read_text())["hooks"]
    hooks.file = "claude-code.json" if event in own else "hooks.json"
    hooks.send(event, **fields)
    hooks.file = "hooks.json"


def test_by_day_only_what_has_had_no_reply_is_told(hooks, inbox):
    hooks.configure(notify_command=inbox.command)
    hooks.prompt()
    hooks.stop("YAML or TOML?")
    hooks.prompt("TOML")
    hooks.run("echo 1 > tax.py")
    hooks.fail("pytest", RED)
    assert hooks.stop("All tests pass.") == ""
    assert (hooks.status()["ending"], inbox.events()) == ("unverified", [])
    hooks.configure(notify_command=inbox.command, silence_minutes=SECOND)
    event = inbox.wait(1)["unverified"]["event"]
    assert (event["check"], event["weakened"]) == ("failed", False)
    assert has_left(hooks)


@pytest.mark.parametrize(("reason", "told"), [("clear", []), ("other", ["waiting"])])
def test_an_exit_tells_at_once_and_a_new_session_never(claude, inbox, reason, told):
    claude.prompt()
    claude.stop("YAML or TOML?")
    send(claude, "SessionEnd", reason=reason)
    assert has_left(claude)
    assert (list(inbox.wait(len(told))), claude.status()["ending"]) == (told, "waiting")


def test_an_error_whose_hook_was_ended_is_read_from_the_transcript(claude, inbox):
    log = Transcript(claude.session, time.time()).user(0, "Fix the build")
    log.says(1, "API Error: 402", model="<synthetic>", isApiErrorMessage=True)
    claude.prompt()
    send(claude, "SessionEnd", reason="other", transcript_path=str(log.save(claude.project)))
    assert inbox.wait(1)["error"]["event"]["error"] == "API Error: 402"


@pytest.mark.parametrize(("fails", "ending"), [(True, "unverified"), (False, "finished")])
def test_a_subagents_changes_and_checks_are_its_parents(claude, inbox, fails, ending):
    claude.prompt()
    claude.run("echo 1 > tax.py", agent_id="a1")
    if fails:
        claude.fail("pytest", RED, agent_id="a1")
    send(claude, "SubagentStop", agent_id="a1", last_assistant_message="Shall I go on?")
    claude.stop("Done. Anything else?")
    listed = claude.cli_json("status")[0]["sessions"]
    assert [(it["ending"], it["urgent"]) for it in listed] == [(ending, fails), (ending, False)]
    send(claude, "SessionEnd", reason="other")
    assert has_left(claude)
    assert list(inbox.wait(int(fails))) == [ending] * fails


@pytest.mark.parametrize("is_alive", [False, True])
def test_a_host_that_dies_while_a_subagent_asks_is_silent(claude, inbox, is_alive):
    claude.env |= {"CLAUDE_PID": str(os.getpid())} if is_alive else {}
    claude.prompt()
    asked = {"tool_name": "Bash", "tool_input": {"command": "rm -r build"}}
    send(claude, "PermissionRequest", agent_id="a1", **asked)
    claude.configure(notify_command=inbox.command, silence_minutes=SECOND / 2)
    inbox.first("waiting")
    if is_alive:
        time.sleep(2)
        send(claude, "SessionEnd", reason="prompt_input_exit")
    assert has_left(claude)
    assert sorted(inbox.wait(2 - is_alive)) == ["silent", "waiting"][is_alive:]
