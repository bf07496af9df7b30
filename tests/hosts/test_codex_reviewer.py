"""The reviewer that needs no key, through a real Codex's own command line."""

import json
import os
from contextlib import closing

import pytest

from ..support.codex import CODE_MODE, PLAIN, Codex, ResponsesModel, Terminal
from ..support.model import Reply, after, batch, call, kinds, notes, strings, verdict
from ..support.paths import NODE_TOOLS
from ..support.waiting import until


@pytest.fixture
def model():
    with ResponsesModel() as scripted:
        yield scripted


def codex_on_path(folder, model, name):
    codex = Codex(folder, model, name)
    codex.env["PATH"] += os.pathsep + str(NODE_TOOLS)
    codex.configure(llm_review=True)
    return codex


def answers(codex):
    return list(codex.state.glob("mailbox/*.answer.json"))


def offered(request):
    """A model in code mode is given its tools in the conversation."""
    return [tool for part in [request, *request["input"]] for tool in part.get("tools") or []]


def test_a_verdict_reaches_the_agent_and_doctor_takes_the_same_route(tmp_path, model):
    codex = codex_on_path(tmp_path, model, PLAIN).install().trust()
    model.verdicts.append(verdict(reason="The file is not there."))
    later = after(lambda: answers(codex), codex.shell("pwd"))
    model.script(*codex.spin(), later)
    codex.ask()
    [review] = model.reviews
    assert (review["model"], codex.project.name in str(review)) == (PLAIN, False)
    assert kinds(model.requests[-1]) == ["exact-repeat", "review"]
    assert len(codex.logs()) == len(codex.statuses()) == 1
    model.verdicts += [Reply("Credit is too low", status=400), Reply(status=500)]
    report = codex.cli("doctor", "--endpoint", status=1).stdout
    assert "Codex answered: Credit is too low" in report
    assert "high demand" in codex.cli("doctor", "--endpoint", status=1).stdout
    assert len(model.reviews) == 3


@pytest.mark.parametrize("name", [PLAIN, CODE_MODE], ids=["plain", "code mode"])
def test_a_review_cannot_act_whatever_the_user_allows_their_agent(tmp_path, model, name):
    """The user's own settings have no sandbox, a server, a hook and a program for notices."""
    codex = codex_on_path(tmp_path, model, name)
    codex.install()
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
    traces = [marks / "hook", codex.home / "server-started"]

    def forget_the_sessions_own():
        for file in traces:
            until(file.exists)
            file.unlink()

    first_try, *tries = codex.spin()
    first_try.before = forget_the_sessions_own
    model.verdicts += [attempts, verdict()]
    left = []
    last = Reply(
        "Done.", before=lambda: (until(lambda: answers(codex)), left.extend(marks.iterdir()))
    )
    model.script(first_try, *tries, last)
    codex.ask("Fix the build with $missing")
    [review] = model.reviews
    assert offered(review) == []
    assert left == []
    assert not (codex.home / "server-started").exists()
    assert "PRIVATE" not in "".join(strings(review))


@pytest.fixture
def other():
    with ResponsesModel() as scripted:
        yield scripted


@pytest.fixture
def codex(tmp_path, model, other):
    """Its config.toml chooses `model`, and knows `other` too."""
    codex = codex_on_path(tmp_path, model, PLAIN)
    table = f'[model_providers.other]\nname = "other"\nbase_url = "{other.url}/v1"\n'
    codex.config.write_text(f"{codex.config.read_text()}\n{table}")
    return codex.install().trust()


def assert_refused(codex, why):
    [status] = codex.statuses()
    assert why in str(status["problems"])
    assert not (codex.state / "mailbox").exists()
    return status


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--profile private", "started with --profile"),
        ("-c model_provider=other", "started with -c model_provider"),
        ("--config=model_providers.local.base_url={}", "-c model_providers.local.base_url."),
    ],
    ids=["profile", "provider", "address"],
)
def test_no_review_is_made_of_a_session_that_a_flag_has_moved(codex, model, other, flags, why):
    profile = f'[model_providers.local]\nbase_url = "{other.url}/v1"\n'
    codex.config.with_name("private.config.toml").write_text(profile)
    flags = flags.format(f"{other.url}/v1").split()
    other.script(*codex.spin(7))
    codex.ask("Fix the build", *flags)
    assert assert_refused(codex, why)["reviews"] == 0
    codex.ask("$lookup-status", *flags, "resume", "--last")
    assert why in notes(other.requests[-1])[-1]
    assert (model.requests, model.reviews, other.reviews) == ([], [], [])


def test_nor_of_one_that_was_resumed_under_a_flag(codex, model, other):
    codex.ask()
    other.script(*codex.spin(7))
    codex.ask("Go on", "-c", f"model_providers.local.base_url={other.url}/v1", "resume", "--last")
    assert assert_refused(codex, "started with -c model_providers")["reviews"] <= 1


def test_nor_once_the_configuration_has_moved_on_without_the_session(codex, model, other):
    first, *rest = codex.spin(7)
    moved = codex.config.read_text().replace(model.url, other.url)
    first.before = lambda: codex.config.write_text(moved)
    model.script(first, *rest)
    codex.ask()
    assert_refused(codex, "the providers in config.toml have changed")


def test_nor_of_a_servers_thread_that_may_have_an_address_of_its_own(codex, other):
    """The daemon logs every client's threads as the terminal interface's, if that came first."""
    other.script(*codex.spin())
    with codex.served("codex-tui") as server:
        server.open(config={"model_providers.local.base_url": f"{other.url}/v1"})
        server.say("Fix the build")
    assert len(other.requests) == 4
    assert_refused(codex, "a client can choose an address")


def test_nor_of_one_that_was_resumed_with_the_provider_that_it_began_with(codex, model, other):
    codex.ask("Fix the build", "--trust", "-m", CODE_MODE, "-c", "model_provider=other")
    session = codex.cli_json("replay")[0]["id"]
    command = [codex.program, "--no-daemon", "-m", CODE_MODE, "resume", session, "Go on"]
    with closing(Terminal(command, cwd=codex.project, env={**codex.env, "TERM": "xterm"})):
        until(lambda: len(other.requests) == 2, 25)
    assert_refused(codex, "the session uses other")


def test_a_built_in_provider_has_reviews_although_its_retries_cannot_be_set(tmp_path, model):
    codex = codex_on_path(tmp_path, model, PLAIN).install().trust()
    built_in = f'model_provider = "openai"\nopenai_base_url = "{model.url}/v1"'
    codex.config.write_text(codex.config.read_text().replace('model_provider = "local"', built_in))
    model.verdicts += [call("absent")] * 3
    model.script(*codex.spin(), after(lambda: answers(codex), Reply("Done.")))
    codex.ask()
    assert len(model.reviews) == 1


def test_neither_a_harmless_flag_nor_a_projects_file_costs_the_review(codex, model, other):
    (codex.project / ".codex").mkdir()
    (codex.project / ".codex" / "config.toml").write_text('model_provider = "other"')
    model.script(*codex.spin(), after(lambda: answers(codex), Reply("Done.")))
    codex.ask("Fix the build", "--trust", "--ephemeral", "-c", "model_reasoning_effort=high")
    assert (len(model.reviews), other.requests, other.reviews) == (1, [], [])
