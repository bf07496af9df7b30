"""Codex in the report, on the live page, and in the logs of its earliest versions."""

import json

from playwright.sync_api import expect

from ..support.browser import live_url
from ..support.codex import CodexHooks
from ..support.logs import json_lines, saved

MAKE = {"name": "shell", "arguments": json.dumps({"command": ["bash", "-lc", "make"]})}


def row(minute, kind, **payload):
    return {"timestamp": f"2025-10-25T10:{minute:02}:00.000Z", "type": kind, "payload": payload}


def old_turn(minute):
    """Three like calls, as version 0.50 logs them. It marks neither end of a turn."""
    yield row(minute, "event_msg", type="user_message", message="Fix the build")
    for n in range(3):
        counts = {"input_tokens": 14, "cached_input_tokens": 4, "output_tokens": 5}
        info = {
            "total_token_usage": {"total_tokens": 19 * (minute + n)},
            "last_token_usage": counts,
        }
        yield from [row(minute, "event_msg", type="token_count", info=info)] * 2
        call_id = f"call_{minute}_{n}"
        yield row(minute, "response_item", type="function_call", call_id=call_id, **MAKE)
        output = json.dumps({"output": "error: no rule", "metadata": {"exit_code": 2}})
        yield row(
            minute, "response_item", type="function_call_output", call_id=call_id, output=output
        )
    yield row(minute, "event_msg", type="agent_message", message="It cannot be done.")


def old_fork():
    opening = [row(0, "session_meta", id=name, cwd="/app") for name in ("fork", "parent")]
    return json_lines([*opening, *(it for at in (0, 5, 50) for it in old_turn(at))])


def test_an_old_fork_counts_what_it_added_and_not_the_pause_between_turns(user):
    [replayed] = user.cli_json("replay", saved(user, old_fork()))
    assert (replayed["host"], replayed["calls"], replayed["tokens"]) == ("codex", 6, 6 * 15)
    assert [it["call"] for it in replayed["reminders"]] == [3, 6]
    assert (replayed["turns"], replayed["spin_minutes"]) == ({"?": 2}, 0)


def marked_turn(minute, prompt, *rows):
    """As version 0.142 logs it, with an id that tells nothing of its time."""
    yield row(minute, "event_msg", type="task_started", turn_id="0")
    yield row(minute, "event_msg", type="user_message", message=prompt)
    yield from rows
    yield row(minute, "event_msg", type="task_complete", last_agent_message=None)


def counted(minute, total):
    info = {"total_token_usage": total, "last_token_usage": {"input_tokens": 9}}
    return row(minute, "event_msg", type="token_count", info=info)


def replay_of(user, rows, **about):
    opening = row(0, "session_meta", id="own", cwd="/app", **about)
    [replayed] = user.cli_json("replay", saved(user, json_lines([opening, *rows])))
    return replayed


def test_a_turn_that_ends_before_the_reply_is_an_error_and_an_empty_reply_is_a_stall(user):
    work = [
        row(1, "response_item", type="function_call", call_id="1", **MAKE),
        row(1, "response_item", type="function_call_output", call_id="1", output="Exit code: 0"),
        counted(1, 9),
    ]
    for rows, is_cut in [
        ([], True),
        ([*work, counted(1, 9)], True),
        ([*work, counted(1, 18)], False),
    ]:
        replayed = replay_of(user, marked_turn(1, "Fix the build", *rows))
        assert (replayed["ending"] == "error", not replayed["resumes"]) == (is_cut, is_cut)


def test_the_first_logs_of_the_present_layout_count_tokens_in_the_older_way(user):
    replayed = replay_of(user, marked_turn(1, "Fix it", counted(1, 9)), history_mode="paginated")
    assert (replayed["tokens"], replayed["stalls"]) == (9, {"?": 1})


def test_the_task_is_the_request_and_the_parent_may_be_named_as_the_source(user):
    prompt = "\n# Files mentioned by the user:\n\n## a: /a\n\n## My request for Codex:\nRead it\n"
    assert replay_of(user, marked_turn(1, prompt))["task"] == "Read it"
    source = {"subagent": {"thread_spawn": {"parent_thread_id": "parent"}}}
    assert replay_of(user, marked_turn(1, "Read it"), source=source)["parent"] == "parent"


def test_no_session_is_passed_over_in_silence(user):
    copied = [row(0, "session_meta", id="parent"), *marked_turn(0, "The parent's task")]
    assert replay_of(user, [*copied, *marked_turn(5, "Its own task")])["task"] == "Its own task"
    unknown = json_lines([row(0, "session_meta", id="own"), row(1, "later_layout", type="call")])
    assert "no work of this session's own" in user.cli("replay", saved(user, unknown)).stderr


def test_the_report_and_the_live_page(tmp_path, page):
    hooks = CodexHooks(tmp_path)
    hooks.cli("replay", saved(hooks, old_fork()), "--html", "report.html")
    page.goto((hooks.project / "report.html").as_uri())
    for text in ("codex", "45 tokens"):
        expect(page.locator("article")).to_contain_text(text)
    hooks.prompt()
    hooks.spin()
    with live_url(hooks) as url:
        page.goto(url)
        for text in ("codex", "Spinning"):
            expect(page.locator("article.warning")).to_contain_text(text)


def test_a_command_that_ends_after_its_turn_leaves_the_ending_as_it_was(user):
    error = {"message": "Insufficient Balance"}
    late = {"type": "CommandExecution", "id": "call_1", "command": ["sleep", "40"], "exit_code": 0}
    rows = [
        row(0, "session_meta", id="thread", cwd="/app", history_mode="paginated"),
        row(0, "event_msg", type="task_started", turn_id="turn"),
        row(0, "event_msg", type="user_message", message="Serve it"),
        row(0, "event_msg", type="item_completed", item={**late, "id": "call_0"}),
        row(1, "event_msg", type="task_complete", error=error),
        row(2, "event_msg", type="item_completed", item=late),
    ]
    [replayed] = user.cli_json("replay", saved(user, json_lines(rows)))
    assert (replayed["ending"], replayed["calls"]) == ("error", 1)
