"""The reviewer, the third channel and the commands in a real DSH."""

import json
import os
import time
from pathlib import Path

from ..support.model import Reply, after, bash, kinds, notes, verdict
from ..support.user import write_settings
from ..support.waiting import until


def spin(times=3):
    return [bash("TOKEN=hunter2 cat missing.txt") for _ in range(times)]


def test_a_verdict_follows_a_reminder_that_did_not_wait_for_it(dsh, model):
    dsh.install().configure(
        llm_model="other", llm_api_base="http://127.0.0.1:9", llm_timeout_sec=0.1
    )
    first, *rest = spin()
    first.reasoning = "Private thoughts"
    model.script(first, *rest, bash("sleep 2"))
    model.verdicts.append(verdict(before=lambda: until(lambda: len(model.requests) == 4)))
    dsh.headless()
    assert [kinds(request) for request in model.requests[3:]] == [
        ["exact-repeat"],
        ["exact-repeat", "review"],
    ]
    [review] = model.reviews
    sent = json.dumps(review, ensure_ascii=False)
    assert "Original goal: “Fix the build”" in sent
    assert "Private thoughts" not in sent
    assert "hunter2" not in sent + dsh.stored_text()
    assert (review["model"], review["max_tokens"]) == (model.requests[0]["model"], 800)


def test_a_review_that_fails_or_comes_late_leaves_the_session_running(dsh, model, hung):
    faults = {
        "HTTP 401 Bad key ***": Reply("Bad key 0123456789abcdef0123.hunter2", status=401),
        "HTTP 429 No balance No balance": Reply("No balance " * 500, status=429),
        "cut off (finish_reason: max-tokens)": Reply(reasoning="Hm", stop="max_tokens"),
        "TRANSPORT": verdict(cut=True),
        "too large": Reply("x" * 2**21),
        "empty": Reply(" "),
        "not a valid JSON verdict": Reply("It looks stuck to me."),
    }

    def spin_until_reviewed(session, reply):
        count = len(model.reviews)
        model.verdicts.append(reply)
        model.script(*spin())
        assert session.turn() == "completed"
        until(lambda: len(model.reviews) > count)

    def assert_status_names(session, cause):
        until(lambda: "awaited: 0" in session.command("/lookup-status")["text"])
        line = session.command("/lookup-status")["text"].splitlines()[-1]
        assert (cause in line, len(line) < 300) == (True, True), line

    dsh.install("web").configure(max_reviews=100)
    with dsh.web() as web:
        # A verdict that lands during the last reply causes no model call.
        last = Reply("Stuck, sorry", before=lambda: (until(lambda: model.reviews), time.sleep(1)))
        model.script(*spin(), last)
        model.verdicts.append(verdict())
        late = web.session()
        late.turn("Build it")
        assert "stuck “The same error again.” (stale" in late.command("/lookup-status")["text"]
        late.turn("Hello")
        assert (len(model.requests), kinds(model.requests[-1])) == (5, ["exact-repeat"])

        # The other faults come while this review's time runs out.
        waiting, session = web.session(), web.session()
        spin_until_reviewed(waiting, hung)
        for cause, reply in faults.items():
            spin_until_reviewed(session, reply)
            assert_status_names(session, cause)
        assert_status_names(waiting, "timeout after 20 s")
    assert "hunter2" not in dsh.stored_text()


def test_the_third_channel_by_lookup_watch(dsh, model):
    dsh.install("web").configure(
        llm_review=False, deliver_review=True, llm_api_base=model.url, llm_model="m"
    )
    dsh.env["LOOKUP_LLM_API_KEY"] = "own-key"
    dsh.env["PATH"] += os.pathsep + str(Path(dsh.cli_program).parent)
    model.verdicts.append(verdict())
    model.script(
        *spin(9), after(lambda: list(dsh.state.glob("mailbox/*.answer.json")), bash("pwd"))
    )
    with dsh.web() as web:
        session = web.session()
        try:
            assert "is running" in session.command("/lookup-watch start")["text"]
            session.turn()
            assert "Used today: 1 of 50" in session.command("/lookup-watch status")["text"]
        finally:
            assert "not running" in session.command("/lookup-watch stop")["text"]
    assert kinds(model.requests[-1]) == ["exact-repeat"] * 3 + ["review"]
    assert [review["headers"]["authorization"] for review in model.reviews] == ["Bearer own-key"]
    assert any(each["text"].startswith("Blocked. Final level") for each in session.rows())


def test_review_status_and_config(dsh, model):
    file = write_settings(dsh.project, {"clockTick": False})
    model.script(*spin(2))
    model.verdicts.append(verdict("drifting"))
    with dsh.install("web").web() as web:
        session = web.session()
        session.turn()
        assert session.command("/lookup-review")["kind"] == "success"
        until(lambda: kinds(model.requests[-1]) == ["review", "review"])
        asked, opinion = notes(model.requests[-1])
        assert "Goal: “Fix the build”" in asked
        assert "2 calls, 0 modifications, 2 failures" in asked
        assert "drifting" in opinion
        until(lambda: len(session.data("turn/end")) == len(session.data("turn/start")))

        assert (
            "Set repeat_cmd_count to 2"
            in session.command("/lookup-config set repeatCmdCount 2")["text"]
        )
        assert json.loads(file.read_bytes()) == {"clockTick": False, "repeat_cmd_count": 2}
        assert (
            "project layer overrides"
            in session.command("/lookup-config set repeat_cmd_count 4 --user")["text"]
        )
        assert "repeat_cmd_count = 2 (project)" in session.command("/lookup-config")["text"]
        for line, why in [
            ("set llm_api_key hunter9 --user", "hidden prompt"),
            ("set llm_model x", "--user"),
            ("x", "Usage"),
        ]:
            refused = session.command(f"/lookup-config {line}")
            assert (refused["kind"], why in refused["text"]) == ("error", True)
        model.script(*spin(2))
        session.turn("continue")
        assert kinds(model.requests[-1])[-1] == "exact-repeat"

        file.write_text('{"a": 1,\n oops}')
        assert "not valid JSON at 2:2" in session.command("/lookup-config set language zh")["text"]
        assert file.read_text() == '{"a": 1,\n oops}'
        status = session.command("/lookup-status")["text"]
    for part in (
        "4 calls",
        "Goal: “Fix the build”",
        "call 4: exact-repeat (alarm)",
        "reviewer: drifting",
        "not valid JSON",
    ):
        assert part in status
    assert "hunter9" not in json.dumps(session.events)
    [outside] = dsh.cli_json("status", session.id)
    assert (outside["calls"], outside["reminders"][0]["trigger"]) == (4, "exact-repeat")
