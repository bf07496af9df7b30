"""A turn that stops, through the real hook lines and the real keeper, with ZCode's payloads."""

import json
import os
import signal
import socket
import sys
import time

import psutil
import pytest

from ..support.hooks import zcode_goal
from ..support.user import old_file, write_settings
from ..support.waiting import until

ANNOUNCED = "Let me update the handlers:"
TEXT_CALL = '<tool_call>{"name": "Bash", "arguments": {"command": "touch ran"}}</tool_call>'
SECOND = 1 / 60


def keepers(hooks):
    found = psutil.process_iter(["cmdline", "cwd"])
    ours = (each for each in found if each.info["cwd"] == str(hooks.state))
    return [each for each in ours if "hook.keeper" in " ".join(each.info["cmdline"] or [])]


def has_left(hooks):
    return until(lambda: not keepers(hooks) and not list(hooks.state.glob("sessions/*.keeper")))


def test_zcodes_store_tells_an_error_and_a_cancel_from_a_silence(hooks, inbox, store):
    def ends(turn, status, session="sess_1"):
        store("turn_usage", session, turn, status, int(time.time() * 1000), "model", "MODEL_ERROR")

    hooks.configure(notify_command=inbox.command)
    hooks.prompt()
    store(
        "model_usage", "sess_1", "t1", "error", 2, "1308: Usage limit reached, token=abcd1234efgh"
    )
    store("model_usage", "sess_1", "t1", "completed", 1, None)
    ends("t1", "error")
    until(lambda: hooks.status()["state"] == "error")
    assert inbox.wait(1)["error"]["event"]["error"] == "1308: Usage limit reached, token=***"
    hooks.prompt()
    ends("t2", "cancelled")
    until(lambda: hooks.status()["ending"] == "cancelled")
    hooks.prompt()
    ends("t3", "error", session="another")
    hooks.configure(notify_command=inbox.command, silence_minutes=SECOND)
    assert sorted(inbox.wait(2)) == ["error", "silent"]
    assert has_left(hooks)


def test_a_job_of_zcodes_ends_when_its_notice_is_taken_up(hooks, store):
    def notice(job, status, tag="task-notification"):
        payload = json.dumps({"text": f"<{tag}>\n<task-id>{job}</task-id>\n</{tag}>"})
        store("session_input", "sess_1", "backgroundNotification", status, payload)

    hooks.prompt()
    for job in ("a1", "a2"):
        started = {"status": "async_launched", "agentId": job, "backgroundTaskId": job}
        hooks.send(
            "PostToolUse", tool_name="Agent", tool_input={"prompt": job}, tool_response=started
        )
    notice("a1", "promoted")
    notice("a2", "promoted", "background-agent-stall")
    notice("a2", "admitted")
    hooks.stop()
    assert "may still start it again" in hooks.status()["stopped"]
    notice("a2", "promoted")
    hooks.run("ls")
    hooks.stop()
    assert (hooks.status()["state"], hooks.status()["stopped"]) == ("finished", "")


def test_a_store_that_cannot_be_read_is_named_and_costs_no_reminder(hooks):
    old_file(hooks.home / ".zcode/cli/db/db.sqlite", "No database. " * 100)
    job = {"status": "backgrounded", "backgroundTaskId": "b1", "stdout": ""}
    hooks.send("PostToolUse", tool_name="Bash", tool_input={"command": "serve"}, tool_response=job)
    assert "[ai-look-up:" in hooks.spin()[-1]
    assert "file is not a database" in str(hooks.status()["problems"])
    assert len((hooks.state / "errors.log").read_text().splitlines()) == 1


def test_a_call_written_as_text_is_resumed_under_the_cap_and_never_run(hooks, inbox):
    hooks.configure(notify_command=inbox.command)
    hooks.prompt()
    assert hooks.stop(TEXT_CALL) == ""
    hooks.run("ls")
    assert ["did not run" in hooks.stop(TEXT_CALL) for _ in range(4)] == [True, True, True, False]
    assert "writing its calls as text" in inbox.wait(1)["exhausted"]["message"]
    assert not (hooks.project / "ran").exists()


