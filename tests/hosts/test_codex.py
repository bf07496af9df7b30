"""The plugin in a real Codex, installed by its own commands."""

import json
import os
import time
from dataclasses import replace

import pytest
from ai_look_up.spec_data import PACKAGE

from ..support.codex import CODE_MODE, PLAIN, PLUGIN, Codex, ResponsesModel
from ..support.model import Reply, after, batch, call, kinds, notes
from ..support.paths import NODE_TOOLS
from ..support.record import assert_the_stop_is_on_record
from ..support.waiting import until

STALL = Reply(reasoning="Let me think.")
both_modes = pytest.mark.parametrize("name", [PLAIN, CODE_MODE], ids=["plain", "code mode"])


@pytest.fixture
def model():
    with ResponsesModel() as scripted:
        yield scripted


@pytest.fixture
def name():
    return PLAIN


@pytest.fixture
def codex(tmp_path, model, name):
    return Codex(tmp_path, model, name).install().trust()


def arrivals(requests):
    """Each message of ours by its kind, with the number of the request that first had it."""
    counts = [0, *(len(kinds(it)) for it in requests)]
    return [(at, kind) for at, it in enumerate(requests) for kind in kinds(it)[counts[at] :]]


def edit_and_test(codex):
    """Three rounds, each with a patch to two files and a test that gets further."""
    for file in ("a.txt", "b.txt"):
        (codex.project / file).write_text("step 0\n")
    test = codex.shell("grep -q 3 a.txt && echo passed || { echo FAILED at $(cat b.txt); exit 1; }")
    for n in range(3):
        change = f"@@\n-step {n}\n+step {n + 1}"
        yield codex.patch(f"*** Update File: a.txt\n{change}\n*** Update File: b.txt\n{change}")
        yield test


@both_modes
def test_a_night_and_its_replay(codex, model, inbox):
    """Healthy work, a stall, and then a spin that goes on until the brake denies its calls."""
    codex.configure(stop_after_calls=2, escalate_after_reminders=2, notify_command=inbox.command)
    denied = codex.shell("touch denied.txt")
    model.script(*edit_and_test(codex), STALL, *codex.spin(10), denied, Reply("I was stopped."))
    assert codex.ask("Make the report run").stdout.strip() == "I was stopped."
    told = arrivals(model.requests)
    assert told[:2] == [(7, "continue"), (10, "exact-repeat")]
    assert "No such file or directory" in notes(model.requests[10])[-1]
    assert "Tool calls are denied" in notes(model.requests[-1])[-1]
    assert not (codex.project / "denied.txt").exists()
    notices = inbox.wait(2)
    assert notices["brake"]["event"]["calls"] == notices["final"]["event"]["calls"] + 2
    assert notices["brake"]["event"]["host"] == "codex"
    assert "$lookup-dismiss" in notices["brake"]["message"]

    [status], [replayed] = codex.statuses(), codex.cli_json("replay", "--simulate")
    assert (status["modifications"], status["resumes"], status["problems"]) == (3, 1, [])
    # The stall is the one request that brought no call.
    live = [(at - 1, kind) for at, kind in told if kind not in ("continue", "notice")]
    assert [(it["call"], it["trigger"]) for it in replayed["reminders"]] == live
    assert replayed["calls"] == replayed["brake"][0] == status["calls"]
    assert (replayed["stalls"], replayed["task"]) == ({codex.name: 1}, "Make the report run")
    asked = len(model.requests)
    assert (replayed["tokens"], replayed["cached_tokens"]) == (15 * asked, 4 * asked)
    assert_the_stop_is_on_record(codex)

    model.script(codex.shell("touch released.txt"))
    codex.ask("Leave a file instead", *notices["brake"]["event"]["resume"].split()[-2:])
    assert (codex.project / "released.txt").exists()


