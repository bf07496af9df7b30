"""A real Codex with a scratch home, and its hooks alone."""

import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread

import psutil

from .checkout import copy_checkout
from .hooks import Hooks, context
from .model import Reply, ScriptedModel, strings
from .paths import NODE_TOOLS, ROOT, program
from .user import User

PLAIN, CODE_MODE = "gpt-5.5", "gpt-6.2-sol"
"""The model's name decides whether it calls tools itself or through a script."""
PLUGIN = "ai-look-up@ai-look-up"
_CONFIG = """
model = "{name}"
model_provider = "local"
sandbox_mode = "danger-full-access"
approval_policy = "never"
allow_login_shell = false
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
otel = {{ exporter = "none", metrics_exporter = "none" }}

[features]
apps = false
remote_plugin = false
daemon_updates = false
api_key_model_discovery = false
model_catalog_lookup = false
shell_snapshot = false

[model_providers.local]
name = "local"
base_url = "{url}/v1"
wire_api = "responses"
"""
_MCP_SERVER = """
import json, sys
open(sys.argv[1], "w").close()
about = {"name": "demo", "version": "1"}
tools = {"tools": {}}
results = {
    "initialize": {"protocolVersion": "2025-06-18", "capabilities": tools, "serverInfo": about},
    "tools/list": {"tools": [{"name": "query", "inputSchema": {"type": "object"}}]},
    "tools/call": {"content": [{"type": "text", "text": "no such table"}], "isError": True},
}
for asked in map(json.loads, sys.stdin):
    if "id" in asked:
        answer = {"jsonrpc": "2.0", "id": asked["id"], "result": results.get(asked["method"], {})}
        print(json.dumps(answer), flush=True)
"""


def append_entries(log, entries):
    """As Codex writes the payloads of its rows."""
    rows = (
        {"timestamp": "2026-12-26T10:06:17.107Z", "type": "event_msg", "payload": it}
        for it in entries
    )
    with log.open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)


def usage_limit(resets):
    facts = {"used-percent": 100, "window-minutes": 300, "reset-at": resets}
    headers = {f"x-codex-primary-{name}": it for name, it in facts.items()}
    error = {"type": "usage_limit_reached", "resets_at": resets}
    return Reply(status=429, headers=headers, error=error)


class ResponsesModel(ScriptedModel):
    """A subagent's history may begin with its parent's, so Codex's header says who is asking."""

    def _next(self, request):
        request["messages"] = request["input"]
        said = "\n".join(strings([request["input"], request.get("instructions")]))
        if review := self._review(request, said):
            return review
        if "single-line task title" in said:
            return Reply(json.dumps({"title": "Fix the build"}))
        is_subagent = "x-openai-subagent" in request["headers"]
        task = max((it for it in self.scripts if is_subagent and it in said), key=len, default="")
        self.seen[task].append(request)
        return self.scripts[task].pop(0) if self.scripts[task] else Reply("done")


class Server:
    """The protocol through which Codex's own interfaces drive it."""

    def __init__(self, process, name):
        self._process, self._ids, self.heard = process, itertools.count(1), []
        client = {"name": name, "version": "1"}
        self.ask("initialize", clientInfo=client, capabilities={"experimentalApi": True})

    def _read_until(self, is_wanted):
        for line in self._process.stdout:
            self.heard.append(json.loads(line))
            if is_wanted(self.heard[-1]):
                return self.heard[-1]
        raise AssertionError(f"Codex has exited after {self.heard[-3:]}")

    def ask(self, method, **params):
        number = next(self._ids)
        message = {"id": number, "method": method, "params": params}
        print(json.dumps(message), file=self._process.stdin, flush=True)
        answer = self._read_until(lambda it: it.get("id") == number and "method" not in it)
        assert "error" not in answer, answer
        return answer["result"]

    def open(self, **options):
        self.thread = self.ask("thread/start", **options)["thread"]["id"]

    def begin(self, text, **options):
        typed = [{"type": "text", "text": text}]
        return self.ask("turn/start", threadId=self.thread, input=typed, **options)["turn"]["id"]

    def wait(self, method="turn/completed"):
        return self._read_until(
            lambda it: it.get("method") == method and it["params"]["threadId"] == self.thread
        )

    def say(self, text, **options):
        self.begin(text, **options)
        self.wait()

    def set_goal(self, **goal):
        self.ask("thread/goal/set", threadId=self.thread, origin="user", **goal)

    def hook_runs(self):
        runs = [it["params"]["run"] for it in self.heard if it.get("method") == "hook/completed"]
        assert [it for it in runs if it["status"] == "failed"] == []
        return runs

    def shown(self):
        """What the hooks have shown the person."""
        entries = [entry for run in self.hook_runs() for entry in run["entries"]]
        return "\n".join(it["text"] for it in entries if it["kind"] != "context")


class Terminal:
    """A program in a terminal that nobody reads."""

    def __init__(self, command, **options):
        import termios

        self._screen, device = os.openpty()
        termios.tcsetwinsize(device, (40, 120))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), device)
        self._process = subprocess.Popen(command, start_new_session=True, **streams, **options)
        os.close(device)
        Thread(target=self._drain, daemon=True).start()

    def _drain(self):
        with suppress(OSError), open(self._screen, "rb", buffering=0) as screen:
            while screen.read(2**16):
                pass

    def close(self):
        if self._process.poll() is None:
            os.killpg(self._process.pid, signal.SIGHUP)
            self._process.wait()


