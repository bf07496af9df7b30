"""`notify_command`, run by real hooks."""

import json
import sys
from types import SimpleNamespace

import psutil
import pytest
from ai_look_up import notifier
from ai_look_up.engine.text.quoting import batch_arguments, say

from ..support.notices import Inbox
from ..support.user import write_settings
from ..support.waiting import until


def python(code, *arguments):
    return [sys.executable, "-c", code, *map(str, arguments)]


def test_it_runs_once_for_the_final_level_and_once_when_resumes_run_out(hooks):
    inbox = Inbox(hooks.home)
    hooks.configure(notify_command=[*inbox.command, "$HOME; a b"], escalate_after_reminders=1)
    (hooks.project / ".env").write_text("THEIRS=1\n")
    hooks.env |= {"THEIRS": "1", "MINE": "1"}
    hooks.prompt()
    hooks.spin(8, command="deploy --token hunter2")
    assert [bool(hooks.stop("")) for _ in range(5)] == [True] * 3 + [False] * 2
    notices = inbox.wait(2)
    final = notices["final"]
    assert set(notices) == {"final", "exhausted"}
    for part in ("deploy --token", "Fix the build", hooks.project.name, "Since", "/lookup-dismiss"):
        assert part in final["message"]
    assert "hunter2" not in json.dumps(final)
    assert (final["event"]["host"], final["event"]["session"]) == ("zcode", "sess_1")
    assert final["message"].endswith('" && zcode --resume sess_1\n')
    assert (final["arguments"], final["cwd"]) == (["$HOME; a b"], str(hooks.home.resolve()))
    assert {"MINE", "THEIRS"} & set(final["env"]) == {"MINE"}
    assert hooks.status()["problems"] == []


def test_no_hook_waits_for_it_and_its_failure_shows_in_status_and_it_is_tried_again(hooks):
    go = hooks.home / "go"
    code = (
        "import os, sys, time\n"
        "if os.path.exists('failed'): sys.exit(os.remove('failed'))\n"
        "while not os.path.exists(sys.argv[1]): time.sleep(0.05)\n"
        "open('failed', 'w').close()\n"
        "sys.exit('cannot reach ' + sys.argv[2])"
    )
    hooks.configure(notify_command=python(code, go, "chat://abc/defg"), escalate_after_reminders=1)
    assert hooks.spin()[2]
    go.touch()
    [problem] = until(lambda: hooks.status()["problems"])
    assert problem.endswith("failed: exit status 1 cannot reach ***")
    assert "cannot reach" in hooks.command("status")
    until(lambda: not (hooks.home / "failed").exists())


@pytest.mark.parametrize(("words", "waits"), [(python("exit(1)"), 5), (["no-such-program"], 0)])
def test_the_tries_end_and_only_the_first_is_logged(home, monkeypatch, words, waits):
    slept = []
    monkeypatch.setattr(notifier, "time", SimpleNamespace(sleep=slept.append))
    notifier.deliver("s", words, {"message": "", "event": {}}, "en")
    assert slept == notifier.NOTIFY.retry_sec[:waits]
    assert len((home / "state" / "errors.log").read_text().splitlines()) == 1


@pytest.mark.parametrize(
    ("record", "line"),
    [
        ({"root": "/it's a; 项目"}, """cd "/it's a; 项目" && codex resume s1"""),
        ({"root": r"C:\a b", "parent": "p1"}, r'cd "C:\a b" && codex resume p1'),
        *[({"root": f"/a{it}"}, "") for it in [*'"”$`!%\\\n\x1b', "/token=hunter2", "b" * 400]],
        *[({"session": it}, "") for it in ("--yolo", "a b", "a;b", "a\n", "")],
        ({"host": ""}, ""),
    ],
)
def test_the_line_that_resumes_a_session_stays_text_or_is_left_out(twins, record, line):
    session = {"host": "codex", "session": "s1", "parent": "", "root": "/a", **record}
    assert twins.call("session.telling.resume_command", session) == line


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
@pytest.mark.parametrize("program", ["./tell", "tell"])
def test_a_project_supplies_neither_the_command_nor_its_program(hooks, program):
    (hooks.project / "tell").write_text(f"#!/bin/sh\ntouch '{hooks.home}/ran'\n")
    (hooks.project / "tell").chmod(0o755)
    write_settings(hooks.project, {"notify_command": [str(hooks.project / "tell")]})
    hooks.configure(notify_command=[program], escalate_after_reminders=1)
    hooks.env["PATH"] += ":."
    hooks.spin()
    until(lambda: "was not found" in str(hooks.status()["problems"]))
    assert not (hooks.home / "ran").exists()


