"""Spin detection in a real DSH."""

import json
import tarfile

from ..support.checkout import copy_checkout, git_url
from ..support.dsh import Dsh
from ..support.model import Reply, bash, batch, call, kinds, notes, spin
from ..support.paths import ROOT, program
from ..support.user import write_settings


def tarball(dsh):
    packed = dsh.execute([program("npm"), "pack", ROOT, "--json"], cwd=dsh.home).stdout
    return dsh.home / json.loads(packed)[0]["filename"]


def test_from_install_to_removal(dsh, model):
    dsh.install("web", git_url(dsh.home / "repository"))
    for round_ in range(4):
        model.script(
            call("write", file_path="a.txt", content="abcd"[round_]), bash("cat a.txt; exit 1")
        )
    model.script(bash("ls"), *spin())
    with dsh.web() as web:
        session = web.session()
        assert session.turn() == "completed"
        assert 'pipx install "git+file:' in session.command("/lookup-watch")["text"]
    assert [kinds(request) for request in model.requests] == [[]] * 12 + [["exact-repeat"]]
    assert "Goal: “Fix the build”" in notes(model.requests[-1])[0]

    dsh.run("plugin", "--profile", "web", "remove", "ai-look-up")
    rows = dsh.run("--profile", "web", "--dump-config").stdout
    assert "ai-look-up" not in rows
    assert "stalled-turn-continue" not in rows
    model.script(*spin())
    with dsh.web() as web:
        assert web.reopen(session.id).turn("Go on") == "completed"
    assert kinds(model.requests[-1]) == ["exact-repeat"]


def test_the_tarball_holds_only_what_dsh_needs_and_all_of_it(dsh, model):
    packed = tarball(dsh)
    with tarfile.open(packed) as archive:
        names = {name.removeprefix("package/") for name in archive.getnames()}
    bundle = {name for name in names if name.startswith("dist_bundle/")}
    assert {name for name in names - bundle if not name.startswith("README")} == {
        "LICENSE",
        "package.json",
    }
    assert {"dist_bundle/icon.svg", "dist_bundle/locale/zh.json"} < bundle
    model.script(*spin())
    with dsh.install("web", packed).web() as web:
        session = web.session()
        assert (session.turn(), kinds(model.requests[-1])) == ("completed", ["exact-repeat"])
        assert "git+URL" in session.command("/lookup-watch")["text"]


def test_the_oldest_dsh(tmp_path, model):
    dsh = Dsh(tmp_path, model, "0.1.0").install()
    dsh.patch(
        "headless",
        {"id": "stalled-turn-continue", "config": {"graceMs": "soon"}},
        {"id": "ai-look-up", "config": {"language": 7}},
    )
    create = call(
        "str_replace_editor", command="create", path=str(dsh.project / "a.py"), file_text="a"
    )
    model.script(*spin(), create, Reply(reasoning="Hm"), Reply("The answer"))
    done = dsh.headless()
    assert done.stdout.strip() == "The answer"
    assert "graceMs must be a number" in done.stderr
    assert kinds(model.requests[-1]) == ["exact-repeat", "continue"]
    assert len(model.reviews) == 1
    [replayed] = dsh.cli_json("replay", "--simulate")
    assert replayed["reminders"] == [{"call": 3, "trigger": "exact-repeat", "level": "alarm"}]
    assert dsh.cli_json("status", replayed["id"])[0]["modifications"] == 1
    assert {"kind": "plugin", "plugin": "ai-look-up"}.items() <= dsh.sources()["ai-look-up"].items()

    model.script(Reply(reasoning="Cut", stop="max_tokens"))
    dsh.headless(status=1)
    assert kinds(model.requests[-1]) == []


def test_the_layers_of_settings(dsh, model):
    dsh.install()
    dsh.configure(repeat_cmd_count=2, language="en", show_to_user=True, cooldown=1)
    dsh.patch("headless", {"id": "ai-look-up", "config": {"language": "zh", "maxReminders": 0}})
    write_settings(dsh.project, b'\xef\xbb\xbf{\r\n"max_reminders": "1", "showToUser": "True"}')
    dsh.env["LOOKUP_SHOW_TO_USER"] = "False"
    model.script(*spin(6))
    log = dsh.headless().stderr
    [note] = notes(model.requests[2])
    assert "你运行了 2 次" in note
    assert "请用一句话" not in note
    assert len(notes(model.requests[-1])) == 1
    assert log.count("cooldown_sec") == 1


