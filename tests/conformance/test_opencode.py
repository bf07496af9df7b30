"""Each session fixture through opencode's adapter, and what keeps that adapter to itself."""

import json
import re
import shutil
import subprocess

import pytest

from ..support.checkout import copy_checkout
from ..support.hooks import Hooks
from ..support.logs import opencode_call
from ..support.paths import ROOT, program
from ..support.user import write_settings
from .scenario import START, hook_payload, timed_steps
from .test_sessions import SESSIONS, comparable, expected_messages, steps_on_disk

_ARGUMENTS = {"file_path": "filePath", "old_string": "oldString", "new_string": "newString"}
NEXT_REPLY = {"begin": {}}


def _can_report(fixture):
    """opencode has no background commands, so it has no tool that polls one."""
    steps = json.dumps(fixture["steps"])
    return fixture.get("hosts") != [] and not re.search(
        r'"(poll|background)":|"tool": "Task', steps
    )


def _tool_part(step):
    payload = hook_payload({**step, "exit": 0}, "")
    tool, given = payload["tool_name"], payload["tool_input"]
    tool = (
        tool.lower() if re.fullmatch("Bash|Read|Edit|Write|Grep|Glob|Web.*|Todo.*", tool) else tool
    )
    given = {_ARGUMENTS.get(key, key): value for key, value in given.items()}
    if tool == "apply_patch":
        given = {"patchText": given["command"]}
    if "error" in step:
        return opencode_call(tool, given, status="error", error=step["error"])
    if "run" in step:
        output = step["out"] or "(no output)"
        return opencode_call(tool, given, output=output, metadata={"exit": step["exit"]})
    return opencode_call(tool, given, output=step["out"])


def _inputs(step, following, in_turn):
    if "prompt" in step:
        return [{"prompt": [{"type": "text", "text": step["prompt"]}]}, NEXT_REPLY]
    if step.get("event") == "compaction":
        return [{"begin": {"summary": True}}, *[NEXT_REPLY] * in_turn]
    if step.get("event") == "stop":
        return [{"event": "session.idle"}]
    goes_on = "batch" in step and step["batch"] == following.get("batch")
    return [
        *[NEXT_REPLY] * (not in_turn),
        {"part": {**_tool_part(step), "id": str(step["number"])}},
        *[NEXT_REPLY] * (not goes_on),
    ]


def _by_request(fixture_steps, messages):
    """What one call of a reply draws reaches the model with the request after the reply's last."""
    held = []
    for step, following, message in zip(
        fixture_steps, [*fixture_steps[1:], {}], messages, strict=True
    ):
        held += filter(None, [message])
        if "batch" in step and step["batch"] == following.get("batch"):
            yield ""
        else:
            yield "\n\n".join(held)
            held = []


@pytest.mark.parametrize("fixture", [it for it in SESSIONS if _can_report(it.values[0])])
def test_adapter(twins, fixture, home, tmp_path):
    (project := tmp_path / "project").mkdir()
    write_settings(home, fixture.get("settings", {}))
    twins.js("opencode", root=str(project), t=START, inputs=[])
    steps, messages, in_turn = list(timed_steps(fixture)), [], False
    for step, following in zip(steps_on_disk(fixture, project), [*steps[1:], {}], strict=True):
        added = twins.js("opencode", t=step["t"], inputs=_inputs(step, following, in_turn))
        in_turn = "event" not in step or (in_turn and step["event"] != "stop")
        messages.append(comparable("\n\n".join(added)))
    assert messages == list(_by_request(steps, expected_messages(fixture)))


@pytest.mark.parametrize(
    ("exports", "other"), [(["", "/continue"], "opencode"), (["/server"], "dsh")]
)
def test_dsh_and_opencode_each_load_without_the_others_folders(tmp_path, exports, other):
    bundle = shutil.copytree(ROOT / "dist_bundle", tmp_path / "dist_bundle")
    shutil.copy(ROOT / "package.json", tmp_path)
    for folder in (bundle / other, bundle / "hosts" / other):
        shutil.rmtree(folder)
    script = "".join(f"await import('ai-look-up{name}');" for name in exports)
    subprocess.run([program("node"), "--input-type=module", "-e", script], cwd=tmp_path, check=True)


@pytest.mark.parametrize("is_zcode", [True, False], ids=["zcode", "claude-code"])
def test_the_hooks_load_nothing_of_opencode(tmp_path, is_zcode):
    hooks = Hooks(tmp_path, copy_checkout(tmp_path / "plugin"))
    hooks.zcode = is_zcode
    trap = tmp_path / "loaded"
    for module in (hooks.plugin / "python/ai_look_up/hosts/opencode").glob("*.py"):
        module.write_text(f"open({str(trap)!r}, 'w')")
    hooks.prompt()
    hooks.spin()
    hooks.stop()
    assert "exact-repeat" in hooks.stored_text()
    assert not trap.exists()
