"""A real opencode with a scratch home."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from .paths import NODE_TOOLS, ROOT, program
from .user import User
from .waiting import until

_DISABLED = ("AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS")
PATCHING_MODEL = "local/gpt-5.5"
"""opencode offers `apply_patch` to a model of this name."""


class Opencode(User):
    def __init__(self, folder, model):
        super().__init__(folder)
        self.program = program("opencode", NODE_TOOLS)
        self.env |= {f"OPENCODE_DISABLE_{name}": "1" for name in _DISABLED}
        self.env["npm_config_offline"] = "true"
        limits = {"limit": {"context": 100_000, "output": 4000}}
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{model.url}/v1", "apiKey": "scripted"},
            "models": dict.fromkeys(("scripted", "gpt-5.5"), limits),
        }
        self._config = self.home / ".config" / "opencode" / "opencode.json"
        self._config.parent.mkdir(parents=True)
        self._config.write_text("{}")
        self.set(
            autoupdate=False,
            share="disabled",
            enabled_providers=["local"],
            model="local/scripted",
            provider={"local": provider},
        )

    def set(self, **config):
        self._config.write_text(json.dumps(json.loads(self._config.read_text()) | config))
        return self

    def install(self, source=ROOT):
        self.execute([self.program, "plugin", "-g", str(source)])
        # That command may exit with a lock held, and the next start would wait until it is stale.
        shutil.rmtree(self.home / ".local/state/opencode/locks", ignore_errors=True)
        return self

    def run(self, *arguments, status=0):
        return self.execute([self.program, "run", *arguments], status=status)

    @contextmanager
    def serving(self):
        """The server that opencode's own interfaces talk to, whose sessions outlive their turns."""
        log = self.home / "serve.log"
        command = [self.program, "serve", "--hostname", "127.0.0.1", "--port", "0"]
        options = {"cwd": self.project, "env": self.env, "stdin": subprocess.DEVNULL}
        with (
            log.open("w") as output,
            subprocess.Popen(command, stdout=output, stderr=output, **options) as host,
        ):
            try:
                url = until(lambda: re.search(r"http://127\.0\.0\.1:\d+\n", log.read_text()))[0]
                yield Server(url.strip(), host)
            finally:
                host.kill()

    def journal(self, session):
        file = self.state / "journal" / f"j-{session}.jsonl"
        return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


class Server:
    def __init__(self, url, process):
        self._url, self.process = url, process

    def ask(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._url + path, data, {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request, timeout=90) as response:
            return json.loads(response.read() or "null")

    def session(self):
        return Session(self, self.ask("/session", {})["id"])


class Session:
    def __init__(self, server, name):
        self._server, self.id = server, name

    def ask(self, route="", body=None):
        return self._server.ask(f"/session/{self.id}{route}", body)

    def prompt(self, text="Fix the build", wait=True, **more):
        body = {"parts": [{"type": "text", "text": text}], **more}
        return self.ask("/message" if wait else "/prompt_async", body)

    def command(self, name, line="", **more):
        """What the person is shown last. A command that needs no model ends in an HTTP error."""
        try:
            self.ask("/command", {"command": f"lookup-{name}", "arguments": line, **more})
        except HTTPError as error:
            error.close()
        return "".join(self.shown()[-1:])

    def shown(self):
        parts = (part for message in self.ask("/message") for part in message["parts"])
        return [part["text"] for part in parts if part.get("ignored")]

    def agents(self):
        return {message["info"]["agent"] for message in self.ask("/message")} | {
            self.ask()["agent"]
        }

    def is_idle(self):
        return self.id not in self._server.ask("/session/status")