def test_the_clock_the_persistent_shell_and_harmless_failures_on_the_web(dsh, model):
    polls = [call("job_output") for _ in range(6)]

    def fill_in_the_job():
        job = json.dumps(model.requests[-1]["messages"]).split("background job ")[1].split('"')[0]
        for poll in polls:
            poll.calls[0][1]["job_id"] = job

    polls[0].before = fill_in_the_job
    dsh.install("web").configure(clock_tick_minutes=0.01)
    with dsh.web() as web:
        model.script(bash("sleep 1"))
        web.session().turn("Wait")
        [_, last] = model.requests
        assert kinds(last) == ["clock"]
        assert "It is 20" not in notes(last)[0], "this host gives the time itself"

        dsh.configure()
        model.script(*(call("bash", command=f"echo no route; (exit 3) # {it}") for it in "abc"))
        web.session(agentPreset="minimal").turn("Reach the server")
        assert "The same error keeps coming back: “no route”" in notes(model.requests[-1])[0]

        # A live job, a failing batch and a search with no match draw nothing.
        model.script(bash("sleep 30", run_in_background=True), *polls, call("job_list"))
        model.script(batch(*(call("read", file_path=name) for name in "abcd")))
        model.script(*(bash(f"grep -r {word} .") for word in ("one", "two", "three")))
        session = web.session()
        assert str(ROOT) in session.command("/lookup-watch")["text"]
        session.turn()
        assert "15 calls, 0 modifications, 4 failures" in session.command("/lookup-status")["text"]
    assert "[status: running]" in json.dumps(model.requests[-1]["messages"])
    assert kinds(model.requests[-1]) == []


def test_calls_nested_in_run_code(dsh, model):
    dsh.install().env["DSH_TOOLS_MODE"] = "ptc"
    code = "await tools.bash({command: 'exit 4', description: 'Try'}); return %d"
    model.script(*(call("run_code", description="Try", code=code % index) for index in range(3)))
    dsh.headless()
    assert [kinds(request) for request in model.requests] == [[], [], [], ["exact-repeat"]]
    [replayed] = dsh.cli_json("replay", "--simulate")
    assert (replayed["calls"], replayed["reminders"][0]["call"]) == (3, 3)


def test_the_clock_rides_on_a_result_and_gives_the_time_when_headless(dsh, model):
    dsh.install().configure(clock_tick_minutes=0.01)
    model.script(bash("sleep 1"))
    dsh.headless()
    [_, last] = model.requests
    assert (kinds(last), "It is 20" in notes(last)[0]) == (["clock"], True)


def test_exceptions_anywhere_in_the_bundle_leave_a_turn_intact(dsh, model):
    plugin = copy_checkout(dsh.home / "plugin")
    breakages = {
        "hosts/dsh/reading.js": [
            "export function readResult(reading, execution, result, t) {",
            "export function readEvent(reading, kind, data, t) {",
        ],
        "dsh/resumer.js": ["onStopping() {", "onSessionEvent({ type, data }) {"],
        "runtime/store.js": ["  save() {"],
        "storage/folders.js": ["export function cleanUp() {"],
    }
    for name, openings in breakages.items():
        file = plugin / "dist_bundle" / name
        text = file.read_text("utf-8")
        for opening in openings:
            assert opening in text
            text = text.replace(
                opening, f"{opening} throw new Error({json.dumps('boom in ' + opening)});"
            )
        file.write_text(text, "utf-8")
    model.script(bash("echo fine"), Reply("The answer"))
    with dsh.install("web", plugin).web() as web:
        session = web.session()
        assert session.turn() == "completed"
        status = session.command("/lookup-status")["text"]
        assert web.log.read_text().count("boom in export function readResult") == 1
    assert not session.data("tool/result")[0]["message"]["isError"]
    assert [
        name
        for name in ("readResult", "readEvent", "onStopping", "onSessionEvent", "cleanUp")
        if name not in status
    ] == []


def test_a_state_folder_that_cannot_be_written_costs_neither_reminder_nor_final_level(dsh, model):
    dsh.install().state.touch()
    dsh.configure(deliver_review=True, escalate_after_reminders=1)
    model.script(*spin(4))
    done = dsh.headless()
    assert (done.stdout.strip(), kinds(model.requests[-1])) == ("done", ["exact-repeat"])
    assert "ENOTDIR" in done.stderr
    assert "[ai-look-up] The agent looks stuck" in done.stderr
    assert "Final level" in notes(model.requests[-1])[-1]
