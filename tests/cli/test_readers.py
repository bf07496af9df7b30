"""How each host's log is read."""

import json
import time

import pytest
from ai_look_up.history.readers.lines import shortened
from ai_look_up.history.sources import Sources
from ai_look_up.spec_data import LOGS
from hypothesis import given, settings
from hypothesis import strategies as st

from ..support.logs import (
    T,
    Transcript,
    dsh_records,
    failure,
    json_lines,
    prompt,
    run,
    saved,
    trace,
    zcode_store,
)

NOTICE = "<task-notification>\n<task-id>b1</task-id>\n</task-notification>"


def items(file, *kinds):
    found = (item for each in Sources(pytest.fail).recordings(file) for item in each.items)
    return [item for item in found if item["type"] in kinds]


def test_claude_codes_turns_are_counted_however_they_end(user):
    log = Transcript()
    log.user(0, "One").thinks(1)  # a stall, with no stop reason
    log.user(10, "Two").says(11)
    log.user(20, NOTICE).thinks(21, stop="end_turn")  # a stall that a notice follows
    log.user(30, NOTICE).says(31, stop="stop_sequence")
    log.user(40, "<command-name>/model</command-name>")
    log.user(41, "Interrupted").thinks(42).user(43, "[Request interrupted by user]")
    log.user(50, "Failed").thinks(51)
    log.says(52, "API Error", model="<synthetic>", isApiErrorMessage=True)
    log.user(60, "Cut off").thinks(61, stop="max_tokens")
    log.user(70, "Five").fails(72).says(73)
    [session] = user.cli_json("replay", log.save(user.project))
    assert (session["turns"], session["stalls"]) == ({"opus": 5}, {"opus": 2})


def test_a_turn_that_went_on_after_its_reasoning_is_no_stall_unless_a_hook_took_the_time(user):
    log = Transcript().user(0, "One").thinks(4).add(31, "system", subtype="turn_duration")
    slow = {"subtype": "stop_hook_summary", "hookInfos": [{"durationMs": 27_000}]}
    log.user(40, "Two").thinks(44, model="other").add(71, "system", **slow)
    [session] = user.cli_json("replay", log.save(user.project))
    assert (session["turns"], session["stalls"]) == ({"opus": 1, "other": 1}, {"other": 1})


def test_a_session_that_was_only_left_needs_nobody(user):
    log = Transcript(start=0).user(0, "<command-name>/exit</command-name>")
    assert user.cli_json("replay", log.save(user.project))[0]["ending"] == "finished"


def test_history_that_is_logged_again_counts_once(user):
    log = Transcript().user(0, "Build it").fails(2).says(3)
    for row in log.rows[:]:
        log.add(90, row["type"], message=row["message"])
    [session] = user.cli_json("replay", log.user(95, "Thanks").says(96).save(user.project))
    assert (session["calls"], session["turns"]) == (1, {"opus": 2})


def test_an_agent_whose_workflows_are_alive_has_not_finished(user):
    log = Transcript(start=time.time()).user(0, "Review it")
    for job in ("b1", "b2"):
        log.reply(1, {"type": "tool_use", "id": job, "name": "Workflow", "input": {"script": job}})
        launched = {"status": "async_launched", "taskId": job}
        log.user(1, [{"type": "tool_result", "tool_use_id": job}], toolUseResult=launched)
    assert user.cli_json("replay", log.says(2).save(user.project))[0]["ending"] == "working"
    log.user(9, NOTICE + NOTICE.replace("b1", "b2")).says(10)
    assert user.cli_json("replay", log.save(user.project))[0]["ending"] == "finished"


def test_messages_and_logs_that_are_left_out_are_named(user):
    Transcript().user(0, "Go").user(1, "Search", isSidechain=True).says(2).save(user.project)
    changed = [{"type": "summary", "leafUuid": "x"}, {"type": "user", "sessionId": "x"}]
    saved(user, json_lines(changed), "changed.jsonl")
    header, *events = dsh_records(1)
    saved(user, json_lines([header, *({"type": it["type"]} for it in events)]), "untimed.jsonl")
    (user.project / "link").symlink_to(user.project.parent)  # it leads back here too
    Transcript("linked").user(0, "Go").save(user.project.parent)
    done = user.cli("replay", "--json", ".", status=1)
    for named in ("main.jsonl: 1 line", "changed.jsonl: not a", "untimed.jsonl: 4 line"):
        assert done.stderr.count(named) == 1
    assert '"linked"' in done.stdout


