"""A real opencode with a scratch home."""

import base64
import json
import re
import shutil
import socket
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
        return self

    def execute(self, *arguments, **options):
        done = super().execute(*arguments, **options)
        # A command may exit with a lock held, and the next start would wait until it is stale.
        shutil.rmtree(self.home / ".local/state/opencode/locks", ignore_errors=True)
        return done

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


class Opencode2(Opencode):
    """Its sessions run in the shared background service, which the first command starts."""

    def __init__(self, folder, model):
        super().__init__(folder, model)
        self.first_version = self.program
        self.program = program("opencode", ROOT / "tools/opencode-2/node_modules/.bin")
        # The default port may be that of the developer's own service.
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.command("service", "set", "port", str(port))
        self._url = f"http://127.0.0.1:{port}/api"

    def command(self, *arguments, **options):
        return self.execute([self.program, *map(str, arguments)], **options).stdout

    def service(self):
        self.command("service", "start")
        password = self.command("service", "get", "password").strip()
        login = base64.b64encode(f"opencode:{password}".encode()).decode()
        return Server(self._url, None, {"Authorization": f"Basic {login}"})


class Session2:
    def __init__(self, server, project, **chosen):
        made = server.ask("/session", {"location": {"directory": str(project)}, **chosen})
        self._server, self.id = server, made["data"]["id"]

    def ask(self, route="", body=None):
        answer = self._server.ask(f"/session/{self.id}{route}", body)
        return answer and answer.get("data")

    def prompt(self, text="Fix the build", wait=True):
        self.ask("/prompt", {"text": text})
        if wait:
            self.wait()

    def wait(self):
        self._server.ask(f"/experimental/session/{self.id}/wait", {})

    def command(self, name, line=""):
        self.ask("/command", {"name": f"lookup-{name}", "text": line})
        return "".join(self.shown()[-1:])

    def shown(self):
        waiting = [item["payload"] for item in self.ask("/inbox")]
        return [it["description"] for it in self.ask("/context") + waiting if "description" in it]


class Server:
    def __init__(self, url, process, headers=()):
        self._url, self.process = url, process
        self._headers = {"Content-Type": "application/json", **dict(headers)}

    def ask(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._url + path, data, self._headers)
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
        # The plugin holds its answer back until it too has heard that the turn has ended.
        before = len(self.shown()) if self.is_idle() else -1
        try:
            self.ask("/command", {"command": f"lookup-{name}", "arguments": line, **more})
        except HTTPError as error:
            error.close()
        until(lambda: len(self.shown()) > before)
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
