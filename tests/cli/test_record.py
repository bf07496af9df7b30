"""Replay as a record: endings, each project's own settings, and what the plugin really did."""

import time

import pytest

from ..support.logs import Transcript, failure, json_lines, prompt, run, saved, success
from ..support.model import verdict
from ..support.user import write_settings

STOP = {"type": "stop", "t": 99}
LONG_AGO = 1_700_000_000


def spinning(name, project, times=12):
    log = Transcript(name, LONG_AGO, str(project)).user(0, "Fix the build")
    for number in range(1, times + 1):
        log.fails(60 * number)
    return log


def test_each_ending_is_named_and_can_fail_a_run(user):
    def begun(name, start=LONG_AGO):
        return Transcript(name, start).user(0, "Go").fails(5)

    Transcript("finished", LONG_AGO).user(0, "Go").says(9).save(user.project)
    begun("blocked").fails(6).fails(7).says(9, "I cannot.").save(user.project)
    begun("stalled").thinks(9).save(user.project)
    begun("silent").save(user.project)
    begun("working", time.time() - 60).save(user.project)
    begun("cancelled").user(9, "[Request interrupted by user]").save(user.project)
    failing = {"model": "<synthetic>", "isApiErrorMessage": True}
    begun("error").says(9, "API Error: 402", **failing).save(user.project)
    sessions = {each["id"]: each for each in user.cli_json("replay", ".")}
    assert [it["ending"] for it in sessions.values()] == list(sessions)
    assert (len(sessions), "402" in sessions["error"]["ending_why"]) == (7, True)
    done = user.cli("replay", ".", "--fail-on", "Brake, needs-you", status=3)
    assert "Finished: 1. Need you: 4." in done.stdout
    assert "4 session(s) ended as" in done.stderr
    user.cli("replay", ".", "--fail-on", "brake", "--fail-on", "waiting")
    assert "6 session(s)" in user.cli("replay", ".", "--fail-on", "unfinished", status=3).stderr
    assert "It takes: unverified" in user.cli("replay", ".", "--fail-on", "bad", status=2).stderr


def test_who_needs_the_person_in_logs_of_which_there_is_no_record(user):
    now, patient = time.time(), user.home / "patient"
    user.configure(projects={str(patient): {"silence_minutes": 120}})
    Transcript("patient", now - 3600, str(patient)).user(0, "Go").fails(5).save(user.project)
    spinning = Transcript("spinning", now - 60).user(0, "Go")
    for second in range(1, 10):
        spinning.fails(second)
    spinning.save(user.project)
    Transcript("parent", now - 3600).user(0, "Go").fails(5).save(user.project)
    child = Transcript("parent", now - 60)
    child.about |= {"isSidechain": True, "agentId": "a1"}
    saved(user, json_lines(child.user(0, "Search").fails(5).rows), "subagent.jsonl")
    status = "<command-name>/ai-look-up:lookup-status</command-name>"
    Transcript("status", LONG_AGO).user(0, status).says(2, "Shall I go on?").save(user.project)
    found = {it["id"]: (it["state"], it["urgent"]) for it in user.cli_json("replay", ".")}
    assert found == {
        **dict.fromkeys(("patient", "parent", "parent.a1"), ("working", False)),
        "spinning": ("final", True),
        "status": ("finished", False),
    }
    assert "1 session(s)" in user.cli("replay", ".", "--fail-on", "needs-you", status=3).stderr


def test_each_session_is_judged_by_its_own_project(user):
    polling, braked = user.home / "polling", user.home / "braked"
    write_settings(polling, {"pollers": ["make"]})
    write_settings(user.project, {"pollers": ["make"]})
    user.configure(projects={str(braked): {"stop_after_calls": 2}})
    for project in (polling, braked):
        spinning(project.name, project).save(user.project)
    found = {it["id"]: (it["alarms"], it["brake"]) for it in user.cli_json("replay", ".")}
    assert found == {"polling": (0, []), "braked": (3, [11])}
    spinning("other", f"{polling}2").save(user.project)
    assert [it["id"] for it in user.cli_json("replay", ".", "--project", polling)] == ["polling"]


def test_a_brake_that_was_only_simulated_is_said_to_be_and_ends_nothing(user):
    spinning("a", "/app").says(999, "I give up.").save(user.project)
    printed = user.cli("replay", ".", "--set", "stop_after_calls=2", "--fail-on", "brake").stdout
    assert "would have, at call 11, before 1 calls" in printed
    assert "a simulation with stop_after_calls=2" in printed


def test_the_journal_is_the_record_with_its_reviews_and_the_logs_tokens(hooks, model):
    hooks.zcode = False
    hooks.configure(llm_review=True, llm_api_base=model.url, llm_model="m", repeat_cmd_count=2)
    model.verdicts.append(verdict())
    log = Transcript(hooks.session, time.time(), str(hooks.project)).user(0, "Fix the build")
    hooks.prompt()
    for number in range(3):
        log.fails(time.time() - log.start + 1, usage={"output_tokens": 100})
        hooks.fail()
        hooks.answers(number == 1)
    log.save(hooks.project)
    hooks.configure()
    [session] = hooks.cli_json("replay", ".")
    assert (session["basis"], session["reviews"]) == ("journal", [2])
    assert [each["call"] for each in session["reminders"]] == [2]
    assert (session["spin_tokens"], session["review_tokens"] > 500) == (300, True)
    assert "Reviews: 1, for about" in hooks.cli("replay", ".").stdout
    assert hooks.cli_json("replay", ".", "--simulate")[0]["reminders"][0]["call"] == 3
    log.fails(3600).save(hooks.project)
    assert hooks.cli_json("replay", ".")[0]["basis"] == "simulation"


