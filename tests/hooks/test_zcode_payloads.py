"""Payloads in the shapes that ZCode's source gives. They were not captured from a running ZCode."""

import json
from pathlib import Path

import pytest

from ..support.hooks import context

_LINES = Path(__file__).with_name("zcode-payloads.jsonl").read_text("utf-8").splitlines()
PAYLOADS = {sample["name"]: sample["payload"] for sample in map(json.loads, _LINES)}

# What the third of three such payloads draws, then calls, modifications and failures.
EXPECTED = {
    "session_start": ("", 0, 0, 0),
    "prompt": ("", 0, 0, 0),
    "prompt_slash_command": ("notice", 0, 0, 0),
    "bash_ok": ("exact-repeat", 3, 0, 0),
    "bash_failed_4.0.0": ("exact-repeat", 3, 0, 3),
    "bash_failed_3.18.0": ("exact-repeat", 3, 0, 3),
    "bash_grep_no_match": ("exact-repeat", 3, 0, 0),
    "bash_background": ("exact-repeat", 3, 0, 0),
    "task_output_poll": ("", 3, 0, 0),
    "edit_ok": ("short-cycle", 3, 3, 0),
    "edit_failed": ("failure-loop", 3, 0, 3),
    "write_ok": ("short-cycle", 3, 1, 0),
    "read_ok": ("short-cycle", 3, 0, 0),
    "read_unchanged": ("short-cycle", 3, 0, 0),
    "agent_launched": ("short-cycle", 3, 0, 0),
    "todo_write": ("short-cycle", 3, 0, 0),
    "stop_with_text": ("", 0, 0, 0),
    "stop_reasoning_only": ("continue", 0, 0, 0),
    "stop_reasoning_only_after_resume": ("continue", 0, 0, 0),
}


@pytest.mark.parametrize("name", PAYLOADS)
def test_each_payload_three_times(hooks, name):
    payload = PAYLOADS[name]
    hooks.session = payload["session_id"]
    for _ in range(3):
        output = hooks.raw(json.dumps(payload).encode(), payload["hook_event_name"])
    kind = context(output).partition("]")[0].removeprefix("[ai-look-up:")
    status = hooks.status()
    assert (kind, status["calls"], status["modifications"], status["failures"]) == EXPECTED[name]
    assert status["problems"] == []
