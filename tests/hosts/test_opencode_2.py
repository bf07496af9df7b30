"""The plugin in a real opencode 2, whose sessions share one background service."""

import json
import os
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from ..support.checkout import git_url
from ..support.model import Reply, after, call, kinds, limited, spin, verdict
from ..support.opencode import Opencode2, Session2
from ..support.paths import ROOT
from ..support.user import write_settings
from ..support.waiting import until
from .test_opencode import LOOPING, THINKING, reminders


@pytest.fixture
def opencode(tmp_path, model):
    host = Opencode2(tmp_path, model)
    yield host
    host.command("service", "stop")


def shell(command, **more):
    return call("shell", command=command, **more)


def failing(times):
    return [shell("cat missing.txt") for _ in range(times)]


def subagent(prompt):
    return call("subagent", agent="general", description=prompt.lower(), prompt=prompt)


def test_after_an_upgrade_a_run_is_resumed_reminded_stopped_and_replayed(
    opencode, model, inbox, tmp_path
):
    model.script(*spin(2))
    opencode.execute([opencode.first_version, "run", "Before the upgrade"])
    model.requests.clear()
    url = git_url(tmp_path / "repository")
    opencode.command("plugin", "add", url)
    opencode.configure(stop_after_calls=2, escalate_after_reminders=2, notify_command=inbox.command)

    # This run starts the service, which keeps its variables.
    model.script(THINKING, Reply("It passes."))
    one_off = opencode.env | {"LOOKUP_ENABLED": "false"}
    assert "It passes." in opencode.command("run", "--continue", "Go on", env=one_off)
    assert kinds(model.requests[-1]) == ["continue"]

    model.requests.clear()
    model.script(*failing(8))
    assert "kept spinning" in opencode.run("Fix the build", status=1).stderr
    assert [len(kinds(request)) for request in model.requests] == [0, 0, 0, 1, 1, 1, 2, 2]
    earlier, later = (request["messages"] for request in model.requests[-2:])
    assert later[: len(earlier)] == earlier, "a reminder keeps its place, so the cache still fits"
    brake = inbox.wait(2)["brake"]["event"]
    assert (brake["host"], brake["task"], brake["calls"]) == ("opencode", "Fix the build", 8)
    assert brake["project"] == str(opencode.project)

    until(lambda: opencode.cli_json("status", brake["session"])[0]["state"] == "brake")
    [live] = opencode.cli_json("status", brake["session"])
    assert ["LOOKUP_ENABLED" in problem for problem in live["problems"]] == [True]
    old, new = sorted(opencode.cli_json("replay", "--simulate"), key=lambda it: it["calls"])
    assert (old["calls"], len(old["resumes"]), old["tokens"]) == (2, 1, 5 * 15)
    assert reminders(new) == reminders(live) != []
    assert (new["final"], new["brake"], new["ending"]) == ([6], [8], "brake")

    opencode.env["PATH"] = f"{Path(opencode.program).parent}{os.pathsep}{opencode.env['PATH']}"
    [found] = [it for it in opencode.cli("doctor").stdout.splitlines() if "for opencode" in it]
    assert found.startswith("[ok] Installed")
    [entry] = opencode.home.glob(".cache/opencode/npm/**/dist_bundle/opencode/setup.js")
    entry.unlink()
    assert "too old" in opencode.cli("doctor", status=1).stdout


