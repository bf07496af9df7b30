"""The shortcuts that keep a hook quick must never change what it does."""

import json
import sys

import pytest
from ai_look_up.storage import quick_json
from hypothesis import given

from ..conformance.strategies import json_values, texts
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


@pytest.mark.parametrize("damage", [b"", b"\xff" * 64])
def test_a_damaged_pattern_cache_is_made_again(hooks, damage):
    hooks.fail()
    [cache] = hooks.plugin.rglob("*.patterns")
    size = cache.stat().st_size
    cache.write_bytes(damage)
    assert "exact-repeat" in hooks.spin(2)[1]
    assert cache.stat().st_size == size


def test_a_plugin_folder_that_takes_no_cache(hooks):
    (hooks.plugin / "python" / "ai_look_up" / "zcode" / "__pycache__").touch()
    assert "exact-repeat" in hooks.spin()[2]
    assert not hooks.stderr


@given(json_values, texts)
def test_quick_json_is_json(value, tail):
    assert quick_json.dumps(value) == json.dumps(value, separators=(",", ":"))
    text = json.dumps(value) + tail
    try:
        expected = json.loads(text)
    except ValueError:
        with pytest.raises(json.JSONDecodeError):
            quick_json.loads(text)
    else:
        assert quick_json.loads(text) == quick_json.loads(text.encode()) == expected
