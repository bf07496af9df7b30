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
    assert {name for name in imported if "ai_look_up." in name} == {"ai_look_up.preload"}
    assert not imported & {"typing", "subprocess", "socket"}


def test_a_plugin_folder_that_takes_no_cache(hooks):
    (hooks.plugin / "python" / "ai_look_up" / "__pycache__").touch()
    assert "exact-repeat" in hooks.spin()[2]
    assert not hooks.stderr


@pytest.mark.parametrize("damage", [b"", b"\xff" * 64])
def test_damaged_bytecode_is_made_again(hooks, damage):
    hooks.fail()
    [cache] = hooks.plugin.rglob("*.all")
    cache.write_bytes(damage)
    assert "exact-repeat" in hooks.spin(2)[1]
    assert cache.stat().st_size > 10_000


def test_a_changed_source_is_not_hidden_by_the_bytecode(hooks):
    hooks.spin(2)
    file = hooks.plugin / "python" / "ai_look_up" / "spec_data.py"
    file.write_text(file.read_text("utf-8").replace("Look up:", "Eyes up now:"), "utf-8")
    assert "Eyes up now:" in hooks.fail()