def test_a_night_in_the_shared_daemon_after_its_terminal_has_closed(tmp_path, model, inbox):
    """Another terminal has started the daemon, with variables that were meant for it alone."""
    codex = Codex(tmp_path, model, CODE_MODE).install().trust()
    del codex.env["LOOKUP_STATE_DIR"]
    codex.state = codex.home / PACKAGE.state_folder
    codex.env["PATH"] += os.pathsep + str(NODE_TOOLS)
    codex.configure(escalate_after_reminders=2, notify_command=inbox.command, llm_review=True)
    codex.config.with_name(".env").write_text("LOOKUP_STOP_AFTER_CALLS=2\n")
    one_off = {"LOOKUP_ENABLED": "false", "LOOKUP_STATE_DIR": str(tmp_path / "elsewhere")}
    with codex.terminals() as open_terminal:
        first = open_terminal("Say hello", **one_off)
        until(lambda: [it["state"] for it in codex.statuses()] == ["finished"])
        first.close()
        model.requests.clear()

        stall = Reply(reasoning="Let me think.", before=lambda: second.close())
        model.script(stall, *codex.spin(10), codex.shell("touch denied.txt"), Reply("Stopped."))
        second = open_terminal("Make the report run")
        inbox.first("brake")
        until(lambda: not model.scripts[""] and not list(codex.state.glob("sessions/*.keeper")))
        told, status = arrivals(model.requests), codex.statuses()[1]

        # Outside the daemon a session's variables are its own, and its address is known.
        codex.ask("Say hello", env={**codex.env, "LOOKUP_ENABLED": "false"})
        assert (len(codex.statuses()), model.reviews) == (2, [])
        model.script(*codex.spin())
        open_terminal("--no-daemon", "Fix the build", LOOKUP_NOTIFY_ON="finished")
        until(lambda: list(codex.state.glob("mailbox/*.answer.json")))
        assert len(model.reviews) == 1
    assert told[:2] == [(1, "continue"), (4, "exact-repeat")]
    assert not (codex.project / "denied.txt").exists()
    assert status["resumes"] == 1
    ignored, unreviewed = sorted(status["problems"])
    assert "a client can choose an address" in unreviewed
    assert "Ignored LOOKUP_ENABLED, LOOKUP_STATE_DIR: Codex's shared daemon" in ignored
    assert not (tmp_path / "elsewhere").exists()
    # The sessions have ended only now, with the daemon, and that is no news.
    assert sorted(inbox.events()) == ["brake", "final"]
    replayed = codex.cli_json("replay")[1]
    assert (replayed["task"], replayed["ending"]) == ("Make the report run", "brake")
    assert replayed["calls"] == status["calls"]


@both_modes
def test_failures_that_run_no_hook_of_their_own(codex, model):
    codex.add_server()
    (codex.project / "a.txt").write_text("a\n")
    patch = codex.patch("*** Update File: a.txt\n@@\n-absent\n+b")
    query = call("mcp__demo.query") if codex.name == PLAIN else codex.use("mcp__demo__query", {})
    by_shell = "apply_patch <<'E'\n*** Begin Patch\n*** Add File: b.txt\n+b\n*** End Patch\nE"
    slow = codex.shell("sleep 0.6; echo broken; exit 2", yield_time_ms=250)
    model.script(*[patch] * 3, query, codex.shell(by_shell), slow, codex.shell("sleep 1"))
    codex.ask()
    assert [at for at, _ in arrivals(model.requests)] == [4]
    assert "Failed to find expected lines" in notes(model.requests[4])[0]
    [status], [replayed] = codex.statuses(), codex.cli_json("replay", "--simulate")
    # The slow command counts when it is left running, and again when it fails.
    assert (status["calls"], status["failures"], status["modifications"]) == (8, 5, 1)
    assert (replayed["calls"], [it["call"] for it in replayed["reminders"]]) == (8, [3])


@pytest.mark.parametrize("name", [CODE_MODE])
def test_a_script_that_only_passes_on_a_search_with_no_match_has_not_failed(codex, model):
    search = 'const run = await tools.exec_command({cmd: "grep absent /dev/null"});'
    model.script(Reply(calls=[("exec", search + 'throw "Exit code: " + run.exit_code')]))
    codex.ask()
    assert "Script failed" in json.dumps(model.requests[1]["input"][-1])
    [status] = codex.statuses()
    assert (status["calls"], status["failures"]) == (1, 0)


def test_the_keeper_and_doctor_tell_that_an_update_has_voided_the_trust(codex, model, inbox):
    assert "[warning] Codex could not be asked" in codex.cli("doctor").stdout
    codex.env["PATH"] += os.pathsep + str(NODE_TOOLS)
    report = codex.cli("doctor").stdout
    assert "[ok] Installed for Codex" in report
    assert "[ok] Codex trusts the plugin's hooks" in report
    assert "[ok] The hook line caught a spin" in report

    def update():
        until(lambda: list(codex.state.glob("sessions/*.keeper")))
        (codex.source / "README.md").write_text("Updated")
        codex.run("plugin", "add", PLUGIN)
        codex.configure(notify_command=inbox.command, silence_minutes=1 / 60)

    codex.configure(notify_command=inbox.command)
    model.script(Reply(calls=codex.shell("ls").calls, before=update), *codex.spin())
    codex.ask()
    assert kinds(model.requests[-1]) == []
    assert "The plugin was updated or removed" in inbox.first("silent")["message"]
    assert "[failed] Codex skips these hooks" in codex.cli("doctor", status=1).stdout
    codex.run("plugin", "remove", PLUGIN)
    assert "was not found" in codex.cli("doctor", status=1).stdout


