"""A host is one folder, and one line that lists it."""

import json
import re
import sys

from ..support.checkout import copy_checkout
from ..support.paths import ROOT
from ..support.user import User

# Its payloads and replies have nothing in common with those of the real hosts.
OTHER_HOST = {
    "__init__.py": "",
    "spec.py": """
from ...spec.hosts import HookEvent, Hooks, Host
from ...spec.tools import Tool, Vocabulary

EVENTS = {"AfterTool": HookEvent(means="call"), "AfterAgent": HookEvent(means="stop")}
HOOKS = Hooks(events=EVENTS, shows_person=False)
HOST = Host(id="other", title="Other", resume=["other", "{session}"], ends_turns=True, hooks=HOOKS)
OTHER_TOOLS = Vocabulary(tools={"sh": Tool(kind="shell", command="line")}, cosmetic=[])
""",
    "manifests.py": """
def files():
    return {"hooks/other.json": {"AfterTool": "look_up.py other"}}
""",
    "hook.py": """
from ...engine import describe_call
from ...hook.adapter import HookAdapter
from ...spec_data import OTHER_TOOLS

class Adapter(HookAdapter):
    def __init__(self, host, payload):
        super().__init__(host, payload)
        self.session, self.moment = payload["chat"], host["hooks"]["events"][payload["on"]]["means"]
    def read_prompt(self, record, t):
        return {"command": None, "events": []}
    def read_results(self, record, t):
        call = describe_call(OTHER_TOOLS, "sh", self.payload, t)
        return [{**call, "output": self.payload["printed"], "failed": self.payload["rc"] > 0}]
    def read_ending(self, record):
        said = {"words": self.payload["reply"], "visible": bool(self.payload["reply"])}
        flags = dict.fromkeys(("replaces", "planning", "awaits", "delegated"), False)
        return dict(said, reason="completed", **flags)
    def keeper_payload(self):
        return {"chat": self.session, "on": "AfterAgent"}
    def enforce_brake(self, agent, reply, t):
        pass
    def encode(self, reply):
        return {"tell": reply.to_model}
""",
    "log.py": "from ...history.readers.recording import LogReader as Reader",
    "doctor.py": "installations = list",
}
_WRITE_SPEC_FILES = "from ai_look_up.build.generate import *; write_files(ROOT, spec_files())"


def test_a_new_host_needs_nothing_else(tmp_path):
    plugin, user = copy_checkout(tmp_path / "plugin"), User(tmp_path)
    hosts = plugin / "python" / "ai_look_up" / "hosts"
    (hosts / "other").mkdir()
    for name, text in OTHER_HOST.items():
        (hosts / "other" / name).write_text(text)
    listing = hosts / "__init__.py"
    listing.write_text(listing.read_text().replace("FOLDERS = [", 'FOLDERS = ["other", '))
    user.execute([sys.executable, "-c", _WRITE_SPEC_FILES], cwd=plugin / "python")
    assert (plugin / "hooks/other.json").exists()
    assert (plugin / "hooks/hooks.json").read_bytes() == (ROOT / "hooks/hooks.json").read_bytes()

    def told(**payload):
        command = [sys.executable, plugin / "hooks" / "look_up.py", "other"]
        done = user.execute(command, input=json.dumps({"chat": "c1", **payload}))
        return "".join(json.loads(done.stdout)["tell"])

    failures = [told(on="AfterTool", line="make", printed="no rule", rc=2) for _ in range(3)]
    assert "The same error keeps coming back" in failures[2]
    assert told(on="AfterAgent", reply="It cannot be done.") == ""
    assert told(on="AfterAgent", reply="").startswith("[ai-look-up:continue]")
    cli = [sys.executable, "-m", "ai_look_up"]
    assert "Other" in user.execute([*cli, "doctor"], status=1, cwd=plugin / "python").stdout
    assert "other" in user.execute([*cli, "replay", "--help"], cwd=plugin / "python").stdout


def test_no_other_code_names_a_host():
    """The user's files lie in `.zcode` on every host."""
    files = [*ROOT.glob("python/**/*.py"), *ROOT.glob("bundle_templates/runtime/*")]
    named = [
        f"{file.name}: {line}"
        for file in files
        if "hosts" not in file.relative_to(ROOT).parts and file.name != "spec_data.py"
        for line in file.read_text("utf-8").splitlines()
        if re.search(r"(?i)dsh(?!a)|claude|codex|(?<!\.)zcode", line)
    ]
    assert named == []
