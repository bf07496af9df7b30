"""`config`, `status` and `doctor`."""

import json
import re

import jsonschema
import pytest
from ai_look_up.spec_data import DEFAULTS, PACKAGE

from ..support.paths import ROOT


def test_version_help_and_usage(user):
    assert user.cli("--version").stdout == f"ai-look-up {PACKAGE.version}\n"
    assert "replay" in user.cli("--help").stdout
    for wrong in (
        ["config", "set", "language"],
        ["config", "unset"],
        ["watch", "dance"],
        ["nonsense"],
    ):
        user.cli(*wrong, status=2)


def test_config_sets_shows_and_refuses(user):
    user.cli("config", "set", "repeatWindow=7")
    assert "[gh run view]" in user.cli("config", "set", "pollers", "gh", "run", "view").stdout
    user.env["LOOKUP_LANGUAGE"] = "en"
    assert "env layer overrides" in user.cli("config", "set", "language", "zh", "--user").stdout
    assert user.cli_json("config")[0]["settings"]["repeat_window"] == {
        "value": 7,
        "layer": "project",
    }
    assert "from 2 to 50" in user.cli("config", "set", "repeat_window", "99", status=1).stderr


def test_config_gets_one_value_and_says_what_a_list_replaced(user):
    assert user.cli("config", "get", "repeatWindow").stdout == "5\n"
    assert "On DSH the default is true" in user.cli("config", "get", "llm_review").stderr
    assert "repeat_window?" in user.cli("config", "get", "repeat_windo", status=1).stderr
    user.cli("config", "get", status=2)
    assert "replaces" not in user.cli("config", "set", "pollers", "kubectl get").stdout
    assert "replaces [kubectl get]" in user.cli("config", "set", "pollers", "gh run").stdout
    assert user.cli_json("config", "get", "pollers") == [
        {"key": "pollers", "value": ["gh run"], "layer": "project"}
    ]


def test_a_commands_words_stay_apart_and_its_arguments_are_not_shown(user):
    words = ["apprise", "-t", "a, b", "json://hunter2@localhost"]
    shown = user.cli("config", "set", "--user", "notify_command", "--", *words).stdout
    refused = user.cli("config", "set", "--user", "notify_command", "say 'hunter2", status=1)
    assert "a quote that is not closed" in refused.stderr
    shown += refused.stderr
    stored = json.loads((user.home / ".zcode" / "ai-look-up.json").read_bytes())
    assert stored == {"notify_command": words}
    for more in (["--json"], ["get", "notify_command"], ["get", "notify_command", "--json"]):
        shown += user.cli("config", *more).stdout
    assert "hunter2" not in shown


def test_status_takes_the_beginning_of_an_id(hooks):
    for session in ("sess_abc1", "sess_abd2"):
        hooks.prompt(session_id=session, sessionId=session)
    hooks.fail(session_id="sess_abc1", sessionId="sess_abc1", agent_id="f00d")
    for given, key in (("sess_abc", "sess_abc1"), ("ABD", "sess_abd2"), ("ab.f", "sess_abc1.f00d")):
        assert hooks.cli_json("status", given)[0]["session"] == key
    assert "2 sessions begin with sess_ab" in hooks.cli("status", "sess_ab", status=1).stderr


def test_the_key_is_taken_only_at_the_hidden_prompt(user):
    assert (
        "hidden prompt"
        in user.cli("config", "set", "llm_api_key", "hunter2", "--user", status=1).stderr
    )
    assert "--user" in user.cli("config", "set", "llm_api_key", status=1).stderr
    # Without a terminal of its own, the prompt reads standard input.
    done = user.cli(
        "config", "set", "llm_api_key", "--user", input="hunter2\n", start_new_session=True
    )
    assert json.loads((user.home / ".zcode" / "ai-look-up.json").read_bytes()) == {
        "llm_api_key": "hunter2"
    }
    shown = (
        done.stdout + done.stderr + user.cli("config").stdout + user.cli("config", "--json").stdout
    )
    assert "hunter2" not in shown


def test_status_lists_sessions_and_names_an_unknown_one(hooks):
    hooks.prompt()
    hooks.fail(agent_id="a1")
    assert {each["session"] for each in hooks.cli_json("status")[0]["sessions"]} == {
        "sess_1",
        "sess_1.a1",
    }
    assert re.search("my 项目 +Fix the build", hooks.cli("status").stdout)
    assert "No session ../x" in hooks.cli("status", "../x", status=1).stderr


def test_status_judges_by_the_hosts_variables_and_not_by_its_own(hooks):
    hooks.zcode = False
    hooks.env |= {"LOOKUP_STOP_AFTER_CALLS": "2", "LOOKUP_ESCALATE_AFTER_REMINDERS": "1"}
    hooks.configure(repeat_window=99, llm_review=False)
    hooks.prompt()
    hooks.spin(5)
    hooks.env["LOOKUP_STOP_AFTER_CALLS"] = "0"
    del hooks.env["LOOKUP_ESCALATE_AFTER_REMINDERS"]
    status = hooks.status()
    assert (status["state"], status["final_level"], len(status["problems"])) == ("brake", 1, 1)


def test_status_lists_a_session_by_its_id_however_random_that_looks(hooks):
    for hooks.session in ("ses_d3a9b0f8bffeW89a8PwLVOZfq7", "ses_d3a7f9be1ffeTjsryIALuytGmJ"):
        hooks.prompt()
        assert hooks.session in hooks.cli("status").stdout
    assert "***" not in hooks.cli("status", "ses_d3a", status=1).stderr


def test_the_schema_takes_the_defaults_and_refuses_a_bad_value():
    schema = json.loads((ROOT / "settings.schema.json").read_bytes())
    jsonschema.validate(DEFAULTS, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"repeat_window": 1}, schema)


def test_build_will_not_write_among_other_files(user):
    (user.project / "package.json").write_text("mine")
    assert "holds other files" in user.cli("build", "--out", ".", status=1).stderr
    assert (user.project / "package.json").read_text() == "mine"
