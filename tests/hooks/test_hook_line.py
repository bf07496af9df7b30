"""The line that starts a hook, and the Python that it chooses."""

import json
import os
import re
import shutil
import sys

import pytest

from ..support.checkout import copy_checkout
from ..support.paths import ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="runs shell scripts")
EVENTS = json.loads((ROOT / "hooks/hooks.json").read_bytes())["hooks"]
LINE = EVENTS["Stop"][0]["hooks"][0]["command"]


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return str(path.parent)


@posix_only
def test_a_version_manager_does_not_see_the_project(hooks):
    shim = f'[ -e .python-version ] && exit 1\nexec "{sys.executable}" "$@"'
    hooks.env["PATH"] = script(hooks.home / "shims" / "python3", shim)
    (hooks.project / ".python-version").write_text("3.7\n")
    assert "exact-repeat" in hooks.spin()[2]


@posix_only
def test_a_program_in_the_project_is_not_run(hooks):
    script(hooks.project / "python3", "touch ran")
    hooks.env["PATH"] = f".::{hooks.env['PATH']}"
    assert "exact-repeat" in hooks.spin()[2]
    assert not (hooks.project / "ran").exists()


@posix_only
def test_an_old_python_first_on_the_path_is_passed_over(hooks):
    for name in ("python3", "python"):
        folder = script(hooks.home / "old env" / name, "exit 1")
    hooks.env["PATH"] = folder + os.pathsep + hooks.env["PATH"]
    assert "exact-repeat" in hooks.spin()[2]


@posix_only
@pytest.mark.parametrize("shell", [["sh"], ["bash"], ["bash", "--posix"]], ids=" ".join)
def test_no_shell_blocks_the_prompt_when_part_of_the_plugin_is_gone(hooks, tmp_path, shell):
    plugin = copy_checkout(tmp_path / "a & b's $plugin")
    options = {
        "env": {**hooks.env, "CLAUDE_PLUGIN_ROOT": str(plugin)},
        "input": hooks.payload("Stop", last_assistant_message="").decode(),
    }
    done = hooks.execute([*shell, "-c", LINE], **options)
    assert (json.loads(done.stdout)["decision"], done.stderr) == ("block", "")
    (plugin / "hooks" / "look_up.py").unlink()
    hooks.execute([*shell, "-c", LINE], status=1, **options)
    shutil.rmtree(plugin)
    hooks.execute([*shell, "-c", LINE], status=1, **options)


def test_by_their_quoting_rules_cmd_and_powershell_each_reach_start_cmd_alone():
    for_cmd = re.sub(r'"[^"]*"', "Q", LINE)
    assert re.findall(r"[&|<^%]+", for_cmd) == ["&"]
    assert LINE.endswith('& "${CLAUDE_PLUGIN_ROOT}/hooks/start.cmd" look_up.py')
    assert for_cmd.partition("#")[0].split("; ") == [
        "set x Q",
        ". $env:CLAUDE_PLUGIN_ROOT/hooks/start.cmd look_up.py",
        "exit $LASTEXITCODE ",
    ]


@pytest.mark.parametrize("name", ["start.posix", "start.cmd"])
def test_the_brakes_plugin_starts_in_the_same_way(name):
    assert (ROOT / "hooks/brake/hooks" / name).read_text() == (ROOT / "hooks" / name).read_text()


def test_a_relative_state_folder_starts_from_the_project(hooks):
    hooks.env["LOOKUP_STATE_DIR"] = "here"
    hooks.prompt()
    assert list(hooks.project.glob("here/sessions/*.json"))


def test_zcode_is_given_only_events_that_it_knows_and_none_before_a_call():
    known = "SessionStart UserPromptSubmit PermissionRequest PostToolUse PostToolUseFailure Stop"
    assert set(EVENTS) == set(known.split())
    assert "PreToolUse" not in (ROOT / "hooks/claude-code.json").read_text()
