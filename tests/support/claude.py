"""A real Claude Code with a scratch home."""

import json
import os
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress

from .model import Reply, ScriptedModel, call
from .paths import NODE_TOOLS, ROOT, program
from .user import User, old_file
from .waiting import until


def spin(times=3):
    return [
        call("Bash", command="cat missing.txt", description=f"Try {index}")
        for index in range(times)
    ]


def subagent(task, description="Search"):
    options = {"subagent_type": "general-purpose", "run_in_background": False}
    return call("Agent", description=description, prompt=task, **options)


def usage_limit(resets):
    facts = {"status": "rejected", "reset": resets, "representative-claim": "five_hour"}
    headers = {f"anthropic-ratelimit-unified-{name}": it for name, it in facts.items()}
    return Reply(status=429, headers=headers)


class ModelWithChecker(ScriptedModel):
    """Claude Code's /goal asks the model whether the goal is met. It is not, `refusals` times."""

    refusals = 0

    def _next(self, request):
        if not request.get("tools") and "stop_hook_active" in json.dumps(request["messages"]):
            self.refusals -= 1
            return Reply(json.dumps({"ok": self.refusals < 0, "reason": "Not yet."}))
        return super()._next(request)


class Claude(User):
    def __init__(self, folder, model):
        super().__init__(folder)
        self.program = program("claude", NODE_TOOLS)
        self.plugin = ROOT
        self.env.update(
            ANTHROPIC_BASE_URL=model.url,
            ANTHROPIC_API_KEY="scripted",
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1",
            DISABLE_TELEMETRY="1",
        )

    def run(self, *arguments):
        done = self.execute([self.program, *map(str, arguments)])
        self.stderr = done.stderr
        return done.stdout

    def ask(self, prompt="Fix the build", *more, plugin=ROOT, tools="Bash,Read,Edit,Write,Agent"):
        plugins = ["--plugin-dir", plugin] if plugin else []
        allowed = ["--permission-mode", "default", "--allowedTools", tools]
        return self.run("-p", prompt, *more, *plugins, *allowed)

    @contextmanager
    def left_open(self, prompt, tools, *more):
        """A session that stays open after its turn, so that its timers fire."""
        streams = ["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]
        allowed = ["--permission-mode", "default", "--allowedTools", tools]
        command = [self.program, "-p", *streams, "--plugin-dir", ROOT, *allowed, *more]
        log = self.home / "stream.jsonl"
        options = {"cwd": self.project, "env": self.env, "text": True, "stdin": subprocess.PIPE}
        with log.open("w") as output, subprocess.Popen(command, stdout=output, **options) as host:

            def write(text):
                message = {"type": "user", "message": {"role": "user", "content": text}}
                print(json.dumps(message), file=host.stdin, flush=True)

            def interrupt():
                asked = {"request_id": "1", "request": {"subtype": "interrupt"}}
                print(json.dumps({"type": "control_request", **asked}), file=host.stdin, flush=True)

            self.pid, self.interrupt = host.pid, interrupt
            try:
                write(prompt)
                yield write, log
            finally:
                host.terminate()

    def subscribe(self):
        """A made-up login, since only a subscription has usage limits."""
        del self.env["ANTHROPIC_API_KEY"]
        self.env |= {"HTTPS_PROXY": "http://127.0.0.1:9", "NO_PROXY": "127.0.0.1", "TERM": "xterm"}
        login = {"accessToken": "made-up", "scopes": ["user:inference"], "subscriptionType": "max"}
        old_file(self.home / ".claude/.credentials.json", json.dumps({"claudeAiOauth": login}))

    @contextmanager
    def in_a_terminal(self, prompt):
        """Its own screen, under a made-up subscription. Gives `press(keys, once=TEXT_SHOWN)`."""
        self.subscribe()
        trusted = {str(self.project): {"hasTrustDialogAccepted": True}}
        known = {"hasCompletedOnboarding": True, "projects": trusted}
        old_file(self.home / ".claude.json", json.dumps(known))
        ours, theirs = os.openpty()
        shown = bytearray()

        def watch():
            with suppress(OSError):
                while data := os.read(ours, 65536):
                    shown.extend(data)

        def press(keys, once=""):
            until(lambda: once.encode() in shown)
            shown.clear()
            os.write(ours, keys.encode())

        command = [self.program, prompt, "--plugin-dir", ROOT, "--permission-mode", "default"]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        with subprocess.Popen(command, cwd=self.project, env=self.env, **streams) as host:
            os.close(theirs)
            threading.Thread(target=watch, daemon=True).start()
            try:
                yield press
            finally:
                host.terminate()
        os.close(ours)

    def write_as_peer(self, variables, text):
        """Through the session's inbox, which the file of its shell's variables names."""
        env = dict(line.partition("=")[::2] for line in variables.read_text().splitlines())
        lines = [
            {"type": "auth", "token": env["CLAUDE_CODE_MESSAGING_TOKEN"]},
            {"type": "user", "message": {"role": "user", "content": text}},
        ]
        with socket.socket(socket.AF_UNIX) as inbox:
            inbox.connect(env["CLAUDE_CODE_MESSAGING_SOCKET"])
            inbox.sendall("".join(f"{json.dumps(each)}\n" for each in lines).encode())

    def shown(self, prompt, *more):
        """What it shows the user beside the conversation."""
        lines = self.ask(prompt, *more, "--output-format", "stream-json", "--verbose").splitlines()
        events = [event for event in map(json.loads, lines) if event["type"] == "system"]
        return "\n".join(str(event["content"]) for event in events if "content" in event)

    def status(self):
        return self.cli_json("status", self.journals()[0][0]["session"])[0]
