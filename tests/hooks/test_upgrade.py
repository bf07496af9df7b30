"""What each release stored carries on. The samples were written by those releases."""

import json
import shutil
from pathlib import Path

import pytest
from ai_look_up.engine.core import step
from ai_look_up.history.journals import read_timeline
from ai_look_up.portable import fingerprint

from ..conformance.scenario import engine_event, timed_steps
from ..conformance.twins import settings_with
from ..support.hooks import Hooks, zcode_goal
from ..support.paths import ROOT
from ..support.user import write_settings


def upgrade_from(hooks, version):
    samples = Path(__file__).with_name(f"stored-v{version}")
    shutil.copytree(samples, hooks.state, copy_function=shutil.copy)


def test_format_1_opens_whole(hooks):
    upgrade_from(hooks, 1)
    before = hooks.status()
    assert (before["calls"], before["goal"], before["problems"]) == (3, "Fix the build", [])
    assert before["verdicts"][0]["verdict"] == "stuck"
    assert "exact-repeat" in hooks.spin()[2]
    assert (before["level"], hooks.status()["level"]) == (1, 2)
    assert hooks.cli_json("status", "session-dsh")[0]["calls"] == 3


@pytest.fixture
def upgraded(hooks):
    upgrade_from(hooks, 2)
    # The samples grow older every day, which is no part of what these tests are about.
    hooks.configure(stop_after_calls=2, clock_tick=False, disabled_triggers=["long-idle"])
    hooks.list_in_zcode({"ai-look-up-brake": ROOT / "hooks" / "brake", "ai-look-up": ROOT})
    yield hooks
    assert hooks.status()["problems"] == []


def test_an_open_spin_of_format_2_goes_on_to_the_brake(upgraded):
    upgraded.session = "spinning"
    said = upgraded.spin(5)
    assert ("9 calls" in said[2], "brake has stopped" in said[4]) == (True, True)
    [spin] = read_timeline(upgraded.state / "journal" / "j-spinning.jsonl").entries()
    assert (spin["calls"], spin["brake"]) == (11, 12)


def test_its_brake_holds_and_can_be_dismissed(upgraded):
    upgraded.session = "braked"
    assert "brake has stopped" in upgraded.run("ls")
    assert "“make”" in upgraded.command("dismiss")
    assert set(upgraded.spin(4)) == {""}


@pytest.mark.parametrize(
    ("folder", "content"),
    [("home", b'{"stop_after_calls": 2,}'), ("project", {"enabled": False})],
    ids=["a typo", "a project"],
)
def test_its_brake_outlasts_settings_that_may_not_release_it(upgraded, folder, content):
    upgraded.session = "braked"
    path = upgraded.state / "sessions" / "s-braked.json"
    header, body = map(json.loads, path.read_bytes().splitlines())
    moved = json.dumps({**body, "root": str(upgraded.project)})
    path.write_text(json.dumps({**header, "checksum": fingerprint(moved)}) + f"\n{moved}")
    write_settings(getattr(upgraded, folder), content)
    assert "brake has stopped" in upgraded.run("ls")
    write_settings(getattr(upgraded, folder), {})
    upgraded.configure(stop_after_calls=2)
    assert "brake has stopped" in upgraded.run("ls")


def test_its_marker_denies_calls_until_the_brake_is_switched_off(upgraded, tmp_path):
    upgraded.session = "braked"
    gate = Hooks(tmp_path, ROOT / "hooks" / "brake")
    gate.session = upgraded.session
    [marker] = upgraded.state.glob("sessions/*.brake.memo")
    as_stored = marker.read_bytes()
    assert gate.send("PreToolUse")["hookSpecificOutput"]["permissionDecision"] == "deny"
    marker.write_bytes(as_stored)
    upgraded.configure(stop_after_calls=0)
    assert gate.send("PreToolUse") == {}