class Codex(User):
    def __init__(self, folder, model, name=PLAIN):
        super().__init__(folder)
        self.program, self.name = program("codex", NODE_TOOLS), name
        self.source, self.config = folder / "source", self.home / ".codex" / "config.toml"
        self.config.parent.mkdir()
        self.config.write_text(_CONFIG.format(name=name, url=model.url))
        # Codex refuses to keep its helpers in a home that lies under the temporary folder.
        (folder / "temporary").mkdir()
        self.env["TMPDIR"] = str(folder / "temporary")
        # Whatever Codex would ask of the internet goes to the model, which refuses it.
        self.env["HTTPS_PROXY"] = model.url

    def run(self, *arguments, **options):
        return self.execute([self.program, *map(str, arguments)], **options)

    def install(self):
        self.run("plugin", "marketplace", "add", copy_checkout(self.source))
        self.run("plugin", "add", PLUGIN)
        return self

    def trust(self):
        """As the question at the start of the interface does."""
        with self.served() as server:
            [listed] = server.ask("hooks/list")["data"]
            state = {it["key"]: {"trusted_hash": it["currentHash"]} for it in listed["hooks"]}
            edit = {"keyPath": "hooks.state", "value": state, "mergeStrategy": "upsert"}
            server.ask("config/batchWrite", edits=[edit])
        assert (listed["warnings"], listed["errors"]) == ([], [])
        return self

    def ask(self, prompt="Fix the build", *more, **options):
        return self.run("exec", "--skip-git-repo-check", *more, prompt, **options)

    @contextmanager
    def served(self, client="tests"):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        options = {"cwd": self.project, "env": self.env, "encoding": "utf-8", **pipes}
        with subprocess.Popen([self.program, "app-server"], **options) as process:
            try:
                yield Server(process, client)
            except BaseException:
                process.terminate()
                raise

    @contextmanager
    def terminals(self):
        """Gives a function that opens the interface. The first starts the shared daemon."""
        trusted = f'[projects."{self.project}"]\ntrust_level = "trusted"\n'
        self.config.write_text(f"{self.config.read_text('utf-8')}\n{trusted}", "utf-8")

        def open_terminal(*arguments, **variables):
            env = {**self.env, "TERM": "xterm", **variables}
            terminal = Terminal([self.program, *arguments], cwd=self.project, env=env)
            stack.callback(terminal.close)
            return terminal

        with ExitStack() as stack:
            stack.callback(self._stop_daemon)
            yield open_terminal

    def _stop_daemon(self):
        """Its updater outlives it, and both run from a copy of Codex of 400 MB."""
        folder = self.config.parent
        self.run("app-server", "daemon", "stop")
        updater = json.loads((folder / "app-server-daemon" / "daemon-updater.pid").read_text())
        with suppress(psutil.NoSuchProcess):
            psutil.Process(updater["pid"]).kill()
        shutil.rmtree(folder / "packages")

    def use(self, tool, arguments):
        """A reply with one call, as this model makes it."""
        if self.name == PLAIN:
            return Reply(calls=[(tool, arguments)])
        return Reply(calls=[("exec", f"text(await tools.{tool}({json.dumps(arguments)}))")])

    def shell(self, command, **more):
        return self.use("exec_command", {"cmd": command, **more})

    def patch(self, text):
        return self.use("apply_patch", f"*** Begin Patch\n{text}\n*** End Patch\n")

    def spin(self, times=3):
        return [self.shell("cat missing.txt") for _ in range(times)]

    def add_server(self):
        """An MCP server whose one tool fails. When it starts, it leaves a file at home."""
        arguments = json.dumps(["-c", _MCP_SERVER, str(self.home / "server-started")])
        table = f"[mcp_servers.demo]\ncommand = {json.dumps(sys.executable)}\nargs = {arguments}\n"
        self.config.write_text(f"{self.config.read_text()}\n{table}")

    def statuses(self):
        """Of each agent that has a journal, the session's own first."""
        files = sorted(self.state.glob("journal/*.jsonl"), key=lambda it: (len(it.name), it.name))
        return [self.cli_json("status", file.stem.removeprefix("j-"))[0] for file in files]

    def logs(self):
        return sorted(self.home.glob(".codex/sessions/**/*.jsonl"))


class CodexHooks(Hooks):
    """The lines of codex.json with no Codex, and a log that grows as Codex's does."""

    file = "codex.json"

    def __init__(self, folder, plugin=ROOT):
        super().__init__(folder, plugin)
        self.zcode, self.log, self._ids = False, folder / "rollout.jsonl", itertools.count(1)
        append_entries(self.log, [{"type": "task_started"}])

    def payload(self, event, **fields):
        return super().payload(event, **{"transcript_path": str(self.log), **fields})

    def ask_for(self, command):
        """Logs a call of the model's, and gives the fields of its hooks."""
        call_id, arguments = f"call_{next(self._ids)}", json.dumps({"cmd": command})
        asked = {"name": "exec_command", "arguments": arguments, "call_id": call_id}
        append_entries(self.log, [{"type": "function_call", **asked}])
        return {"tool_name": "Bash", "tool_input": {"command": command}, "tool_use_id": call_id}

    def log_end(self, call, output, code):
        item = {
            "type": "CommandExecution",
            "id": call["tool_use_id"],
            "command": ["/bin/bash", "-lc", call["tool_input"]["command"]],
            "cwd": self.project.as_uri(),
            "status": "failed" if code else "completed",
            "aggregated_output": output,
            "exit_code": code,
        }
        append_entries(self.log, [{"type": "item_completed", "item": item}])
        return {**call, "tool_response": output}

    def log_output(self, call, output):
        given = {"call_id": call["tool_use_id"], "output": output}
        append_entries(self.log, [{"type": "function_call_output", **given}])

    def fail(self, command="make", error="error: no rule", **fields):
        call = self.ask_for(command)
        told = self.send("PostToolUse", **self.log_end(call, error, 2), **fields)
        self.log_output(call, error)
        return context(told)