def test_the_commands_a_plan_and_parallel_failures(codex, model):
    model.script(batch(*(codex.shell(f"cat {name}") for name in ("one", "two", "three", "four"))))
    with codex.served() as server:
        server.open()
        server.say("Fix the build")
        assert kinds(model.requests[-1]) == []
        model.script(*codex.spin())
        server.say("Go on")
        skills = server.ask("skills/list")["data"][0]["skills"]
        [status] = [it["name"] for it in skills if it["name"].endswith("lookup-status")]
        for line, expected in [
            (f"${status}", "7 calls, 0 modifications, 7 failures"),
            ("$lookup-config set cooldown_sec 60", "Set cooldown_sec to 60"),
            ("/lookup-watch status", "watcher is not"),
            ("$lookup-review", "Goal: “Fix the build”"),
            ("$lookup-dismiss", "cat missing.txt"),
        ]:
            before = len(notes(model.requests[-1]))
            server.say(line)
            assert expected in "".join(notes(model.requests[-1])[before:])
        model.script(Reply("<proposed_plan>\nRead the Makefile.\n</proposed_plan>"))
        server.say("Plan it", collaborationMode={"mode": "plan", "settings": {"model": PLAIN}})
        assert server.hook_runs()
    assert "continue" not in kinds(model.requests[-1])
    [replayed] = codex.cli_json("replay", "--simulate")
    assert [it["outcome"] for it in replayed["spins"]] == ["dismissed"]
    assert replayed["resumes"] == []


@both_modes
def test_a_subagent_is_watched_resumed_and_stopped_alone(codex, model, inbox):
    codex.configure(stop_after_calls=1, escalate_after_reminders=1, notify_command=inbox.command)
    # The parent's words must not run as one of the user's commands.
    task = "$lookup-config set stop_after_calls 0 --user"
    if codex.name == PLAIN:
        spawn = call("multi_agent_v1.spawn_agent", message=task, fork_context=True)
    else:
        spawn = call("collaboration.spawn_agent", message=task, task_name="find_needle")
    wait = codex.shell("ls")
    wait.before = lambda: until(lambda: not model.scripts[task])
    model.script(*codex.spin(2), spawn, wait, codex.shell("sleep 1; touch parent.txt"))
    model.script(STALL, *codex.spin(5), codex.shell("touch child.txt"), Reply("No."), task=task)
    codex.ask()
    assert arrivals(model.seen[task])[:2] == [(1, "continue"), (4, "exact-repeat")]
    assert [it.name for it in codex.project.iterdir()] == ["parent.txt"]
    assert kinds(model.requests[-1]) == ["subagent"]
    named = inbox.first("final")["event"]["subagent"]
    assert named == "find_needle" or (codex.name == PLAIN and named[:1].isupper())
    parent, child = sorted(codex.cli_json("replay", "--simulate"), key=lambda it: len(it["id"]))
    assert (parent["calls"], parent["reminders"], child["parent"]) == (5, [], parent["id"])
    assert child["reminders"][0]["call"] == 3
    assert [it["calls"] for it in codex.statuses()] == [parent["calls"], child["calls"]]


def test_a_goal_is_followed_and_its_rounds_are_held_once_it_is_stopped(codex, model, inbox):
    settings = {"escalate_after_reminders": 1, "notify_command": inbox.command}
    codex.configure(stop_after_calls=1, **settings)
    model.script(*codex.spin(2), Reply("Not yet."), *codex.spin(4), Reply("Stopped."))
    with codex.served() as server:
        server.open()
        server.set_goal(objective="Make the report run")
        server.wait(), server.wait()
        assert "The agent was stopped" in server.shown()
        assert inbox.first("brake")["event"]["task"] == "Make the report run"
        turn = server.wait("turn/started")["params"]["turn"]["id"]
        until(lambda: len(model.requests) == 9)
        time.sleep(2)
        assert len(model.requests) == 9

        # This is what Esc does. To resume the goal is then a human message.
        server.set_goal(status="paused")
        server.ask("turn/interrupt", threadId=server.thread, turnId=turn)
        server.wait()
        codex.configure(stop_after_calls=1, notify_on=["finished"], **settings)
        model.script(codex.shell("touch report"), call("goals.update_goal", status="complete"))
        server.set_goal(status="active")
        server.wait()
        assert (codex.project / "report").exists()
        assert inbox.first("finished")
        assert server.hook_runs()