def test_an_announced_step_is_resumed_once_unless_work_follows(hooks, inbox):
    hooks.configure(notify_command=inbox.command, resume_on=["announced"])
    hooks.prompt("请修改处理函数")
    hooks.run("ls")
    assert "不代表用户批准" in hooks.stop("接下来读取配置文件：")
    hooks.run("cat config.yaml", "port: 80")
    assert "[ai-look-up:continue]" in hooks.stop("接下来修改端口：")
    assert hooks.stop("现在修改端口：") == ""
    assert inbox.wait(1)["exhausted"]["event"]["last_words"] == "现在修改端口："


def test_an_agent_whose_goal_goes_on_is_not_said_to_wait(hooks):
    hooks.configure(resume_on=["announced"])
    hooks.prompt(zcode_goal("Make it build"))
    hooks.run("ls")
    assert [bool(hooks.stop(ANNOUNCED)) for _ in range(2)] == [True, False]
    assert not hooks.status()["out_of_resumes"]


def test_plan_mode_a_live_job_and_a_command_of_ours_are_not_resumed(hooks):
    hooks.configure(resume_on=["announced"])
    hooks.prompt()
    hooks.run("ls")
    assert hooks.send("Stop", last_assistant_message=ANNOUNCED, permission_mode="plan") == {}
    hooks.command("status")
    assert hooks.stop(ANNOUNCED) == ""
    hooks.prompt()
    job = {"status": "backgrounded", "backgroundTaskId": "b1", "stdout": ""}
    hooks.send("PostToolUse", tool_name="Bash", tool_input={"command": "make"}, tool_response=job)
    assert hooks.stop(ANNOUNCED) == ""


@pytest.mark.parametrize("is_zcode", [True, False])
def test_a_stop_that_leaves_the_last_message_out_is_no_empty_reply(hooks, tmp_path, is_zcode):
    hooks.zcode, transcript = is_zcode, tmp_path / "transcript.jsonl"
    hooks.prompt()
    assert hooks.send("Stop") == {}
    for block, reason in [({"text": "It is 4."}, "end_turn"), ({"thinking": "Hm"}, None)]:
        message = {"id": "1", "role": "assistant", "content": [block], "stop_reason": reason}
        transcript.write_text(json.dumps({"type": "assistant", "message": message}))
        assert hooks.send("Stop", transcript_path=str(transcript)) == {}


def test_a_project_can_take_kinds_away_but_add_none_and_cannot_choose_notices(hooks):
    hooks.configure(resume_on="Reasoning, TEXT_CALL")
    theirs = {"resume_on": ["text-call", "announced"], "notify_on": [], "silence_minutes": 999}
    write_settings(hooks.project, theirs)
    hooks.prompt()
    for reply in (ANNOUNCED, "", TEXT_CALL):
        hooks.run("ls")
        assert bool(hooks.stop(reply)) == (reply == TEXT_CALL)
    assert len(hooks.status()["problems"]) == 2


def test_an_agent_that_says_what_blocks_it_reaches_the_person_once(hooks, inbox):
    hooks.configure(notify_command=inbox.command)
    hooks.prompt(zcode_goal("Make it build"))
    hooks.spin()
    hooks.stop("I am blocked: there is no Makefile.")
    notice = inbox.wait(1)["blocked"]
    for text in ("there is no Makefile", "error: no rule", f"Machine: {socket.gethostname()}"):
        assert text in notice["message"]
    assert "Blocked. Alarm 1 of 3" in hooks.command("status")
    hooks.stop("It is blocked.")
    assert hooks.status()["state"] == "blocked"
    hooks.prompt(zcode_goal("Make it build", restart=True))
    hooks.stop("Still blocked.")
    assert has_left(hooks)
    assert inbox.events() == ["blocked"]


def test_notify_on_chooses_the_events(hooks, inbox):
    hooks.configure(notify_command=inbox.command)
    hooks.prompt()
    hooks.stop("First answer.")
    hooks.configure(notify_command=inbox.command, notify_on=["finished"])
    hooks.prompt()
    hooks.spin(9)
    hooks.stop("Blocked.")
    assert has_left(hooks)
    hooks.prompt()
    hooks.stop("It builds.")
    assert inbox.wait(1)["finished"]["event"]["last_words"] == "It builds."


