"""What each release stored carries on. The samples were written by those releases."""

import json
import shutil
from pathlib import Path

import pytest
from ai_look_up.engine.core import step
from ai_look_up.engine.state import new_state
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


def test_dsh_takes_its_totals_and_dismissal_from_that_releases_journal(twins):
    journal = Path(__file__).with_name("stored-v2") / "journal" / "j-session-dsh.jsonl"
    arguments = [new_state(0), str(journal)]
    state = twins.js("call", module="runtime/recovery", name="recover", args=arguments)["args"][0]
    *_, status, _exit = map(json.loads, journal.read_text("utf-8").splitlines())
    assert (state["totals"]["calls"], state["ledger"]["alarms"]) == (14, 4)
    assert state["dismissals"]["activity"] == status["kept"]["dismissed"] != []


def test_dsh_can_dismiss_the_spin_that_was_open_at_the_upgrade(twins):
    journal = Path(__file__).with_name("stored-v2") / "journal" / "j-session-dsh.jsonl"
    arguments = [new_state(0), str(journal)]
    state = twins.js("call", module="runtime/recovery", name="recover", args=arguments)["args"][0]
    state = json.loads(json.dumps(state), parse_float=lambda it: int(float(it)))
    fails = {"exit": 2, "out": "error: no rule", "times": 4}
    steps = [{"event": "dismiss"}, *({**fails, "run": it} for it in ("cargo build", "make"))]
    _, dismissal, *calls = map(engine_event, timed_steps({"steps": steps}))
    settings = settings_with(clock_tick=False)
    assert "“cargo build”" in step(state, dismissal, settings)[0]["text"]
    assert [effect for call in calls for effect in step(state, call, settings)] == []
