"""The hooks in a real Claude Code, which speaks nearly ZCode's protocol."""

import pytest

from ..support.checkout import copy_checkout
from ..support.claude import Claude, spin, subagent
from ..support.model import Reply, batch, call, kinds, notes, verdict
from ..support.paths import ROOT
from ..support.waiting import until

STALL = Reply(reasoning="The answer is 4")


@pytest.fixture
def claude(tmp_path, model):
    return Claude(tmp_path, model)


def test_installed_from_the_marketplace_it_catches_a_spin_and_leaves_healthy_work_alone(
    claude, model
):
    assert "without quotes" not in claude.run("plugin", "validate", ROOT)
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
    assert "was not found" in claude.cli("doctor", status=1).stdout


def test_refused_and_denied_calls_count_and_parallel_failures_count_as_one(claude, model):
    file = claude.project / "a.txt"
    file.write_text("a")
    failures = [call("Bash", command=f"cat {name}") for name in ("one", "two", "three", "four")]
    edit = call("Edit", file_path=str(file), old_string="absent", new_string="b")
    denied = call("Write", file_path=str(claude.project / "b.txt"), content="b")
    model.script(batch(*failures), call("Read", file_path=str(file)), edit, edit, edit)
    model.script(call("Bash", command="ls"), denied)
    claude.ask(tools="Bash,Read")
    assert [len(kinds(request)) for request in model.requests[:6]] == [0] * 5 + [1]
    assert "String to replace not found" in notes(model.requests[5])[0]
    assert "tool_use_error" not in notes(model.requests[5])[0].partition("Goal:")[0]
    status = claude.status()
    assert (status["calls"], status["failures"], status["problems"]) == (10, 8, [])
    assert [row["type"] for row in claude.journals()[0][-2:]] == ["stop", "exit"]


def test_words_that_repeat_within_a_turn_are_heard(claude, model):
    for index in range(10):
        step = call("Bash", command=f"true {index}")
        step.text = "I will now check the build configuration again to find out why it fails."
        model.script(step)
    claude.configure(disabled_triggers=["similar-repeat", "same-result", "no-progress"])
    claude.ask()
    assert "repeated-text" in kinds(model.requests[-1])


def test_a_goal_replaces_the_task_and_stands_until_it_is_cleared(claude, model):
    task = "Now write a migration guide for everyone who used the old report. " * 8
    claude.ask("Explain the README")
    claude.ask("/goal Make the report run", "--continue")
    assert claude.status()["goal"] == "Make the report run"
    claude.ask("/goal clear", "--continue")
    claude.ask(task, "--continue")
    assert claude.status()["goal"].startswith("Now write")


def test_a_structured_answer_is_no_stall(claude, model):
    model.script(call("StructuredOutput", sum=4))
    schema = '{"type": "object", "properties": {"sum": {"type": "number"}}}'
    assert claude.ask("Add", "--json-schema", schema).strip() == '{"sum":4}'
    assert claude.status()["resumes"] == 0


def test_a_stall_is_resumed(claude, model):
    # The host retries once by itself before it runs the Stop hook.
    model.script(STALL, STALL, Reply("4"))
    assert claude.ask().strip() == "4"
    assert "continue" in kinds(model.requests[-1])
    [replayed] = claude.cli_json("replay", "--simulate")
    assert replayed["stalls"] == {"scripted": 1}


def test_a_subagent_has_its_own_state_and_goal_and_is_resumed(claude, model):
    model.script(*spin(2), subagent("Find the needle"))
    model.script(*spin(), STALL, STALL, Reply("Under the hay"), task="Find the needle")
    claude.ask()
    asked = model.seen["Find the needle"]
    assert [kinds(request) for request in asked[:4]] == [[], [], [], ["exact-repeat"]]
    assert "Goal: “Find the needle”" in notes(asked[3])[0]
    assert "continue" in kinds(asked[-1])
    assert "Under the hay" in str(model.requests[-1]["messages"])
    own, child = claude.journals()
    assert (child[0]["parent"], child[0]["name"]) == (own[0]["session"], "Search")
    assert child[-1]["type"] == "stop"
    assert kinds(model.requests[-1]) == []
    assert sorted(len(each["reminders"]) for each in claude.cli_json("replay", "--simulate")) == [
        0,
        1,
    ]


def test_a_verdict_reaches_the_next_request(claude, model):
    claude.configure(llm_review=True, llm_api_key="k", llm_api_base=model.url, llm_model="m")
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
    assert claude.cli_json("replay", "--simulate")[0]["reminders"][0]["call"] == 3