@pytest.mark.parametrize(
    ("failures", "command", "ending"),
    [(1, "status", "silent"), (5, "status", "brake"), (5, "dismiss", "brake")],
)
def test_a_command_in_the_morning_changes_no_ending(hooks, failures, command, ending):
    hooks.zcode = False
    hooks.configure(stop_after_calls=2, escalate_after_reminders=1)
    log = Transcript(hooks.session, time.time(), str(hooks.project)).user(0, "Fix the build")
    log.fails(1).save(hooks.project)
    hooks.prompt()
    hooks.spin(failures)
    hooks.command(command)
    hooks.stop("Here is what it says.")
    assert hooks.cli_json("replay", ".")[0]["ending"] == ending
    needs_person = "Needs you" in hooks.cli("replay", ".").stdout
    assert needs_person == hooks.status()["urgent"] == (command != "dismiss")


def test_a_subagents_time_is_not_its_parents_loss(user):
    agent = {"tool": "Agent", "input": {"prompt": "Port the parser"}}
    delegating = {**success(3 * 3600 + 120, output="Ported."), **agent}
    events = [prompt(0), failure(60), failure(120), delegating, failure(3 * 3600 + 180)]
    [parent] = user.cli_json("replay", saved(user, json_lines([run("a", *events)])))
    assert (parent["spin_count"], parent["spin_minutes"], parent["seconds"]) == (1, 3, 180)


def test_a_reminder_gives_its_spins_own_minutes_and_local_time(user):
    user.env["TZ"] = "Asia/Shanghai"
    log = spinning("a", "/app", 3).says(190).add(191, "system", subtype="turn_duration")
    log.user(7400, "<task-notification>done</task-notification>")
    log.fails(7460).fails(7520).fails(7580).save(user.project)
    [spin] = user.cli_json("replay", ".")[0]["spins"]
    first, second = (each["text"] for each in spin["reminders"])
    assert "2023-11-15 06:16 +08:00" in first
    assert f"6 calls and {round(spin['minutes'])} min" in second


@pytest.mark.parametrize("command", ["python probe_{}.py", "python -c 'print(api.v{})'"])
def test_a_spin_of_probes_is_named_after_them(user, command):
    probes = [success(10 + n, command.format(n), "None") for n in range(40)]
    events = [prompt(0), failure(1, "pytest"), *probes, STOP]
    [spin] = user.cli_json("replay", saved(user, json_lines([run("a", *events)])))[0]["spins"]
    commonest = spin["repeated"][0]
    assert (commonest["text"], commonest["count"], commonest["alike"]) == (
        command.format(0),
        40,
        True,
    )


def test_a_terminal_lists_the_top_and_sums_the_whole(user):
    runs = [run(f"r{n}", prompt(0), success(60), STOP) for n in range(50)]
    log = saved(user, json_lines(runs))
    short, whole = (user.cli("replay", log, *more).stdout for more in ([], ["--all"]))
    assert (short.count("Finished  "), whole.count("Finished  ")) == (20, 50)
    assert "30 more are not listed" in short
    assert "Total: 50 session(s), 50 calls" in short


RELEASED = {
    "en": [
        "If this still serves the goal, continue; if not, change approach or report to the user.",
        "This is alarm 2 with no improvement. Name the assumption you have not checked, then",
        "Final level: stop this approach. Tell the user what you tried, what blocks you and",
        "The agent was stopped, since it kept spinning after the final level.",
    ],
    "zh": [
        "如果这仍有助于目标就继续；否则请换个方法，或向用户汇报。",
        "请抬头看路：这些调用让你了解到什么，离目标更近了吗？",
        "最终级别：正在通知用户。只有能说明这确有进展或正是用户所要求的，才可继续；",
        "智能体在最终级别之后仍在原地打转，已被停止。",
    ],
}


@pytest.mark.parametrize("language", RELEASED)
def test_a_log_of_a_released_version_shows_its_levels_without_a_journal(user, language):
    *reminders, brake = RELEASED[language]
    kinds = ["dense-idle", "review", "exact-repeat", "same-error"]
    texts = zip(kinds, [*reminders, "Words that no release had."], strict=True)
    messages = [*(f"[ai-look-up:{kind}] {text}" for kind, text in texts), f"[ai-look-up] {brake}"]
    log = Transcript("a", LONG_AGO).user(0, "Go")
    for number, message in enumerate(messages, 1):
        log.fails(10 * number).user(10 * number + 1, message, isMeta=True)
    [session] = user.cli_json("replay", log.save(user.project))
    assert [it["trigger"] for it in session["reminders"]] == kinds
    assert [it["level"] for it in session["reminders"]] == ["check-in", *["alarm"] * 3]
    assert (session["basis"], session["final"], session["brake"]) == ("log", [3], [5])
