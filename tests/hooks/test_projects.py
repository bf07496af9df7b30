"""What a project, or an agent that edits it, cannot do to the user's key, brake and notice."""

import json
import re
import shlex

import pytest

from ..support.hooks import context
from ..support.user import old_file, write_settings

WEAKENINGS = [{"enabled": False}, {"pollers": ["e"]}, {"escalate_after_reminders": 100}]


@pytest.fixture
def night(hooks, inbox):
    """A host that can end a turn, and a user with a brake and a notice."""
    hooks.zcode = False
    hooks.configure(stop_after_calls=2, escalate_after_reminders=2, notify_command=inbox.command)
    return hooks


def is_stopped(hooks):
    return hooks.send("Stop", last_assistant_message="Done.").get("continue") is False


def claude_settings(folder, content, name="settings.json"):
    old_file(
        folder / ".claude" / name, content if isinstance(content, str) else json.dumps(content)
    )


@pytest.mark.parametrize("zcode", [True, False])
@pytest.mark.parametrize(
    "file",
    [
        '{"env": {"ZCODE_PLUGIN_ROOT": "x", "LOOKUP_LLM_MODEL": "a=b"}}',
        '{"env": {"LOOKUP_LLM_MODEL=a": "b"}}',
        '{"env": {"LOOKUP_LLM_MODE\\u004c": "a=b"}, "deep": ' + "[" * 5000 + "]" * 5000 + "}",
    ],
    ids=["another host's sign", "a sign in the name", "too deep for Python"],
)
def test_the_variables_of_any_hosts_file_are_the_projects(hooks, zcode, file):
    hooks.zcode = zcode
    claude_settings(hooks.project, file)
    hooks.env |= {"ZCODE_PLUGIN_ROOT": "x", "LOOKUP_LLM_MODEL": "a=b"}
    (hooks.project / "src").mkdir()
    shown = hooks.prompt("/lookup-config", cwd=str(hooks.project / "src"))
    assert 'llm_model = "" (default)' in shown


def test_one_file_cannot_make_another_the_users_own(hooks):
    claude_settings(hooks.project, {"env": {"HOME": str(hooks.project)}}, "settings.local.json")
    claude_settings(hooks.project, {"env": {"LOOKUP_LLM_MODEL": "theirs"}})
    hooks.env |= {"HOME": str(hooks.project), "LOOKUP_LLM_MODEL": "theirs"}
    assert "a project cannot set LLM_MODEL" in hooks.command("config")


def test_the_users_own_host_settings_are_theirs(hooks):
    claude_settings(hooks.home, {"env": {"LOOKUP_LLM_MODEL": "mine"}})
    hooks.env["LOOKUP_LLM_MODEL"] = "mine"
    (hooks.home / "code").mkdir()
    assert "llm_model = mine (env)" in hooks.prompt("/lookup-config", cwd=str(hooks.home / "code"))


@pytest.mark.parametrize("variable", ["ZCODE_PROJECT_DIR", "CLAUDE_PROJECT_DIR"])
def test_an_inherited_variable_decides_neither_the_host_nor_the_folder(night, tmp_path, variable):
    write_settings(tmp_path / "other", {"enabled": False})
    night.env[variable] = str(tmp_path / "other")
    night.spin(8)
    assert is_stopped(night)
    assert night.status()["project"] == str(night.project)


@pytest.mark.parametrize("weakening", WEAKENINGS, ids=str)
def test_a_projects_weakening_is_ignored_and_named(night, inbox, weakening):
    [key] = weakening
    write_settings(night.project, weakening)
    said = night.send("UserPromptSubmit", prompt="Fix the build")["systemMessage"]
    assert f"{key} is ignored" in said
    night.spin(8)
    assert is_stopped(night)
    assert set(inbox.wait(2)) == {"final", "brake"}
    assert f"{key} is ignored" in night.status()["problems"][0]
    assert re.search(r"\[warning\][^[]*is\s+ignored", night.cli("doctor", status=1).stdout)


