"""The brake and /lookup-dismiss. ZCode's route is tested from its payloads, and was not run."""

import json
import shutil

import pytest

from ..support.hooks import Hooks, context, zcode_goal
from ..support.notices import Inbox
from ..support.paths import ROOT
from ..support.user import write_settings

CALL = {"tool_name": "Bash", "tool_input": {"command": "make"}}


@pytest.fixture
def gate(hooks, tmp_path):
    """Asks the brake's own plugin, copied alone as ZCode copies it, why a call may not run."""
    entry = json.loads((ROOT / ".claude-plugin/marketplace.json").read_bytes())["plugins"][1]
    plugin = Hooks(tmp_path, shutil.copytree(ROOT / entry["source"], tmp_path / "brake"))
    hooks.list_in_zcode({entry["name"]: plugin.plugin})
    plugin.env = hooks.env

    def ask(**fields):
        output = plugin.send("PreToolUse", **CALL, **fields).get("hookSpecificOutput", {})
        assert output.get("permissionDecision", "deny") == "deny"
        return output.get("permissionDecisionReason", "")

    return ask


@pytest.fixture
def braked(hooks, gate):
    hooks.configure(stop_after_calls=2, escalate_after_reminders=1)
    hooks.prompt(zcode_goal("Make it build"))
    hooks.spin(4)
    assert gate() == ""
    assert "brake has stopped" in hooks.fail()
    return hooks


def test_on_zcode_each_call_is_denied_until_a_human_writes(braked, gate):
    assert "kept spinning" in gate()
    assert gate(session_id="another") == ""
    own = braked.raw(braked.payload("PreToolUse", **CALL))["hookSpecificOutput"]
    assert own["permissionDecisionReason"] == gate()
    assert braked.stop("") == ""
    restart = braked.send("UserPromptSubmit", prompt=zcode_goal("Make it build", restart=True))
    assert restart["continue"] is False
    assert "kept spinning" in restart["reason"]
    braked.prompt("<task-notification><task-id>b1</task-id></task-notification>")
    braked.command("status")
    assert gate()
    assert braked.prompt("Try the other compiler") == ""
    assert (gate(), braked.fail()) == ("", "")


def test_switching_it_off_releases_it(braked, gate):
    braked.command("config", "set stop_after_calls 0 --user")
    braked.stop()
    assert gate() == ""


def test_a_hook_that_fails_on_the_users_message_does_not_leave_it_on(braked, gate):
    (braked.state / "sessions" / "s-sess_1.json").write_text('{"version": 99}\n{}')
    braked.prompt()
    assert gate() == ""


def test_a_dismissal_releases_it_and_leaves_that_activity_and_the_goal_alone(braked, gate):
    assert "“make”" in braked.command("dismiss")
    assert gate() == ""
    assert set(braked.spin(8)) == {""}
    status = braked.status()
    assert (status["level"], status["goal"]) == (0, "Make it build")
    assert "exact-repeat" in braked.spin(command="cargo build", error="error: no crate")[2]


def test_without_its_plugin_zcode_is_not_said_to_have_a_brake(hooks):
    inbox = Inbox(hooks.home)
    hooks.configure(stop_after_calls=1, escalate_after_reminders=1, notify_command=inbox.command)
    advice = "zcode plugins install ai-look-up-brake@ai-look-up"
    assert advice in hooks.prompt()
    assert "Make no more calls" in hooks.spin(4)[3]
    assert advice in hooks.command("status")
    assert advice in inbox.wait(2)["brake"]["message"]


def test_a_project_cannot_stop_the_agent(hooks, gate):
    write_settings(hooks.project, {"stop_after_calls": 1, "escalate_after_reminders": 1})
    hooks.spin(6)
    assert gate() == ""


def test_a_claude_code_that_reports_no_steps_is_stopped_by_a_call_or_at_the_stop(hooks):
    hooks.zcode = False
    hooks.configure(stop_after_calls=1, escalate_after_reminders=1)
    hooks.spin(4)
    for output in (hooks.send("PostToolUse", **CALL), hooks.send("Stop")):
        assert output["continue"] is False
        assert "decision" not in output
        assert "kept spinning" in output["stopReason"]
    assert context(hooks.send("UserPromptSubmit", prompt="/goal Make it build")) == ""
    assert hooks.send("PostToolUse", **CALL) == {}
