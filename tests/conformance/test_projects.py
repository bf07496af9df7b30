"""What outlasts a session: several agents of one project, through the hook's adapter and DSH's."""

import json
import re
import subprocess
import time
from pathlib import Path

import pytest

from ..support.notices import Inbox
from ..support.paths import program
from ..support.user import write_settings
from .in_process import run_hook
from .scenario import dsh_inputs, fixtures, hook_payload, timed_steps

DONE = {"message": {"content": [{"type": "text", "text": "Done."}]}}
ENDING = [
    {"type": "assistant/message", "data": DONE},
    {"type": "turn/end", "data": {"reason": {"kind": "completed"}}},
]


def placed_steps(fixture):
    """Each step with its agent. They end about now, since the real clock dates the files."""
    steps = list(timed_steps(fixture))
    place, shift = {"session": "first", "subagent": ""}, int(time.time() * 1000) - steps[-1]["t"]
    for step in steps:
        if "session" in step or "subagent" in step:
            place = {"session": step.get("session", place["session"])}
            place["subagent"] = step.get("subagent", "")
        yield {**step, **place, "t": step["t"] + shift}


def _start_subagent(step, transcript):
    file = transcript.with_suffix("") / "subagents" / f"agent-{step['subagent']}.jsonl"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({"type": "user", "message": {"content": step["prompt"]}}) + "\n")


def through_hooks(steps, project, monkeypatch, capsys):
    said = []
    for step in steps:
        transcript = project.parent / f"{step['session']}.jsonl"
        if "command" in step:
            number = re.search(step["number_from"], said[-1])[1] if "number_from" in step else ""
            step = {**step, "prompt": f"/ai-look-up:lookup-{step['command']} {number}"}
        if step["subagent"] and "prompt" in step:
            _start_subagent(step, transcript)
            said.append("")
            continue
        payload = hook_payload(step, "claude-code")
        payload |= {"session_id": step["session"], "cwd": str(project)}
        payload["transcript_path"] = str(transcript)
        if step["subagent"]:
            payload |= {"agent_id": step["subagent"], "agent_type": "Explore"}
        said.append(run_hook(payload, step["t"], [], monkeypatch, capsys))
    return said


def _for_dsh(step):
    inputs = [] if "command" in step else dsh_inputs(step, {})
    if "prompt" in step:
        inputs.insert(0, {"type": "turn/start"})
    return {
        "t": step["t"],
        "id": step["subagent"] or step["session"],
        "parent": step["subagent"] and step["session"],
        "restart": step.get("restart"),
        "command": step.get("command"),
        "number": step.get("number_from"),
        "inputs": ENDING if step.get("event") == "stop" else inputs,
    }


def through_dsh(steps, project, *_):
    done = subprocess.run(
        [program("node"), Path(__file__).with_name("project-runner.mjs")],
        input=json.dumps({"root": str(project), "steps": list(map(_for_dsh, steps))}),
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def reminders(steps, said):
    """As `AGENT CALL TRIGGER`, with `final` for one that tells the agent to stop."""
    calls, found = {}, []
    for step, text in zip(steps, said, strict=True):
        agent = step["subagent"] or step["session"]
        calls[agent] = calls.get(agent, 0) + ("run" in step)
        for kind, rest in re.findall(r"\[ai-look-up:(?!notice)([a-z-]+)\]([^\n]*)", text):
            assert len(rest) < 900
            found.append(f"{agent} {calls[agent]} {kind}{' final' * ('Final level' in rest)}")
    return found


@pytest.mark.parametrize("adapter", [through_hooks, through_dsh])
@pytest.mark.parametrize("fixture", fixtures("projects", "night"))
def test_a_project(adapter, fixture, home, monkeypatch, capsys):
    project, inbox = home.parent / "project", Inbox(home)
    project.mkdir()
    settings = {"llm_review": False, "clock_tick": False, **fixture.get("settings", {})}
    if "notices" in fixture:
        settings |= {
            "notify_command": inbox.command,
            "notify_on": ["final", "brake", "blocked", "budget"],
        }
    write_settings(home, json.dumps(settings).replace("PROJECT", project.as_posix()).encode())
    steps = json.loads(
        json.dumps(list(placed_steps(fixture))).replace("PROJECT", project.as_posix())
    )
    said = adapter(steps, project, monkeypatch, capsys)
    assert reminders(steps, said) == fixture["expect"]
    for step, text in zip(steps, said, strict=True):
        assert step.get("says", "") in text, text
    assert [text for text in fixture.get("says", []) if text not in "\n".join(said)] == []
    if "notices" in fixture:
        assert sorted(inbox.wait(len(fixture["notices"]))) == sorted(fixture["notices"])
    stored = "".join(it.read_text("utf-8") for it in (home / "state").rglob("*") if it.is_file())
    assert [text for text in fixture.get("never_stores", []) if text in stored] == []
    assert not (home / "state" / "errors.log").exists()