def test_one_that_hangs_is_ended(home, monkeypatch):
    monkeypatch.setattr(notifier.NOTIFY, "timeout_ms", 1000)
    failure = notifier.run_notifier(python("import time; time.sleep(600)", home), "", {}, "en")
    assert failure.endswith("it was ended after 1 s")
    assert not [each for each in psutil.Process().children() if str(home) in each.cmdline()]


def test_claude_code_gets_a_desktop_notification_that_foreign_text_cannot_end(hooks):
    hooks.zcode = False
    hooks.configure(escalate_after_reminders=1)
    call = {"tool_name": "Bash", "tool_input": {"command": "x \a\x1b]0;y\x9c"}, "error": "no"}
    outputs = [hooks.send("PostToolUseFailure", **call) for _ in range(4)]
    [sequence] = [each["terminalSequence"] for each in outputs if "terminalSequence" in each]
    assert sequence.startswith("\x1b]9;[ai-look-up] The agent looks stuck")
    assert sequence.removesuffix("\a\a")[1:].isprintable()


@pytest.mark.parametrize("line", ["# Path: /api/v1", "A=1 # PATH: x", "PATH=$PATH:bin", "Mine: 1"])
def test_a_dotenv_that_cannot_have_set_a_variable_does_not_take_it_away(hooks, line):
    inbox = Inbox(hooks.home)
    hooks.configure(notify_command=inbox.command, escalate_after_reminders=1)
    (hooks.project / ".env").write_text(f"{line}\n# MINE=1\nTHEIRS=1\n")
    hooks.env |= {"THEIRS": "1", "MINE": "1"}
    hooks.spin()
    hooks.cli("doctor", "--notify", status=1)
    for notice in inbox.wait(2).values():
        assert {"PATH", "MINE", "THEIRS"} & set(notice["env"]) == {"PATH", "MINE"}


@pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX limit")
def test_it_needs_no_disk_however_much_it_prints(hooks, model):
    code = (
        "import sys, urllib.request, json\n"
        "for _ in range(300): print('x' * 100_000)\n"
        "body = json.dumps({'tools': 1, 'messages': [{'role': '', 'text': sys.stdin.read()}]})\n"
        "try: urllib.request.urlopen(sys.argv[1], body.encode())\n"
        "finally: sys.exit()"  # the server may close first, and a failure would be tried again
    )
    hooks.configure(notify_command=python(code, model.url))
    hooks.prompt()
    call = {"tool_name": "Bash", "tool_input": {"command": "make"}, "error": "Exit code 2"}
    hooks.raw(hooks.payload("PostToolUseFailure", **call), prefix="ulimit -f 0; ")
    assert "File too large" in until(lambda: model.requests)[0]["messages"][0]["text"]


@pytest.mark.parametrize(
    ("output", "shown"),
    [
        ("no robot opensesame here", "no robot *** here"),
        ("first\nPOST /v2/sesame failed\n", "POST /v2/*** failed"),
        ("refused mellon", "refused ***"),
        ("HTTP 403 for 3f2a81bc-77de-4a10", "HTTP 403 for ***"),
    ],
)
def test_a_token_that_it_echoes_is_masked(twins, output, shown):
    words, variables = ["tell", "chat://opensesame/room"], {"BOT_TOKEN": "mellon", "A": "robot"}
    assert twins.call("engine.wording.notices.last_words", output, words, variables) == shown


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("a&b", '"a&b"'),
        ("", '""'),
        ('" & x', '""" & x"'),
        (r'a\b\\"c', r'"a\b\\\\""c"'),
        ("C:\\", r'"C:\\"'),
        *[(each, None) for each in ("%PATH%", "a\nb", "a\rb")],
    ],
)
def test_cmd_finds_each_word_for_a_batch_file_between_quotes(twins, word, quoted):
    line = twins.call("engine.text.quoting.batch_arguments", ["my tell.cmd", word])
    assert line == (f'/d /v:off /s /c ""my tell.cmd" {quoted}"' if quoted else "")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_reviewers_instructions_can_be_an_argument_of_a_batch_file(language):
    assert batch_arguments(["claude.cmd", say(language, "review.system")])
