"""What a hook loads, since every call pays for it."""

import sys

import pytest

from ..support.checkout import copy_checkout
from ..support.hooks import Hooks


@pytest.fixture
def hooks(tmp_path):
    return Hooks(tmp_path, copy_checkout(tmp_path / "插件 folder"))


def test_the_common_path_imports_no_costly_module(hooks):
    hooks.configure(repeat_window=6, llm_api_base="http://127.0.0.1:9")
    hooks.spin(2)
    payload = hooks.payload(
        "PostToolUseFailure",
        tool_name="Bash",
        tool_input={"command": "make"},
        error="Exit code 2\nerror: no rule",
    )
    command = [
        sys.executable,
        "-I",
        "-S",
        "-X",
        "importtime",
        hooks.plugin / "hooks" / "look_up.py",
    ]
    done = hooks.execute(command, input=payload.decode())
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "exact-repeat" in done.stdout
    assert "ai_look_up.engine.core" in imported
    assert not imported & {"typing", "subprocess", "socket"}


def test_a_plugin_folder_that_takes_no_cache(hooks):
    (hooks.plugin / "python" / "ai_look_up" / "hook" / "__pycache__").touch()
    assert "exact-repeat" in hooks.spin()[2]
    assert not hooks.stderr
