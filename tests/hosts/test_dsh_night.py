"""A night on a real DSH: limits that are waited out, a restart, and a budget."""

import threading

from ..support.dsh import Dsh
from ..support.model import Reply, after, bash, call, kinds, limited, spin, verdict
from ..support.waiting import until

HOUR = 3600
BRIEF_LIMIT = [limited(0.01)] * 6
"""DSH tries five times by itself."""
NO_BALANCE = Reply("insufficient_quota", status=429, headers={"Retry-After": HOUR})


def test_a_spin_a_limit_a_restart_and_a_budget(dsh, model, inbox):
    dsh.configure(notify_command=inbox.command, llm_review=False)
    dsh.install("web")

    def is_waiting(session):
        return "waiting out a usage limit" in str(web.view(session))

    with dsh.web() as web:
        session, unused = web.session(), web.session()
        for each in (session, unused):
            assert "Budget: 9 calls." in each.command("/lookup-night --calls 9")["text"]
        mended = [bash("touch missing.txt"), *spin(1)]
        model.script(*spin(3), *BRIEF_LIMIT, *mended, limited(2 * HOUR))
        session.send("Fix the build")
        until(lambda: inbox.events() == ["limit", "limit"])
        assert kinds(model.requests[-1]) == ["exact-repeat"], "the wake-up is no message"
        assert (is_waiting(session), session.data("turn/end")) == (True, [])
        dsh.process.kill()
        assert "It was to go on at" in inbox.first("silent")["message"]

    dsh.configure(notify_command=inbox.command)
    with dsh.web() as web:
        session = web.reopen(session.id)
        for each, calls in ((session, 5), (web.reopen(unused.id), 0)):
            assert f"{calls} of 9 calls" in each.command("/lookup-status")["text"]

        model.script(call("subagent", description="count", prompt="COUNT"), bash("sleep 600"))
        model.script(*[bash(f"echo {it} >> steps.log") for it in range(20)], task="COUNT")
        assert session.turn("Count") == "aborted"
        assert "9 of 9 calls" in inbox.first("budget")["message"]
        assert kinds(model.seen["COUNT"][-1])[-1] == "budget"
        model.scripts[""].clear()

        # The hours end in a call that has long been told of as a silence.
        dsh.configure(notify_command=inbox.command, silence_minutes=1 / 60)
        slow = web.session()
        slow.command("/lookup-night")
        model.script(bash("sleep 600"), task="SLOW")
        slow.send("SLOW")
        until(lambda: inbox.events().count("silent") == 2)
        slow.command("/lookup-night --hours 0.001")
        assert slow.ended(1) == "aborted"
        dsh.configure(notify_command=inbox.command)

        ways = {
            "aborted": lambda it: it.cancel(),
            "error": lambda it: it.command("/lookup-night off"),
            "completed": lambda it: it.send("I have raised the limit"),
        }
        for ending, act in ways.items():
            waiting = web.session()
            waiting.command("/lookup-night")
            model.script(limited(HOUR), task=f"CASE {ending}")
            waiting.send(f"CASE {ending}")
            until(lambda waiting=waiting: is_waiting(waiting))
            act(waiting)
            assert waiting.ended(1) == ending
        waiting.ended(2)
        model.script(NO_BALANCE, task="CASE completed")
        assert waiting.turn("Go on") == "error"

        # Stop, or a message, during the wait for a verdict.
        for ending in ("aborted", "completed"):
            has_acted = threading.Event()
            turns, asked = len(waiting.data("turn/end")), len(model.reviews)
            model.verdicts.append(after(has_acted.is_set, verdict("stopped-short")))
            waiting.send("Go on")
            until(lambda asked=asked: len(model.reviews) > asked)
            ways[ending](waiting)
            has_acted.set()
            assert waiting.ended(turns + 1) == ending
        assert kinds(model.seen["CASE completed"][-1]) == []


def test_a_headless_run_waits_is_sent_back_and_shares_its_budget(tmp_path, model, inbox):
    dsh = Dsh(tmp_path, model, "0.1.5").install()
    dsh.configure(notify_command=inbox.command, night=True, check="ls")
    dsh.env["LOOKUP_NIGHT_ID"] = "one"
    model.verdicts.append(verdict("stopped-short"))
    thinking, short = Reply(reasoning="Hm."), Reply("Half is done.")
    model.script(*BRIEF_LIMIT, bash("echo 1 > a.py"), thinking, short, bash("ls"), short)
    model.script(Reply("All is done."))
    assert dsh.headless().stdout.strip() == "All is done."
    assert kinds(model.requests[-1]) == ["continue"] * 3
    assert set(inbox.wait(2)) == {"limit", "finished"}

    dsh.configure(budget_tokens=90)
    model.requests.clear()
    assert "90 of 90 tokens" in dsh.headless(status=1).stderr
    assert not model.requests
