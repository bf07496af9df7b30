"""The hooks in a real Claude Code, which speaks nearly ZCode's protocol."""

import json

import pytest

from ..support.checkout import copy_checkout
from ..support.claude import Claude
from ..support.model import Reply, call, kinds, notes, verdict
from ..support.waiting import until

STALL = Reply(reasoning="The answer is 4")


@pytest.fixture
def claude(tmp_path, model):
    return Claude(tmp_path, model)


def spin(times=3):
    return [
        call("Bash", command="cat missing.txt", description=f"Try {index}")
        for index in range(times)
    ]


def test_installed_from_the_marketplace_it_catches_a_spin_and_leaves_healthy_work_alone(
    claude, model
):
    claude.run("plugin", "marketplace", "add", copy_checkout(claude.home / "marketplace"))
    claude.run("plugin", "install", "ai-look-up@ai-look-up")
    for content in "abcd":
        model.script(call("Write", file_path=str(claude.project / "a.txt"), content=content))
        model.script(call("Bash", command="cat a.txt; exit 1"))
    model.script(call("Bash", command="ls"), *spin())
    claude.ask(plugin=None)
    assert [kinds(request) for request in model.requests] == [[]] * 12 + [["exact-repeat"]]
    report = claude.cli("doctor").stdout
    assert "[ok] Installed for Claude Code" in report
    assert "[ok] The hook line caught a spin" in report
    claude.run("plugin", "uninstall", "ai-look-up@ai-look-up")
    assert "was not found" in claude.cli("doctor").stdout


def test_the_final_level_is_shown_to_the_user(claude, model):
    model.script(*spin(9))
    events = claude.ask("Fix it", "--output-format", "stream-json", "--verbose").splitlines()
    shown = [event for event in map(json.loads, events) if event["type"] == "system"]
    assert "The agent looks stuck" in json.dumps(shown)


def test_a_stall_is_resumed(claude, model):
    # The host retries once by itself before it runs the Stop hook.
    model.script(STALL, STALL, Reply("4"))
    assert claude.ask().strip() == "4"
    assert "continue" in kinds(model.requests[-1])
    [replayed] = claude.cli_json("replay")
    assert replayed["stalls"] == {"scripted": 1}


def test_a_subagent_has_its_own_state(claude, model):
    child = call(
        "Agent",
        description="Search",
        prompt="Find the needle",
        subagent_type="general-purpose",
        run_in_background=False,
    )
    model.script(*spin(2), child)
    model.script(*spin(), task="Find the needle")
    claude.ask()
    assert [kinds(request) for request in model.seen["Find the needle"]] == [
        [],
        [],
        [],
        ["exact-repeat"],
    ]
    assert kinds(model.requests[-1]) == []
    assert sorted(len(each["reminders"]) for each in claude.cli_json("replay")) == [0, 1]


def test_a_verdict_reaches_the_next_request(claude, model):
    claude.configure(llm_review=True, llm_api_key="k", llm_api_base=model.url)
    model.verdicts.append(verdict())
    later = call("Bash", command="pwd")
    later.before = lambda: until(lambda: list(claude.state.glob("mailbox/*.answer.json")))
    model.script(*spin(), later)
    claude.ask()
    assert kinds(model.requests[-1]) == ["exact-repeat", "review"]


def test_the_four_commands(claude, model):
    model.script(*spin(2))
    claude.ask()
    for line, expected in [
        ("status", "2 calls, 0 modifications, 2 failures"),
        ("config set cooldown_sec 60", "Set cooldown_sec to 60"),
        ("watch status", "watcher is not"),
        ("review", "Goal: “Fix the build”"),
    ]:
        if line == "review":
            model.script(*spin(1))
        claude.ask(f"/ai-look-up:lookup-{line}", "--continue")
        assert expected in "".join(notes(model.requests[-1]))
    assert kinds(model.requests[-1])[-1] == "exact-repeat"
    assert claude.cli_json("replay")[0]["reminders"][0]["call"] == 3
