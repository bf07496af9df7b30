"""The lines of hooks.json, run as ZCode runs them: a real shell, a real process for each event."""

import json
import subprocess
import sys
import time

from .paths import ROOT
from .user import User
from .waiting import until


def context(output):
    """What the model is given."""
    return output.get("hookSpecificOutput", {}).get("additionalContext") or output.get("reason", "")


def zcode_goal(objective, restart=False):
    checked = "Completion verifier result: not met\n" if restart else ""
    goal = f"<untrusted_objective>\n{objective}\n</untrusted_objective>"
    return f"<system-reminder>\nWork on the goal.\n{checked}{goal}\n</system-reminder>"


def _camel_case(payload):
    twins = {"hook_event_name": "hookEventName", "session_id": "sessionId"}
    return {twins[key]: value for key, value in payload.items() if key in twins}


class Hooks(User):
    file = "hooks.json"

    def __init__(self, folder, plugin=ROOT):
        super().__init__(folder)
        self.plugin = plugin
        self.session = "sess_1"
        self.zcode = True

    def start(self, event="PostToolUse", prefix="", **options):
        groups = json.loads((self.plugin / "hooks" / self.file).read_text())["hooks"][event]
        line = groups[0]["hooks"][0]["command"]
        if sys.platform == "win32":
            line = line.replace("${CLAUDE_PLUGIN_ROOT}", str(self.plugin))
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        env = {**self.env, "CLAUDE_PLUGIN_ROOT": str(self.plugin)}
        return subprocess.Popen(
            prefix + line, shell=True, cwd=self.project, env=env, **pipes, **options
        )

    def raw(self, data, event="PostToolUse", **options):
        process = self.start(event, **options)
        stdout, stderr = process.communicate(data, timeout=60)
        self.stderr = stderr.decode(errors="replace")
        assert process.returncode == 0, self.stderr
        return json.loads(stdout or "{}")

    def at_once(self, payloads):
        """Each process waits for its input to end, so they all begin their work together."""
        processes = [self.start() for _ in payloads]
        for process, payload in zip(processes, payloads, strict=True):
            process.stdin.write(payload)
        time.sleep(1)
        for process in processes:
            process.stdin.close()
            process.stdin = None
        return [context(json.loads(each.communicate(timeout=60)[0] or "{}")) for each in processes]

    def payload(self, event, **fields):
        payload = {
            "hook_event_name": event,
            "session_id": self.session,
            "cwd": str(self.project),
            **fields,
        }
        return json.dumps({**payload, **(_camel_case(payload) if self.zcode else {})}).encode()

    def send(self, event, **fields):
        return self.raw(self.payload(event, **fields), event)

    def prompt(self, text="Fix the build", **fields):
        return context(self.send("UserPromptSubmit", prompt=text, **fields))

    def run(self, command, stdout="", **fields):
        call = {"tool_name": "Bash", "tool_input": {"command": command}}
        response = {"stdout": stdout, "status": "completed", "exitCode": 0}
        return context(self.send("PostToolUse", **call, tool_response=response, **fields))

    def fail(self, command="make", error="error: no rule", **fields):
        call = {"tool_name": "Bash", "tool_input": {"command": command}}
        return context(
            self.send("PostToolUseFailure", **call, error=f"Exit code 2\n{error}", **fields)
        )

    def spin(self, times=3, **fields):
        """What the model is given after each of so many identical failures."""
        return [self.fail(**fields) for _ in range(times)]

    def stop(self, answer="Done."):
        return context(self.send("Stop", last_assistant_message=answer))

    def command(self, name, arguments=""):
        """As ZCode expands a command file that has no placeholder."""
        body = (self.plugin / "commands" / f"lookup-{name}.md").read_text("utf-8").split("---\n")[2]
        prompt = f"Run custom command /lookup-{name}.\nCommand source: user/plugin.\n\n{body}"
        return self.prompt(prompt + (f"\nUser arguments:\n{arguments}" if arguments else ""))

    def list_in_zcode(self, plugins, enabled=True):
        """As `zcode plugins install` records each name and folder."""
        file = self.home / ".zcode" / "cli" / "plugins" / "installed_plugins.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        entries = [{"id": f"{name}@any", "installPath": str(it)} for name, it in plugins.items()]
        file.write_text(json.dumps({"plugins": entries}))
        switches = {entry["id"]: True for entry in entries if enabled}
        config = {"plugins": {"enabledPlugins": switches}}
        (file.parents[1] / "config.json").write_text(json.dumps(config))

    def status(self):
        return self.cli_json("status", self.session)[0]

    def answers(self, count=1):
        """Waits until the mailbox holds so many answers."""
        until(lambda: len(list(self.state.glob("mailbox/*.answer.json"))) >= count)
