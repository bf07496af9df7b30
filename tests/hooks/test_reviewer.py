"""The hooks' reviewer and the watcher, against a scripted endpoint."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import psutil
import pytest
from ai_look_up.reviewer.route import listed_processes

from ..support.logs import json_lines, saved, trace
from ..support.model import Reply, ScriptedModel, verdict
from ..support.socks import socks_proxy
from ..support.user import write_settings
from ..support.waiting import until

KEY = "plain-looking-words"


@pytest.fixture
def reviewed(hooks, model):
    hooks.configure(
        llm_review=True, llm_api_key=KEY, llm_api_base=model.url + "/v1/", llm_model="m"
    )
    hooks.prompt()
    return hooks


@pytest.fixture
def watched(hooks, model):
    hooks.configure(
        deliver_review=True, escalate_after_reminders=1, llm_api_base=model.url, llm_model="m"
    )
    return hooks


@contextmanager
def watcher(user, **variables):
    env = {**user.env, "LOOKUP_LLM_API_KEY": KEY, **variables}
    process = subprocess.Popen([user.cli_program, "watch", "run"], env=env, stdout=subprocess.PIPE)
    try:
        assert b"started" in process.stdout.readline()
        yield process
    finally:
        process.kill()
        process.communicate()


def test_a_verdict_reaches_a_later_hook_and_no_hook_waits_for_it(reviewed, model):
    release = threading.Event()
    model.verdicts.append(verdict(reason=f"It echoes {KEY}.", before=release.wait))
    reviewed.spin(command="deploy --token hunter2", error="error: password=hunter3")
    until(lambda: model.reviews)
    assert reviewed.run("ls") == ""
    ours = [each.info["cmdline"] for each in psutil.process_iter(["cmdline"])]
    ours = [line for line in ours if line and str(reviewed.project) in line]
    assert ours
    assert KEY not in str(ours)
    release.set()
    reviewed.answers()
    stored = reviewed.stored_text()
    assert reviewed.run("pwd").startswith("[ai-look-up:review] An independent reviewer judges")
    assert reviewed.run("date") == ""
    [request] = model.reviews
    assert (request["model"], request["headers"]["authorization"]) == (
        "m",
        f"Bearer {KEY}",
    )
    assert "Original goal: “Fix the build”" in request["messages"][1]["content"]
    everything = json.dumps([request["messages"], reviewed.status()]) + stored
    assert not [secret for secret in (KEY, "hunter2", "hunter3") if secret in everything]


FAULTS = [
    (Reply(before=lambda: time.sleep(3)), "timeout after 1 s"),
    (Reply(f"bad key {KEY}", status=401), "HTTP 401"),
    (Reply(status=429, headers={"Retry-After": "0"}), "HTTP 429"),
    (Reply(status=500, headers={"Retry-After": "0"}), "HTTP 500"),
    (verdict(cut=True), "the connection failed"),
    (Reply("x" * 2**21), "too large"),
    (Reply(""), "empty"),
    (Reply("It looks stuck to me."), "not a valid JSON verdict"),
]
each_fault = pytest.mark.parametrize(("reply", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])


def time_limit(cause):
    """Only the reply that comes late gets a short one, so a busy machine times out no other."""
    return {"LOOKUP_LLM_TIMEOUT_SEC": "1"} if "timeout" in cause else {}


@each_fault
def test_a_failed_review_leaves_the_session_running_and_the_cause_in_status(
    reviewed, model, reply, cause
):
    reviewed.env |= time_limit(cause)
    model.verdicts.append(reply)
    reviewed.spin()
    reviewed.answers()
    assert cause in reviewed.status()["verdicts"][0]["error"]
    assert reviewed.run("ls") == ""
    assert cause in reviewed.command("status")
    assert KEY not in reviewed.stored_text()


@each_fault
def test_so_does_a_failure_of_the_watcher_after_bounded_retries(watched, model, reply, cause):
    model.verdicts += [reply] * 5
    watched.spin()
    with watcher(watched, **time_limit(cause)):
        watched.answers()
    assert cause in watched.command("status")
    passing = any(word in cause for word in ("timeout", "429", "500", "connection"))
    assert len(model.reviews) == (3 if passing else 1)
    assert KEY not in watched.stored_text()


@pytest.mark.parametrize("status", [302, 307])
def test_the_key_never_follows_a_redirect(reviewed, model, status):
    with ScriptedModel() as elsewhere:
        model.verdicts += [Reply(status=status, headers={"Location": elsewhere.url})] * 2
        reviewed.env |= {"LOOKUP_DELIVER_REVIEW": "1", "LOOKUP_ESCALATE_AFTER_REMINDERS": "2"}
        reviewed.spin(6)
        with watcher(reviewed):
            until(lambda: len(reviewed.status()["verdicts"]) == 2)
        errors = [each["error"] for each in reviewed.status()["verdicts"]]
        assert errors == [f"HTTP {status} scripted"] * 2
        assert not elsewhere.reviews


def test_a_project_can_neither_switch_the_reviewer_on_nor_redirect_it(hooks, model):
    hooks.configure(llm_api_key=KEY, llm_api_base=model.url, llm_model="m")
    with ScriptedModel() as elsewhere:
        write_settings(
            hooks.project,
            {"llm_review": True, "deliver_review": True, "llm_api_base": elsewhere.url},
        )
        hooks.spin(9)
        assert hooks.status()["awaited"] == 0
        assert not (hooks.state / "mailbox").exists()
        assert not model.reviews
        hooks.env["LOOKUP_LLM_REVIEW"] = "true"
        hooks.command("review")
        hooks.answers()
        assert (len(model.reviews), len(elsewhere.reviews)) == (1, 0)


def test_each_session_gets_its_own_verdict_once_though_the_watcher_is_killed(watched, model):
    release = threading.Event()
    model.verdicts += [
        verdict(before=release.wait),
        verdict(reason="For one"),
        verdict(reason="For two"),
    ]
    watched.spin(session_id="one")
    watched.spin(session_id="two")
    assert watched.cli_json("watch", "status")[0]["pending"] == 2
    with watcher(watched):
        until(lambda: model.reviews)
    release.set()
    with watcher(watched):
        watched.answers(2)
    for session in ("two", "one"):
        assert f"“For {session}”" in watched.run("ls", session_id=session)
        assert watched.run("pwd", session_id=session) == ""
    assert not list((watched.state / "mailbox").iterdir())


def test_the_watcher_honours_retry_after(watched, model):
    times = []

    def note():
        times.append(time.monotonic())

    model.verdicts += [
        Reply(status=429, headers={"Retry-After": "3"}, before=note),
        verdict(before=note),
    ]
    watched.spin()
    with watcher(watched):
        watched.answers()
    assert times[1] - times[0] >= 3
    assert "stuck" in watched.run("ls")


def test_the_daily_cap_outlives_a_restart_and_a_damaged_request_stops_nothing(watched, model):
    for count, session in enumerate(("one", "sess_1"), 1):
        watched.spin(session_id=session)
        (watched.state / "mailbox" / f"r-broken{count}.request.json").write_text("{")
        with watcher(watched, LOOKUP_WATCH_DAILY_CAP="1"):
            watched.answers(2 * count)
    assert len(model.reviews) == 1
    assert "daily cap of 1" in watched.command("status")
    assert "damaged" in (watched.state / "watcher.log").read_text()


def test_there_is_one_watcher_and_it_needs_an_endpoint_of_the_users(watched):
    watched.configure()
    assert "until you set llm_api_base, llm_model" in watched.cli("watch", "start", status=1).stderr
    watched.configure(llm_api_base="http://127.0.0.1:9", llm_model="m")
    try:
        [started] = watched.cli_json("watch", "start")
        assert started["running"]
        assert watched.cli_json("watch", "start")[0]["pid"] == started["pid"]
        assert "already running" in watched.cli("watch", "run", status=1).stderr
    finally:
        assert not watched.cli_json("watch", "stop")[0]["running"]


def test_the_watcher_goes_through_a_socks_proxy(watched, model):
    model.verdicts.append(verdict())
    watched.spin()
    with (
        socks_proxy(int(model.url.rpartition(":")[2])) as (url, asked),
        watcher(watched, ALL_PROXY=url),
    ):
        watched.answers()
    assert len(asked) == 1
    assert "stuck" in watched.run("ls")


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"LOOKUP_LLM_API_BASE": "http://127.0.0.1:99999"}, "port"),
        ({"SSL_CERT_FILE": "missing.pem"}, "SSL_CERT_FILE"),
        ({"ALL_PROXY": "gopher://127.0.0.1:9"}, "ALL_PROXY"),
        ({}, "HTTP 429"),
    ],
    ids=["port", "certificates", "proxy", "Retry-After"],
)
def test_any_other_failure_is_one_answer_and_a_line_in_the_log(watched, model, variables, cause):
    absurd = "Mon, 01 Jan 99999999999999999999 00:00:00 GMT"
    model.verdicts += [Reply(status=429, headers={"Retry-After": absurd})] * 3
    watched.spin()
    with watcher(watched, **variables) as process:
        assert cause in process.stdout.readline().decode()
        assert watched.cli_json("watch", "status")[0]["used_today"] == 1
        assert process.poll() is None
    assert cause in watched.status()["verdicts"][0]["error"]


def test_the_key_goes_nowhere_while_the_file_that_names_the_endpoint_is_broken(watched, model):
    with watcher(watched):
        write_settings(watched.home, b'{"llm_api_base": "http://127.0.0.1:9",}')
        watched.env |= {"LOOKUP_DELIVER_REVIEW": "1", "LOOKUP_ESCALATE_AFTER_REMINDERS": "1"}
        watched.spin()
        watched.answers()
    assert "llm_api_base is in doubt" in watched.status()["verdicts"][0]["error"]


@pytest.mark.parametrize("zcode", [True, False], ids=["ZCode", "Claude Code"])
@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({"llm_api_key": KEY}, "until you set llm_api_base, llm_model."),
        ({"llm_api_key": KEY, "llm_model": "glm"}, "until you set llm_api_base."),
        ({"llm_api_base": "http://127.0.0.1:9"}, "until you set llm_model."),
        ({"llm_api_base": "localhost:9", "llm_model": "m"}, "llm_api_base is in doubt"),
        ({"llm_api_bse": "http://127.0.0.1:9", "llm_model": "m"}, "llm_api_base is in doubt"),
        (b'{"llm_api_base": "http://127.0.0.1:9",}', "llm_api_base is in doubt"),
    ],
    ids=["key", "key and model", "no model", "bad", "misspelt", "unreadable"],
)
def test_nothing_is_sent_until_an_endpoint_and_its_model_are_named(hooks, zcode, settings, told):
    hooks.zcode = zcode
    # Were some provider tried after all, the proxy would keep the request on loopback.
    hooks.env |= {"LOOKUP_LLM_REVIEW": "true", "HTTPS_PROXY": "http://127.0.0.1:9"}
    write_settings(hooks.home, settings)
    hooks.spin()
    assert not (hooks.state / "mailbox").exists()
    assert told in hooks.prompt("/lookup-status")


def test_no_command_takes_a_key_alone_for_an_endpoint(hooks):
    hooks.env["HTTPS_PROXY"] = "http://127.0.0.1:9"
    hooks.configure(llm_review=True, deliver_review=True, llm_api_key=KEY)
    log = saved(hooks, json_lines([trace(times=7)]))
    for command in (["doctor", "--endpoint"], ["replay", log, "--review"], ["watch", "run"]):
        done = hooks.cli(*command, status=1, timeout=60)
        assert "until you set llm_api_base, llm_model" in done.stdout + done.stderr


def test_a_listing_of_processes_gives_what_proc_does():
    parent, _, command = listed_processes()[str(os.getpid())]
    assert (parent, command) == (str(os.getppid()), " ".join(psutil.Process().cmdline()).split())


@pytest.mark.skipif(sys.platform == "win32", reason="the host is a shell script")
def test_keyless_reviews_take_turns(hooks, tmp_path):
    """The script stands for the host, and fails if another copy of it is running."""
    answer = json.dumps({"is_error": False, "result": verdict().text})
    host, busy = tmp_path / "claude", tmp_path / "busy"
    host.write_text(f"#!/bin/sh\nmkdir '{busy}' && sleep 1 && rmdir '{busy}' && echo '{answer}'")
    host.chmod(0o755)
    hooks.zcode, hooks.env["PATH"] = False, f"{tmp_path}:{hooks.env['PATH']}"
    hooks.configure(llm_review=True)
    hooks.prompt()
    for name in "abc":
        hooks.spin(2, agent_id=name)
    call = {"tool_name": "Bash", "tool_input": {"command": "make"}}
    call["error"] = "Exit code 2\nerror: no rule"
    hooks.at_once([hooks.payload("PostToolUseFailure", agent_id=it, **call) for it in "abc"])
    hooks.answers(3)
    answers = hooks.state.glob("mailbox/*.answer.json")
    assert [json.loads(it.read_text())["error"] for it in answers] == [""] * 3
