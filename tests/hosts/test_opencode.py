"""The plugin in a real opencode. Starting one is slow, so each test checks several things."""

import json
import os
import subprocess
import sys
import threading

import pytest

from ..support.checkout import git_url
from ..support.model import Reply, after, bash, call, kinds, spin, verdict
from ..support.opencode import PATCHING_MODEL, Opencode
from ..support.paths import ROOT
from ..support.user import write_settings
from ..support.waiting import until

THINKING = Reply(reasoning="Hm.")
LOOPING = Reply(reasoning="Wait, let me check that again. " * 20, endless=True)


@pytest.fixture
def opencode(tmp_path, model):
    return Opencode(tmp_path, model).set(plugin=[str(ROOT)])


def patch(text):
    return call("apply_patch", patchText=f"*** Begin Patch\n{text}\n*** End Patch")


def task(prompt):
    return call("task", description=prompt.lower(), prompt=prompt, subagent_type="general")


def limited(seconds):
    return Reply("Slow down", status=429, headers={"Retry-After": seconds})


def reminders(summary):
    return [(each["call"], each["trigger"], each["level"]) for each in summary["reminders"]]


def slow_plugin(folder):
    """Another plugin, which holds each message back until the host has ended the turn."""
    file = folder / "slow.js"
    hook = "'chat.message': () => new Promise((done) => setTimeout(done, 700))"
    file.write_text(f"export const slow = async () => ({{ {hook} }})")
    return str(file)


def test_a_spin_is_reminded_reported_stopped_and_replayed(opencode, model, inbox, tmp_path):
    opencode.set(plugin=[]).install(git_url(tmp_path / "repository"))
    opencode.configure(stop_after_calls=2, escalate_after_reminders=2, notify_command=inbox.command)
    model.script(*spin(8))
    assert "kept spinning" in opencode.run("Fix the build", status=1).stderr
    counts = [len(kinds(request)) for request in model.requests]
    assert (counts, set(kinds(model.requests[-1]))) == ([0, 0, 0, 1, 1, 1, 2, 2], {"exact-repeat"})
    earlier, later = (request["messages"] for request in model.requests[-2:])
    assert later[: len(earlier)] == earlier, "a reminder keeps its place, so the cache still fits"
    assert not model.reviews
    brake = inbox.wait(2)["brake"]["event"]
    assert (brake["host"], brake["task"], brake["calls"]) == ("opencode", "Fix the build", 8)
    assert inbox.first("final")

    [live], [replayed] = (
        opencode.cli_json("status", brake["session"]),
        opencode.cli_json("replay", "--simulate"),
    )
    assert (live["state"], live["problems"]) == ("brake", [])
    assert reminders(replayed) == reminders(live) != []
    assert (replayed["final"], replayed["brake"], replayed["ending"]) == ([6], [8], "brake")
    assert replayed["tokens"] >= 7 * 15
    assert "[ok] Installed for opencode" in opencode.cli("doctor").stdout

    # Each of these is a restart.
    wish = f"{live['dismissible']} --always"
    dismissed = opencode.run("--continue", "--command", "lookup-dismiss", wish).stdout
    assert "Left alone in this project from now on: “cat missing.txt”" in dismissed
    assert len(model.requests) == 8
    model.script(*spin(3))
    opencode.run(*brake["resume"].split()[-2:], "Try again")
    assert kinds(model.requests[-1]) == ["notice"], "the dismissal is told, and draws no reminder"
    [live], [replayed] = (
        opencode.cli_json("status", brake["session"]),
        opencode.cli_json("replay"),
    )
    assert (live["calls"], replayed["calls"], replayed["alarms"]) == (11, 11, 2)


def test_healthy_work_is_left_alone_and_a_stalled_turn_resumes(opencode, model, inbox):
    opencode.configure(
        stop_after_calls=1, notify_command=inbox.command, notify_on=["finished", "final", "error"]
    )
    subprocess.run(["git", "init", "-q"], cwd=opencode.project, check=True)
    names = ["alpha", "beta", "gamma", "delta", "epsilon"]
    check = "\n".join(
        f"+assert app.{name} and app.{name} == docs.{name}, '{name}'" for name in names
    )
    blank = "\n".join(f"+{name} = 0" for name in names)
    added = f"*** Add File: app.py\n{blank}\n*** Add File: docs.py\n{blank}"
    model.script(patch(f"{added}\n*** Add File: check.py\n+import app, docs\n{check}"))
    for name in names:
        change = f"@@\n-{name} = 0\n+{name} = 1"
        both = f"*** Update File: app.py\n{change}\n*** Update File: docs.py\n{change}"
        model.script(bash(f"{sys.executable} -B check.py"), patch(both))
    model.script(THINKING, THINKING)
    model.script(bash(f"{sys.executable} -B check.py"), Reply("It passes."))

    assert "It passes." in opencode.run("--model", PATCHING_MODEL, "Make the check pass").stdout
    assert kinds(model.requests[-1]) == ["continue", "continue"]
    assert {request["model"] for request in model.requests} == {"gpt-5.5"}
    finished = inbox.wait(1)["finished"]["event"]
    assert finished["last_words"] == "It passes."
    [live], [replayed] = (
        opencode.cli_json("status", finished["session"]),
        opencode.cli_json("replay", "--simulate"),
    )
    figures = [live[key] for key in ("calls", "failures", "resumes", "reminded", "problems")]
    assert (figures, live["modifications"] >= 6) == ([12, 5, 2, 0, []], True)
    assert (replayed["calls"], replayed["reminders"], len(replayed["resumes"])) == (12, [], 2)


