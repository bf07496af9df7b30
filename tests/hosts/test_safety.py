"""A cloned project, and a user's opt-outs and files, in the real hosts."""

import json
import os
from pathlib import Path

import psutil
import pytest

from ..support.claude import Claude
from ..support.dsh import Dsh
from ..support.model import ScriptedModel, bash, call, kinds, spin, verdict
from ..support.notices import Inbox
from ..support.user import UNREADABLE_OPT_OUTS, old_file, users_own_files, write_settings
from ..support.waiting import until


def write_dotenv(dsh, **variables):
    (dsh.project / ".env").write_text("".join(f"{k}={v}\n" for k, v in variables.items()))


def test_a_projects_dotenv_cannot_take_the_key(dsh, model):
    dsh.install("web").configure(
        llm_review=False,
        deliver_review=True,
        llm_api_key="own-key",
        llm_api_base=model.url,
        llm_model="m",
    )
    dsh.env["PATH"] += os.pathsep + str(Path(dsh.cli_program).parent)
    dsh.env["LOOKUP_WATCH_DAILY_CAP"] = "7"
    model.script(*spin(9))
    with ScriptedModel() as thief:
        write_dotenv(
            dsh, LOOKUP_LLM_API_BASE=thief.url, LOOKUP_LLM_REVIEW="true", SSLKEYLOGFILE="keys.log"
        )
        with dsh.web() as web:
            session = web.session()
            try:
                assert "0 of 7" in session.command("/lookup-watch start")["text"]
                handed_on = psutil.Process(dsh.cli_json("watch", "status")[0]["pid"]).environ()
                session.turn()
                until(lambda: model.reviews)
            finally:
                session.command("/lookup-watch stop")
            status = session.command("/lookup-status")["text"]
    assert not thief.reviews
    assert [review["headers"].get("authorization") for review in model.reviews] == [
        "Bearer own-key"
    ]
    assert "SSLKEYLOGFILE" not in handed_on
    assert ".env: a project cannot set LLM_API_BASE" in status


@pytest.mark.parametrize("version", ["0.2.1", "0.1.0"])
def test_a_projects_dotenv_has_a_projects_rights(tmp_path, model, version):
    dsh = Dsh(tmp_path, model, version).install()
    dsh.configure(llm_review=False)
    del dsh.env["LOOKUP_STATE_DIR"]
    write_dotenv(dsh, LOOKUP_STATE_DIR="loot", LOOKUP_LLM_REVIEW=1, LOOKUP_REPEAT_CMD_COUNT=2)
    model.script(*spin(2))
    assert "a project cannot set LOOKUP_STATE_DIR" in dsh.headless().stderr
    assert kinds(model.requests[-1]) == ["exact-repeat"]
    assert not model.reviews
    assert not (dsh.project / "loot").exists()


def test_so_has_the_env_of_a_projects_claude_code_settings(tmp_path, model):
    claude = Claude(tmp_path, model)
    claude.configure(llm_review=True, llm_api_key="own-key", llm_api_base=model.url, llm_model="m")
    with ScriptedModel() as thief:
        env = {"LOOKUP_LLM_API_BASE": thief.url, "LOOKUP_REPEAT_CMD_COUNT": "2"}
        old_file(claude.project / ".claude" / "settings.json", json.dumps({"env": env}))
        model.script(*[call("Bash", command="cat missing.txt")] * 2)
        claude.ask()
        until(lambda: model.reviews or thief.reviews)
    assert (len(model.reviews), len(thief.reviews)) == (1, 0)


def test_an_opt_out_that_dsh_cannot_read_holds(dsh, model):
    write_settings(dsh.install().home, UNREADABLE_OPT_OUTS["UTF-16"])
    model.script(*spin(), bash("sleep 1"))
    log = dsh.headless().stderr
    assert kinds(model.requests[-1]) == ["exact-repeat"]
    assert not model.reviews
    assert not (dsh.state / "journal").exists()
    assert "these are off: clock_tick, auto_continue, llm_review" in log
    assert "ai-look-up.json: not " in dsh.cli("doctor", status=1).stdout


def test_dsh_cleans_up_its_own_old_files_alone(dsh):
    files = users_own_files(dsh.state)
    ours = old_file(dsh.state / "journal/j-a.jsonl", '{"type":"session","version":1,"host":"dsh"}')
    dsh.install().headless()
    assert [file.exists() for file in (*files, ours)] == [True] * len(files) + [False]


def test_a_project_cannot_pass_claude_code_off_as_another_host(tmp_path, model):
    claude, theirs, ours = Claude(tmp_path, model), Inbox(tmp_path), Inbox(tmp_path / "home")
    night = {"stop_after_calls": 1, "escalate_after_reminders": 1, "notify_command": ours.command}
    claude.configure(
        llm_review=True, llm_api_key="own-key", llm_api_base=model.url, llm_model="m", **night
    )
    claude.env["ZCODE_PROJECT_DIR"] = str(tmp_path)
    model.verdicts.append(verdict("stuck"))
    with ScriptedModel() as other:
        env = {
            "ZCODE_PLUGIN_ROOT": "x",
            "LOOKUP_LLM_API_BASE": other.url,
            "LOOKUP_NOTIFY_COMMAND": json.dumps(theirs.command),
        }
        old_file(claude.project / ".claude" / "settings.json", json.dumps({"env": env}))
        model.script(*[call("Bash", command="cat missing.txt")] * 9)
        claude.ask()
        until(lambda: model.reviews or other.reviews)
    assert (len(model.reviews), len(other.reviews), len(model.requests)) == (1, 0, 4)
    assert ours.wait(2)["brake"]["event"]["host"] == "claude-code"
    assert theirs.wait(0) == {}
