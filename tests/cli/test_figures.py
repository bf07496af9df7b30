"""What spins cost. Each expected figure is worked out from the small log beside it."""

import os
import re
import time

import pytest

from ..support.logs import (
    Transcript,
    dsh_records,
    failure,
    good_work,
    json_lines,
    prompt,
    run,
    saved,
    success,
    zcode_store,
)

MINUTE = 60
COST = ("spin_calls", "spin_minutes", "spin_tokens", "spin_cached_tokens")
LONG = "cd " + "/deep" * 22 + " && source .venv/bin/activate && pytest -q tests/test_rate.py"


def replayed(user, *events, options=()):
    return user.cli_json("replay", saved(user, json_lines([run("a", *events)])), *options)[0]


def picked(figures, *keys):
    return tuple(figures[key] for key in keys)


def test_each_spin_has_an_entry_with_its_task_cost_and_outcome(user):
    session = replayed(
        user,
        prompt(0),
        success(30, "ls", "Makefile", tokens=7),
        *(failure(30 + MINUTE * n, tokens=100 * n) for n in (1, 2, 3, 4)),
        success(300, tokens=9),
        prompt(1000, "Now mend the rate module, whose tests have failed since Monday. " * 4),
        *(failure(1000 + 10 * MINUTE * n, LONG, tokens=1000) for n in (1, 2, 3)),
    )
    first, second = session["spins"]
    keys = ("first_call", "last_call", "began", "ended", "calls", "minutes", "tokens", "outcome")
    assert picked(first, *keys) == (2, 5, 30, 270, 4, 4, 1000, "recovered")
    assert picked(second, *keys) == (7, 9, 1000, 2800, 3, 30, 3000, "unresolved")
    assert picked(session, *COST, "tokens", "spin_count") == (7, 34, 4000, 0, 4016, 2)
    assert (first["task"], second["task"][:24]) == ("Fix the build", "Now mend the rate module")
    short = "… && pytest -q tests/test_rate.py"
    assert second["repeated"] == [{"text": short, "full": LONG, "count": 3, "alike": False}]
    assert first["reminders"][0]["text"].startswith("[ai-look-up:exact-repeat] ")


def test_runs_of_over_an_hour_count_in_full_and_a_sleeping_machine_does_not(user):
    session = replayed(user, prompt(0), *(failure(67 * MINUTE * n) for n in range(1, 6)))
    assert picked(session, *COST) == (5, 335, None, None)
    builds = replayed(user, prompt(0), *(failure(40 * MINUTE * n) for n in (1, 2, 3)))
    assert picked(builds, "spin_calls", "spin_minutes") == (3, 120)
    slept = replayed(user, prompt(0), failure(60), failure(120), failure(9 * 3600))
    assert picked(slept, "spin_calls", "spin_minutes") == (3, 2)


def test_a_dead_wait_costs_its_time(user):
    polls = (success(300 * n, "sleep 300; gh run view 7", "status: queued") for n in range(1, 41))
    session = replayed(user, prompt(0), *polls)
    [spin] = session["spins"]
    # The first answer was news. The 39 that followed, at 5 minutes each, were not.
    assert picked(spin, "first_call", "last_call", "calls", "minutes") == (2, 40, 39, 195)


def test_a_pause_between_turns_costs_nothing(user):
    log = Transcript().user(0, "Fix the build").fails(60).fails(120).fails(180).says(180)
    notice = "<task-notification><task-id>b1</task-id></task-notification>"
    log.user(180 + 50 * MINUTE, notice).fails(181 + 50 * MINUTE).fails(241 + 50 * MINUTE)
    [session] = user.cli_json("replay", log.save(user.project))
    assert picked(session, "spin_calls", "spin_minutes", "minutes") == (5, 4, 54)


def test_a_trace_may_have_unix_times(user):
    start = 1_800_000_000
    calls = [failure(start + MINUTE * n) for n in range(3)]
    for opening in (prompt(start), prompt(0), {"type": "prompt", "text": "Go"}):
        session = replayed(user, opening, *calls)
        assert picked(session, "minutes", "spin_minutes", "dated", "began") == (2, 2, True, start)


def test_words_that_repeat_are_a_spin_without_calls(user):
    text = "I am still waiting for you to tell me which of the two databases I should migrate."
    sayings = ({"type": "say", "t": MINUTE * n, "text": text, "tokens": 10} for n in range(1, 9))
    [spin] = replayed(user, prompt(0), *sayings)["spins"]
    assert picked(spin, "calls", "minutes", "tokens") == (0, 8, 80)
    assert spin["reminders"][0]["trigger"] == "repeated-text"


def test_claude_codes_tokens_count_once_a_message_with_the_cache_apart(user):
    usage = {
        "input_tokens": 3,
        "cache_creation_input_tokens": 20,
        "output_tokens": 100,
        "cache_read_input_tokens": 5000,
    }
    log = Transcript().user(0, "Fix the build")
    for step in (1, 2, 3):
        log.fails(MINUTE * step, usage=usage)
    file = log.says(200, usage=usage).save(user.project)
    [session] = user.cli_json("replay", file)
    assert picked(session, *COST, "tokens", "cached_tokens") == (3, 3, 369, 15000, 492, 20000)
    table = user.cli("replay", file).stdout
    assert re.search(r"3 calls, 3.0 min, 369 tokens \(\+15,000 cached\) +app +Fix the build", table)
    assert re.search(r"make ×3 +2027-01-15 08:00 .* Not recovered", table)


