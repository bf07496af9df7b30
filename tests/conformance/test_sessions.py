"""Each session fixture, through both engines and through both adapters."""

import os
import re

import pytest

from ..support.codex import append_entries
from ..support.user import write_settings
from .in_process import run_hook
from .scenario import (
    START,
    codex_inputs,
    dsh_inputs,
    engine_event,
    fixtures,
    hook_payload,
    timed_steps,
)
from .twins import run_python, settings_with

SESSIONS = fixtures(
    "triggers",
    "healthy",
    "spinning",
    "subtle",
    "escalation",
    "overnight",
    "progress",
    "goal",
    "clock",
    "review",
    "stops",
    "endings",
)
HOOK_HOSTS = ["zcode-4.0", "zcode-3.18", "claude-code"]


def on(host):
    return [each for each in SESSIONS if host in each.values[0].get("hosts", [host])]


def events_and_settings(fixture):
    events = [engine_event(step) for step in timed_steps(fixture)]
    return events, settings_with(**fixture.get("settings", {}))


def describe(calls, effect):
    if effect["type"] == "reminder":
        return f"{calls} {effect['trigger']} {effect['level']}"
    detail = effect["verdict"]["verdict"] if "verdict" in effect else effect.get("route", "")
    return f"{calls} {effect['type']} {detail}".strip()


@pytest.mark.parametrize("fixture", SESSIONS)
def test_engines(twins, fixture):
    ran = twins.run(*events_and_settings(fixture))
    effects = [(step["calls"], effect) for step in ran["steps"] for effect in step["effects"]]
    assert [describe(*each) for each in effects] == fixture["expect"]
    texts = [
        effect.get("text") or effect.get("system", "") + effect.get("prompt", "")
        for _, effect in effects
    ]
    said = "\n".join([*texts, ran["status"]])
    assert [text for text in fixture.get("says", []) if text not in said] == []
    assert [text for text in fixture.get("never_says", []) if text in said] == []


def comparable(text):
    """Hosts name their tools differently, and the time zone is the machine's."""
    text = re.sub(r"(?i)“(read|edit|write|taskoutput|job_output) [^”]*”", "“TOOL”", text)
    return re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d [+-]\d\d:\d\d", "NOW", text)


def expected_messages(fixture):
    steps = run_python(*events_and_settings(fixture))["steps"]
    texts = (
        [each["text"] for each in step["effects"] if each["audience"] == "model"] for step in steps
    )
    return [comparable("\n\n".join(each)) for each in texts]


def kinds_in(messages):
    found = [re.findall(r"\[ai-look-up:([a-z-]+)", each) for each in messages]
    return [(step, kind) for step, kinds in enumerate(found) for kind in kinds]


def steps_on_disk(fixture, project):
    for step in timed_steps(fixture):
        if "touched" in step:
            (project / step["touched"]).touch()
            os.utime(project / step["touched"], (step["t"] / 1000,) * 2)
        yield step


@pytest.fixture
def project(tmp_path):
    (tmp_path / "project").mkdir()
    return tmp_path / "project"


@pytest.fixture
def hook(project, monkeypatch, capsys):
    """Runs one in this process, and gives what it tells the model."""

    def run(payload, t, *arguments):
        placed = {**payload, "cwd": str(project)}
        return comparable(run_hook(placed, t, arguments, monkeypatch, capsys))

    return run


@pytest.mark.parametrize(
    ("host", "fixture"),
    [
        pytest.param(host, *each.values, id=f"{host}-{each.id}")
        for host in HOOK_HOSTS
        for each in on(host)
    ],
)
def test_hook_adapter(host, fixture, home, project, hook):
    # No fixture that reaches the brake comes here, and ZCode would ask for the brake's plugin.
    write_settings(home, {**fixture.get("settings", {}), "stop_after_calls": 0})
    messages = [
        hook(hook_payload(step, host), step["t"]) for step in steps_on_disk(fixture, project)
    ]
    assert messages == expected_messages(fixture)


@pytest.mark.parametrize("fixture", on("codex"))
def test_codex_adapter(fixture, home, project, hook):
    """Its tools are others, which the wording shows, so only each message's kind is compared."""
    write_settings(home, {**fixture.get("settings", {}), "stop_after_calls": 0})
    log, messages = home / "rollout.jsonl", []
    for step in steps_on_disk(fixture, project):
        before, payload, after = codex_inputs(step)
        append_entries(log, before)
        messages.append(hook({**payload, "transcript_path": str(log)}, step["t"], "codex"))
        append_entries(log, after)
    assert kinds_in(messages) == kinds_in(expected_messages(fixture))


@pytest.mark.parametrize("fixture", on("dsh"))
def test_dsh_adapter(twins, fixture, home, project):
    write_settings(home, fixture.get("settings", {}))
    twins.js("start", root=str(project), t=START)
    messages, previous = [], {}
    for step in steps_on_disk(fixture, project):
        sent = twins.js("dsh", t=step["t"], inputs=dsh_inputs(step, previous))
        messages.append(comparable("\n\n".join(sent)))
        previous = step
    assert messages == expected_messages(fixture)


@pytest.mark.parametrize(("tool", "argument"), [("pwsh", "command"), ("terminal_send", "text")])
def test_dshs_other_shells(twins, home, project, tool, argument):
    """Neither is in a default DSH on Linux, so the tests of real hosts do not meet them."""
    twins.js("start", root=str(project), t=START)
    result = {"isError": False, "content": [{"type": "text", "text": "None"}]}
    calls = [
        {"exec": {"name": tool, "arguments": {argument: f"py .\\p{n}.py"}}, "result": result}
        for n in range(3)
    ]
    [sent] = twins.js("dsh", t=START, inputs=calls)
    assert sent.startswith("[ai-look-up:similar-repeat]")


def test_a_command_that_dsh_killed_has_failed(twins):
    text = "(no output)\n[timed out after 300ms]\n[killed by signal: SIGTERM]"
    result = {"isError": False, "content": [{"type": "text", "text": text}]}
    ran = {"name": "bash", "arguments": {"command": "sleep 2"}, "root": "1", "scripted": False}
    reading = twins.call("hosts.dsh.reading.new_reading", "")
    call = twins.call("hosts.dsh.reading.read_result", reading, ran, result, 0)
    assert (call["failed"], call["exit_code"]) == (True, None)
