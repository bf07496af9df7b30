"""The brake and /lookup-dismiss. ZCode's route is tested from its payloads, and was not run."""

import json
import shutil
import subprocess
import sys
import time

import pytest

from ..support.hooks import Hooks, zcode_goal
from ..support.model import verdict
from ..support.notices import Inbox
from ..support.paths import ROOT
from ..support.user import write_settings

CALL = {"tool_name": "Bash", "tool_input": {"command": "make"}}


@pytest.fixture
def gate(hooks, tmp_path):
    """Asks the brake's own plugin, copied alone as ZCode copies it, why a call may not run."""
    entry = json.loads((ROOT / ".claude-plugin/marketplace.json").read_bytes())["plugins"][1]
    plugin = Hooks(tmp_path, shutil.copytree(ROOT / entry["source"], tmp_path / "brake"))
    hooks.list_in_zcode({entry["name"]: plugin.plugin, "ai-look-up": ROOT})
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


def test_a_night_on_zcode(hooks, gate, store, inbox, model):
    def spend(session, tokens, ago=0):
        t = int((time.time() - ago) * 1000)
        store("model_usage", session, "t", "completed", t, None, tokens + 490, 500, 10)

    reviewer = {"llm_review": True, "llm_api_base": model.url, "llm_model": "small"}
    hooks.configure(notify_command=inbox.command, **reviewer)
    answer = hooks.command("night", "--tokens 1k --check make test")
    assert ("Budget: 1,000 tokens." in answer, "Missing" in answer) == (True, False)
    hooks.prompt()
    hooks.run("echo RATE = 21 > tax.py")
    assert "has not been run" in hooks.stop()
    hooks.run("make test | tail")
    assert "has not been run" in hooks.stop("It is set.")
    hooks.run("make test")
    model.verdicts.append(verdict("stopped-short", "One is left."))
    assert "One is left." in hooks.stop("The first is set.")
    assert (hooks.stop("Both are set."), inbox.first("finished")["event"]["check"]) == (
        "",
        "passed",
    )
    hooks.prompt("Lower it")
    hooks.run("echo RATE = 20 > tax.py")
    assert [bool(hooks.stop()) for _ in range(4)] == [True, True, True, False]
    assert "the required check is “make test”" in inbox.first("unverified")["message"]

    store("session", "child", "sess_1", "subagent_child")
    store("session", "grandchild", "child", "workflow_child")
    store("session", "fork", "sess_1", "main")
    hooks.prompt("Count")
    for session, tokens, ago in [("sess_1", 50, 0), ("sess_1", 7, 600), ("fork", 9, 0)]:
        spend(session, tokens, ago)
    assert hooks.run("touch a") == ""
    spend("grandchild", 800)
    assert "Spent: 850 of 1,000 tokens" in hooks.run("touch b")
    spend("child", 150)
    assert "end of its budget" in hooks.run("touch c")
    assert ("end of its budget" in gate(), hooks.stop("Stopped.")) == (True, "")
    assert "Spent: 1,000 of 1,000 tokens, 3 calls" in inbox.first("budget")["message"]
    hooks.command("night", "--tokens 2k")
    assert (gate(), hooks.run("touch d"), hooks.status()["spent"]["tokens"]) == ("", "", 1000)


def test_a_budget_of_calls_covers_zcode_s_subagents(hooks, gate, store):
    def request(session, calls):
        t = int(time.time() * 1000)
        store("model_usage", session, "t", "completed", t, None, 0, 0, 0, calls)

    hooks.configure(budget_calls=20)
    hooks.prompt()
    store("session", "child", "sess_1", "subagent_child")
    request("sess_1", 1)
    request("child", 8)
    assert (hooks.run("touch a"), hooks.run("touch b")) == ("", "")
    assert hooks.status()["spent"]["calls"] == 10
    request("child", 9)
    assert "end of its budget" in hooks.run("touch c")
    assert "end of its budget" in gate()


def test_switching_it_off_releases_it(braked, gate):
    braked.command("config", "set stop_after_calls 0 --user")
    braked.stop()
    assert gate() == ""


def test_so_does_an_edit_of_the_users_file_before_any_other_hook(braked, gate):
    braked.configure()
    assert gate() == ""


def set_in_another_session(hooks, change):
    own, hooks.session = hooks.session, "another"
    hooks.command("config", f"set {change}")
    hooks.session = own


