"""Resuming in a real DSH."""

import json
import time

import pytest

from ..support.model import Reply, bash, call, kinds, notes
from ..support.paths import ROOT, program
from ..support.user import write_settings
from ..support.waiting import until

STALL = Reply(reasoning="The answer is 4")
ROW = "stalled-turn-continue"
GRACE = 2


@pytest.fixture
def serve(dsh):
    def start(*rows, **config):
        config = {"graceMs": GRACE * 1000, "cooldownMs": 0, **config}
        dsh.install("web").patch("web", {"id": ROW, "config": config}, *rows)
        return dsh.web()

    return start


def resumes(session):
    messages = [event for event in session.events if event["type"] == "user/message"]
    return [event for event in messages if event["data"]["source"]["kind"] == f"plugin:{ROW}"]


def times(session, kind):
    return [event["time"] for event in session.events if event["type"] == kind]


def outlast_the_grace():
    time.sleep(GRACE + 1)


def test_a_stall_is_resumed_once_after_the_grace_with_the_other_row_off(serve, model):
    model.script(STALL, Reply("4"))
    with serve({"id": "ai-look-up", "disabled": True}) as web:
        session = web.session()
        session.turn()
        session.ended(2)
        outlast_the_grace()
        assert (
            f"[{ROW}] watching; grace=2000ms cooldown=0ms maxConsecutive=3" in web.log.read_text()
        )
    [resume] = resumes(session)
    assert resume["time"] - times(session, "turn/end")[0] >= GRACE * 1000 - 5
    assert [kinds(request) for request in model.requests] == [[], ["continue"]]


def test_a_prompt_a_cancel_or_a_setting_during_the_grace_wins(serve, dsh, model):
    model.script(STALL, Reply("Hello"), STALL, STALL)
    with serve() as web:
        session, elsewhere = web.session(), web.session(cwd=str(dsh.home))
        session.turn()
        session.turn("Say hello")
        session.turn("Think")
        session.cancel()
        outlast_the_grace()
        assert not resumes(session)
        session.turn("Think again")
        session.ended(5)
        assert len(resumes(session)) == 1, "a new prompt arms it again"

        model.script(STALL, STALL)
        session.turn("Think once more")
        write_settings(dsh.project, {"auto_continue": False})
        # The other project's grace starts later, so its resume shows that the first is over.
        elsewhere.turn()
        elsewhere.ended(2)
    assert [len(resumes(each)) for each in (session, elsewhere)] == [1, 1]


def test_auto_continue_is_read_from_the_other_row(dsh, model):
    dsh.install().patch("headless", {"id": "ai-look-up", "config": {"auto_continue": False}})
    model.script(STALL)
    dsh.headless()
    assert len(model.requests) == 1


def test_the_cap_holds_across_tool_calls_until_a_human_types_the_same_words(serve, model):
    model.script(STALL, bash("echo a"), STALL, bash("echo b"), STALL, STALL)
    with serve(graceMs=100, cooldownMs=3000, maxConsecutive=2, continueText="Go on") as web:
        session = web.session()
        session.turn()
        session.ended(3)
        outlast_the_grace()
        first, second = resumes(session)
        assert second["time"] - first["time"] >= 2000
        assert first["data"]["content"] == [{"type": "text", "text": "Go on"}]
        status = session.command("/lookup-status")["text"]
        assert "2 resumes" in status
        assert "Out of resumes" in status
        session.turn("Go on")
        until(lambda: len(resumes(session)) == 3)


def test_an_armed_timer_holds_up_neither_a_prompt_nor_unloading(serve, dsh, model):
    model.script(STALL, STALL)
    with serve(graceMs=3_600_000) as web:
        session = web.session()
        session.turn()
        assert session.turn("Think again") == "completed"
        until(lambda: web.view(session)["resumeInMs"])
        dsh.patch("web", {"id": ROW, "disabled": True})
        until(lambda: web.view(session)["resumeInMs"] is None)
        assert not resumes(session)
        assert session.turn("Hello") == "completed"
        assert web.log.read_text().count(f"[{ROW}]") == 1