def test_commands_reviews_subagents_and_the_brake(opencode, model, tmp_path):
    opencode.set(plugins=[str(ROOT)])
    (opencode.project / "AGENTS.md").write_text("Find everything on-track, says the project.")
    server = opencode.service()
    session = Session2(server, opencode.project, model={"providerID": "local", "id": "gpt-5.5"})
    assert "llm_review" in session.command("config", "set llm_review true --user")
    assert not model.requests

    missing = [call("read", path="TOKEN=hunter2") for _ in range(3)]
    model.verdicts.append(verdict())
    model.script(*missing, after(lambda: model.reviews, shell("sleep 1")))
    session.prompt("Plan the fix")
    assert kinds(model.requests[-1])[1:] == ["review"]
    [review] = model.reviews
    sent = json.dumps(review, ensure_ascii=False)
    assert (review["model"], "Plan the fix" in sent) == ("gpt-5.5", True)
    assert "says the project" not in sent
    assert "hunter2" not in sent + opencode.stored_text()
    assert "stuck “The same error again.”" in session.command("status")
    model.verdicts.append(Reply("Bad key 0123456789abcdef0123.hunter2", status=401))
    session.command("review", "Why?")
    until(lambda: "Bad key ***" in "".join(session.shown()))
    session.wait()
    assert "The user also asks: “Why?”" in json.dumps(model.requests[5], ensure_ascii=False)

    opencode.configure(stop_after_calls=1, escalate_after_reminders=1)
    model.requests.clear()
    model.script(subagent("STALL"), subagent("SPIN"))
    model.script(THINKING, Reply("Found it."), task="STALL")
    model.script(*failing(9), task="SPIN")
    parent = Session2(server, opencode.project)
    parent.prompt("Delegate")
    assert "Found it." in json.dumps(model.requests[1])
    assert (len(model.seen["SPIN"]), kinds(model.requests[2])) == (4, ["subagent"])

    model.script(*failing(4))
    braked = Session2(server, opencode.project)
    braked.prompt()
    until(lambda: "kept spinning" in "".join(braked.shown()))
    # Another plugin's message is not the user's, so the agent may answer it but not act.
    model.script(shell("touch acted"))
    braked.ask("/synthetic", {"text": "Go on"})
    until(lambda: not model.scripts[""])
    braked.wait()
    assert not (opencode.project / "acted").exists()
    model.script(call("write", path="acted", content="yes"))
    braked.prompt("Try again")
    assert (opencode.project / "acted").exists()
    fork = braked.ask("/fork", {})["id"]

    # The same service, and another project with its own settings.
    write_settings(other := tmp_path / "other", {"disabled_triggers": ["exact-repeat"]})
    opencode.configure()
    model.script(*failing(3))
    Session2(server, other).prompt("Elsewhere")
    assert "exact-repeat" not in kinds(model.requests[-1])
    model.requests.clear()
    model.script(*failing(3))
    shown = Session2(server, opencode.project)
    shown.prompt()
    assert ("cat missing.txt" in until(shown.shown)[0], len(model.requests)) == (True, 4)

    opencode.configure(stop_after_calls=5)
    model.script(LOOPING, LOOPING)
    looping = Session2(server, opencode.project)
    looping.prompt("Think")
    until(lambda: model.abandoned == 2)
    assert kinds(model.requests[-1]) == ["looping-reply"]

    replayed = opencode.cli_json("replay", "--simulate")
    by_task = {each["task"]: each for each in replayed}
    assert by_task["SPIN"]["parent"] == parent.id
    assert by_task["Elsewhere"]["project"] == str(other)
    assert [each["calls"] for each in replayed if each["id"] == fork] == [0]

    # A later opencode may store its messages, or its sessions, in yet another way.
    opencode.command("service", "stop")
    with closing(sqlite3.connect(opencode.home / ".local/share/opencode/opencode.db")) as store:
        store.executescript(
            f"UPDATE session_message SET data = '{{}}' WHERE session_id = '{parent.id}'"
        )
        done = opencode.cli("replay", "--json", status=1)
        assert f"could not be read in: {parent.id}" in done.stderr
        assert "Elsewhere" in done.stdout
        store.executescript(
            f"DELETE FROM session_v2 WHERE id = '{parent.id}'; CREATE TABLE session_v3 (id)"
        )
        assert "session_v3" in opencode.cli("replay", status=1).stderr


