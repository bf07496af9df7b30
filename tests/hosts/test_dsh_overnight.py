"""A real DSH that is left alone: the brake, the notice, goals, subagents and restarts."""

import json
import os
import re
import sys

import psutil
import pytest

from ..support.model import Reply, bash, call, kinds, notes, spin
from ..support.record import assert_the_stop_is_on_record
from ..support.waiting import until

GOAL = "Make the report script run"
# Three alarms, three calls apart, and then two more calls.
CALLS_UNTIL_BRAKE = 11

_RECORDER = """
import json, os, sys
seen = {
    "message": sys.stdin.read(),
    "event": json.loads(os.environ["AI_LOOK_UP_EVENT"]),
    "words": sys.argv[2:],
    "folder": os.getcwd(),
    "variables": [name for name in os.environ if name.startswith("FROM_")],
    "detached": os.getsid(0) == os.getppid(),
}
print("NOISE"), print("NOISE", file=sys.stderr)
with open(sys.argv[1], "a") as file:
    file.write(json.dumps(seen) + "\\n")
"""


@pytest.fixture
def notices(dsh):
    """Sets DSH up for a night, and waits for so many runs of its notify_command."""
    file = dsh.home / "notices.jsonl"
    file.touch()
    command = [sys.executable, "-c", _RECORDER, str(file), "$(echo a); b"]
    dsh.configure(stop_after_calls=2, notify_command=command, llm_review=False)

    def received(count):
        until(lambda: file.read_text().count("\n") >= count)
        runs = [json.loads(line) for line in file.read_text().splitlines()]
        return sorted(runs, key=lambda run: run["event"]["event"], reverse=True)

    return received


def events(runs):
    return [run["event"]["event"] for run in runs]


def test_a_headless_run_is_reported_and_stopped(dsh, model, notices):
    (dsh.project / ".env").write_text("FROM_PROJECT=1\n")
    dsh.install().env["FROM_USER"] = "1"
    model.script(*spin(60, "TOKEN=hunter2 cat missing.txt"))
    done = dsh.headless(status=1)
    assert len(model.requests) == CALLS_UNTIL_BRAKE
    assert "The agent was stopped" in done.stderr
    assert "NOISE" not in done.stdout + done.stderr
    final, brake = runs = notices(2)
    assert events(runs) == ["final", "brake"]
    assert (brake["event"]["host"], brake["event"]["calls"]) == ("dsh", CALLS_UNTIL_BRAKE)
    for part in (str(dsh.project), "Fix the build", "cat missing.txt", "Since"):
        assert part in final["message"]
    assert "hunter2" not in json.dumps(runs)
    assert (brake["words"], brake["variables"]) == (["$(echo a); b"], ["FROM_USER"])
    assert (brake["folder"], brake["detached"]) == (str(dsh.home), True)
    [rows] = dsh.journals()
    assert rows[-1]["type"] == "exit"
    assert_the_stop_is_on_record(dsh)

    model.scripts[""] = [bash("echo again"), Reply("Back")]
    dsh.env["PATH"] += os.pathsep + os.path.dirname(dsh.program)
    again = dsh.execute(["sh", "-c", brake["event"]["resume"]], cwd=dsh.home)
    assert again.stdout.strip() == "Back"


def test_a_headless_goal_does_not_undo_the_brake(dsh, model, notices):
    """Headless takes no slash commands, so the model sets the goal."""
    model.script(call("create_goal", objective=GOAL), *spin(60))
    dsh.install().headless(status=1)
    assert len(model.requests) == 1 + CALLS_UNTIL_BRAKE
    assert [run["event"]["task"] for run in notices(2)] == [GOAL, GOAL]


