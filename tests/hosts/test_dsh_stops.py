"""Every way in which a real DSH stops."""

import time

import pytest

from ..support.dsh import Dsh
from ..support.model import Reply, after, bash, batch, call, kinds, notes, spin
from ..support.waiting import until

KINDS = ["announced", "text-call"]
ANNOUNCED = Reply("接下来读取配置文件：")
TEXT_CALL = Reply(
    '<｜DSML｜tool_calls><｜DSML｜invoke name="bash"></｜DSML｜invoke></｜DSML｜tool_calls>'
)
THINKS_FOR_EVER = Reply(reasoning="Wait, let me check that again. ", endless=True)
SAYS_FOR_EVER = Reply("好的，我现在开始写代码。", endless=True)
NO_BALANCE = Reply("Insufficient Balance", status=402)
BRIEFLY = 3 / 60


@pytest.fixture
def serve(dsh, inbox):
    def start(**settings):
        dsh.configure(notify_command=inbox.command, llm_review=False, **settings)
        row = {"id": "stalled-turn-continue", "config": {"graceMs": 2500, "cooldownMs": 0}}
        dsh.install("web").patch("web", row)
        return dsh.web()

    return start


@pytest.fixture
def headless(tmp_path, model, inbox):
    def start(version="0.2.1", **settings):
        dsh = Dsh(tmp_path, model, version).install()
        dsh.configure(notify_command=inbox.command, llm_review=False, **settings)
        return dsh

    return start


def state_of(dsh, session):
    return dsh.cli_json("status", session.id)[0]["state"]


@pytest.mark.parametrize("version", ["0.2.1", "0.1.5", "0.1.0"])
def test_each_kind_is_resumed_the_end_is_told_and_replay_agrees(headless, model, inbox, version):
    """With the brake on, a reply that loops is cut."""
    told = ["final", "finished", "silent"]
    dsh = headless(version, notify_on=told, resume_on=KINDS, stop_after_calls=10)
    model.script(THINKS_FOR_EVER, bash("ls"), ANNOUNCED, TEXT_CALL, Reply("It builds."))
    done = dsh.headless()
    assert (done.stdout.strip(), "Error" in done.stderr) == ("It builds.", False)
    assert kinds(model.requests[1]) == ["looping-reply"]
    _, announced, text_call = notes(model.requests[-1])
    assert ("announced a next step" in announced, "did not run" in text_call) == (True, True)
    assert set(inbox.wait(2)) == {"final", "finished"}
    assert inbox.first("finished")["event"]["last_words"] == "It builds."
    assert dsh.cli_json("replay", "--simulate")[0]["resumes"] == ["announced", "text-call"]


def test_an_answer_before_an_empty_reply_is_what_is_printed(headless, model):
    answer = Reply("It builds.\n\nThe cause was a typo.", calls=bash("ls").calls)
    model.script(answer, Reply(reasoning="Hm"), Reply("I am stopping."))
    assert headless().headless().stdout.strip() == answer.text


def test_what_is_restarted_or_left_alone_is_no_news_but_an_error_is(dsh, serve, model, inbox):
    with serve(resume_on=KINDS) as web:
        restarted, cut_off, session, planning = (web.session() for _ in range(4))
        model.script(NO_BALANCE, Reply("Done."), Reply("Let me go on:", stop="max_tokens"))
        assert (restarted.turn(), restarted.turn("Go on")) == ("error", "completed")
        assert cut_off.turn() == "max-tokens"

        # A resume outlasts the notice. A wait for a job and plan mode are not resumed.
        model.script(*spin(), ANNOUNCED, bash("touch missing.txt"), *spin(1), Reply("Mended."))
        session.turn()
        session.ended(2)
        model.script(bash("sleep 30", run_in_background=True), ANNOUNCED)
        session.turn("Build it")
        model.script(bash("ls"), ANNOUNCED)
        planning.command("/plan")
        planning.turn()
        time.sleep(4)
        assert [len(each.data("turn/start")) for each in (session, planning, cut_off)] == [3, 1, 1]
        assert "output limit" in inbox.wait(1)["error"]["message"]
        assert state_of(dsh, cut_off) == "error"
    assert inbox.events() == ["error"]


def test_a_resume_that_is_cancelled_is_no_news_but_one_lost_with_the_host_is(serve, model, inbox):
    model.script(*[Reply(reasoning="Hm")] * 2)
    with serve(notify_on=["finished", "silent"]) as web:
        cancelled, lost = web.session(), web.session()
        cancelled.turn()
        cancelled.cancel()
        time.sleep(4)
        assert (len(model.requests), inbox.events()) == (1, [])
        lost.turn()
    assert inbox.wait(1)["silent"]["event"]["session"] == lost.id


@pytest.mark.parametrize("version", ["0.1.5", "0.1.0"])
def test_an_older_dshs_headless_error_is_reported_before_the_exit(headless, model, inbox, version):
    model.script(NO_BALANCE)
    headless(version).headless(status=1)
    assert "402 Insufficient Balance" in inbox.wait(1)["error"]["message"]


