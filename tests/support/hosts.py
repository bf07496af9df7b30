"""Each real host behind one shape, open or headless.

A driver gives the user, a reply that runs a command, and a function that begins a task in a new
session. That returns a function which writes to the session once its turn has ended.
"""

import itertools
import os
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial

from .claude import Claude
from .codex import Codex
from .dsh import Dsh
from .model import bash, call
from .opencode import Opencode, Opencode2, Session2
from .paths import NODE_TOOLS, ROOT
from .waiting import until


@contextmanager
def claude_code(folder, model, headless):
    user, shell = Claude(folder, model), lambda line: call("Bash", command=line)
    options = ["--plugin-dir", ROOT, "--permission-mode", "default", "--allowedTools", "Bash"]
    with ExitStack() as stack:

        def ask(text, *more):
            command = [user.program, "-p", text, *more, *options]
            user.printed = user.execute(command, status=None).stdout

        def begin(task):
            if headless:
                ask(task)
                return lambda text: ask(text, "--continue")
            write, log = stack.enter_context(user.left_open(task, "Bash"))
            sent = itertools.count(1)

            def say(text):
                turns = next(sent)
                until(lambda: log.read_text().count('"type":"result"') >= turns)
                write(text)

            return say

        yield user, shell, begin


@contextmanager
def codex(folder, model, headless):
    user = Codex(folder, model).install().trust()
    user.env["PATH"] += os.pathsep + str(NODE_TOOLS)  # for its reviewer

    def run(task):
        user.ask(task, status=None)
        return lambda text: user.ask(text, "resume", "--last", status=None)

    def begin(task):
        server.open()
        server.begin(task)
        return lambda text: (server.wait(), server.begin(text))

    with nullcontext() if headless else user.served() as server:
        yield user, user.shell, run if headless else begin


def _begun(write, command, task):
    """A host that runs the bundle answers a command itself, and the function returns that."""
    write(task)
    return lambda text: command(text) if text.startswith("/") else write(text)


def _in_opencode(session, task):
    def command(line):
        return session.command(*line.removeprefix("/lookup-").split(" ", 1))

    return _begun(partial(session.prompt, wait=False), command, task)


@contextmanager
def dsh(folder, model, headless):
    user = Dsh(folder, model).install("headless" if headless else "web")
    if headless:
        yield user, bash, partial(user.headless, status=None)
        return
    user.patch("web", {"id": "stalled-turn-continue", "config": {"graceMs": 0, "cooldownMs": 0}})

    def begin(task):
        session = web.session()
        return _begun(session.send, lambda line: session.command(line)["text"], task)

    with user.web() as web:
        yield user, bash, begin


@contextmanager
def opencode(folder, model, headless):
    user = Opencode(folder, model).set(plugin=[str(ROOT)])
    if headless:
        yield user, bash, partial(user.run, status=None)
        return
    with user.serving() as server:
        yield user, bash, lambda task: _in_opencode(server.session(), task)


@contextmanager
def opencode_2(folder, model, _headless):
    """Its headless runs are sessions of the same service."""
    user = Opencode2(folder, model).set(plugins=[str(ROOT)])
    try:
        server = user.service()
        yield (
            user,
            lambda line: call("shell", command=line),
            lambda task: _in_opencode(Session2(server, user.project), task),
        )
    finally:
        user.command("service", "stop")
