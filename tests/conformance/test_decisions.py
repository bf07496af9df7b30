"""The fixtures that are not sessions: commands, the continuer and settings."""

import json

import pytest
from ai_look_up.engine.continuer import new_continuer
from ai_look_up.spec_data import CONTINUER, LIMITS

from ..support.user import write_settings
from .scenario import fixtures
from .twins import settings_with

CONFIG = {key: rule["default"] for key, rule in CONTINUER.items()}


@pytest.mark.parametrize("fixture", fixtures("commands"))
def test_command_shapes(twins, fixture):
    lines = fixture.get("alike") or fixture["different"]
    shapes = {twins.call("engine.command.analyse_command", line)["shape"] for line in lines}
    assert len(shapes) == (1 if "alike" in fixture else len(lines)), shapes


@pytest.mark.parametrize("fixture", fixtures("continuer"))
def test_continuer(twins, fixture):
    continuer, t = new_continuer(), 0
    for step in fixture["steps"]:
        if step == "human":
            twins.call("engine.continuer.note_human", continuer)
        elif step == "delivered":
            twins.call("engine.continuer.note_delivered", continuer, t)
        else:
            reason, blocks, seconds, action, delay = step
            t, visible = seconds * 1000, twins.call("engine.continuer.is_visible", blocks)
            decision = twins.call("engine.continuer.decide", continuer, reason, visible, t, CONFIG)
            assert decision == {"action": action, "delay": delay}


def test_a_resume_asks_for_the_answer_without_redoing_the_work(twins):
    text = twins.call("engine.continuer.resume_text", CONFIG, "en")
    assert text.startswith("[ai-look-up:continue]")
    assert "without redoing the work" in text
    assert twins.call("engine.continuer.resume_text", {"continueText": "Go"}, "zh") == "Go"


@pytest.mark.parametrize("fixture", fixtures("settings"))
def test_settings(twins, fixture):
    layers = [
        {"name": name, "origin": name, "values": fixture.get(name, {}), "fault": []}
        for name in ("user", "row", "project", "env")
    ]
    resolved = twins.call("engine.settings.resolve", layers, fixture.get("host", "zcode"))
    for key, expected in fixture.get("values", {}).items():
        assert [resolved["values"][key], resolved["sources"][key]] == expected
    for part, problem in zip(fixture.get("problems", []), resolved["problems"], strict=True):
        assert part in problem
    assert "mine" not in twins.call("engine.config.settings_text", resolved)


def test_the_environment_layer_takes_only_settings(twins):
    variables = {
        "LOOKUP_LANGUAGE": "zh",
        "LOOKUP_STATE_DIR": "/x",
        "LOOKUP_ENABLED": "",
        "PATH": "/",
    }
    assert twins.call("engine.settings.environment_layer", variables, "")["values"] == {
        "LANGUAGE": "zh"
    }


@pytest.mark.parametrize(
    ("content", "values", "fault"),
    [
        (b'\xef\xbb\xbf{\r\n\r\n "a": 1\r\n}\r\n', {"a": 1}, []),
        (b" \r\n", {}, []),
        (b'{\n "a": 1\n "b": 2}', {}, ["file.syntax", "3:2"]),
        (b'{"a": yes}', {}, ["file.syntax", "1:7"]),
        (b'{"a": 1', {}, ["file.syntax", "1:8"]),
        (b"[1]", {}, ["file.shape", "20"]),
        (b'{"a":' + b"[" * 9000 + b"]" * 9000 + b"}", {}, ["file.shape", "20"]),
        ('{"a": "é"}'.encode("latin-1"), {}, ["file.encoding", ""]),
        (b" " * (LIMITS["settings_bytes"] + 1), {}, ["file.size", "65536"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_settings_files(twins, tmp_path, content, values, fault):
    file = str(write_settings(tmp_path, content))
    layer = twins.call("storage.settings_files.read_layer", "user", file)
    assert (layer["values"], layer["fault"]) == (values, fault)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_utf_16_is_read_by_python_and_refused_by_name_in_js(twins, tmp_path, encoding):
    from ai_look_up.storage.settings_files import read_layer

    file = str(write_settings(tmp_path, '{"a": 1}'.encode(encoding)))
    assert read_layer("user", file)["values"] == {"a": 1}
    theirs = twins.js(
        "call", module="storage/settings-files", name="readLayer", args=["user", file]
    )
    assert theirs["result"]["fault"] == ["file.encoding", ""]


@pytest.mark.parametrize(
    ("line", "before", "after", "objection"),
    [
        ("set repeatWindow 7", {"repeat-window": 6, "x": 1}, {"x": 1, "repeat_window": 7}, ""),
        ("SET language=ZH", {}, {"language": "zh"}, ""),
        ("set pollers 'gh run view, kubectl'", {}, {"pollers": ["gh run view", "kubectl"]}, ""),
        ("--user set llm_review on", {}, {"llm_review": True}, ""),
        ("unset repeat_window", {"repeatWindow": 6, "x": 1}, {"x": 1}, ""),
        ("unset typo", {"typo": 6}, {}, ""),
        ("set llm_review on", {}, None, "can only switch llm_review off"),
        ("set llm_model big", {}, None, "(--user)"),
        ("set window 7", {}, None, "Did you mean repeat_window?"),
        ("set repeat_window", {}, None, "a whole number from 2 to 50"),
    ],
)
def test_changes_of_settings(twins, line, before, after, objection):
    change = twins.call("engine.config.parse_change", line)
    said = twins.call("engine.config.objection", change, before, "FILE", "en")
    assert objection in said
    assert bool(said) == (after is None)
    if not said:
        assert twins.call("engine.config.changed", change, before) == after
        sources = dict.fromkeys(settings_with(), "env")
        resolved = {"values": settings_with(), "sources": sources, "problems": []}
        warned = "env layer overrides" in twins.call(
            "engine.config.confirmation", change, "F", resolved
        )
        assert warned == (change["action"] == "set")


VERDICT = {"verdict": "stuck", "reason": "r", "suggestion": "s"}


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        (json.dumps({**VERDICT, "extra": 1}), None),
        (f"\n```JSON\r\n{json.dumps(VERDICT)}\r\n```\n", None),
        (" \n", "empty"),
        ("x" * 9000, "size"),
        ("[" * 2000, "size"),
        (f"I think: {json.dumps(VERDICT)}", "invalid"),
        (json.dumps([VERDICT]), "invalid"),
        (json.dumps({**VERDICT, "verdict": "fine"}), "invalid"),
        (json.dumps({**VERDICT, "reason": 1}), "invalid"),
        (json.dumps({**VERDICT, "extra": float("nan")}), "invalid"),
        ('{"verdict": "stuck"}', "invalid"),
        ("null", "invalid"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_verdicts(twins, reply, error):
    expected = {"error": f"review.error-{error}"} if error else VERDICT
    assert twins.call("engine.digest.parse_verdict", reply) == expected
