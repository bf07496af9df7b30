"""The fixtures that are not sessions: commands, the continuer and settings."""

import json
import sys

import pytest
from ai_look_up.engine.text.values import blank
from ai_look_up.spec_data import CONTINUER_DEFAULTS as CONFIG
from ai_look_up.spec_data import HOSTS, SETTINGS_FILES

from ..support.user import write_settings
from .scenario import fixtures
from .twins import settings_with


@pytest.mark.parametrize("fixture", fixtures("commands"))
def test_command_shapes(twins, fixture):
    lines = fixture.get("alike") or fixture["different"]
    shapes = {twins.call("engine.signals.command.analyse_command", line)["shape"] for line in lines}
    assert len(shapes) == (1 if "alike" in fixture else len(lines)), shapes


@pytest.mark.parametrize("fixture", fixtures("continuer"))
def test_continuer(twins, fixture):
    continuer, t = blank("Continuer"), 0
    for step in fixture["steps"]:
        if step == "human":
            twins.call("engine.policy.resuming.note_human", continuer)
        elif step == "delivered":
            twins.call("engine.policy.resuming.note_delivered", continuer, "reasoning", t)
        else:
            reason, blocks, seconds, action, delay = step
            t, visible = seconds * 1000, twins.call("hosts.dsh.reading.is_visible", blocks)
            kind = "" if visible else "reasoning"
            decision = twins.call(
                "engine.policy.resuming.decide", continuer, reason, kind, t, CONFIG
            )
            assert decision == {"action": action, "delay": delay}


def test_a_resume_asks_for_the_answer_without_redoing_the_work(twins):
    text = twins.call("engine.policy.resuming.resume_text", CONFIG, "reasoning", "en")
    assert text.startswith("[ai-look-up:continue]")
    assert "without redoing the work" in text
    assert (
        twins.call("engine.policy.resuming.resume_text", {"continueText": "Go"}, "reasoning", "zh")
        == "Go"
    )


@pytest.mark.parametrize("fixture", fixtures("settings"))
def test_settings(twins, fixture):
    layers = [
        {"name": name, "origin": name, "values": fixture.get(name, {}), "fault": None}
        for name in ("user", "row", "project", "env")
    ]
    resolved = twins.call(
        "settings.layers.resolve", layers, HOSTS[fixture.get("host", "zcode")]["defaults"]
    )
    for key, expected in fixture.get("values", {}).items():
        assert [resolved["values"][key], resolved["sources"][key]] == expected
    for part, problem in zip(fixture.get("problems", []), resolved["problems"], strict=True):
        assert part in problem
    assert "mine" not in twins.call("settings.editor.settings_text", resolved)


def test_the_environment_layer_takes_only_settings(twins):
    variables = {
        "LOOKUP_LANGUAGE": "zh",
        "LOOKUP_STATE_DIR": "/x",
        "LOOKUP_ENABLED": "",
        "PATH": "/",
    }
    assert twins.call("settings.layers.environment_layer", variables, "")["values"] == {
        "LANGUAGE": "zh"
    }