def test_its_dismissal_holds(upgraded):
    upgraded.session = "dismissed"
    assert set(upgraded.spin(5)) == {""}
    assert "exact-repeat" in upgraded.spin(command="cargo build", error="error: no crate")[2]


def test_its_unsent_reminder_is_sent(upgraded):
    upgraded.session = "unsent"
    assert "repeated-text" in upgraded.prompt(zcode_goal("Make it build", restart=True))


def test_its_stuck_subagent_can_be_dismissed(upgraded):
    upgraded.session, upgraded.zcode = "parent", False
    assert "“Explore” looks stuck" in upgraded.command("status")
    upgraded.command("dismiss")
    assert set(upgraded.spin(4, agent_id="a1")) == {""}


def test_format_3_carries_on(hooks):
    upgrade_from(hooks, 3)
    hooks.configure(stop_after_calls=2, clock_tick=False, disabled_triggers=["long-idle"])
    hooks.session = "braked"
    assert "brake" in hooks.run("ls")
    hooks.session = "spinning"
    assert "Final level" in hooks.spin(command="cargo build", error="error: no crate")[2]
    hooks.session = "dismissed"
    assert set(hooks.spin(4, command="sh ci.sh", error="error: flaky")) == {""}
    assert set(hooks.spin(4, command="ninja", error="error: offline")) == {""}
    assert hooks.status()["problems"] == []


def test_a_field_that_is_added_inside_a_list_gets_its_blank_value(hooks):
    hooks.spin()
    path = hooks.state / "sessions" / "s-sess_1.json"
    header, record = map(json.loads, path.read_bytes().splitlines())
    stretch = record["state"]["stretch"]
    del stretch["spins"]["open"][0]["other_work"], stretch["spins"]["open"][0]["cover"]
    for facts in stretch["memory"]["recent"]:
        del facts["progress"]["gauge"]
    older = json.dumps(record)
    path.write_text(json.dumps({**header, "checksum": fingerprint(older)}) + f"\n{older}")
    assert "alarm 2" in hooks.spin()[2]
    assert hooks.status()["problems"] == []


def session_of_dsh(twins, version, more=()):
    journal = Path(__file__).with_name(f"stored-v{version}") / "journal" / "j-session-dsh.jsonl"
    rows = [*map(json.loads, journal.read_bytes().splitlines()), *more]
    return twins.call("storage.old_journals.session_in_journal", rows)["state"]


def test_the_first_releases_dsh_journal_gives_its_goal_and_the_calls_after_its_status(twins):
    state = session_of_dsh(twins, 1, [{"type": "call", "calls": 4, "failures": "many"}])
    assert state["goal"]["latest"] == "Fix the build"
    assert (state["totals"]["calls"], state["totals"]["failures"]) == (4, 3)


def test_dsh_keeps_its_dismissal_and_can_dismiss_the_spin_that_was_open_at_the_upgrade(twins):
    state = session_of_dsh(twins, 2)
    assert (state["totals"]["calls"], state["ledger"]["alarms"]) == (14, 4)
    fails = {"exit": 2, "out": "error: no rule", "times": 4}
    steps = [{"event": "dismiss"}, *({**fails, "run": it} for it in ("cargo build", "make"))]
    _, dismissal, *calls = map(engine_event, timed_steps({"steps": steps}))
    settings = settings_with(clock_tick=False)
    assert "“cargo build”" in step(state, dismissal, settings)[0]["text"]
    assert [effect for call in calls for effect in step(state, call, settings)] == []


def test_a_brake_in_a_dsh_journal_holds_after_the_upgrade(twins, hooks):
    state = session_of_dsh(twins, 3)
    assert "was stopped" in state["stretch"]["brake"]
    upgrade_from(hooks, 3)
    hooks.configure(stop_after_calls=2)
    [status] = hooks.cli_json("status", "session-dsh")
    assert (status["state"], status["level"], status["calls"]) == ("brake", 3, 11)
    assert [each["call"] for each in status["reminders"]] == [3, 6, 9]
