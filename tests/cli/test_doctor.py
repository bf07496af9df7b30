"""`doctor`."""

import json
import os
import shutil
import sys

import pytest

from ..support import providers
from ..support.hooks import Hooks
from ..support.model import Reply, verdict
from ..support.notices import Inbox
from ..support.paths import ROOT
from ..support.user import write_settings


@pytest.fixture
def user(tmp_path):
    user = Hooks(tmp_path)
    user.list_in_zcode({"ai-look-up": ROOT})
    return user


def failures(user, *arguments):
    report = json.loads(user.cli("doctor", "--json", *arguments, status=1).stdout)
    return {check["name"]: check for check in report["checks"] if check["result"] == "failed"}


def test_it_passes_a_sound_installation_whatever_the_settings(dsh, model):
    dsh.install().configure(
        repeat_cmd_count=9, llm_review=True, llm_api_key="k", llm_api_base=model.url, llm_model="m"
    )
    (dsh.home / "dsh").symlink_to(dsh.program)
    dsh.env["PATH"] += f"{os.pathsep}{dsh.home}"
    report = dsh.cli("doctor").stdout
    assert "[ok] Installed for DSH" in report
    assert "[ok] DSH is version 0.2.1" in report
    assert "[ok] The hook line caught a spin" in report
    assert not model.reviews


def test_it_says_how_to_mend_each_failure(user, model):
    plugin = user.home / "plugin"
    user.cli("build", "--out", plugin)
    user.list_in_zcode({"ai-look-up": plugin})
    assert (plugin / "hooks/brake/.zcode-plugin/plugin.json").exists()
    shutil.rmtree(plugin / "python" / "ai_look_up" / "engine")
    for name in ("ai-look-up", "dsh-stalled-turn-continue"):
        (user.home / ".dsh/profiles/web/node_modules" / name).mkdir(parents=True)
    write_settings(user.project, b"{")
    user.configure(llm_api_key="k", llm_api_base=model.url, llm_model="m")
    model.verdicts.append(Reply("Unknown key", status=401))
    user.state.touch()
    found = failures(user, "--endpoint", "--notify")
    assert set(found) == {"installed", "hook", "settings", "state", "endpoint", "notify"}
    assert all(check["fix"] for check in found.values())
    assert "HTTP 401 Unknown key" in found["endpoint"]["detail"]
    assert "ModuleNotFoundError" in found["hook"]["detail"]


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
@pytest.mark.parametrize(
    ("printed", "result"),
    [("dsh 0.0.9", "failed"), ("0.1.0-rc.8", "ok"), ("usage: dsh", "warning")],
)
def test_it_gives_the_hosts_version_and_fails_on_one_that_is_too_old(user, printed, result):
    user.list_in_zcode({})
    (user.home / ".dsh/profiles/web/node_modules/ai-look-up").mkdir(parents=True)
    (user.home / "dsh").write_text(f"#!/bin/sh\necho {printed}\n")
    (user.home / "dsh").chmod(0o755)
    user.env["PATH"] = f"{user.home}{os.pathsep}{user.env['PATH']}"
    report = json.loads(user.cli("doctor", "--json", status=int(result == "failed")).stdout)
    [check] = [each for each in report["checks"] if each["name"] == "version"]
    assert check["result"] == result
    assert (printed.split()[-1] in check["detail"], bool(check["fix"])) == (True, result != "ok")


def test_it_warns_of_an_older_plugin(user):
    plugin = user.home / "plugin"
    user.cli("build", "--out", plugin)
    user.list_in_zcode({"ai-look-up": plugin})
    (plugin / "package.json").write_text('{"version": "0.3.0"}')
    assert "[warning] ZCode has the older plugin 0.3.0" in user.cli("doctor").stdout


def test_a_plugin_that_was_removed_is_a_failure_though_the_cache_keeps_it(user):
    user.list_in_zcode({})
    (user.home / ".zcode/cli/plugins/cache/any/ai-look-up/1").mkdir(parents=True)
    assert set(failures(user)) == {"installed"}


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
def test_the_line_is_tried_in_the_current_project(user):
    plugin = user.home / "plugin"
    (plugin / "hooks").mkdir(parents=True)
    line = "if [ -e .python-version ]; then echo 'pyenv: no 3.7' >&2; exit 1; fi"
    hooks = {"PostToolUseFailure": [{"hooks": [{"command": line}]}]}
    (plugin / "hooks" / "hooks.json").write_text(json.dumps({"hooks": hooks}))
    user.list_in_zcode({"ai-look-up": plugin})
    (user.project / ".python-version").write_text("3.7")
    assert "pyenv: no 3.7" in failures(user)["hook"]["detail"]


def test_the_endpoint_is_asked_through_each_client_in_use_and_needs_no_key(user):
    encodings = []

    def answer(body, headers):
        encodings.append(headers["Accept-Encoding"])
        return providers.local_server(body, headers)

    with providers.provider(answer) as (url, _):
        user.configure(llm_api_base=url, llm_review=True, deliver_review=True, llm_model="qwen3")
        report = user.cli("doctor", "--endpoint").stdout
    assert report.count("answered with a verdict") == 2
    # urllib asks for no compression, and httpx does.
    assert [each == "identity" for each in encodings[:2]] == [True, False]


@pytest.mark.parametrize(
    ("answers", "result", "detail"),
    [
        ("stuck stuck drifting on-track on-track on-track", "ok", "3 of 3 spins and left 3 of 3"),
        ("stuck on-track on-track on-track stuck on-track", "warning", "1 of 3 spins and left 2"),
    ],
)
def test_the_reviewer_is_tried_on_known_cases(user, model, answers, result, detail):
    user.configure(llm_api_base=model.url, llm_model="m", llm_review=True)
    user.list_in_zcode({"ai-look-up": ROOT})
    model.verdicts += [verdict(), *map(verdict, answers.split())]
    checks = {each["name"]: each for each in user.cli_json("doctor", "--endpoint")[0]["checks"]}
    assert (checks["reviewer"]["result"], detail in checks["reviewer"]["detail"]) == (result, True)
    assert "No module named 'psycopg'" in str(model.reviews[1]["messages"])


@pytest.mark.parametrize("key", ["stop_after_calls", "budget_calls"])
def test_a_brake_on_zcode_needs_its_plugin(user, key):
    user.configure(**{key: 10})
    assert "ai-look-up-brake@ai-look-up" in failures(user)["brake"]["detail"]
    user.list_in_zcode({"ai-look-up": ROOT, "ai-look-up-brake": ROOT / "hooks" / "brake"})
    user.cli("doctor")


def test_a_notice_is_sent_only_when_asked_for(user):
    inbox = Inbox(user.home)
    user.configure(notify_command=[*inbox.command, "chat://hunter2"], escalate_after_reminders=1)
    user.cli("doctor")
    assert "hunter2" not in user.cli("doctor", "--notify").stdout
    assert "This is a test" in inbox.wait(1)["test"]["message"]
    user.configure(notify_command=[sys.executable, "-c", "raise SystemExit(3)"])
    assert "exit status 3" in failures(user, "--notify")["notify"]["detail"]
    user.configure(notify_command=[os.path.join("~", "absent") + " chat://hunter2"])
    assert failures(user)["notify"]["detail"].endswith("absent")
