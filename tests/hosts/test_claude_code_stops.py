"""Every way in which a real Claude Code stops."""

import json
import signal
import time

import psutil
import pytest

from ..support.claude import Claude, ModelWithChecker, spin, subagent, usage_limit
from ..support.model import Reply, call, kinds, notes
from ..support.waiting import until

ANNOUNCED = Reply("Let me update the handlers:")
TEXT_CALL = Reply('<invoke name="Bash">\n<parameter name="command">ls</parameter>\n</invoke>')
LOOK, KINDS = call("Bash", command="ls"), ["announced", "text-call"]
BRIEFLY = 4 / 60


@pytest.fixture
def model():
    with ModelWithChecker() as scripted:
        yield scripted


@pytest.fixture
def claude(tmp_path, model, inbox):
    claude = Claude(tmp_path, model)
    claude.configure(notify_command=inbox.command)
    return claude


def test_both_kinds_are_resumed_the_end_is_told_and_replay_agrees(claude, model, inbox):
    claude.configure(
        notify_command=inbox.command, notify_on=["finished", "silent"], resume_on=KINDS
    )
    model.script(LOOK, ANNOUNCED, TEXT_CALL, Reply("It builds."))
    assert claude.ask().strip() == "It builds."
    announced, *_, text_call = notes(model.requests[-1])
    assert ("announced a next step" in announced, "did not run" in text_call) == (True, True)
    assert inbox.wait(1)["finished"]["event"]["last_words"] == "It builds."
    assert claude.cli_json("replay", "--simulate")[0]["resumes"] == ["announced", "text-call"]


@pytest.mark.parametrize(
    "replies",
    [
        [LOOK, Reply("Stopping here as asked. Next I'll delete the originals.")],
        [LOOK, ANNOUNCED],
        [TEXT_CALL],
        [LOOK, Reply(f"The parser is in parse.py.\n\nIt takes this.\n{TEXT_CALL.text}")],
    ],
    ids=["told to stop", "colon", "markup with no call", "markup after an answer"],
)
def test_by_default_the_answer_is_what_is_printed(claude, model, replies):
    model.script(*replies, Reply("I am stopping."))
    assert claude.ask("Do step 1 only and stop").strip() == replies[-1].text


def test_a_reply_with_nothing_in_it_is_resumed(claude, model):
    model.script(LOOK, Reply(), Reply(), Reply("It builds."))
    assert claude.ask().strip() == "It builds."


def test_plan_mode_and_a_wait_for_a_job_are_not_resumed(claude, model):
    claude.configure(resume_on=KINDS)
    model.script(LOOK, ANNOUNCED)
    claude.run("-p", "Plan it", "--permission-mode", "plan", "--plugin-dir", claude.plugin)
    job = call("Bash", command="sleep 4", description="Build", run_in_background=True)
    model.script(job, ANNOUNCED)
    claude.ask()
    assert [kinds(request) for request in model.requests if kinds(request)] == []
    assert [each["resumes"] for each in claude.cli_json("replay", "--simulate")] == [[], []]


def test_the_output_limit_is_reported_and_not_resumed(claude, model, inbox):
    model.script(*[Reply("Let me go on:", stop="max_tokens")] * 9)
    claude.execute([claude.program, "-p", "Fix the build", "--plugin-dir", claude.plugin], status=1)
    assert "output limit" in inbox.wait(1)["error"]["message"]
    assert (claude.status()["state"], kinds(model.requests[-1])) == ("error", [])


@pytest.mark.parametrize(
    ("asks", "quoted"),
    [
        (call("Bash", command="touch made.txt", description="Make"), "touch made.txt"),
        (
            call(
                "AskUserQuestion",
                questions=[
                    {
                        "question": "Which database?",
                        "header": "Store",
                        "multiSelect": False,
                        "options": [{"label": it, "description": it} for it in ("One", "Other")],
                    }
                ],
            ),
            "Which database?",
        ),
    ],
    ids=["approval", "question"],
)
def test_what_nobody_answers_is_reported(claude, model, inbox, asks, quoted):
    claude.configure(notify_command=inbox.command, silence_minutes=BRIEFLY)
    model.script(asks)
    with claude.left_open("Fix the build", "Read", "--permission-prompt-tool", "stdio"):
        assert quoted in inbox.first("waiting")["message"]
        assert claude.status()["state"] == "waiting"


