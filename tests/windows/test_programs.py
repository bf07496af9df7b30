"""How programs are found, started and ended. Batch files run in Wine's cmd, not in the real one."""

import json
import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from ai_look_up import notifier
from ai_look_up.reviewer.keyless import Workplace

from ..hooks.test_notify import python
from ..support.paths import ROOT, program
from ..support.waiting import until

MESSAGE = '卡住了 " & echo > ran & "'
EVENT = {"event": "final", "what": MESSAGE}
WORDS = ["a b", "", "chat://x?a=1&b=2", '" & echo > ran & "', '{"a":"b\\"}', "^(!PATH!)|", "C:\\"]


def from_python(words, **limits):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in limits.items():
            patch.setattr(notifier.NOTIFY, name, value)
        return notifier.run_notifier(words, MESSAGE, EVENT, "en")


def from_node(words, leave=False, **limits):
    job = {"words": words, "message": MESSAGE, "event": EVENT, "limits": limits, "leave": leave}
    command = [program("node"), Path(__file__).with_name("notify.mjs")]
    done = subprocess.run(command, input=json.dumps(job).encode(), capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().strip()


both_notifiers = pytest.mark.parametrize("send", [from_python, from_node])


@pytest.fixture
def install(home, monkeypatch):
    """Puts a Python program on PATH as npm does one of Node's, with a script for sh beside it."""
    folder = home / "npm (x86)"
    folder.mkdir()
    monkeypatch.setenv("PATH", f"{folder};{os.environ['PATH']}")

    def write(name, command):
        interpreter, _, code, *arguments = command
        (folder / name).write_text("#!/bin/sh\n")
        (folder / f"{name}.py").write_text(code)
        line = subprocess.list2cmdline([interpreter, folder / f"{name}.py", *arguments])
        (folder / f"{name}.cmd").write_text(f"@{line} %*\n")

    return write


@both_notifiers
def test_a_batch_file_gets_its_words_and_the_notice_as_they_are(send, install, inbox, home):
    install("tell", inbox.command)
    assert send(["tell", *WORDS]) == ""
    notice = inbox.first("final")
    assert notice["arguments"] == WORDS
    assert (notice["message"], notice["event"]) == (f"{MESSAGE}\n", EVENT)
    assert not (home / "ran").exists()


@both_notifiers
@pytest.mark.parametrize("word", ["%AI_LOOK_UP_EVENT%", "one\ntwo"])
def test_a_word_that_cmd_would_read_goes_to_no_batch_file(send, install, inbox, word):
    install("tell", inbox.command)
    assert "cannot safely be given" in send(["tell.CMD", word])
    assert inbox.events() == []
    assert send([*inbox.command, word]) == ""
    assert inbox.first("final")["arguments"] == [word]


@both_notifiers
def test_a_missing_program_is_named(send, home):
    assert send(["tell"]).endswith("(tell) failed: the program was not found")


def test_a_review_starts_the_batch_file_that_npm_installed(install, home):
    install("codex", python("import json, sys; print(json.dumps(sys.argv[1:]))"))
    place = Workplace(notifier.find_program("codex"), str(home))
    assert json.loads(place.ask(*WORDS)) == WORDS


def test_both_engines_start_our_command_if_it_is_a_batch_file(install, hooks):
    install("ai-look-up", python("import sys; print(*sys.argv[1:])"))
    assert hooks.command("watch", "status").endswith("watch status")
    code = "console.log(...await (await import(process.argv[1])).runWatcher('status', 'en'))"
    module = (ROOT / "dist_bundle" / "runtime" / "commands.js").as_uri()
    command = [program("node"), "--input-type=module", "-e", code, module]
    done = subprocess.run(command, input=b"", capture_output=True, timeout=120)
    assert done.stdout.split() == [b"true", b"watch", b"status"], done.stderr


def test_the_command_line_prints_chinese_into_a_pipe(hooks):
    hooks.configure(language="zh")
    assert "未运行" in hooks.cli("watch", "status").stdout


@both_notifiers
def test_taskkill_is_asked_to_end_one_that_hangs_with_its_children(send, install, home):
    """Wine 8's taskkill ends no tree of processes, so a stand-in notes what it is asked."""
    asked = home / "asked"
    install(
        "taskkill", python("import sys; open(sys.argv[1], 'w').write(str(sys.argv[2:]))", asked)
    )
    code = "import os, time; open('pid', 'w').write(str(os.getpid())); time.sleep(600)"
    hung = [os.environ["OLDEST_PYTHON"], "-c", code]
    assert send(hung, timeout_ms=5000).endswith("it was ended after 5 s")
    pid = (home / "pid").read_text()
    assert asked.read_text() == str(["/f", "/t", "/pid", pid])
    until(lambda: not psutil.pid_exists(int(pid)))


def test_a_notice_is_sent_although_the_host_is_leaving(home):
    code = "import time; time.sleep(3); open('sent', 'w')"
    assert from_node(python(code), leave=True, exit_ms=0) == ""
    assert (home / "sent").exists()


# A program whose parent has no console is given one of its own, and that has a window.
SHARES_A_CONSOLE = """
import ctypes, os
found = (ctypes.c_uint * 64)()
ctypes.windll.kernel32.GetConsoleProcessList(found, len(found))
open('shares', 'w').write(str(os.getppid() in found))
"""


def test_what_a_hook_leaves_running_opens_no_console_for_its_children(hooks):
    command = [os.environ["OLDEST_PYTHON"], "-c", SHARES_A_CONSOLE]
    hooks.configure(notify_command=command, escalate_after_reminders=1)
    hooks.spin()
    answer = hooks.home / "shares"
    assert until(lambda: answer.exists() and answer.read_text()) == "True"


def test_the_bundles_notifier_opens_no_console_for_its_children(home):
    """The python.exe of a virtual environment is a launcher, like those that pipx installs."""
    assert from_node([sys.executable, "-c", SHARES_A_CONSOLE]) == ""
    assert (home / "shares").read_text() == "True"