def test_a_question_an_approval_and_a_hung_command_are_reported_and_left_alone(
    dsh, serve, model, inbox
):
    question = call("ask_user_question", questions=[{"id": "db", "question": "Which database?"}])
    model.script(question, bash("cat pipe"), Reply("It came."))
    dsh.execute(["mkfifo", "pipe"])
    with serve(silence_minutes=BRIEFLY) as web:
        asking, running = web.session(), web.session()
        asking.send("Fix the build")
        assert "Which database?" in inbox.first("waiting")["message"]
        running.send("Fix the build")
        assert "It was running “cat pipe”" in inbox.first("silent")["message"]
        assert [web.view(each)["heading"] for each in (asking, running)] == [
            ["state.waiting"],
            ["state.silent"],
        ]
        assert [state_of(dsh, each) for each in (asking, running)] == ["waiting", "silent"]
        (dsh.project / "pipe").write_text("late")
        assert running.ended(1) == "completed"
        asking.cancel()
        asking.ended(1)

        more = {"sandbox_permissions": "danger-full-access", "justification": "It is needed."}
        model.script(bash("touch made.txt", **more))
        confined = web.session()
        confined.command("/permission read-only")
        confined.send("Fix the build")
        until(lambda: inbox.events().count("waiting") == 2)
    *_, approval = (it for it in inbox.rows() if it["event"]["event"] == "waiting")
    assert "It is needed." in approval["message"]
    others = [it["event"] for it in inbox.rows() if it["event"]["session"] != confined.id]
    assert [it["event"] for it in others] == ["waiting", "silent"]


@pytest.mark.parametrize("way", ["kill", "terminate"])
def test_a_host_that_dies_is_reported_once(dsh, serve, model, inbox, hung, way):
    model.script(Reply("Looking at `$(touch ran)` 100%s.", calls=bash("ls").calls), hung)
    with serve() as web:
        if way == "kill":
            dsh.configure(notify_command=inbox.second_try("exit 1"), llm_review=False)
        web.session().send("Fix the build")
        until(lambda: len(model.requests) == 2)
        time.sleep(1)
        shells = dsh.process.children(recursive=True)
        getattr(dsh.process, way)()
        dsh.process.wait()
        notice = inbox.wait(1)["silent"]
    assert (
        "The host has exited. Its last words: “Looking at `$(touch ran)` 100%s."
        in notice["message"]
    )
    assert "\nTask: Fix the build\n" in notice["message"]
    until(lambda: not any(it.is_running() and it.status() != "zombie" for it in shells))
    assert inbox.events() == ["silent"]


def test_subagents_that_fail_for_one_cause_send_one_notice(headless, model, inbox):
    tasks = [f"Look into part {letter}" for letter in "ABCD"]
    starts = batch(*(call("subagent", description=task, prompt=task) for task in tasks))
    has_failed = lambda: all(model.seen[task] for task in tasks)  # noqa: E731
    model.script(starts, after(has_failed, bash("sleep 2")))
    for task in tasks:
        model.script(NO_BALANCE, task=task)
    headless().headless()
    notice = inbox.wait(1)["error"]["event"]
    assert (notice["subagent"] in tasks, notice["error"]) == (True, "402 Insufficient Balance")


def test_with_the_brake_off_a_loop_is_reported_while_it_streams_and_is_no_silence(
    serve, model, inbox
):
    model.script(THINKS_FOR_EVER)
    with serve(silence_minutes=BRIEFLY) as web:
        session = web.session()
        session.send("Fix the build")
        assert "let me check that again" in inbox.wait(1)["final"]["message"]
        time.sleep(5)
        assert (session.data("turn/end"), model.abandoned) == ([], 0)
        session.cancel()
        session.ended(1)
    assert inbox.events() == ["final"]


def test_a_second_loop_is_stopped_an_agent_is_blocked_and_both_reopen(dsh, serve, model, inbox):
    with serve(stop_after_calls=10) as web:
        looping, blocked = web.session(), web.session()
        model.script(SAYS_FOR_EVER, SAYS_FOR_EVER)
        assert looping.turn() == "aborted"
        assert set(inbox.wait(2)) == {"final", "brake"}
        until(lambda: model.abandoned == 2)
        model.script(*spin(), Reply("I am blocked: missing.txt does not exist."))
        blocked.turn("Read the file")
        assert "I am blocked: missing.txt" in inbox.wait(3)["blocked"]["message"]
        assert blocked.rows()[-1]["text"].startswith("Blocked. Alarm 1 of 3")
    with dsh.web() as web:
        assert web.reopen(looping.id).turn("Say hello") == "completed"
        assert web.reopen(blocked.id).command("/lookup-status")["text"].startswith("Blocked")
    assert (state_of(dsh, blocked), len(inbox.events())) == ("blocked", 3)