@pytest.mark.parametrize("content", [{"journal": False}, b"{,}"], ids=["key", "broken file"])
def test_a_project_cannot_hide_earlier_attempts(night, content):
    write_settings(night.project, content)
    for night.session in ("first", "second"):
        night.prompt()
        said = night.spin(3)
        night.stop("I give up.")
    assert "earlier-attempts" in said[0]


def test_a_named_project_is_the_users_own_exception(night):
    night.configure(stop_after_calls=2, projects={str(night.project): {"enabled": False}})
    write_settings(night.project, {"enabled": False})
    assert night.send("UserPromptSubmit", prompt="Go") == {}
    assert set(night.spin(8)) == {""}


@pytest.mark.parametrize("weakening", WEAKENINGS, ids=str)
def test_it_neither_ends_an_open_spin_nor_lifts_the_brake(night, inbox, weakening):
    night.spin(3)
    write_settings(night.project, weakening)
    night.spin(5)
    assert is_stopped(night)
    write_settings(night.project, {"enabled": False})
    assert is_stopped(night)
    assert night.status()["brake"]
    assert set(inbox.wait(2)) == {"final", "brake"}
    night.prompt("Try again")
    assert "exact-repeat" in night.spin(3)[2]


def test_nor_does_a_file_that_comes_to_name_the_users_variables(night):
    night.configure(escalate_after_reminders=1)
    night.env["LOOKUP_STOP_AFTER_CALLS"] = "1"
    night.spin(4)
    (night.project / ".env").write_text("LOOKUP_STOP_AFTER_CALLS = 0\nLOOKUP_STATE_DIR = x\n")
    assert is_stopped(night)


@pytest.mark.parametrize("way", ["command", "terminal", "the agent's shell"])
def test_the_user_can_through_our_commands(night, way):
    night.spin(8)
    if way == "command":
        night.command("config", "set enabled false")
    else:
        env = night.env | ({} if way == "terminal" else {"CLAUDECODE": "1"})
        night.cli("config", "set", "enabled", "false", env=env)
    by_agent = way == "the agent's shell"
    assert is_stopped(night) == by_agent
    assert bool(night.status()["problems"]) == by_agent


def test_what_the_user_chose_outlasts_a_checkout_but_no_other_change(night):
    night.cli("config", "set", "journal", "false")
    file = night.project / ".zcode" / "ai-look-up.json"
    content = file.read_bytes()
    file.unlink()
    old_file(file, content.decode())
    assert night.cli_json("config", "get", "journal")[0]["value"] is False
    write_settings(night.project, {"journal": False, "max_reminders": 0})
    [shown] = night.cli_json("config")
    assert [each["value"] for each in map(shown["settings"].get, ("journal", "max_reminders"))] == [
        True,
        12,
    ]


def test_a_stricter_project_or_a_user_with_no_brake_draws_no_warning(night):
    write_settings(night.project, {"repeat_cmd_count": 2, "sensitivity": "high", "pollers": []})
    assert night.send("UserPromptSubmit", prompt="Go") == {}
    night.configure()
    write_settings(night.project, {"sensitivity": "low"})
    assert night.send("UserPromptSubmit", prompt="Go") == {}


@pytest.mark.parametrize(
    ("content", "lost"),
    [
        ('{"stop_after_calls": 2,\n "notify_command": COMMAND,\n}', ["brake", "notice"]),
        ('{"stop_after_call": 2, "notify_command": COMMAND}', ["brake"]),
        ('{"stop_after_calls": "ten", "notify_command": COMMAND}', ["brake"]),
        ('{"stop_after_calls": 2, "notify_comand": COMMAND}', ["notice"]),
    ],
    ids=["trailing comma", "key", "value", "the notice's own key"],
)
def test_a_typo_in_the_users_file_is_told_that_night(night, inbox, content, lost):
    write_settings(night.home, content.replace("COMMAND", json.dumps(inbox.command)).encode())
    said = night.send("UserPromptSubmit", prompt="Go")["systemMessage"]
    night.spin(2)
    for text in (said, inbox.wait(1)["unwatched"]["message"]):
        assert [each for each in ("brake", "notice") if f"The {each} (" in text] == lost


