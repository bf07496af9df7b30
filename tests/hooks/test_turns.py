"""Goals, the agent's own words, time and language, through the real hook lines."""

import json

from ai_look_up.storage.formats import write_record
from ai_look_up.storage.records import read_record

from ..support.hooks import context, zcode_goal

SAME = "The build configuration still looks right to me, and yet the build fails."


def test_zcodes_goal_replaces_the_task_and_its_checker_is_no_human(hooks):
    hooks.prompt("Explain the README")
    hooks.prompt(zcode_goal("Make a &lt; b hold"))
    hooks.spin(2)
    hooks.stop()
    hooks.prompt(zcode_goal("Make a &lt; b hold", restart=True))
    assert "exact-repeat" in hooks.fail()
    assert hooks.status()["goal"] == "Make a < b hold"


def say_the_same(hooks):
    for _ in range(8):
        assert hooks.stop(SAME) == ""
        if hooks.status()["reminded"]:
            return
    raise AssertionError("no reminder")


def test_repeated_words_wait_for_the_turn_that_the_host_starts(hooks):
    hooks.prompt(zcode_goal("Make it build"))
    say_the_same(hooks)
    assert "repeated-text" in hooks.prompt(zcode_goal("Make it build", restart=True))
    assert hooks.run("ls") == ""


def test_and_are_dropped_when_a_human_writes(hooks):
    say_the_same(hooks)
    assert (hooks.prompt(), hooks.run("ls")) == ("", "")


def test_asking_for_the_status_again_and_again_is_no_spin(hooks):
    for _ in range(5):
        hooks.command("status")
        hooks.stop(SAME)
    assert hooks.status()["reminded"] == 0


def test_the_language_follows_the_prompts(hooks):
    hooks.prompt("请修好这个构建脚本")
    assert "目标" in hooks.spin()[2]
    assert "次调用" in hooks.command("status")
    assert "继续" in hooks.stop("")
    hooks.prompt("Now please fix the other build as well")
    assert "Goal:" in hooks.spin()[2]


def test_so_does_a_problem_which_is_said_once(hooks):
    hooks.configure(repeat_window="lots")
    assert "整数" in hooks.prompt("请修好这个构建脚本")
    assert hooks.run("ls") == ""


def test_the_parent_hears_once_of_a_subagent_that_spun_in_the_background(hooks):
    hooks.zcode = False
    hooks.configure(escalate_after_reminders=1)
    hooks.prompt()
    hooks.spin(agent_id="a1", agent_type="Explore")
    ended = "<task-notification><task-id>a1</task-id></task-notification>"
    output = hooks.send("UserPromptSubmit", prompt=ended)
    assert "“Explore” looks stuck" in output["systemMessage"]
    assert context(output).startswith("[ai-look-up:subagent]")
    assert hooks.run("ls") == ""


def fifty_minutes_pass(hooks):
    path = str(hooks.state / "sessions" / "s-sess_1.json")
    record = read_record(path)
    times = record["state"]["times"]
    times["now"], times["uptime"] = times["now"] - 50 * 60_000, None
    write_record(path, record)


def test_time_spent_waiting_for_approval_is_not_the_agents(hooks):
    hooks.zcode = False
    hooks.configure(clock_tick=False)
    hooks.prompt()
    fifty_minutes_pass(hooks)
    assert hooks.run("make one", duration_ms=900) == ""
    fifty_minutes_pass(hooks)
    assert "long-idle" in hooks.run("make two", duration_ms=50 * 60_000)


def test_a_step_whose_end_never_comes_does_not_blind_it(hooks):
    hooks.zcode = False
    hooks.raw(hooks.payload("PostToolBatch", tool_calls=[]))
    said = [hooks.fail(f"make {index}", tool_use_id=f"c{index}") for index in range(34)]
    assert not any(said[:30])
    assert any(said[30:])


def test_claude_codes_own_helpers_are_not_resumed(hooks):
    hooks.zcode = False
    assert hooks.raw(hooks.payload("SubagentStop", agent_id="a1", agent_type="")) == {}
    assert hooks.raw(hooks.payload("SessionEnd")) == {}
    assert not hooks.state.exists()
    stalled = hooks.payload(
        "SubagentStop", agent_id="a1", agent_type="Explore", last_assistant_message=""
    )
    assert context(hooks.raw(stalled)).startswith("[ai-look-up:continue]")
    header = (hooks.state / "journal" / "j-sess_1.a1.jsonl").read_text().splitlines()[0]
    assert json.loads(header).items() >= {"parent": "sess_1", "name": "Explore"}.items()