@pytest.mark.parametrize(
    ("more", "ending"), [({}, "error"), ({"turnResult": "cancelled"}, "cancelled")]
)
def test_a_turn_of_zcodes_that_broke_off_has_not_finished(user, more, ending):
    typed = {"role": "user"}, [{"type": "text", "text": "Go"}]
    failed = {"role": "assistant", "error": {"name": "Error", "data": {"message": "1308", **more}}}
    store = zcode_store(user.project / "db.sqlite", [typed, (failed, [])])
    assert user.cli_json("replay", store)[0]["ending"] == ending


def test_claude_codes_refusals_are_failed_calls_and_one_step_is_one_batch(tmp_path):
    refusal = "<tool_use_error>Blocked</tool_use_error>"
    log = Transcript().user(0, "Go").fails(5, "a", "b").fails(9, error=refusal).says(10, "Stuck")
    first, second, third, said = items(log.save(tmp_path), "call", "say")
    assert first["batch"] == second["batch"] != third["batch"]
    assert (third["failed"], third["output"], said["text"]) == (True, "Blocked", "Stuck")


def test_claude_codes_commands_lose_their_markup_and_a_dismissal_holds(user):
    custom = "<command-message>tidy</command-message>\n<command-name>/tidy</command-name>\n"
    log = Transcript().user(0, custom + "<command-args>the rates</command-args>")
    log.user(0, "A page of boilerplate", isMeta=True).fails(2).fails(4).fails(6)
    log.user(7, "/ai-look-up:lookup-dismiss")
    for t in range(10, 30, 2):
        log.fails(t)
    [session] = user.cli_json("replay", log.save(user.project))
    [spin] = session["spins"]
    assert (spin["task"], spin["outcome"], spin["calls"]) == ("/tidy the rates", "dismissed", 3)


def test_an_agent_that_relays_our_status_is_not_repeating_itself(user):
    log = Transcript().user(0, "Fix the build")
    for t in range(1, 20, 2):
        log.user(t, "/ai-look-up:lookup-status").says(t + 1, "The plugin has seen no calls. " * 4)
    assert user.cli_json("replay", log.save(user.project))[0]["reminders"] == []


def test_a_dsh_goal_is_the_task_and_its_rounds_do_not_end_a_spin(user):
    change = {"operation": "create", "goal": {"objective": "Make it run"}}
    round_ = {"source": {"kind": "goal"}, "content": '<goal_round>\nObjective: "Make it run"\n'}
    header, typed, *steps = dsh_records(4)
    records = [header, typed, {"type": "goal/change", "time": T, "data": change}]
    for step in steps:
        records.append(step)
        if step["type"] == "tool/result":
            later = {"time": step["time"] + 1}
            records.append({**later, "type": "turn/end", "data": {"reason": {"kind": "completed"}}})
            records.append({**later, "type": "user/message", "data": round_})
    [spin] = user.cli_json("replay", saved(user, json_lines(records)))[0]["spins"]
    assert (spin["task"], spin["calls"]) == ("Make it run", 4)


@pytest.mark.parametrize(
    "tool, output",
    [
        ("Bash", "Command running in background with ID: b1. Output is being written to: /t/b1"),
        ("Bash", "Command did not finish in 9s and was moved to the background (ID: b1). Output"),
        ("Bash", "Command was manually backgrounded by user with ID: b1. Output is being written"),
        ("Agent", "Async agent launched successfully.\nagentId: b1 (internal)"),
    ],
)
def test_zcodes_jobs_goals_and_words_are_known_from_their_stored_text(tmp_path, tool, output):
    def step(tool, output):
        state = {"status": "completed", "input": {"task_id": "b1"}, "output": output}
        return {"role": "assistant"}, [{"type": "tool", "tool": tool, "state": state}]

    def notice(source, text):
        return {"role": "user", "synthetic": True, "source": source}, [
            {"type": "text", "text": text}
        ]

    messages = [
        notice("goal-continuation", "Go on.\n<untrusted_objective>Ship</untrusted_objective>"),
        step(tool, output),
        step("TaskOutput", "<status>running</status>"),
        ({"role": "assistant", "finish": "stop"}, [{"type": "text", "text": "Waiting"}]),
        notice("background_task", NOTICE),
    ]
    store = zcode_store(tmp_path / "db.sqlite", messages)
    goal, start, poll, said, _, end = items(
        store, "goal", "call", "say", "stop", "job-end", "prompt"
    )
    assert (goal["type"], goal["text"], said["text"]) == ("goal", "Ship", "Waiting")
    assert (start["started"], poll["running"], end["job"]) == ("b1", True, "b1")