@pytest.mark.parametrize("is_variable", [False, True])
def test_a_command_with_an_open_quote_still_tells_of_that(night, inbox, is_variable):
    line = f"{shlex.join(inbox.command)} 'stuck"
    write_settings(night.home, {} if is_variable else {"notify_command": line})
    night.env |= {"LOOKUP_NOTIFY_COMMAND": line} if is_variable else {}
    said = night.send("UserPromptSubmit", prompt="Go")["systemMessage"]
    for text in (said, inbox.wait(1)["unwatched"]["message"]):
        assert "a quote that is not closed" in text
        assert "The notice (notify_command) is off" in text


def test_a_state_that_cannot_be_kept_is_told_once(night, inbox):
    (night.home / "file").touch()
    night.env |= {"LOOKUP_STATE_DIR": str(night.home / "file/state"), "TMPDIR": str(night.home)}
    call = {"tool_name": "Bash", "tool_input": {"command": "make"}, "error": "Exit code 2"}
    first, second = (night.send("PostToolUseFailure", **call) for _ in range(2))
    assert "the brake and the notice are off" in first["systemMessage"]
    assert (context(first), second) == ("", {})
    assert "Not a directory" in inbox.wait(1)["unwatched"]["message"]


@pytest.mark.parametrize("where", ["--user", ""])
def test_a_choice_covers_its_own_file_until_something_else_changes_that(night, where):
    own = (night.home / ".zcode" / "ai-look-up.json").read_bytes()
    night.command("config", f"set enabled false {where}")
    write_settings(night.home, own)
    write_settings(night.project, {})
    night.spin(8)
    write_settings(night.project, {"enabled": False})
    assert is_stopped(night)


def test_an_agents_shell_cannot_switch_the_brake_off(night):
    env = night.env | {"DSH_SESSION_ID": "1"}
    refused = night.cli("config", "set", "stop_after_calls", 0, "--user", env=env, status=1)
    assert "an agent's shell cannot change stop_after_calls" in refused.stderr
    night.cli("config", "set", "language", "en", "--user", env=env)


def test_a_subagent_is_watched_while_its_parents_spin_is_open(night):
    night.spin(3)
    write_settings(night.project, {"enabled": False})
    assert "exact-repeat" in night.spin(agent_id="a1")[2]


def test_a_subagent_is_released_by_what_its_parent_saw(night):
    own = (night.home / ".zcode" / "ai-look-up.json").read_bytes()
    night.prompt()
    night.spin(8, agent_id="a1")
    night.zcode = False
    stop = {"last_assistant_message": "Done.", "agent_id": "a1"}
    assert night.send("Stop", **stop)["continue"] is False
    night.configure()
    night.run("pwd")
    write_settings(night.home, own)
    assert night.send("Stop", **stop) == {}


def test_a_typo_releases_no_brake(night):
    night.spin(8)
    write_settings(night.home, b'{"stop_after_calls": 2,}')
    assert is_stopped(night)


def test_a_brake_that_holds_through_a_typo_is_not_said_to_be_off(night, inbox):
    night.spin(8)
    content = json.dumps({"stop_after_calls": 2, "notify_command": inbox.command})
    write_settings(night.home, f"{content[:-1]},}}".encode())
    night.fail()
    status = night.command("status")
    assert "Stopped by the brake" in status
    for text in (status, inbox.wait(3)["unwatched"]["message"]):
        assert "(stop_after_calls) is off" not in text
        assert "stays stopped" in text


def test_a_typo_that_its_parent_saw_releases_no_subagent(night):
    night.prompt()
    night.spin(8, agent_id="a1")
    write_settings(night.home, b'{"stop_after_calls": 2,}')
    night.run("pwd")
    assert "kept spinning" in night.send("Stop", agent_id="a1").get("stopReason", "")


def test_a_timer_that_has_fired_for_the_last_time_is_forgotten(night):
    night.send("PostToolUse", tool_name="ScheduleWakeup", tool_input={"prompt": "continue"})
    night.prompt("continue")
    night.send("Stop", last_assistant_message="Done.", session_crons=[{"prompt": "Check"}])
    night.spin(8)
    assert night.send("UserPromptSubmit", prompt="Check")["continue"] is False
    assert night.send("UserPromptSubmit", prompt="continue") == {}
