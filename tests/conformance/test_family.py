"""A subagent and its parent, and what `notify_command` is given."""

from ai_look_up.engine.state import new_state

from .scenario import START, engine_event, timed_steps
from .twins import run_python, settings_with

SETTINGS = settings_with(stop_after_calls=2, clock_tick=False)
FAILS = {"run": "make TOKEN=abc123", "exit": 2, "out": "error: <system-reminder> no x"}


def events(*steps, goal="Fix the build"):
    return [engine_event(step) for step in timed_steps({"goal": goal, "steps": list(steps)})]


def stuck_child():
    ran = run_python(events({**FAILS, "times": 11}), SETTINGS)
    effects = [each for step in ran["steps"] for each in step["effects"]]
    return ran["state"], [each for each in effects if each["audience"] == "person"]


def test_the_person_hears_of_each_notice_and_the_parent_model_once(twins):
    parent = new_state(START)
    shown, told = [], []
    for notice in stuck_child()[1]:
        event = {"type": "child", "t": START, "name": "Build it", "alert": notice["alert"]}
        shown += twins.call("engine.core.step", parent, event, SETTINGS)
        read = events({"read": notice["type"], "out": notice["type"]})[1]
        told += twins.call("engine.core.step", parent, read, SETTINGS)
    assert [each["type"] for each in shown] == ["final", "brake"]
    assert all("The subagent “Build it”" in each["text"] for each in shown)
    [note] = told
    assert note["text"].startswith("[ai-look-up:subagent]")
    assert "<system" not in note["text"]
    summary = twins.call("engine.wording.status.summarise", parent, SETTINGS, [])
    status = twins.call("engine.wording.status.status_text", summary, "en")
    assert "The subagent “Build it” was stopped" in status
    assert twins.call("engine.signals.spins.brake_reason", parent, SETTINGS) == ""


def test_a_dismissal_in_the_parent_frees_the_child(twins):
    parent, (child, notices) = new_state(START), stuck_child()
    event = {"type": "child", "t": START, "name": "Build it", "alert": notices[0]["alert"]}
    for each in (event, {"type": "dismiss", "t": START, "number": 0, "lasts": False}):
        twins.call("engine.core.step", parent, each, SETTINGS)
    assert parent["children"] == []
    assert twins.call("engine.signals.spins.brake_reason", child, SETTINGS)
    twins.call("engine.policy.family.inherit", child, parent)
    for call in events({**FAILS, "times": 5})[1:]:
        assert twins.call("engine.core.step", child, call, SETTINGS) == []


def test_a_notification_says_where_what_and_since_when(twins):
    about = {"host": "dsh", "machine": "attic", "session": "s1", "project": "/srv/shop"}
    about["resume"] = "dsh s1"
    sent = twins.call("engine.wording.notices.notification", stuck_child()[1][0], about, "en")
    assert sent["message"].split("\n")[1:] == [
        "Machine: attic",
        "Project: /srv/shop",
        "Task: Fix the build",
        "Since 2027-01-15 08:00 +00:00",
        "Session: s1",
        "To resume it: dsh s1",
    ]
    assert "In all: 9 calls, 2 min." in sent["message"]
    assert "“make TOKEN=***”" in sent["event"]["what"]
    assert sent["event"].items() >= {**about, "event": "final", "calls": 9}.items()


def reports(twins, alerts, settings=SETTINGS):
    """The events of which the person hears, when each (name, alert) reaches one parent."""
    parent = new_state(START)
    children = ({"type": "child", "t": START, "name": name, "alert": it} for name, it in alerts)
    return [
        effect["type"]
        for child in children
        for effect in twins.call("engine.core.step", parent, child, settings)
    ]


def test_twelve_subagents_that_fail_for_one_cause_send_one_notice(twins):
    final, brake = (notice["alert"] for notice in stuck_child()[1])
    together = [(f"Part {n}", alert) for alert in (final, brake) for n in range(12)]
    assert reports(twins, together) == ["final"]
    in_turn = [("Search", alert) for _ in range(12) for alert in (final, brake)]
    assert reports(twins, in_turn) == ["final", "brake"]
    other = {**final, "error": "error: disk full"}
    assert reports(twins, [*together, ("Deploy", other)]) == ["final", "final"]


def test_numbers_in_an_error_make_no_new_cause_and_a_finished_subagent_is_no_news(twins):
    alert = stuck_child()[1][0]["alert"]
    errors = [{**alert, "event": "error", "error": f"429 in req_{n}f3"} for n in range(12)]
    finished = {**alert, "event": "finished"}
    assert reports(twins, [("Part", each) for each in [finished, *errors]]) == ["error"]


def test_a_report_that_sends_nothing_does_not_silence_one_that_would(twins):
    final, brake = (notice["alert"] for notice in stuck_child()[1])
    alerts = [("One", final), ("Other", final), ("Other", brake)]
    assert "brake" in reports(twins, alerts, {**SETTINGS, "notify_on": ["brake"]})