@pytest.mark.parametrize(
    "records, cause",
    [
        ([{"type": "session_meta", "timestamp": "2027-01-01", "payload": {}}], "not a trace"),
        ([{"type": "session", "version": 3, "id": "x"}, {"type": "message"}], "not a trace"),
        ([{"type": "user", "sessionId": "x", "message": {"parts": []}}], "not a trace"),
        (list(dsh_records(3))[1:], "a DSH log without its first line"),
    ],
)
def test_a_foreign_log_is_named_and_leaves_an_earlier_report_alone(user, records, cause):
    file, report = saved(user, json_lines(records)), saved(user, b"yesterday", "report.html")
    done = user.cli("replay", file, "--html", report, status=1)
    assert f"log.jsonl: {cause}" in done.stderr
    assert (user.project / report).read_text() == "yesterday"


def test_logs_that_only_number_their_rows_alike_are_no_forks(user):
    for name in "ab":
        log = Transcript(name).user(0, f"Task {name}").fails(2).fails(4)
        log.rows = [{**row, "uuid": f"u{number}"} for number, row in enumerate(log.rows)]
        log.save(user.project)
    assert [each["calls"] for each in user.cli_json("replay", ".")] == [2, 2]


def test_a_claude_code_file_without_messages_is_no_failure(user):
    empty = saved(user, json_lines([{"type": "summary", "leafUuid": "x"}]), "empty.jsonl")
    assert len(user.cli_json("replay", empty, saved(user, json_lines([trace()])))) == 1


def test_a_long_run_gives_the_same_as_a_short_one(user):
    events = [prompt(0, "修复 🙂"), *(failure(n) for n in (1, 2, 3))]
    runs = [run("a", *events, padding=" " * size) for size in (0, LOGS.long_line_bytes)]
    lines = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in runs)
    short, long = user.cli_json("replay", saved(user, lines.encode()))
    assert (long, long["task"]) == (short, "修复 🙂")
    broken = saved(user, (lines[:-3] + "}\n").encode())
    assert "line 2: ValueError" in user.cli("replay", broken, status=1).stderr


def test_a_long_run_may_hold_half_a_surrogate_pair_or_broken_bytes(user):
    task = prompt(0, "a \ud83d b \udc00 c 🙂 BROKEN")
    runs = [run("a", task, padding=" " * size) for size in (0, LOGS.long_line_bytes)]
    lines = "".join(json.dumps(each) + "\n" for each in runs).encode().replace(b"BROKEN", b"\xff")
    short, long = user.cli_json("replay", saved(user, lines))
    assert (long, long["task"]) == (short, "a \ufffd b \ufffd c 🙂 \ufffd")


def test_a_hosts_long_line_is_no_trace_for_holding_events(user):
    records = list(dsh_records(1, lambda _: "x" * LOGS.long_line_bytes))
    records[-1]["data"]["meta"] = {"events": [1]}
    assert user.cli_json("replay", saved(user, json_lines(records)))[0]["calls"] == 1


def test_a_line_of_too_many_values_is_skipped_by_name(user):
    records = [*dsh_records(3), {"type": "other", "data": [100] * (LOGS.line_values + 1)}]
    assert "line 12: more than" in user.cli("replay", saved(user, json_lines(records))).stderr


@settings(max_examples=25)
@given(st.text('\\"\na中🙂', min_size=1, max_size=7), st.booleans())
def test_a_long_text_is_never_cut_inside_an_escape(unit, as_ascii):
    size = len(json.dumps(unit, ensure_ascii=as_ascii).encode()) - 2
    text = unit * (LOGS.long_line_bytes // size + 100)
    line = json.dumps({"text": text, "after": "中"}, ensure_ascii=as_ascii)
    record = json.loads(shortened(line.encode()).decode())
    assert record["after"] == "中"
    assert len(record["text"]) < len(text) + 3