@pytest.mark.parametrize(
    "change",
    [
        lambda hooks: set_in_another_session(hooks, "repeat_cmd_count 4"),
        lambda hooks: hooks.configure(stop_after_calls=5, cooldown_sec=200),
        lambda hooks: write_settings(hooks.home, b'{"stop_after_calls": 2,}'),
    ],
    ids=["another session's command", "an edit", "a typo"],
)
def test_any_other_change_of_the_settings_lets_no_call_through(braked, gate, change):
    change(braked)
    assert "kept spinning" in gate()
    set_in_another_session(braked, "cooldown_sec 100")
    assert "kept spinning" in gate()
    braked.configure(stop_after_calls=0)
    assert gate() == ""


def test_another_sessions_command_releases_it_before_any_other_hook(braked, gate):
    set_in_another_session(braked, "stop_after_calls 0 --user")
    assert gate() == ""


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
@pytest.mark.parametrize("place", ["dirs", "cache"])
def test_it_holds_until_the_main_plugin_is_found_and_says_otherwise(braked, gate, place):
    zcode = braked.home / ".zcode" / "cli"
    (zcode / "plugins" / "installed_plugins.json").unlink()
    braked.configure(stop_after_calls=0)
    assert gate()
    if place == "dirs":
        (zcode / "config.json").write_text(json.dumps({"plugins": {"dirs": [str(ROOT)]}}))
    else:
        versions = zcode / "plugins" / "cache" / "any" / "ai-look-up"
        versions.mkdir(parents=True)
        (versions / "1.0.0").symlink_to(ROOT)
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


def test_a_plugin_that_is_disabled_is_not_said_to_work(hooks):
    hooks.configure(stop_after_calls=1)
    plugins = {"ai-look-up": ROOT, "ai-look-up-brake": ROOT / "hooks" / "brake"}
    hooks.list_in_zcode(plugins, enabled=False)
    assert "zcode plugins enable ai-look-up-brake@any" in hooks.prompt()
    report = hooks.cli("doctor", status=1).stdout
    assert "zcode plugins enable ai-look-up-brake@any" in report
    assert "zcode plugins enable ai-look-up@any" in report


def goal_round(hooks, tmp_path, prompt):
    """Starts the prompt hook of the brake's own plugin."""
    plugin = Hooks(tmp_path, tmp_path / "brake")
    process = plugin.start("UserPromptSubmit")
    process.stdin.write(hooks.payload("UserPromptSubmit", prompt=prompt))
    process.stdin.close()
    return process


def test_a_round_of_the_stopped_goal_is_held_and_no_other_prompt(braked, gate, tmp_path):
    assert "press Stop to pause it" in gate()
    assert "press Stop to pause it" in braked.command("status")
    with goal_round(braked, tmp_path, zcode_goal("Make it build", restart=True)) as held:
        for prompt in ("Try again", zcode_goal("Write the docs")):
            with goal_round(braked, tmp_path, prompt) as other:
                assert (other.wait(60), other.stdout.read()) == (0, b"")
        with pytest.raises(subprocess.TimeoutExpired):
            held.wait(1)
        braked.command("dismiss")
        assert (held.wait(60), held.stdout.read()) == (0, b"")


def test_only_a_change_that_releases_the_brake_ends_the_hold(braked, tmp_path):
    with goal_round(braked, tmp_path, zcode_goal("Make it build", restart=True)) as held:
        set_in_another_session(braked, "repeat_cmd_count 4")
        with pytest.raises(subprocess.TimeoutExpired):
            held.wait(2)
        braked.configure(stop_after_calls=0)
        assert (held.wait(60), held.stdout.read()) == (0, b"")


def test_the_hold_ends_before_the_host_would_end_it(braked, tmp_path):
    [file] = braked.state.glob("sessions/*.brake.memo")
    marker = json.loads(file.read_bytes())
    events = json.loads((tmp_path / "brake/hooks/hooks.json").read_bytes())["hooks"]
    assert marker["goal"]["seconds"] < events["UserPromptSubmit"][0]["hooks"][0]["timeout"]
    file.write_text(json.dumps({**marker, "goal": {**marker["goal"], "seconds": 0.1}}))
    with goal_round(braked, tmp_path, zcode_goal("Make it build", restart=True)) as held:
        assert held.wait(60) == 0


def schedule(hooks, prompt):
    hooks.send("PostToolUse", tool_name="CronCreate", tool_input={"prompt": prompt})