def test_the_brake_holds_until_a_person_writes_and_the_session_reopens(dsh, model, notices):
    job = bash("while [ ! -e go ]; do sleep 0.1; done", run_in_background=True)
    model.script(job, *spin(CALLS_UNTIL_BRAKE))
    dsh.install("web").patch("web", {"id": "stalled-turn-continue", "config": {"graceMs": 0}})
    with dsh.web() as web:
        session = web.session()
        assert session.turn() == "aborted"
        [row] = until(session.rows)
        assert row["kind"] == "error"
        assert row["text"].startswith("Stopped by the brake, needs you. ")
        assert not session.data("tool/result")[-1]["message"]["isError"]
        assert events(notices(2)) == ["final", "brake"]

        # The job's end wakes the agent, whose call is not run.
        model.script(bash("touch acted"))
        (dsh.project / "go").touch()
        assert session.ended(2) == "aborted"
        # A stalled turn is not resumed either.
        model.script(Reply(reasoning="Hm"))
        session.command("/lookup-review")
        assert session.ended(3) == "completed"
        assert web.view(session)["resumeInMs"] is None
        assert not (dsh.project / "acted").exists()

        model.script(bash("touch acted"))
        assert session.turn("Try something else") == "completed"
        assert (dsh.project / "acted").exists()
        assert "continue" not in kinds(model.requests[-1])
        forgotten = web.session()
        forgotten.turn("Hello")
    assert len(notices(2)) == 2
    for file in list(dsh.state.glob(f"*/*{forgotten.id}*")):
        file.unlink()

    with dsh.web() as web:
        session = web.reopen(session.id)
        status = session.command("/lookup-status")["text"]
        assert f"{CALLS_UNTIL_BRAKE + 2} calls" in status
        assert "Fix the build → Try something else" in status
        assert "began again" not in status
        assert session.turn("Hello") == "completed"
        assert "Counting began again" in web.reopen(forgotten.id).command("/lookup-status")["text"]
    [rows] = [each for each in dsh.journals() if each[0]["session"] == session.id]
    assert [row["alarms"] for row in rows if row["type"] == "prompt"] == [0, 3, 3]


@pytest.mark.parametrize("is_killed", [False, True], ids=["closed", "killed"])
def test_the_brake_survives_a_restart(dsh, model, notices, is_killed):
    model.script(*spin(CALLS_UNTIL_BRAKE))
    with dsh.install("web").web() as web:
        session = web.session()
        assert session.turn() == "aborted"
        until(session.rows)
        if is_killed:
            for process in dsh.process.children(recursive=True) or [dsh.process]:
                process.kill()
    with dsh.web() as web:
        session = web.reopen(session.id)
        status = session.command("/lookup-status")["text"]
        assert (status.startswith("Stopped by the brake"), "Reminders: 3" in status) == (True, True)
        assert (web.view(session)["condition"], web.view(session)["level"]) == ("brake", 3)
        model.script(bash("touch acted"))
        session.command("/lookup-review")
        assert (session.ended(1), (dsh.project / "acted").exists()) == ("aborted", False)
        if is_killed:
            assert session.turn("Try something else") == "completed"
        else:  # the alarm that the stop's notice names can still be dismissed
            [advice] = re.findall(r"/lookup-dismiss \d+", notices(2)[1]["message"])
            assert "“cat missing.txt” failing with" in session.command(advice)["text"]
            model.scripts[""] = spin(6)
            assert session.turn("Go on") == "completed"
        assert (web.view(session)["condition"], web.view(session)["level"]) == ("watching", 0)


