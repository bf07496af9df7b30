"""The reviewer that needs no key, through a real Claude Code's own command line."""

import json
import os

import pytest

from ..support.claude import Claude, spin
from ..support.model import Reply, after, call, kinds, verdict
from ..support.paths import NODE_TOOLS
from ..support.user import write_settings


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
    model.verdicts += [Reply("Credit is too low", status=status)] * 5
    model.script(*spin(), once_answered(claude))
    claude.ask()
    assert "Credit is too low" in claude.status()["verdicts"][0]["error"]


def test_doctor_and_replay_take_the_same_route(claude, model):
    model.script(*spin())
    claude.ask()
    claude.env["PATH"] += os.pathsep + str(NODE_TOOLS)
    assert "at most 1 requests to Claude Code" in claude.cli("replay", "--review").stderr
    assert len(model.reviews) == 1
    claude.configure(llm_review=True)
    report = claude.cli("doctor", "--endpoint", status=1).stdout
    assert "Claude Code answered with a verdict" in report
    assert "caught 0 of 3 spins" in report