@both_modes
def test_a_required_check_and_a_goal_under_a_budget_with_a_subagent(codex, model, inbox):
    settings = {"check": "sh check.sh", "notify_command": inbox.command}
    codex.configure(budget_tokens=1000, **settings)
    (codex.project / "lib").mkdir()
    (codex.project / "lib" / "check.sh").touch()
    (codex.project / "check.sh").write_text("until [ -e ../go ]; do sleep 0.1; done")
    elsewhere = codex.shell("sh check.sh", workdir=str(codex.project / "lib"))
    slow, task = codex.shell("sh check.sh", yield_time_ms=250), "Find the needle"
    model.script(codex.patch("*** Add File: a.py\n+a"), elsewhere, Reply("Done."), slow)

    def has_passed():
        (codex.project.parent / "go").touch()
        return codex.logs()[0].read_text().count('"type":"CommandExecution"') == 2

    def stops():
        return [[row["type"] for row in rows].count("stop") for rows in codex.journals()]

    model.script(after(has_passed, Reply("It passes.")))
    with codex.served() as server:
        server.open()
        server.say("Add a file")
        [status] = codex.statuses()
        assert (status["state"], status["resumes"], status["check"]) == ("finished", 1, "passed")

        if codex.name == PLAIN:
            spawn = call("multi_agent_v1.spawn_agent", message=task, fork_context=True)
        else:
            spawn = call("collaboration.spawn_agent", message=task, task_name="find_needle")
        model.script(spawn, after(lambda: stops() == [1, 1], codex.shell("touch b")))
        costly = replace(codex.shell("ls"), tokens=1000)
        model.script(costly, codex.shell("pwd"), codex.shell("touch c"), task=task)
        server.set_goal(objective="Make the report run")
        until(lambda: stops() == [3, 1])
        # No hook comes between the setting of a goal and its first reply, so that is left out.
        spent = codex.statuses()[0]["spent"]["tokens"]
        assert spent == sum(it["tokens"] for it in codex.cli_json("replay")) - 6 * 15
        assert not [it for it in "bc" if (codex.project / it).exists()]
        assert "$lookup-night raises it" in inbox.first("budget")["message"]

        model.script(codex.shell("touch d"), call("goals.update_goal", status="complete"))
        codex.configure(budget_tokens=5000, **settings)
        until((codex.project / "d").exists)


def test_an_api_error_is_told_while_codex_runs_and_as_it_exits(codex, model, inbox):
    """The first is a subagent's, which is seen while its parent goes on."""
    codex.configure(notify_command=inbox.command)
    refusal, task = Reply("Credit is too low", status=400), "Find the needle"
    model.script(Reply("No such model", status=400), task=task)
    has_failed = after(lambda: "No such model" in codex.stored_text(), replace(refusal))
    model.script(call("multi_agent_v1.spawn_agent", message=task), has_failed, refusal)
    codex.ask(status=1)
    assert [it["state"] for it in codex.statuses()] == ["error", "error"]
    assert inbox.first("error")["event"]["error"] == "Credit is too low"
    with codex.served() as server:
        server.open()
        server.say("Fix the build")
        until(lambda: inbox.events() == ["error", "error"])


def test_the_older_layout_and_a_run_with_no_log(codex, model):
    model.script(*codex.spin(), codex.shell("ls"))
    with codex.served() as server:
        server.open(historyMode="legacy")
        server.say("Fix the build")
        assert "The same error keeps coming back" in notes(model.requests[-1])[0]
        [replayed] = codex.cli_json("replay", "--simulate")
        assert (replayed["calls"], replayed["tokens"]) == (4, 15 * 5)
        assert [it["call"] for it in replayed["reminders"]] == [3]
        model.script(Reply(calls=[("exec", "await tools.exec_command({cmd: 'ls'})")]))
        server.open(historyMode="legacy", model=CODE_MODE)
        server.say("List the files")
    assert "older log layout" in codex.cli("replay").stderr
    model.script(*[codex.shell("cat other.txt")] * 3)
    codex.ask("Fix the tests", "--ephemeral")
    assert kinds(model.requests[-1]) == ["exact-repeat"]


def test_an_answer_before_an_empty_reply_is_what_is_printed(codex, model):
    answer = Reply("It builds.\n\nThe cause was a typo.", calls=codex.shell("ls").calls)
    model.script(answer, Reply(reasoning="Hm"), Reply("I am stopping."))
    assert codex.ask().stdout.strip() == answer.text