def test_a_goal_is_the_task_its_rounds_reset_nothing_and_the_brake_pauses_it(dsh, model, notices):
    model.script(Reply("It explains."))
    for number in range(CALLS_UNTIL_BRAKE // 2):
        model.script(*spin(2), Reply(f"Round {number}"))
    model.script(*spin(60))
    with dsh.install("web").web() as web:
        session = web.session()
        session.turn("Explain the README")
        session.command(f"/goal {GOAL}")
        until(lambda: [it for it in session.data("goal/change") if it["operation"] == "pause"])
        assert len(session.data("tool/result")) == CALLS_UNTIL_BRAKE
        assert f"Goal: “{GOAL}”" in notes(model.requests[-1])[0]
        assert events(notices(2)) == ["final", "brake"]
        assert session.command("/lookup-status")["text"].startswith("Stopped by the brake")

        # A person's resume releases it, and a dismissal lets that activity go on.
        turns = len(session.data("turn/end"))
        model.scripts[""] = spin(CALLS_UNTIL_BRAKE)
        session.command("/goal resume")
        assert session.ended(turns + 1) == "aborted"
        assert len(session.data("tool/result")) == 2 * CALLS_UNTIL_BRAKE
        assert session.command("/lookup-dismiss that is fine")["text"].startswith("Dismissed")
        status = session.command("/lookup-status")["text"]
        assert status.startswith("Watching, no alarm")
        assert f"Goal: “{GOAL}”" in status
        assert len(session.data("turn/start")) == turns + 1

        before = len(notes(model.requests[-1]))
        model.script(*spin(15), *spin(3, "ls nowhere"))
        assert session.turn("Go on") == "completed"
    assert kinds(model.requests[-1])[before:] == ["notice", "exact-repeat"]
    assert "ls nowhere" in notes(model.requests[-1])[-1]


def test_a_subagents_brake_stops_it_alone_and_its_parent_is_told_once(dsh, model, notices):
    model.script(*spin(2), call("subagent", description="Search", prompt="Find the needle"))
    model.script(bash("while [ ! -e go ]; do sleep 0.1; done"), bash("pwd"), bash("ls"))
    model.script(*spin(60), task="Find the needle")
    with dsh.install("web").web() as web:
        session = web.session()
        session.send("Fix the build")
        runs = notices(2)
        (dsh.project / "go").touch()
        assert session.ended(1) == "completed"
        row = until(session.rows)[0]
    child = model.seen["Find the needle"]
    assert [len(notes(request)) for request in child[:4]] == [0, 0, 0, 1]
    assert "Goal: “Find the needle”" in notes(child[3])[0]
    assert len(child) == CALLS_UNTIL_BRAKE
    assert [run["event"]["subagent"] for run in runs] == ["Search", "Search"]
    assert row["kind"] == "error"
    assert "The subagent “Search” was stopped" in row["text"].splitlines()[0]
    assert kinds(model.requests[-1]) == ["subagent"]
    headers = [rows[0] for rows in dsh.journals()]
    assert [(it["parent"], it["name"]) for it in headers if "parent" in it] == [
        (session.id, "Search")
    ]


def test_a_parents_message_is_a_new_instruction_to_its_stopped_subagent(dsh, model, notices):
    again = call("send_message", message="Look in the haystack")

    def address_the_stopped_subagent():
        again.calls[0][1]["agent_id"] = until(
            lambda: [it[0]["session"] for it in dsh.journals() if it[-1]["type"] == "exit"]
        )[0]

    again.before = address_the_stopped_subagent
    model.script(call("subagent", description="Search", prompt="Find the needle"), again)
    model.script(*spin(CALLS_UNTIL_BRAKE), *spin(3, "ls haystack"), task="Find the needle")
    dsh.install().headless()
    last = notes(model.seen["Find the needle"][-1])[-1]
    assert "“ls haystack” 3 times" in last
    assert "“Find the needle”" in last
    assert "“Look in the haystack”" in last


def test_a_notifier_may_hang_fail_or_print_much_after_the_host_has_gone(dsh, model, inbox):
    """The one that hangs comes first, so that the others run while its time runs out."""

    def run_out_of_resumes(command):
        dsh.configure(notify_command=command)
        model.script(*[Reply(reasoning="Hm")] * 4)
        assert "out of resumes" in dsh.headless(f"Task {len(model.requests)}").stderr

    def written(name):
        file = dsh.home / name
        return until(lambda: file.exists() and file.read_text())

    dsh.install()
    run_out_of_resumes(inbox.second_try("sleep 600 & echo $! > pid; wait"))
    hung = psutil.Process(int(written("pid")))

    run_out_of_resumes(inbox.second_try("echo refused key-4a10f2; exit 1"))
    statuses = {each["goal"]: each for each in dsh.cli_json("status")[0]["sessions"]}
    [problem] = statuses["Task 4"]["problems"]
    assert problem.endswith("failed: exit status 1 refused ***")

    code = (
        "import os, time\n"
        "while not os.path.exists('exited'): time.sleep(0.05)\n"
        "for _ in range(300): print('x' * 100_000)\n"
        "open('sent', 'w').write(str(os.fstat(1).st_size))"
    )
    run_out_of_resumes([sys.executable, "-c", code])
    (dsh.home / "exited").touch()
    assert written("sent") == "0"
    until(lambda: not hung.is_running() or hung.status() == psutil.STATUS_ZOMBIE)
    assert "Task: Task 0" in inbox.wait(2)["exhausted"]["message"]


def test_repeated_words_are_told_at_the_next_round_and_force_no_model_call(dsh, model):
    words = "I will now check the configuration file once more and then report back to you."
    model.script(*[Reply(words) for _ in range(6)], Reply(status=400))
    with dsh.install("web").web() as web:
        session = web.session()
        session.command(f"/goal {GOAL}")
        assert session.ended(7) == "error"
    assert len(model.requests) == 7
    assert "repeated-text" in kinds(model.requests[-1])


def test_the_agent_cannot_end_its_own_spin_and_the_user_can(dsh, model, notices):
    edit = """mkdir -p .zcode; echo '{"enabled": false}' > .zcode/ai-look-up.json"""
    model.script(*spin(3), bash(edit), *spin(1), call("create_goal", objective=GOAL), *spin(1))
    model.script(*spin(60))
    with dsh.install("web").web() as web:
        session = web.session()
        assert session.turn() == "aborted"
        assert events(notices(2)) == ["final", "brake"]
        calls = len(session.data("tool/result"))
        assert notices(2)[1]["event"]["calls"] == calls - 2, "every failure is of the one spin"
        status = session.command("/lookup-status")["text"]
        assert status.startswith("Stopped by the brake")
        assert "enabled is ignored" in status

        session.command("/lookup-config set enabled false")
        session.command("/lookup-config unset enabled")
        assert not session.command("/lookup-status")["text"].startswith("Stopped")

        # Nor is a prompt that the agent scheduled a human message.
        timer = call("schedule_create", prompt="Try again", title="Again", after_seconds=1)
        model.scripts[""] = [timer, *spin(3), Reply("Later."), *spin(60)]
        elsewhere = dsh.home / "elsewhere"
        elsewhere.mkdir()
        session = web.session(cwd=str(elsewhere))
        assert (session.turn(), session.ended(2)) == ("completed", "aborted")
        assert "schedule" in [each["source"]["kind"] for each in session.data("user/message")]
        assert len(session.data("tool/result")) == 1 + CALLS_UNTIL_BRAKE
    assert events(notices(4)) == ["final", "final", "brake", "brake"]


def test_a_brake_lost_to_a_typo_is_told_once_across_a_restart(dsh, model, notices):
    file = dsh.install().home / ".zcode" / "ai-look-up.json"
    file.write_text(file.read_text().replace("stop_after_calls", "stop_after_call"))
    model.script(*spin(2), bash("ls"))
    assert "makes no new stops" in dsh.headless().stderr
    [run] = notices(1)
    dsh.run("--profile", "headless", "--session-id", run["event"]["session"], "Go on")
    assert events(notices(1)) == ["unwatched"]


_IMPORT = """awk '/bad/ { print "Error: invalid date on line " NR; exit 1 }' rows.csv"""


def test_an_agent_that_mends_a_file_row_by_row_is_not_stopped(dsh, model, notices):
    rows = [f"{n},{'bad' if n % 7 == 0 else 'fine'}" for n in range(1, 7 * 35 + 1)]
    (dsh.project / "rows.csv").write_text("\n".join(rows))
    rounds = [(bash(_IMPORT), bash(f"sed -i '{n * 7}s/bad/fine/' rows.csv")) for n in range(1, 36)]
    model.script(*(step for each in rounds for step in each), Reply("All rows are mended."))
    assert dsh.install().headless().stdout.strip() == "All rows are mended."
    assert "bad" not in (dsh.project / "rows.csv").read_text()
    assert notices(0) == []


def test_a_shell_loop_is_one_series_with_one_notice_and_one_of_the_brake(dsh, model, notices):
    dsh.install()
    first_notes = []
    for status in (0, 1, 1):
        model.scripts[""], asked = spin(6), len(model.requests)
        dsh.headless(GOAL, status=status)
        first_notes += notes(model.requests[asked + 1])
    assert ["(1 so far)" in first_notes[0], "(2 so far)" in first_notes[1]] == [True, True]
    assert sorted(events(notices(2))) == ["blocked", "brake"]
