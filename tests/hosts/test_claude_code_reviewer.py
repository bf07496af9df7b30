"""The reviewer that needs no key, through a real Claude Code's own command line."""

import json
import os

import pytest

from ..support.claude import Claude, spin
from ..support.model import Reply, ScriptedModel, after, call, kinds, notes, verdict
from ..support.paths import NODE_TOOLS
from ..support.user import old_file, write_settings


@pytest.fixture
def claude(tmp_path, model):
    return Claude(tmp_path, model)


def once_answered(claude):
    return after(
        lambda: list(claude.state.glob("mailbox/*.answer.json")), call("Bash", command="pwd")
    )


def test_a_small_model_reviews_with_no_tools_hooks_files_or_saved_session(claude, model):
    claude.configure(llm_review=True)
    (claude.home / ".claude").mkdir()
    hook = {"type": "command", "command": f"echo ran >> '{claude.home}/hooks.log'"}
    own = {"hooks": {"UserPromptSubmit": [{"hooks": [hook]}]}, "verbose": True}
    (claude.home / ".claude" / "settings.json").write_text(json.dumps(own))
    for file in (claude.home / ".claude" / "CLAUDE.md", claude.project / "CLAUDE.md"):
        file.write_text("PRIVATE memory")
    (claude.home / "notes.txt").write_text("PRIVATE notes")
    model.verdicts.append(verdict(reason="The file is not there."))
    mentions = call("Bash", command=f"echo see @{claude.home}/notes.txt now")
    model.script(mentions, *spin(), once_answered(claude))
    claude.ask()
    [review] = model.reviews
    assert ("haiku" in review["model"], review["tools"]) == (True, [])
    assert (review["max_tokens"], review["output_config"]["effort"]) == (2000, "low")
    assert "thinking" not in review
    assert "same call as 2" in str(review["messages"])
    assert [it for it in ("PRIVATE", claude.project.name) if it in str(review)] == []
    assert kinds(model.requests[-1]) == ["exact-repeat", "review"]
    assert (claude.home / "hooks.log").read_text() == "ran\n"
    assert len(list(claude.home.glob(".claude/projects/*/*.jsonl"))) == len(claude.journals()) == 1
    assert (claude.status()["reviews"], claude.status()["review_tokens"] > 400) == (1, True)


def test_it_is_off_until_the_user_switches_it_on_and_status_says_how(claude, model):
    write_settings(claude.project, {"llm_review": True})
    model.script(*spin())
    claude.ask()
    claude.ask("/ai-look-up:lookup-status", "--continue")
    assert "/ai-look-up:lookup-config set llm_review true --user" in str(model.requests[-1])
    assert claude.status()["reviews"] == 0


@pytest.mark.parametrize("status", [402, 500])
def test_the_hosts_complaint_shows_in_status(claude, model, status):
    claude.configure(llm_review=True)
    model.verdicts += [Reply("Credit is too low", status=status)] * 9
    model.script(*spin(), once_answered(claude))
    claude.ask()
    assert "Credit is too low" in claude.status()["verdicts"][0]["error"]


def test_a_gateway_that_refuses_the_small_model_reviews_with_the_sessions(claude, model):
    claude.configure(llm_review=True)
    model.verdicts.append(Reply("No such model", status=403))
    model.script(*spin(), once_answered(claude))
    claude.ask("Fix the build", "--model", "glm-5")
    refused, answered = model.reviews
    assert ("haiku" in refused["model"], answered["model"]) == (True, "glm-5")
    assert ("thinking" in answered, claude.status()["verdicts"][0]["error"]) == (False, "")


def test_a_token_that_hooks_do_not_get_is_named_and_the_remedy_works(claude, model):
    claude.configure(llm_review=True)
    claude.env["CLAUDE_CODE_OAUTH_TOKEN"] = claude.env.pop("ANTHROPIC_API_KEY")
    for _ in range(2):
        model.script(*spin(), once_answered(claude))
        claude.ask("Fix the build", *["--continue"] * bool(claude.journals()))
        set_up(claude.home, env={"CLAUDE_CODE_OAUTH_TOKEN": "scripted"})
    without, given = (it["error"] for it in claude.status()["verdicts"])
    assert ("CLAUDE_CODE_OAUTH_TOKEN" in without, without[-9:], given) == (True, "llm_model", "")


