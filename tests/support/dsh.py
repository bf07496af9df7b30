"""A real DSH with a scratch home, run headless or driven over its web API."""

import atexit
import json
import os
import re
import shutil
import sys
import tempfile
import threading
import uuid
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import zstandard
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from .paths import LEGACY_TOOLS, NODE_TOOLS, ROOT, program
from .user import User
from .waiting import until

_PROFILES = tempfile.TemporaryDirectory(prefix="dsh-profiles-")
atexit.register(_PROFILES.cleanup)


def _copy_profile(source, target):
    """pnpm's link to the checkout is relative, so it is made anew."""
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("ai-look-up"))
    (target / "node_modules" / "ai-look-up").symlink_to(ROOT, target_is_directory=True)


class Dsh(User):
    def __init__(self, folder, model, version="0.2.1"):
        super().__init__(folder)
        wheel, self.version = ROOT / "tools" / "dsh-0.1.5", version
        folders = {"0.1.0": LEGACY_TOOLS, "0.1.5": wheel / "bin"}
        self.program = program("dsh", folders.get(version, Path(sys.executable).parent))
        tools = [LEGACY_TOOLS, NODE_TOOLS] if version == "0.1.0" else [NODE_TOOLS]
        self.env |= {"PYTHONPATH": str(wheel)} if version == "0.1.5" else {}
        self.env.update(
            PATH=os.pathsep.join([*map(str, tools), self.env["PATH"]]),
            DSH_HOME=str(self.home / ".dsh"),
            DSH_TELEMETRY_DISABLED="1",
            # The model is scripted and works in a scratch folder, so no sandbox is needed.
            DSH_PERMISSION_MODE="danger-full-access",
            DEEPSEEK_API_KEY="scripted",
            DEEPSEEK_BASE_URL=model.url,
            npm_config_offline="true",
            npm_config_update_notifier="false",
        )

    def run(self, *arguments, **options):
        return self.execute([self.program, *arguments], **options)

    def install(self, profile="headless", source=ROOT):
        """The checkout is added by DSH once for each profile, which later homes get a copy of."""
        folder = self.home / ".dsh" / "profiles" / profile
        is_usual = source == ROOT and self.version == "0.2.1" and not folder.exists()
        kept = Path(_PROFILES.name, profile)
        if is_usual and kept.exists():
            _copy_profile(kept, folder)
            return self
        self.run("plugin", "--profile", profile, "add", str(source))
        if is_usual:
            _copy_profile(folder, kept)
        if self.version == "0.1.5":  # it does not boot with this row
            self.patch(profile, {"id": "session-title-llm", "disabled": True})
        return self

    def patch(self, profile, *rows):
        file = self.home / ".dsh" / "profiles" / profile / "cordis.patch.yml"
        file.write_text(json.dumps(rows), "utf-8")

    def headless(self, task="Fix the build", **options):
        return self.run("--profile", "headless", task, **options)

    def sources(self):
        """The source of each plugin's messages, as the session logs hold it."""
        found = {}
        for path in self.home.glob(".dsh/sessions/*/*/*.zstd"):
            with zstandard.open(path, "rt", encoding="utf-8") as lines:
                events = [json.loads(line) for line in lines]
            sources = (each["data"]["source"] for each in events if each["type"] == "user/message")
            found.update({source.get("plugin", source["kind"]): source for source in sources})
        return found

    @contextmanager
    def web(self):
        log = self.home / f"web-{uuid.uuid4()}.log"
        command = [self.program, "--profile", "web", "--no-open", "--port", "0"]
        with log.open("wb") as output, ExitStack() as stack:
            process = psutil.Popen(
                command, cwd=self.project, env=self.env, stdout=output, stderr=output
            )
            stack.callback(_end, process)
            self.process = process
            url = until(lambda: re.search(r"(http://127\.0\.0\.1:\d+)\S*(?=\s)", log.read_text()))
            client = stack.enter_context(httpx.Client(base_url=url[1], trust_env=False, timeout=60))
            client.get(url[0])
            yield Web(url[0], client, self.project, log, stack)


def _end(process):
    if not process.is_running():
        return
    family = [process, *process.children(recursive=True)]
    process.terminate()
    for survivor in psutil.wait_procs(family, timeout=10)[1]:
        survivor.kill()


class Web:
    def __init__(self, url, client, project, log, stack):
        self.url, self.client, self.project, self.log, self.stack = url, client, project, log, stack

    def rpc(self, method, **args):
        body = {"type": "client-request", "rpcId": "1", "method": method, "payload": {"args": args}}
        result = self.client.post(f"/api/{method}", json=body).json()["result"]
        assert result["ok"], result
        return result.get("value")

    def session(self, **request):
        created = self.rpc("session/create", request={"cwd": str(self.project), **request})
        return Session(self, created["sessionId"])

    def view(self, session):
        """What the browser part is told of it."""
        return self.client.get("/api/ai-look-up/session", params={"session": session.id}).json()

    def reopen(self, session_id):
        return Session(self, session_id)


class Session:
    def __init__(self, web, session_id):
        self.web, self.id, self.events = web, session_id, []
        cookie = "; ".join(f"{name}={value}" for name, value in web.client.cookies.items())
        url = f"ws://127.0.0.1:{web.client.base_url.port}/api/remote.mux"
        socket = web.stack.enter_context(
            connect(url, additional_headers={"Cookie": cookie}, proxy=None, max_size=None)
        )
        payload = {"args": {"request": {"address": {"kind": "session", "sessionId": self.id}}}}
        follow = {"type": "open", "streamId": "s", "endpoint": "session/follow"}
        socket.send(json.dumps({**follow, "payload": payload}))
        first = json.loads(socket.recv(60))
        assert first.get("value", {}).get("type") == "snapshot", first
        threading.Thread(target=self._follow, args=(socket,), daemon=True).start()

    def _follow(self, socket):
        with suppress(ConnectionClosed):
            for frame in socket:
                if event := json.loads(frame).get("value", {}).get("event"):
                    self.events.append(event)

    def data(self, kind):
        return [event["data"] for event in self.events if event["type"] == kind]

    def rows(self):
        """The outputs of commands, whoever ran them."""
        return self.data("command/done")

    def send(self, text):
        content = [{"type": "text", "text": text}]
        request = {"requestId": str(uuid.uuid4()), "sessionId": self.id, "mode": "queue"}
        self.web.rpc("session/prompt", request={**request, "content": content})

    def ended(self, turns):
        """Wait until so many turns have ended, and give the last one's reason."""
        until(lambda: len(self.data("turn/end")) >= turns)
        return self.data("turn/end")[turns - 1]["reason"]["kind"]

    def turn(self, text="Fix the build"):
        before = len(self.data("turn/end"))
        self.send(text)
        return self.ended(before + 1)

    def cancel(self):
        self.web.rpc("session/cancel", request={"sessionId": self.id})

    def command(self, line):
        done = self.web.rpc("commands/execute", agentId=self.id, line=line, submittedAttachments=[])
        return done["result"]