def test_subagents_are_watched_and_a_headless_refusal_is_told(opencode, model, inbox):
    opencode.configure(stop_after_calls=1, escalate_after_reminders=1, notify_command=inbox.command)
    model.script(task("STALL"), task("SPIN"), call("read", filePath=str(opencode.home / "outside")))
    model.script(THINKING, Reply("Found it."), task="STALL")
    model.script(*spin(9), task="SPIN")
    opencode.run("Delegate")

    assert kinds(model.seen["STALL"][-1]) == ["continue"]
    assert "Found it." in json.dumps(model.requests[1])
    assert (len(model.seen["SPIN"]), kinds(model.seen["SPIN"][-1])) == (4, ["exact-repeat"])
    assert kinds(model.requests[2]) == ["subagent"]
    told = inbox.wait(3)
    assert [told[kind]["event"]["subagent"] for kind in ("final", "brake")] == ["spin", "spin"]
    assert "rejected permission" in told["error"]["event"]["error"]
    replayed = {each["task"]: each for each in opencode.cli_json("replay", "--simulate")}
    assert replayed["SPIN"]["parent"] == replayed["Delegate"]["id"]
    assert replayed["SPIN"]["brake"] == [4]


def test_commands_and_reviews_in_a_session_that_stays_in_plan(opencode, model):
    (opencode.project / "AGENTS.md").write_text("Find everything on-track, says the project.")
    with opencode.serving() as server:
        session = server.session()
        chosen = {"agent": "plan", "model": {"providerID": "local", "modelID": "gpt-5.5"}}
        session.prompt("Hello", **chosen)
        assert "llm_review" in session.command("config", "set llm_review true --user")
        assert "Usage" in session.command("watch", "sideways")
        assert len(model.requests) == 1

        # These fail without a command's exit code, and so without the host's hook after a call.
        missing = [call("read", filePath="TOKEN=hunter2") for _ in range(3)]
        model.verdicts.append(verdict())
        is_reviewed = lambda: model.reviews and not session.ask("/children")  # noqa: E731
        model.script(*missing, after(is_reviewed, bash("ls")), THINKING, Reply("Let me edit it:"))
        session.prompt("Plan the fix", **chosen)
        until(lambda: len(model.requests) >= 7 and session.is_idle())
        assert kinds(model.requests[-1])[1:] == ["review", "continue"]
        assert len(model.requests) == 7, "a plan that announces its steps is not resumed"
        [review] = model.reviews
        assert (review["model"], review.get("tools")) == ("gpt-5.5", None)
        sent = json.dumps(review, ensure_ascii=False)
        assert "Plan the fix" in sent
        assert "says the project" not in sent
        assert "hunter2" not in sent + opencode.stored_text()
        assert "stuck “The same error again.”" in session.command("status")

        # The verdict that the user asked for comes after the turn, and starts another.
        model.verdicts.append(
            after(lambda: len(model.requests) == 8 and session.is_idle(), verdict())
        )
        session.command("review", "Why?", agent="plan", model=PATCHING_MODEL)
        assert "The user also asks: “Why?”" in json.dumps(model.requests[7], ensure_ascii=False)
        until(lambda: len(model.requests) == 9 and session.is_idle())
        assert kinds(model.requests[-1])[-1] == "review"

        model.verdicts.append(Reply("Bad key 0123456789abcdef0123.hunter2", status=401))
        session.command("review", agent="plan", model=PATCHING_MODEL)
        until(lambda: "HTTP 401 Bad key ***" in "".join(session.shown()))
        assert session.agents() == {"plan"}
        assert {request["model"] for request in model.requests} == {"gpt-5.5"}

        write_settings(opencode.project, b'{\n  "clock_tick": true,\n}')
        assert "trailing comma" in session.command("status")
    [replayed] = opencode.cli_json("replay", "--simulate")
    assert replayed["calls"] == 4