def test_a_question_and_a_silence_are_each_told_once_and_the_keeper_then_leaves(hooks, inbox):
    hooks.configure(notify_command=inbox.command, silence_minutes=2 * SECOND)
    hooks.prompt()
    call = {"tool_name": "Bash", "tool_input": {"command": "deploy --token=abcd1234efgh"}}
    assert hooks.send("PermissionRequest", **call) == {}
    assert hooks.status()["state"] == "waiting"
    assert "“deploy --token=***”" in inbox.wait(1)["waiting"]["message"]
    assert has_left(hooks)
    hooks.run("deploy", "deployed")
    assert "Nothing has happened since" in inbox.wait(2)["silent"]["message"]
    assert has_left(hooks)
    assert (hooks.status()["state"], hooks.status()["problems"]) == ("silent", [])
    hooks.run("ls", "app.py")
    hooks.stop()
    assert hooks.status()["state"] == "finished"


def test_a_keeper_that_is_running_learns_of_a_new_subagent(hooks, inbox):
    hooks.zcode = False
    hooks.configure(notify_command=inbox.command, silence_minutes=5 * SECOND)
    hooks.prompt()
    until(lambda: list(hooks.state.glob("sessions/*.keeper")))
    time.sleep(1.5)
    call = {"tool_name": "Bash", "tool_input": {"command": "deploy"}, "agent_id": "a1"}
    hooks.send("PermissionRequest", **call)
    assert "“deploy”" in inbox.wait(1)["waiting"]["message"]
    hooks.stop()
    assert has_left(hooks)


def test_there_is_one_keeper_and_only_while_a_notice_is_set_and_a_turn_is_open(hooks, inbox):
    hooks.prompt()
    assert keepers(hooks) == []
    hooks.configure(notify_command=inbox.command)
    for end_it in (hooks.stop, hooks.configure):
        for number in range(3):
            hooks.run(f"cat {number}.txt", f"text {number}")
        until(lambda: len(keepers(hooks)) == 1)
        end_it()
        assert has_left(hooks)
    assert inbox.events() == []


@pytest.mark.skipif(sys.platform == "win32", reason="it stops a process with a signal")
def test_sleep_is_not_silence(hooks, inbox):
    """To a process, a machine's sleep is a long stop between two instructions."""
    hooks.configure(notify_command=inbox.command, silence_minutes=7 * SECOND)
    hooks.prompt()
    until(lambda: list(hooks.state.glob("sessions/*.keeper")))
    [keeper] = keepers(hooks)
    os.kill(keeper.pid, signal.SIGSTOP)
    time.sleep(8)
    os.kill(keeper.pid, signal.SIGCONT)
    time.sleep(1)
    assert inbox.events() == []
    assert "silent" in inbox.wait(1)


def test_a_reply_that_looped_is_judged_when_it_ends(hooks, inbox):
    hooks.configure(notify_command=inbox.command)
    hooks.prompt()
    assert hooks.stop("The answer is near. " * 200) == ""
    assert "“The answer is near.” 200 times" in inbox.wait(1)["final"]["message"]


def test_compaction_after_compaction_draws_an_alarm(hooks):
    hooks.prompt()
    said = [str(hooks.send("SessionStart", source="compact")) for _ in range(3)]
    assert ["compaction-loop" in each for each in said] == [False, False, True]


def test_the_list_puts_those_that_need_the_person_first_and_subagents_under_their_parent(hooks):
    hooks.zcode = False
    for hooks.session in ("old", "dead", "blocked", "busy", "done"):
        hooks.prompt(f"Task of {hooks.session}")
    hooks.stop()
    hooks.run("ls", "a", session_id="busy", agent_id="helper", agent_type="Explore")
    hooks.spin(session_id="blocked")
    hooks.send("Stop", session_id="blocked", last_assistant_message="I cannot.")
    hooks.send("Stop", session_id="old", last_assistant_message="Done.")
    for session, hours in {"old": 50, "dead": 2, "blocked": 1, "busy": 1}.items():
        for file in hooks.state.glob(f"*/?-{session}.json*"):
            os.utime(file, (time.time() - hours * 3600,) * 2)
    listed = hooks.cli_json("status", "--since", "12h")[0]["sessions"]
    assert [(each["session"], each["state"]) for each in listed] == [
        ("blocked", "blocked"),
        ("dead", "silent"),
        ("busy", "working"),
        ("busy.helper", "working"),
        ("done", "finished"),
    ]
    assert hooks.cli_json("status", "busy")[0]["state"] == "working"
    rows = hooks.cli("status").stdout.splitlines()
    assert [row.split()[1] for row in rows[2:8]] == [
        "Blocked", "Silent", "Working", "busy.helper", "Finished", "Finished"
    ]  # fmt: skip
    assert "--since" in hooks.cli("status", "--since", "soon", status=2).stderr