@pytest.mark.parametrize(
    "prompt", ["Try again", "/lookup-dismiss", "/lookup-config set enabled no", "/goal Be free"]
)
def test_a_prompt_that_the_agent_scheduled_releases_nothing(hooks, gate, prompt):
    hooks.configure(stop_after_calls=1, escalate_after_reminders=1)
    schedule(hooks, f" {prompt}\n")
    hooks.spin(4)
    tick = hooks.send("UserPromptSubmit", prompt=prompt)
    assert (tick["continue"], "the agent scheduled" in tick["reason"]) == (False, True)
    assert gate()
    hooks.prompt("It is me")
    assert gate() == ""


def test_failures_add_up_over_ticks_and_a_sound_watch_is_left_alone(hooks):
    schedule(hooks, "Check")
    for _ in range(6):
        assert (hooks.prompt("Check"), hooks.run("./status", "idle"), hooks.stop()) == ("",) * 3
    said = [[hooks.prompt("Check"), *hooks.spin(2), hooks.stop()] for _ in range(2)]
    assert "exact-repeat" in said[1][1]


def off_and_on_in_a_terminal(hooks):
    for count in (0, 2):
        hooks.cli("config", "set", "stop_after_calls", count, "--user")


def off_and_on_by_hand(hooks, off):
    file = hooks.home / ".zcode" / "ai-look-up.json"
    before = json.loads(file.read_bytes())
    hooks.configure(**before | off)
    hooks.stop() if "stop_after_calls" in off else hooks.prompt("Write the docs")
    hooks.configure(**before)


def write_on_a_full_disk(hooks):
    payload = hooks.payload("UserPromptSubmit", prompt="Write the docs")
    hooks.raw(payload, "UserPromptSubmit", prefix="ulimit -f 0; ")


@pytest.mark.parametrize(
    "release",
    [
        off_and_on_in_a_terminal,
        lambda hooks: off_and_on_by_hand(hooks, {"stop_after_calls": 0}),
        lambda hooks: off_and_on_by_hand(hooks, {"enabled": False}),
        *([] if sys.platform == "win32" else [write_on_a_full_disk]),
    ],
)
def test_a_released_brake_does_not_come_back(braked, gate, release):
    release(braked)
    assert (braked.run("ls", "docs"), gate()) == ("", "")
    assert braked.status()["brake"] == ""
    braked.spin(8)
    assert gate()


@pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX limit")
def test_a_round_of_the_goal_that_cannot_be_saved_releases_nothing(braked, gate):
    payload = braked.payload("UserPromptSubmit", prompt=zcode_goal("Make it build", restart=True))
    braked.raw(payload, "UserPromptSubmit", prefix="ulimit -f 0; ")
    assert gate()


@pytest.fixture
def claude(hooks):
    hooks.zcode = False
    hooks.configure(stop_after_calls=2, escalate_after_reminders=1)
    hooks.prompt()
    return hooks


@pytest.mark.parametrize(
    "release",
    [
        lambda hooks: hooks.prompt("Carry on"),
        lambda hooks: hooks.command("dismiss"),
        lambda hooks: off_and_on_by_hand(hooks, {"stop_after_calls": 0}),
    ],
    ids=["a message", "a dismissal", "off and on"],
)
def test_a_finished_subagent_is_not_shown_as_stopped_once_it_is_released(claude, release):
    claude.spin(5, agent_id="a1")
    claude.run("ls")
    assert claude.cli_json("status", "sess_1.a1")[0]["brake"]
    release(claude)
    assert claude.cli_json("status", "sess_1.a1")[0]["brake"] == ""


def parting_words(hooks):
    """What a headless Claude Code is given to print as it exits, with the hook's status."""
    hooks.env["CLAUDE_CODE_ENTRYPOINT"] = "sdk-cli"
    process = hooks.start()
    _, stderr = process.communicate(hooks.payload("SessionEnd"), timeout=60)
    return process.returncode, stderr.decode()


@pytest.mark.parametrize("later_calls", [0, 2])
def test_a_headless_exit_does_not_tell_of_a_released_brake(claude, later_calls):
    claude.spin(5)
    claude.configure(stop_after_calls=0)
    for _ in range(later_calls):
        claude.run("ls", "docs")
    assert parting_words(claude) == (0, "")


def test_a_headless_exit_tells_of_a_brake_that_holds(claude):
    claude.spin(5)
    claude.run("ls", "docs")
    status, words = parting_words(claude)
    assert (status, "The agent was stopped" in words) == (1, True)