def test_a_hung_command_is_reported_and_not_killed(claude, model, inbox):
    claude.configure(notify_command=inbox.command, silence_minutes=BRIEFLY)
    model.script(call("Bash", command="cat pipe", description="Read"), Reply("It came."))
    claude.execute(["mkfifo", "pipe"])
    with claude.left_open("Fix the build", "Bash") as (_, log):
        inbox.first("silent")
        (claude.project / "pipe").write_text("late but whole")
        until(lambda: "It came." in log.read_text())
    assert "late but whole" in json.dumps(model.requests[-1]["messages"])


@pytest.mark.parametrize("way", ["kill", "terminate"])
def test_a_host_that_dies_is_reported(claude, model, inbox, hung, way):
    claude.configure(notify_command=inbox.command, silence_minutes=BRIEFLY if way == "kill" else 9)
    model.script(hung)
    with claude.left_open("Fix the build", "Bash"):
        until(lambda: model.requests)
        getattr(psutil.Process(claude.pid), way)()
        assert inbox.wait(1)["silent"]["event"]["task"] == "Fix the build"
    assert claude.status()["state"] == "silent"
    until(lambda: not list(claude.state.glob("sessions/*.keeper")))


def test_a_subagent_that_hangs_in_the_background_is_reported(claude, model, inbox, hung):
    claude.configure(notify_command=inbox.command, silence_minutes=BRIEFLY)
    starts = subagent("Find the needle")
    starts.calls[0][1]["run_in_background"] = True
    model.script(starts, Reply("It is searching."))
    model.script(hung, task="Find the needle")
    with claude.left_open("Fix the build", "Agent"):
        assert inbox.first("silent")["event"]["last_words"] == "It is searching."


@pytest.mark.parametrize("by_signal", [False, True])
def test_an_interruption_is_no_silence(claude, model, inbox, hung, by_signal):
    model.script(hung)
    with claude.left_open("Fix the build", "Bash"):
        until(lambda: model.requests)
        if by_signal:
            psutil.Process(claude.pid).send_signal(signal.SIGINT)
        else:
            claude.interrupt()
        until(lambda: claude.status()["state"] == "idle")
        until(lambda: not list(claude.state.glob("sessions/*.keeper")))
    assert inbox.events() == []


def test_a_refusal_ends_the_turn_and_a_usage_limit_is_waited_out(claude, model, inbox):
    def meets_a_limit(seconds):
        resets = int(time.time()) + seconds
        model.script(usage_limit(resets))
        press("Go on")
        press("\r", once="on")
        until(lambda: "waiting out a usage limit" in claude.status()["stopped"])
        return resets

    claude.configure()  # so that no keeper runs
    model.script(call("Bash", command="touch made.txt", description="Make"))
    with claude.in_a_terminal("Fix the build") as press:
        until(lambda: claude.journals() and claude.status()["state"] == "waiting")
        press("\x1b", once="proceed?")
        until(lambda: claude.status()["ending"] == "cancelled")

        claude.configure(notify_command=inbox.command)
        meets_a_limit(3600)
        claude.configure(notify_command=inbox.command, silence_minutes=0.001)
        assert "means to go on at" in claude.cli("status", claude.status()["session"]).stdout
        endings = [claude.cli_json("replay", *it)[0]["ending"] for it in ([], ["--simulate"])]
        assert (claude.status()["state"], endings, inbox.events()) == (
            "working",
            ["working"] * 2,
            [],
        )
        press("\x1b")  # it cancels the wait
        assert "hit your 5-hour limit" in inbox.wait(1)["error"]["message"]

        # The host goes on half a minute or more after the reset, which is too late here.
        claude.configure(notify_command=inbox.command)
        resets = meets_a_limit(10)
        claude.configure(notify_command=inbox.command, silence_minutes=0.001)
        assert "was to go on at" in inbox.wait(2)["silent"]["message"]
        assert time.time() > resets


def test_subagents_that_fail_for_one_cause_send_one_notice(claude, model, inbox):
    tasks = [f"Look into part {letter}" for letter in "ABC"]
    model.script(*(subagent(task, task) for task in tasks))
    for task in tasks:
        model.script(*spin(3), Reply("It is missing."), task=task)
    claude.ask()
    assert "missing.txt: No such file" in inbox.wait(1)["blocked"]["event"]["error"]
    listed = claude.cli_json("status")[0]["sessions"]
    assert [each["state"] for each in listed] == ["finished", "blocked", "blocked", "blocked"]


def test_a_reply_that_looped_is_reported(claude, model, inbox):
    model.script(Reply("The answer is near. " * 200))
    claude.shown("Fix the build")
    assert "The answer is near." in inbox.wait(1)["final"]["message"]