@pytest.mark.parametrize(
    ("content", "values", "fault"),
    [
        (b'\xef\xbb\xbf{\r\n\r\n "a": 1\r\n}\r\n', {"a": 1}, []),
        (b" \r\n", {}, []),
        (b'{\n "a": 1\n "b": 2}', {}, ["file.syntax", "3:2"]),
        (b'{"a": 1,}', {}, ["file.syntax", "1:9"]),
        (b'{"a": 1', {}, ["file.syntax", "1:8"]),
        (b"[1]", {}, ["file.shape", "20"]),
        (b'{"a":' + b"[" * 9000 + b"]" * 9000 + b"}", {}, ["file.shape", "20"]),
        ('{"a": "é"}'.encode("latin-1"), {}, ["file.encoding", ""]),
        (b" " * (SETTINGS_FILES.bytes + 1), {}, ["file.size", "65536"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_settings_files(twins, tmp_path, content, values, fault):
    file = str(write_settings(tmp_path, content))
    layer = twins.call("settings.files.read_layer", "user", file)
    assert (layer["values"], list((layer["fault"] or {}).values())) == (values, fault)


def test_an_error_that_node_cannot_place_is_named_without_quoting_the_file(twins, tmp_path):
    file = str(write_settings(tmp_path, b'{"llm_api_key": hunter}'))
    theirs = twins.js("call", module="settings/files", name="readLayer", args=["user", file])
    assert theirs["result"]["fault"] == {"text": "file.invalid", "detail": ""}


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_utf_16_is_read_by_python_and_refused_by_name_in_js(twins, tmp_path, encoding):
    from ai_look_up.settings.files import read_layer

    file = str(write_settings(tmp_path, '{"a": 1}'.encode(encoding)))
    assert read_layer("user", file)["values"] == {"a": 1}
    theirs = twins.js("call", module="settings/files", name="readLayer", args=["user", file])
    assert theirs["result"]["fault"]["text"] == "file.encoding"


@pytest.mark.parametrize(
    ("line", "before", "after", "objection"),
    [
        ("set repeatWindow 7", {"repeat-window": 6, "x": 1}, {"x": 1, "repeat_window": 7}, ""),
        ("SET language=ZH", {}, {"language": "zh"}, ""),
        ("set pollers 'gh run view, kubectl'", {}, {"pollers": ["gh run view", "kubectl"]}, ""),
        ("--user set llm_review on", {}, {"llm_review": True}, ""),
        ("unset repeat_window", {"repeatWindow": 6, "x": 1}, {"x": 1}, ""),
        ("unset typo", {"typo": 6}, {}, ""),
        ("set notify_command say 'stuck --user", {}, None, "a quote that is not closed"),
        ("set llm_review on", {}, None, "can only switch llm_review off"),
        ("set llm_model big", {}, None, "(--user)"),
        ("set window 7", {}, None, "Did you mean repeat_window?"),
        ("set repeat_window", {}, None, "a whole number from 2 to 50"),
    ],
)
def test_changes_of_settings(twins, line, before, after, objection):
    change = twins.call("settings.editor.parse_change", line)
    layer = {"name": "", "origin": "FILE", "values": before, "fault": None}
    said = twins.call("settings.editor.objection", change, layer, "en")
    assert objection in said
    assert bool(said) == (after is None)
    if not said:
        edit = twins.call("settings.editor.edit_for", change, before)
        kept = {name: value for name, value in before.items() if name not in edit["removed"]}
        assert kept | edit["added"] == after
        sources = dict.fromkeys(settings_with(), "env")
        resolved = {"values": settings_with(), "sources": sources, "problems": []}
        warned = "env layer overrides" in twins.call(
            "settings.editor.confirmation", change, "F", resolved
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
    parsed = twins.call("engine.wording.reviews.parse_verdict", reply)
    assert parsed.pop("error") == (f"review.error-{error}" if error else "")
    assert parsed == (dict.fromkeys(VERDICT, "") if error else VERDICT)


@pytest.mark.skipif(sys.platform == "win32", reason="uses symbolic links")
@pytest.mark.parametrize("linked", [".zcode", ".zcode/ai-look-up.json"])
def test_the_editor_does_not_follow_a_projects_link(twins, home, tmp_path, linked):
    private = write_settings(tmp_path / "private", {"token": "mine"})
    link = tmp_path / "project" / linked
    link.parent.mkdir(parents=True)
    link.symlink_to(tmp_path / "private" / linked)
    change = twins.call("settings.editor.parse_change", "set language zh")
    asker = twins.call(
        "settings.editor.in_a_session", str(tmp_path / "project"), HOSTS["dsh"], "en"
    )
    done, said = twins.call("settings.editor.run_change", change, asker)
    assert (done, "symbolic link" in said) == (False, True)
    assert json.loads(private.read_bytes()) == {"token": "mine"}


@pytest.mark.parametrize(
    ("line", "undoes"),
    [
        ("cp a.py.bak a.py", True),
        ("git stash", True),
        ("cp a.py a.py.bak", False),
        ("mv a.py lib/", False),
    ],
)
def test_which_commands_take_an_edit_back(twins, line, undoes):
    assert twins.call("engine.signals.command.analyse_command", line)["undoes"] == undoes