def test_dshs_tokens(user):
    usage = {"inputTokens": 10, "outputTokens": 5, "cacheWriteTokens": 1, "cacheReadTokens": 200}
    data, records = {"message": {"content": []}, "usage": usage}, []
    for record in dsh_records(3):
        records.append(record)
        if record["type"] == "step/start":
            records.append({**record, "type": "assistant/message", "data": data})
    [session] = user.cli_json("replay", saved(user, json_lines(records)))
    assert picked(session, "spin_calls", "spin_tokens", "spin_cached_tokens") == (3, 48, 600)


def test_zcodes_input_includes_the_cache_and_a_forks_copies_are_free(user):
    state = {"status": "completed", "input": {"command": "make"}, "output": "Exit code 2\nno rule"}
    tokens = {"input": 1000, "output": 50, "reasoning": 20, "cache": {"read": 900, "write": 0}}
    step = {"role": "assistant", "tokens": tokens}
    parts = [{"type": "tool", "tool": "Bash", "state": state}]
    copied = {"metadata": {"forkOrigin": {"sessionId": "sess_0"}}}
    messages = [
        ({"role": "user", **copied}, [{"type": "text", "text": "Fix the build"}]),
        ({**step, **copied}, parts),
        *[(step, parts)] * 3,
    ]
    [session] = user.cli_json("replay", zcode_store(user.project / "db.sqlite", messages))
    assert picked(session, "calls", "spin_tokens", "spin_cached_tokens") == (3, 450, 2700)
    assert session["spins"][0]["task"] == "Fix the build"


def test_a_fork_is_counted_once_whichever_name_sorts_first(user):
    parent = Transcript("z").user(0, "Fix the build").fails(60).fails(120).fails(180).says(190)
    fork = Transcript("a", copied=parent.rows).user(500, "continue").fails(560, "ls x")
    os.utime(parent.save(user.project), (1e9, 1e9))
    fork.save(user.project)
    found = [
        picked(each, "id", "calls", "spin_calls", "task") for each in user.cli_json("replay", ".")
    ]
    assert found == [("z", 3, 3, "Fix the build"), ("a", 1, 0, "Fix the build")]
    assert user.cli_json("replay", "a.jsonl")[0]["calls"] == 4


def test_since_counts_only_what_came_after(user):
    start, usage = time.time() - 13 * 3600, {"output_tokens": 10}
    Transcript("old", start).user(0, "Go").fails(9).fails(19).fails(29).save(user.project)
    night = Transcript("night", start).user(0, "Fix the build")
    for minutes in (25, 50, 75, 100, 125):
        night.fails(minutes * MINUTE, usage=usage)
    night.save(user.project)
    [session] = user.cli_json("replay", ".", "--since", "12h")
    assert picked(session, "id", "calls", *COST, "task") == (
        "night",
        3,
        3,
        pytest.approx(65, abs=0.3),
        30,
        0,
        "Fix the build",
    )
    assert session["spins"][0]["first_call"] == 3
    assert len(user.cli_json("replay", ".", "--since", "2001-01-01")) == 2
    assert "No session matches" in user.cli("replay", ".", "--since", "5m").stdout
    assert "such as 90m" in user.cli("replay", ".", "--since", "tonight", status=2).stderr


def test_the_order_is_by_time_lost_unless_another_is_asked_for(user):
    quick = [prompt(0), *(failure(n, tokens=50) for n in range(1, 8))]
    slow = [prompt(0), *(failure(40 * MINUTE * n, tokens=1) for n in (1, 2, 3))]
    runs = [run("quick", *quick, project="/a/web"), run("slow", *slow, project="/a/API")]
    file = saved(user, json_lines(runs))

    def listed(*options):
        return re.findall(
            r"^ *(quick|slow) +\w+ +\d+ +would", user.cli("replay", file, *options).stdout, re.M
        )

    assert listed() == ["slow", "quick"]
    assert listed("--sort", "tokens") == ["quick", "slow"]
    assert listed("--project", "api", "--host", "trace") == ["slow"]
    assert listed("--host", "dsh") == []


def test_the_brake_shows_what_it_would_have_stopped(user):
    events = [
        prompt(0),
        *(failure(MINUTE * n, tokens=10) for n in range(1, 31)),
        success(31 * MINUTE, tokens=10),
        prompt(2000, "Write the docs"),
        *good_work(2001, 3),
    ]
    plain = replayed(user, *events)
    [final] = plain["final"]
    assert picked(plain, "brake", "stopped_calls") == ([], 0)
    braked = replayed(user, *events, options=["--set", "stop_after_calls=5"])
    after = 31 - (final + 5)
    assert picked(braked, "final", "brake") == ([final], [final + 5])
    stopped = picked(braked, "stopped_calls", "stopped_minutes", "stopped_tokens")
    assert stopped == (after, after, 10 * after)
    assert picked(braked["spins"][0], "calls", "outcome", "brake") == (30, "recovered", final + 5)
    table = user.cli("replay", "log.jsonl", "--set", "stop_after_calls=5").stdout
    assert f"at call {final + 5}, before {after} calls" in table
    assert f"would have stopped 1 session(s), before {after} calls" in table


def test_the_cli_follows_the_locale_and_a_reminder_its_sessions_prompts(user):
    calls = [failure(n) for n in (1, 2, 3)]
    runs = [run("en", prompt(0), *calls), run("zh", prompt(0, "请修复这个构建错误"), *calls)]
    file = saved(user, json_lines(runs))
    user.env["LANG"] = "zh_CN.UTF-8"
    assert "合计：2 个会话" in user.cli("replay", file).stdout
    assert "language = auto（" in user.cli("config").stdout
    texts = [each["spins"][0]["reminders"][0]["text"] for each in user.cli_json("replay", file)]
    assert [bool(re.search("目标", text)) for text in texts] == [False, True]
    user.configure(language="en")
    assert "Total: 2" in user.cli("replay", file).stdout