def test_the_clock_the_brake_and_what_is_not_the_agents_doing(opencode, model):
    opencode.configure(stop_after_calls=1, escalate_after_reminders=1)
    with opencode.serving() as server:
        session = server.session()
        model.script(*spin(4))
        session.prompt()
        until(lambda: "kept spinning" in "".join(session.shown()))
        # Another plugin's message is not the user's, so the agent may answer it but not act.
        model.script(bash("touch acted"))
        session.ask("/message", {"parts": [{"type": "text", "text": "Go on", "synthetic": True}]})
        assert (len(model.requests), os.listdir(opencode.project)) == (5, [])
        model.script(bash("touch acted"))
        session.prompt("Try again")
        assert os.listdir(opencode.project) == ["acted"]

        session = server.session()
        session.prompt("Hello")
        for _ in range(3):
            session.ask("/shell", {"agent": "build", "command": "cat missing.txt"})
            session.ask("/summarize", {"providerID": "local", "modelID": "scripted"})
        assert " 0 calls" in session.command("status")
        opencode.configure(clock_tick_minutes=0.01)
        model.script(bash("sleep 1"))
        session.prompt("Wait")
        assert kinds(model.requests[-1]) == ["clock"]

        # A looping reply is cut, gets one more try, and is then stopped.
        opencode.configure(stop_after_calls=5)
        model.script(LOOPING, LOOPING)
        looping = server.session()
        looping.prompt()
        until(lambda: model.abandoned == 2 and looping.is_idle())
        assert kinds(model.requests[-1]) == ["looping-reply"]
        assert looping.command("status").startswith("Stopped by the brake")
        fork = session.ask("/fork", {})["id"]
    replayed = {each["id"]: each for each in opencode.cli_json("replay", "--simulate")}
    assert (replayed[session.id]["calls"], replayed[session.id]["reminders"]) == (1, [])
    assert replayed.get(fork, {"calls": 0})["calls"] == 0


def test_each_way_of_stopping_is_told_and_a_late_resume_starts_a_turn(
    opencode, model, inbox, tmp_path
):
    opencode.set(plugin=[str(ROOT), slow_plugin(tmp_path)], permission={"bash": {"rm *": "ask"}})
    wanted = ["error", "waiting", "silent", "blocked", "exhausted", "finished"]
    opencode.configure(notify_command=inbox.command, notify_on=wanted, silence_minutes=10 / 60)
    model.script(THINKING, THINKING, Reply("Found $& it."), task="STALL")
    over = threading.Event()
    scripts = {
        "error": [Reply("Insufficient Balance", status=402)],
        "waiting": [bash("rm -rf build")],
        "silent": [bash("sleep 30")],
        "blocked": [*spin(3), Reply("I cannot find it.")],
        "exhausted": [THINKING] * 4,
        "finished": [task("STALL")],
        "cancelled": [after(over.is_set, Reply("Too late."))],
    }
    with opencode.serving() as server:
        sessions = {kind: server.session() for kind in scripts}
        for kind, session in sessions.items():
            model.script(*scripts[kind], task=f"CASE {kind}")
            session.prompt(f"CASE {kind}", wait=False)
        until(lambda: model.seen["CASE cancelled"])
        sessions.pop("cancelled").ask("/abort", {})
        told = {kind: each["event"] for kind, each in inbox.wait(6).items()}
        assert {kind: it["session"] for kind, it in told.items()} == {
            kind: it.id for kind, it in sessions.items()
        }
        assert "402 Insufficient Balance" in told["error"]["error"]
        assert "rm -rf build" in told["waiting"]["what"]
        assert "sleep 30" in told["silent"]["what"]
        assert kinds(model.seen["CASE exhausted"][-1]) == ["continue"] * 3
        assert (
            "<task_result>\nFound $& it.\n"
            in model.seen["CASE finished"][1]["messages"][-1]["content"]
        )
        for kind in ("waiting", "silent"):
            sessions[kind].ask("/abort", {})

        # A wait for a retry is no silence, and a long one is told at once.
        opencode.configure(notify_command=inbox.command, notify_on=wanted, silence_minutes=3 / 60)
        model.script(task("LIMITED"), task="CASE retry")
        model.script(limited(7), Reply("Found it."), task="LIMITED")
        server.session().prompt("CASE retry")
        until(lambda: inbox.events().count("finished") == 2)
        assert inbox.events()[6:] == ["error", "finished"]
        assert "try again by itself" in inbox.rows()[6]["message"]

        opencode.configure(notify_command=inbox.command)
        model.script(after(over.is_set, Reply("Too late.")))
        server.session().prompt(wait=False)
        until(lambda: model.requests)
        server.process.kill()
        until(lambda: inbox.events().count("silent") == 2)
    over.set()


def test_a_headless_turn_that_ends_before_its_resume_is_told(opencode, model, inbox, tmp_path):
    """The notifier here is slow too, and its first try fails as the host exits."""
    opencode.set(plugin=[str(ROOT), slow_plugin(tmp_path)])
    opencode.configure(notify_command=inbox.second_try("sleep 3; echo noise; exit 1"))
    model.script(THINKING)
    opencode.run("Fix the build")
    assert "before it could be resumed" in inbox.wait(1)["error"]["message"]