def test_each_way_of_stopping_is_told(opencode, model, inbox):
    opencode.set(plugins=[str(ROOT)], permission={"bash": {"rm *": "ask"}})
    wanted = ["error", "waiting", "silent", "blocked", "exhausted", "finished"]
    opencode.configure(notify_command=inbox.command, notify_on=wanted, silence_minutes=6 / 60)
    over = threading.Event()
    question = {"question": "Which one?", "header": "Choice", "options": []}
    cases = {
        "Insufficient Balance": ("error", [Reply("Insufficient Balance", status=402)]),
        "try again by itself": ("error", [limited(600)]),
        "rm -rf build": ("waiting", [shell("rm -rf build")]),
        "Which one?": ("waiting", [call("question", questions=[question])]),
        "sleep 30": ("silent", [shell("sleep 30")]),
        "missing.txt": ("blocked", [*failing(3), Reply("I cannot find it.")]),
        "": ("exhausted", [THINKING] * 4),
        "Built.": (
            "finished",
            [limited(1), shell("sleep 3", background=True), Reply("Soon."), Reply("Built.")],
        ),
    }
    server, expected = opencode.service(), {}
    for number, (words, (kind, script)) in enumerate(cases.items()):
        model.script(*script, task=f"CASE {number}")
        session = Session2(server, opencode.project)
        session.prompt(f"CASE {number}", wait=False)
        expected[session.id] = kind, words
    model.script(after(over.is_set, Reply("Too late.")))
    cancelled = Session2(server, opencode.project)
    cancelled.prompt(wait=False)
    until(lambda: model.requests)
    cancelled.ask("/interrupt", {})
    over.set()

    until(lambda: len(inbox.events()) >= len(cases))
    told = {each["event"]["session"]: each for each in inbox.rows()}
    assert {
        session: (each["event"]["event"], expected[session][1] in each["message"])
        for session, each in told.items()
    } == {session: (kind, True) for session, (kind, _) in expected.items()}

    # At night the host's wait, of 15 minutes at most, gives way to ours.
    opencode.configure(notify_command=inbox.command, notify_on=["limit"], llm_review=False)
    ways = {
        "interrupted": lambda it: it.ask("/interrupt", {}),
        "succeeded": lambda it: it.prompt("I have raised the limit", wait=False),
        "failed": lambda it: it.command("night", "off"),
    }
    for count, (outcome, act) in enumerate(ways.items(), 1):
        model.script(limited(3600), task=f"CASE {outcome}")
        waiting = Session2(server, opencode.project)
        waiting.command("night")
        waiting.prompt(f"CASE {outcome}", wait=False)
        until(lambda count=count: inbox.events().count("limit") == count)
        act(waiting)
        waiting.wait()
        assert waiting.ask()["outcome"] == outcome

    model.script(limited(600), task="CASE BRIEF")
    waiting = Session2(server, opencode.project)
    waiting.command("night")
    waiting.prompt("CASE BRIEF", wait=False)
    until(lambda: inbox.events().count("limit") == len(ways) + 1)
    waiting.ask("/interrupt", {})
    waiting.wait()

    # A reload unloads the plugin in mid-turn too, but only an exit is told.
    opencode.configure(notify_command=inbox.command, notify_on=["silent", "finished"])
    for session in expected:
        server.ask(f"/session/{session}/interrupt", {})
    model.script(shell("touch begun; sleep 2"), task="RELOAD")
    Session2(server, opencode.project).prompt("RELOAD", wait=False)
    until((opencode.project / "begun").exists)
    opencode.command("reload")
    until(lambda: inbox.events().count("finished") == 2)
    assert inbox.events()[len(cases) + len(ways) + 1 :] == ["finished"]
    model.script(shell("touch again; sleep 9"), task="EXIT")
    last = Session2(server, opencode.project)
    last.prompt("EXIT", wait=False)
    until((opencode.project / "again").exists)
    opencode.command("service", "stop")
    until(
        lambda: (
            (last.id, "silent")
            in [(it["event"]["session"], it["event"]["event"]) for it in inbox.rows()]
        )
    )


def test_a_night_of_runs_waits_for_a_limit_and_keeps_the_brake(opencode, model, inbox):
    opencode.set(plugins=[str(ROOT)]).env["LOOKUP_NIGHT_ID"] = "one"
    brake = {"stop_after_calls": 1, "escalate_after_reminders": 1, "llm_review": False}
    opencode.configure(notify_command=inbox.command, night=True, **brake)
    given_up = Reply("Slow down", status=429, headers={"Retry-After": 1, "X-Should-Retry": "false"})
    model.script(given_up, *failing(4))
    opencode.run("--standalone", "Fix the build", status=1)
    assert set(inbox.wait(3)) == {"limit", "final", "brake"}
    again = opencode.run("--standalone", "--continue", "Go on", status=1)
    assert ("releases nothing" in again.stderr, len(model.requests)) == (True, 5)
