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