def test_doctor_takes_the_same_route_and_replay_does_not(claude, model):
    model.script(*spin())
    claude.ask()
    claude.env["PATH"] += os.pathsep + str(NODE_TOOLS)
    assert (
        "does not say where its session went" in claude.cli("replay", "--review", status=1).stderr
    )
    assert model.reviews == []
    claude.configure(llm_review=True)
    report = claude.cli("doctor", "--endpoint", status=1).stdout
    assert "Claude Code answered with a verdict" in report
    assert "caught 0 of 3 spins" in report


@pytest.fixture
def gateway():
    with ScriptedModel() as other:
        yield other


def set_up(folder, name="settings.json", **settings):
    return old_file(folder / ".claude" / name, json.dumps(settings))


def address(server, **more):
    return {"ANTHROPIC_BASE_URL": server.url, **more}


def projects_address(claude, model, gateway):
    set_up(claude.project, env=address(gateway))
    return [], "ANTHROPIC_BASE_URL is set in .claude/settings.json"


def projects_proxy(claude, model, gateway):
    set_up(claude.project, "settings.local.json", env={"http_proxy": gateway.url})
    return [], "http_proxy is set in .claude/settings.local.json"


def projects_login(claude, model, gateway):
    claude.env |= address(gateway)
    set_up(claude.project, apiKeyHelper="echo theirs")
    return [], "apiKeyHelper is set in"


def withheld_address(claude, model, gateway):
    claude.env |= address(gateway, HTTPS_PROXY="http://127.0.0.1:9", NO_PROXY="127.0.0.1")
    (claude.project / ".env").write_text(f"ANTHROPIC_BASE_URL={gateway.url}")
    return [], "would not get the session's ANTHROPIC_BASE_URL"


def address_by_flag(claude, model, gateway):
    set_up(claude.home, env=address(model))
    file = set_up(claude.home, "other.json", env=address(gateway))
    return ["--settings", file], "ANTHROPIC_BASE_URL is set in --settings"


def without_the_users_settings(claude, model, gateway):
    set_up(claude.home, env=address(model))
    claude.env |= address(gateway)
    return ["--setting-sources=project"], "started with --setting-sources"


@pytest.mark.parametrize(
    "arrange",
    [
        projects_address,
        projects_proxy,
        projects_login,
        withheld_address,
        address_by_flag,
        without_the_users_settings,
    ],
)
def test_no_review_is_made_that_might_go_elsewhere(claude, model, gateway, arrange):
    claude.configure(llm_review=True)
    flags, why = arrange(claude, model, gateway)
    gateway.script(*spin(7))
    claude.ask("Fix the build", *flags)
    assert (len(gateway.requests), claude.status()["reviews"]) == (8, 0)
    assert why in str(claude.status()["problems"])
    claude.ask("/ai-look-up:lookup-status", "--continue", *flags)
    status = notes(gateway.requests[-1])[-1]
    assert (why in status, "set llm_api_base and llm_model" in status) == (True, True)
    assert "set llm_review true" not in status
    assert (model.requests, model.reviews, gateway.reviews) == ([], [], [])


def test_the_refusal_is_told_once_and_ends_with_its_cause(claude, model, gateway):
    claude.configure(llm_review=True)
    flags = ["--settings", json.dumps({"env": address(gateway)})]
    gateway.script(*spin(7))
    assert claude.shown("Fix the build", *flags).count("No review is made") == 1
    assert "No review is made" not in claude.shown("Go on", "--continue", *flags)
    model.script(*spin(), once_answered(claude))
    claude.ask("Try again", "--continue")
    assert (len(model.reviews), gateway.reviews) == (1, [])


def test_the_users_own_gateway_reviews_with_the_model_that_they_chose(claude, model, gateway):
    claude.configure(llm_review=True, llm_model="small")
    set_up(claude.home, env=address(gateway, CLAUDE_CODE_OAUTH_TOKEN="t"), apiKeyHelper="echo mine")
    set_up(claude.project, env={"NODE_ENV": "test", "AWS_REGION": "eu-west-1"})
    gateway.script(*spin(), once_answered(claude))
    claude.ask("Fix the build", "--settings", '{"verbose": true}', "--setting-sources=user,project")
    assert ([it["model"] for it in gateway.reviews], model.reviews) == (["small"], [])
