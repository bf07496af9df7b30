"""The SQLite stores of opencode and ZCode, and where `doctor` finds the plugin in each host."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from ..support.hooks import Hooks
from ..support.logs import T, opencode_call, opencode_store, zcode_store
from ..support.paths import ROOT
from .test_readers import items

PROMPT = {"role": "user"}, [{"type": "text", "text": '"Fix the \\"build\\""'}]
MAKE = opencode_call("bash", {"command": "make"}, output="no rule", metadata={"exit": 2})


def step(*parts, reason="tool-calls", **message):
    finish = {"type": "step-finish", "reason": reason}
    return {"role": "assistant", "modelID": "m", **message}, [
        {"type": "step-start"},
        *parts,
        finish,
    ]


def test_opencodes_tokens_forks_and_leftover_reviews(user):
    tokens = {"input": 100, "output": 20, "reasoning": 3, "cache": {"read": 5000, "write": 400}}
    spin = [PROMPT, *[step(MAKE, tokens=tokens)] * 3, step(reason="stop")]
    opencode_store(
        user.home / ".local/share/opencode/opencode.db",
        [
            ({"id": "main"}, spin),
            ({"id": "fork", "time_created": T + 4500}, [*spin, step(MAKE)]),
            ({"id": "review", "parent_id": "main", "agent": "ai-look-up-reviewer"}, spin),
        ],
    )
    found = {each["id"]: each for each in user.cli_json("replay")}
    main, fork = found.pop("main"), found.pop("fork")
    assert (main["tokens"], main["cached_tokens"], main["alarms"]) == (3 * 523, 15_000, 1)
    assert (main["task"], main["stalls"]) == ('Fix the "build"', {"m": 1})
    assert (fork["calls"], fork["task"], found) == (1, main["task"], {})


def test_what_opencode_adds_to_a_result_is_not_the_calls_own(tmp_path):
    def shell(output, code):
        return opencode_call("bash", {"command": "make"}, output=output, metadata={"exit": code})

    parts = [
        shell("(no output)", 1),
        shell("...output truncated...\n\nFull output saved to: /x/tool_b1\n\nend", 0),
        shell("start\n\n<shell_metadata>\nshell tool terminated command\n</shell_metadata>", None),
        shell("\n\n<shell_metadata>\nUser aborted the command\n</shell_metadata>", None),
        opencode_call("read", {}, status="error", error="x", metadata={"interrupted": True}),
        opencode_call("invalid", {"tool": "nosuch"}, output="Unavailable"),
        opencode_call("task", {"prompt": "Go"}, output="", metadata={"jobId": "ses_2"}),
    ]
    news = {"type": "text", "synthetic": True, "text": '<task id="ses_2" state="completed">'}
    messages = [PROMPT, step(*parts), ({"role": "user"}, [news])]
    store = opencode_store(tmp_path / "opencode.db", [({"id": "main"}, messages)])
    silent, long, killed, invalid, task, end = items(store, "call", "job-end")
    assert (silent["output"], silent["exit_code"], silent["failed"]) == ("", 1, True)
    assert ("tool_b1" in long["output"], long["failed"]) == (False, False)
    assert (killed["failed"], killed["exit_code"], invalid["failed"]) == (True, None, True)
    assert task["started"] == end["job"] == "ses_2"


def test_a_damaged_message_of_opencodes_is_named_and_the_rest_is_read(user):
    messages = [PROMPT, step({"type": "tool", "state": 7}), *[step(MAKE)] * 3]
    done = user.cli(
        "replay", "--json", opencode_store(user.project / "x.db", [({"id": "s"}, messages)])
    )
    assert (json.loads(done.stdout)["alarms"], "x.db (s)" in done.stderr) == (1, True)


def test_zcodes_workflow_children_are_subagents_and_deleted_sessions_are_skipped(user):
    store = zcode_store(user.project / "db.sqlite", [PROMPT])
    with closing(sqlite3.connect(store)) as db, db:
        db.executescript("""
            ALTER TABLE session ADD time_deleted;
            INSERT INTO session VALUES ('child', 'sess_1', '/app', '', 'workflow_child', 0, NULL),
                ('gone', NULL, '/app', '', 'main', 0, 1);
            INSERT INTO message SELECT s.id, s.id, 0, m.time_created, data
                FROM message m, session s WHERE s.id != 'sess_1';
            INSERT INTO part SELECT s.id, s.id, s.id, 0, 0, data
                FROM part, session s WHERE s.id != 'sess_1';
        """)
    parents = {each["id"]: each["parent"] for each in user.cli_json("replay", store)}
    assert parents == {"sess_1": "", "child": "sess_1"}


@pytest.mark.parametrize(
    ("tool", "is_wait"), [("WaitSessions", True), ("GetWorkflowRun", True), ("Other", False)]
)
def test_zcodes_waits_draw_no_reminder(hooks, tool, is_wait):
    hooks.prompt()
    call = {"tool_name": tool, "tool_input": {"id": "1"}, "tool_response": {"status": "running"}}
    replies = [hooks.send("PostToolUse", **call) for _ in range(5)]
    assert any(replies) != is_wait


def installed(user, status=0):
    report = json.loads(user.cli("doctor", "--json", status=status).stdout)
    return [(it["result"], it["detail"]) for it in report["checks"] if it["name"] == "installed"]


@pytest.mark.parametrize("by_variable", [False, True])
def test_zcodes_plugins_may_lie_under_its_storage_folder(tmp_path, by_variable):
    user, storage = Hooks(tmp_path), tmp_path / "storage"
    brake = storage / "cli/plugins/cache/any/ai-look-up-brake/1"
    user.list_in_zcode({"ai-look-up": ROOT, "ai-look-up-brake": brake})
    shutil.move(user.home / ".zcode/cli/plugins", storage / "cli/plugins")
    shutil.copytree(ROOT / "hooks/brake", brake)
    config = user.home / ".zcode/cli/config.json"
    if by_variable:
        user.env["ZCODE_STORAGE_DIR"] = str(storage / "cli")
    else:
        config.write_text(
            json.dumps(json.loads(config.read_text()) | {"storage": {"dir": str(storage)}})
        )
    user.configure(stop_after_calls=1, escalate_after_reminders=1)
    assert installed(user) == [("ok", f"Installed for ZCode: {ROOT}")]

    # The brake's plugin learns of a release only if it finds the main one there.
    gate = Hooks(tmp_path, brake)
    gate.env = user.env
    user.spin(4)
    assert gate.send("PreToolUse")
    user.configure()
    assert not gate.send("PreToolUse")


def test_doctor_reads_opencodes_config_and_finds_a_copy_that_it_would_skip(user):
    config = user.home / ".config/opencode/opencode.jsonc"
    config.parent.mkdir(parents=True)
    entries = f'"other", [{json.dumps(ROOT.as_uri())}, {{}}], /* "./old", */'
    config.write_text(f'{{\n// Mine\n"plugin": [{entries}],\n}}')
    (config.parent / "old").mkdir()
    (config.parent / "old/package.json").write_text('{"name": "ai-look-up", "exports": {}}')
    user.configure(llm_review=True)
    assert installed(user) == [("ok", f"Installed for opencode: {ROOT}")]
    assert "llm_api_key" not in user.cli("doctor").stdout
    config.write_text('{"plugin": ["./old"]}')
    assert "too old" in dict(installed(user, status=1))["failed"]