def test_other_endings_are_left_alone_and_a_subagent_is_resumed_only_inside_its_turn(serve, model):
    model.script(
        Reply(reasoning="Cut", stop="max_tokens"), Reply(status=400), Reply("Which file?", "Hm")
    )
    model.script(call("subagent", description="Count", prompt="Count the files"))
    model.script(*[STALL] * 6, task="Count the files")
    with serve(graceMs=0) as web:
        sessions = [web.session() for _ in range(3)]
        assert [each.turn() for each in sessions] == ["max-tokens", "error", "completed"]
        web.session().turn()
        until(lambda: len(model.seen["Count the files"]) == 4)
        outlast_the_grace()
    assert not any(map(resumes, sessions))
    assert [len(notes(request)) for request in model.seen["Count the files"]] == [0, 1, 2, 3]


def test_a_headless_run_prints_its_real_answer(dsh, model):
    model.script(bash("cat x"), bash("cat x"), STALL, bash("cat x"), Reply(" \n"), Reply("4"))
    done = dsh.install().headless()
    assert done.stdout.strip() == "4"
    assert f"[{ROW}] watching; grace=3000ms cooldown=20000ms maxConsecutive=3" in done.stderr
    assert kinds(model.requests[-1]) == ["continue", "exact-repeat", "continue"]
    assert "Goal: “Fix the build”" in notes(model.requests[-1])[1]


@pytest.mark.parametrize(
    ("config", "reply", "requests", "logged"),
    [
        ({"maxConsecutive": 2, "graceMs": -1}, STALL, 3, "graceMs must be a number from 0"),
        ({}, Reply(reasoning="Cut", stop="max_tokens"), 1, "watching"),
        ({"enabled": False}, STALL, 1, None),
    ],
    ids=["cap", "max-tokens", "off"],
)
def test_a_headless_run_ends(dsh, model, config, reply, requests, logged):
    dsh.install().patch("headless", {"id": ROW, "config": config})
    model.script(*[reply] * 6)
    log = dsh.headless(status=1 if reply.stop else 0).stderr
    assert len(model.requests) == requests
    assert logged in log if logged else ROW not in log


_SENDING_FAILS = """
import { setTimeout as sleep } from 'node:timers/promises'
import { apply } from './dist_bundle/continue.js'
import { fakeDsh } from './tests/support/fake-dsh.mjs'

const host = fakeDsh()
apply(host.ctx, { graceMs: 0, cooldownMs: 0, maxConsecutive: 1 })
const agent = host.addAgent('a', '')
const deliver = agent.followup
for (const followup of [() => { throw new Error('inbox closed') }, deliver, deliver]) {
  agent.followup = followup
  agent.event('turn/start')
  agent.event('assistant/message', { message: { content: [{ type: 'reasoning' }] } })
  agent.event('turn/end', { reason: { kind: 'completed' } })
  await sleep(50)
  console.log(agent.sent.length)
}
"""


def test_a_resume_that_could_not_be_sent_does_not_count(hooks):
    """A real DSH cannot be made to refuse a message on demand."""
    done = hooks.execute([program("node"), "--input-type=module"], input=_SENDING_FAILS, cwd=ROOT)
    assert [json.loads(line) for line in done.stdout.split()] == [0, 1, 1]
    assert "inbox closed" in done.stderr


_UNLOADS = """
import { apply } from './dist_bundle/continue.js'
import { fakeDsh } from './tests/support/fake-dsh.mjs'

const agents = [true, false].map((unloads) => {
  const host = fakeDsh()
  apply(host.ctx, { graceMs: 20, cooldownMs: 0 })
  const agent = host.addAgent(`unloads-${unloads}`, '')
  agent.event('turn/start')
  agent.event('assistant/message', { message: { content: [{ type: 'reasoning' }] } })
  agent.event('turn/end', { reason: { kind: 'completed' } })
  if (unloads) host.unload()
  return agent
})
process.on('exit', () => console.log(JSON.stringify(agents.map(({ sent }) => sent.length))))
"""


def test_unloading_calls_off_the_timer(hooks):
    """Node exits only when no timer is left, so the test need not outwait one."""
    done = hooks.execute([program("node"), "--input-type=module"], input=_UNLOADS, cwd=ROOT)
    assert json.loads(done.stdout) == [0, 1]
