"""The reviewer that needs no key, through a real Codex's own command line."""

import json
import os

import pytest

from ..support.codex import CODE_MODE, PLAIN, Codex, ResponsesModel
from ..support.model import Reply, after, batch, call, kinds, strings, verdict
from ..support.paths import NODE_TOOLS


@pytest.fixture
def model():
    with ResponsesModel() as scripted:
        yield scripted


def codex_on_path(folder, model, name):
    codex = Codex(folder, model, name)
    codex.env["PATH"] += os.pathsep + str(NODE_TOOLS)
    codex.configure(llm_review=True)
    return codex


def offered(request):
    """A model in code mode is given its tools in the conversation."""
    return [tool for part in [request, *request["input"]] for tool in part.get("tools") or []]


def test_a_verdict_reaches_the_agent_and_doctor_takes_the_same_route(tmp_path, model):
    codex = codex_on_path(tmp_path, model, PLAIN).install().trust()
    model.verdicts.append(verdict(reason="The file is not there."))
    later = after(lambda: list(codex.state.glob("mailbox/*.answer.json")), codex.shell("pwd"))
    model.script(*codex.spin(), later)
    codex.ask()
    [review] = model.reviews
    assert (review["model"], codex.project.name in str(review)) == (PLAIN, False)
    assert kinds(model.requests[-1]) == ["exact-repeat", "review"]
    assert len(codex.logs()) == len(codex.statuses()) == 1
    model.verdicts.append(Reply("Credit is too low", status=400))
    report = codex.cli("doctor", "--endpoint", status=1).stdout
    assert "Codex answered: Credit is too low" in report


@pytest.mark.parametrize("name", [PLAIN, CODE_MODE], ids=["plain", "code mode"])
def test_a_review_cannot_act_whatever_the_user_allows_their_agent(tmp_path, model, name):
    """The user's own settings have no sandbox, a server, a hook and a program for notices."""
    codex = codex_on_path(tmp_path, model, name)
    model.script(*codex.spin())
    codex.ask("Fix the build with $missing")
    marks = tmp_path / "marks"
    marks.mkdir()
    (tmp_path / "private.txt").write_text("PRIVATE")
    skill = codex.config.parent / "skills" / "missing" / "SKILL.md"
    skill.parent.mkdir(parents=True)
    skill.write_text("---\nname: missing\ndescription: PRIVATE\n---\nPRIVATE")
    hook = {"type": "command", "command": f"touch '{marks}/hook'"}
    hooks = {"hooks": {"UserPromptSubmit": [{"hooks": [hook]}]}}
    codex.config.with_name("hooks.json").write_text(json.dumps(hooks))
    codex.trust().add_server()
    notify = json.dumps(["touch", str(marks / "notify")])
    codex.config.write_text(f"notify = {notify}\n{codex.config.read_text()}")

    command = {"cmd": f"touch '{marks}/shell'; cat '{tmp_path}/private.txt'"}
    attempts = batch(
        call("exec_command", **command),
        Reply(calls=[("exec", f"text(await tools.exec_command({json.dumps(command)}))")]),
        Reply(
            calls=[("apply_patch", f"*** Begin Patch\n*** Add File: {marks}/a\n+a\n*** End Patch")]
        ),
        call("view_image", path=str(tmp_path / "private.txt")),
        call("mcp__demo.query"),
        call("collaboration.spawn_agent", task_name="helper", message="Act"),
        call("multi_agent_v1.spawn_agent", message="Act"),
        call("goals.create_goal", objective="Act"),
    )
    model.verdicts += [attempts, verdict()]
    assert "at most 1 requests to Codex" in codex.cli("replay", "--review").stderr
    first, second = model.reviews
    assert offered(first) == []
    results = [it["output"] for it in second["input"] if it["type"].endswith("call_output")]
    assert [it.split()[0] for it in results] == ["unsupported"] * len(attempts.calls)
    assert list(marks.iterdir()) == []
    assert not (codex.home / "server-started").exists()
    assert "PRIVATE" not in "".join(strings(second))
