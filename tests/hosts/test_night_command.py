"""`ai-look-up night` around real hosts, and the limits that it and the keeper wait out."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from ..support import claude as claude_code
from ..support.codex import CODE_MODE, Codex, ResponsesModel, Terminal, usage_limit
from ..support.model import Reply, call, kinds, strings
from ..support.paths import NODE_TOOLS, ROOT
from ..support.user import old_file
from ..support.waiting import until

TASK = "Fix the build"
CLAUDE = ["claude", "--plugin-dir", str(ROOT), "--permission-mode", "default"]
CLAUDE += ["--allowedTools", "Bash", "Read", "-p"]


def prepared(user, inbox):
    user.env["PATH"] += os.pathsep + str(NODE_TOOLS)
    user.configure(notify_command=inbox.command, llm_review=False, stop_after_calls=1)
    return user


@pytest.fixture
def claude(tmp_path, model, inbox):
    return prepared(claude_code.Claude(tmp_path, model), inbox)


@pytest.fixture
def responses():
    with ResponsesModel() as scripted:
        yield scripted


@pytest.fixture
def codex(tmp_path, responses, inbox):
    return prepared(Codex(tmp_path, responses, CODE_MODE).install(), inbox)


def limited(limit, seconds=1):
    """It resets so long after the request, however late that comes."""
    reply = limit(0)
    reply.before = lambda: vars(reply).update(vars(limit(int(time.time()) + seconds)))
    return reply


def assert_it_went_on_as_the_same_task(user, request):
    assert "".join(strings(request["messages"])).count(TASK) == 1
    assert kinds(request) == ["continue"]
    [status], [replayed] = user.cli_json("status")[0]["sessions"], user.cli_json("replay")
    assert (status["goal"], status["ending"], status["resumes"]) == (TASK, "finished", 1)
    assert (replayed["task"], replayed["ending"]) == (TASK, "finished")


def test_claude_goes_on_after_a_limit_with_its_permissions(claude, model, inbox):
    claude.subscribe()
    model.script(limited(claude_code.usage_limit), call("Write", file_path="no.txt", content=""))
    model.script(call("Bash", command="command -v claude > found.txt"), call("Bash", command="ls"))
    session = "0e5a7c1e-52f1-4b0b-9d55-3c1f4f6d2a10"
    options = ["--session-id", session, "--model", "haiku"]
    done = claude.cli("night", "--calls", "50", "--", *CLAUDE, *options, input=TASK)
    assert (claude.project / "found.txt").read_text().strip() == str(NODE_TOOLS / "claude")
    assert not (claude.project / "no.txt").exists()
    assert {"haiku" in it["model"] for it in model.requests} == {True}
    assert_it_went_on_as_the_same_task(claude, model.requests[-1])
    assert sorted(inbox.wait(2)) == ["finished", "limit"]
    for text in ("Budget: 50 calls", "has paused", "3 of 50 calls", f"claude --resume {session}"):
        assert text in done.stderr
    assert "SessionEnd hook" not in done.stderr
    assert not list(claude.state.glob("nights/*"))


def test_ctrl_c_ends_a_wait_and_the_loop_around_it(claude, model, inbox):
    claude.subscribe()
    model.script(limited(claude_code.usage_limit, 3600))
    loop = f"while true; do {shlex.join([*CLAUDE, TASK])}; done"
    command = [claude.cli_program, "night", "--", "bash", "-c", loop]
    streams = {"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    streams["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    options = {"cwd": claude.project, "env": claude.env, "start_new_session": True, **streams}
    with subprocess.Popen(command, **options) as night:
        try:
            next(line for line in night.stderr if "has paused" in line)
            night.send_signal(signal.SIGINT)
            assert "stopped by SIGINT" in night.communicate(timeout=60)[1]
        finally:
            night.terminate()
    assert (night.returncode, len(model.requests)) == (3, 1)
    assert (claude.status()["ending"], list(inbox.wait(1))) == ("cancelled", ["limit"])


def test_a_continue_loop_that_fails_alike_is_braked_and_then_ended(claude, model, inbox):
    claude.configure(stop_after_calls=1, escalate_after_reminders=1, llm_review=False)
    for _ in range(9):
        model.script(*claude_code.spin(2), Reply("It still fails."))
    ask = shlex.join([*CLAUDE, TASK])
    done = claude.cli("night", "sh", "-c", f"{ask}; while true; do {ask} -c; done", status=3)
    assert len(model.requests) == 5
    assert "its prompts are all refused" in done.stderr
    assert claude.status()["ending"] == "brake"


def test_the_hours_end_a_long_call(claude, model):
    age = """sed -i.old 's/"t":[0-9]*/"t":1/' "$LOOKUP_STATE_DIR"/meters/*.json"""
    old_file(claude.project / "long.sh", f"{age}; exec tail -f /dev/null")
    model.script(call("Bash", command="sh long.sh", timeout=600_000))
    done = claude.cli("night", "--hours", "1", "--", *CLAUDE, TASK, status=3)
    assert "the hours are up" in done.stderr
    until(lambda: all(it.info["cwd"] != str(claude.project) for it in psutil.process_iter(["cwd"])))


def test_nothing_is_started_that_would_not_be_watched(claude, model):
    def refusal(*command, status=1):
        return claude.cli("night", *command, status=status).stderr

    assert "--calls must be" in refusal("--calls", "many", "--", "true", status=2)
    assert "in quotes" in refusal("--check", "npm", "test", "--", "true", status=2)
    assert "No watched session" in refusal("sh", "-c", "claude --version")
    assert "not installed" in refusal("sh", "-c", "while true; do claude -p Hello; done")
    assert "--bare keeps" in refusal(*CLAUDE, "--bare", TASK)
    old_file(claude.project / ".claude/settings.json", '{"env": {"LOOKUP_NIGHT": "false"}}')
    assert "LOOKUP_NIGHT (" in refusal(*CLAUDE, TASK)
    assert model.requests == []


def test_codex_must_trust_the_hooks_and_keeps_its_sandbox_after_a_limit(codex, responses, inbox):
    command = ["night", "codex", "exec", "-s", "read-only", "--skip-git-repo-check", TASK]
    assert "not trusted" in codex.cli(*command, status=1).stderr
    assert responses.requests == []
    responses.script(limited(usage_limit), Reply("Fixed."))
    assert "has paused" in codex.trust().cli(*command).stderr
    rows = map(json.loads, codex.logs()[0].read_text().splitlines())
    turns = [it["payload"] for it in rows if it["type"] == "turn_context"]
    assert [it["sandbox_policy"]["type"] for it in turns] == ["read-only"] * 2
    assert_it_went_on_as_the_same_task(codex, responses.requests[-1])
    assert sorted(inbox.wait(2)) == ["finished", "limit"]


def test_sessions_share_a_budget_and_an_empty_balance_is_not_waited_for(codex, responses, inbox):
    responses.script(codex.shell("ls"), Reply(status=429, error={"type": "insufficient_quota"}))
    responses.script(codex.shell("pwd"), Reply("Stopped."))
    script = f"codex exec --skip-git-repo-check '{TASK}';" * 3
    done = codex.trust().cli("night", "--calls", "2", "sh", "-c", script, status=3)
    assert len(responses.requests) == 4
    assert "stopped at the end of its budget" in done.stderr
    assert sorted(inbox.wait(2)) == ["budget", "error"]


def test_a_loop_that_only_meets_an_empty_balance_is_ended(codex, responses, inbox):
    responses.script(*[Reply(status=429, error={"type": "insufficient_quota"})] * 9)
    loop = f"while true; do codex exec --skip-git-repo-check '{TASK}'; done"
    assert "fail at once" in codex.trust().cli("night", "sh", "-c", loop, status=3).stderr
    assert 3 <= len(responses.requests) < 9


def test_the_keeper_wakes_a_thread_in_codexs_daemon(codex, responses, inbox):
    codex.trust().configure(night=True, llm_review=False, notify_command=inbox.command)
    codex.config.with_name(".env").write_text(f"LOOKUP_STATE_DIR={codex.state}\n")
    responses.script(limited(usage_limit), Reply("Fixed."))
    with codex.terminals() as open_terminal:
        open_terminal(TASK)
        assert sorted(inbox.wait(2)) == ["finished", "limit"]
    assert_it_went_on_as_the_same_task(codex, responses.requests[-1])


def test_an_interactive_codex_keeps_its_terminal_and_is_woken_with_no_daemon(
    codex, responses, inbox
):
    trusted = f'[projects."{codex.project}"]\ntrust_level = "trusted"\n'
    codex.trust().config.write_text(f"{codex.config.read_text('utf-8')}\n{trusted}", "utf-8")
    responses.script(limited(usage_limit), Reply("Fixed."))
    command, env = [codex.cli_program, "night", "codex", TASK], {**codex.env, "TERM": "xterm"}
    with closing(Terminal(command, cwd=codex.project, env=env)):
        assert sorted(inbox.wait(2)) == ["finished", "limit"]
    assert not codex.config.with_name("app-server-daemon").exists()


def test_zcode_is_resumed_in_the_same_mode(hooks, inbox):
    prepared(hooks, inbox).list_in_zcode({"ai-look-up": ROOT})
    hooks.env["ZCODE_SESSION_DB_PATH"] = str(hooks.home / "db.sqlite")
    player = shlex.join([sys.executable, str(ROOT / "tests/support/fake_zcode.py"), str(ROOT)])
    zcode = old_file(hooks.home / "zcode", f'#!/bin/sh\nexec {player} "$@"\n')
    zcode.chmod(0o700)
    done = hooks.cli("night", zcode, "-c", "--prompt", TASK, "--mode", "build")
    *flags, message = json.loads(done.stdout.splitlines()[1])
    assert flags == ["--mode", "build", "--resume", "sess_1", "--prompt"]
    assert message.startswith("[ai-look-up:continue]")
    assert "zcode plugins install ai-look-up-brake" in done.stderr
    assert (hooks.status()["goal"], sorted(inbox.wait(2))) == (TASK, ["finished", "limit"])
