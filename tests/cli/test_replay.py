"""`ai-look-up replay`."""

import gzip
import json
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from ai_look_up.history.run import Options, replay
from ai_look_up.history.sources import SkippedRunsError, Sources
from ai_look_up.hosts.claude_code.tokens import unread_tokens
from ai_look_up.spec_data import LOGS
from hypothesis import given
from hypothesis import strategies as st

from ..conformance.strategies import json_values
from ..conformance.twins import settings_with
from ..support.claude import Claude
from ..support.logs import (
    Transcript,
    dsh_records,
    good_work,
    json_lines,
    prompt,
    run,
    saved,
    trace,
    zcode_store,
    zstd_frames,
)
from ..support.model import Reply, bash, batch, call, kinds

ALARM = {"call": 3, "trigger": "exact-repeat", "level": "alarm"}


@pytest.mark.parametrize(
    "save",
    [
        bytes,
        gzip.compress,
        lambda data: b"\xef\xbb\xbf\r\n" + data.replace(b"\n", b"\r\n\r\n"),
        bytes.rstrip,
    ],
    ids=["plain", "gzip", "BOM and CRLF", "no last line break"],
)
def test_a_trace_gives_one_line_a_run(user, save):
    first, second = user.cli_json(
        "replay", saved(user, save(json_lines([trace("a"), trace("b", 0)])))
    )
    assert {"id": "a", "calls": 3, "reminders": [ALARM], "clock": [3]}.items() <= first.items()
    assert (first["spin_calls"], first["spin_minutes"]) == (3, 6)
    assert (second["id"], second["calls"], second["reminders"]) == ("b", 0, [])


def test_the_table_is_worst_first_and_keeps_escapes_out_of_the_terminal(user):
    runs = [trace("calm", 1), trace("\x1b]0;x\x07[bold]stuck\x1b[2J", 9)]
    text = user.cli("replay", saved(user, json_lines(runs))).stdout
    assert re.search(
        r"\[bold\]stuck +Silent +9 +would have: exact-repeat ×\d +9 calls, 18.0 min"
        r" +Fix the build *\n *calm",
        text,
    )
    assert "Total: 2 session(s), 10 calls, 20.0 min. Spinning: 9 calls, 18.0 min." in text
    assert not set(text) & {"\x1b", "\x07"}


def test_html_never_replaces_a_log(user):
    log = saved(user, json_lines([trace()]))
    assert "will not replace" in user.cli("replay", "--html", log, status=2).stderr
    assert (user.project / log).read_bytes() == json_lines([trace()])
    assert (
        "report.html: No such file"
        in user.cli("replay", log, "--html", "no/report.html", status=1).stderr
    )


def test_set_tries_other_thresholds(user):
    file = saved(user, json_lines([trace()]))
    assert (
        user.cli_json("replay", file, "--set", "repeatCmdCount=2")[0]["reminders"][0]["call"] == 2
    )
    assert "repeat_window?" in user.cli("replay", file, "--set", "window=2", status=2).stderr
    assert "KEY=VALUE" in user.cli("replay", file, "--set", "window", status=2).stderr


def test_tonights_settings_do_not_judge_past_sessions(user):
    edited = run("edited", prompt(0), *good_work(1, 2), {"type": "stop", "t": 9})
    log = saved(user, json_lines([trace(times=30), edited]))
    by_day = user.cli_json("replay", log)
    user.configure(night=True, budget_calls=1, check="make")
    assert user.cli_json("replay", log) == by_day
    spun, unchecked = user.cli_json("replay", log, "--set", "night=true", "--set", "check=make")
    assert (len(spun["brake"]), unchecked["ending"]) == (1, "unverified")


def test_a_bad_file_or_run_is_named_and_does_not_stop_the_rest(user):
    files = [
        "gone.jsonl",
        saved(user, b"prose\n", "prose.jsonl"),
        saved(user, b"SQLite format 3\0 and no more", "bad.sqlite"),
        saved(user, json_lines([{"id": "x", "events": [{"type": "call", "t": "soon"}]}, trace()])),
    ]
    done = user.cli("replay", "--json", *files, status=1)
    assert json.loads(done.stdout)["reminders"] == [ALARM]
    assert [name for name in files if name not in done.stderr] == []
    assert "line 1: ValueError: events.0.t" in done.stderr


@pytest.mark.parametrize(
    "pack",
    [json_lines, zstd_frames, lambda records: gzip.compress(json_lines(records), 0)],
    ids=["plain", "zstd", "gzip"],
)
def test_a_log_that_is_cut_off_is_read_as_far_as_it_goes(user, pack):
    done = user.cli("replay", "--json", saved(user, pack(dsh_records(4))[:-20]))
    assert (json.loads(done.stdout)["calls"], json.loads(done.stdout)["reminders"]) == (3, [ALARM])
    assert "cut off" in done.stderr


def test_a_line_over_the_limit_is_skipped_by_name(user):
    records = dsh_records(3, lambda index: "x" * (LOGS.line_bytes if index == 1 else 1))
    done = user.cli("replay", "--json", saved(user, zstd_frames(records)))
    assert json.loads(done.stdout)["calls"] == 2
    assert "line 8: longer than" in done.stderr


def test_zcodes_store_is_found_and_left_as_it_is(user):
    state = {"status": "completed", "input": {"command": "make"}, "output": "Exit code 2\nno rule"}
    failure = ({"role": "assistant"}, [{"type": "tool", "tool": "Bash", "state": state}])
    store = zcode_store(
        user.home / ".zcode" / "cli" / "db" / "db.sqlite",
        [
            ({"role": "user"}, [{"type": "text", "text": "Fix the build"}]),
            failure,
            ({"role": "user", "synthetic": True}, [{"type": "text", "text": "A host's nudge"}]),
            ({"role": "user"}, [{"type": "text", "text": "Run custom command /lookup-status.\n"}]),
            ({"role": "assistant"}, [{"no": "type"}]),
            failure,
            failure,
            (
                {"role": "assistant", "finish": "stop", "modelID": "glm"},
                [{"type": "reasoning", "text": "Hm"}],
            ),
        ],
    )
    before = store.read_bytes()
    done = user.cli("replay", "--json")
    session = json.loads(done.stdout)
    assert (session["id"], session["reminders"], session["stalls"]) == (
        "sess_1",
        [ALARM],
        {"glm": 1},
    )
    assert "message 5 was skipped" in done.stderr
    assert (store.read_bytes(), list(store.parent.iterdir())) == (before, [store])


def test_no_history_is_an_error_that_says_where_it_looked(user):
    assert ".claude" in user.cli("replay", status=1).stderr


def live_reminders(model, calls_before):
    """[call, trigger] for each reminder, from the requests in which they first appear."""
    found = []
    for calls, request in zip(calls_before, model.requests, strict=False):
        found += [[calls, kind] for kind in kinds(request)[len(found) :]]
    return [each for each in found if each[1] != "continue"]


def replayed_reminders(session):
    return [[each["call"], each["trigger"]] for each in session["reminders"]]


@pytest.mark.parametrize("compression", ["zstd", "none"])
def test_a_real_dsh_log_replays_to_the_reminders_that_were_given(dsh, model, compression):
    dsh.install().configure(llm_review=False)
    root = str(dsh.home / ".dsh" / "sessions")
    dsh.patch(
        "headless",
        {"id": "session-persistence-jsonl", "config": {"root": root, "compression": compression}},
    )
    script = [
        batch(*(call("read", file_path=name) for name in "abc")),
        call("write", file_path="a.txt", content="x"),
        *(bash(f"echo bad >&2; exit 3 # {word}") for word in "abc"),
        *(bash("echo $RANDOM$RANDOM | cut -c-7") for _ in range(6)),
        *[call("write", file_path="a.txt", content="x"), call("read", file_path="a.txt")] * 3,
        Reply(reasoning="Hm"),
    ]
    model.script(*script)
    dsh.headless()
    [session] = dsh.cli_json("replay")
    live = live_reminders(model, [0, *range(3, len(script) + 3)])
    assert {trigger for _, trigger in live} >= {"similar-repeat", "exact-repeat", "short-cycle"}
    assert replayed_reminders(session) == live
    assert session["stalls"] == {"deepseek-flash": 1}
    assert session["tokens"] == 15 * len(model.requests)


def test_a_real_claude_code_log_replays_to_the_reminders_that_were_given(tmp_path, model):
    claude = Claude(tmp_path, model)
    file = str(claude.project / "a.txt")
    script = [
        call("Write", file_path=file, content="x"),
        *(call("Bash", command=f"cat gone # {word}") for word in "abc"),
        *(call("Bash", command="echo $RANDOM$RANDOM | cut -c-7") for _ in range(6)),
        *[call("Read", file_path=file), call("Bash", command="grep zzz a.txt")] * 4,
        *[call("Edit", file_path=file, old_string="zzz", new_string="y")] * 3,
    ]
    model.script(*script)
    claude.ask()
    [session] = claude.cli_json("replay")
    live = live_reminders(model, range(len(script) + 1))
    assert len(live) >= 3
    assert replayed_reminders(session) == live
    assert session["tokens"] == 15 * len(model.requests)
    assert session["calls"] == claude.cli_json("status", session["id"])[0]["calls"]


def test_a_budget_counts_a_transcript_as_the_report_does(user):
    log, kept, usage = Transcript().user(0, "Fix it"), {}, {"input_tokens": 7, "output_tokens": 3}
    file = log.fails(2, usage=usage).fails(4, usage=usage).save(user.project)
    assert unread_tokens(kept, str(file), 0) == 20
    log.rows += [{**row, "uuid": f"again {row['uuid']}"} for row in log.rows]
    whole = (
        log.says(6, usage={**usage, "cache_read_input_tokens": 900}).save(user.project).read_bytes()
    )
    file.write_bytes(whole[:-9])
    assert unread_tokens(kept, str(file), 0) == 0
    file.write_bytes(whole)
    assert (unread_tokens(kept, str(file), 0), user.cli_json("replay", file)[0]["tokens"]) == (
        10,
        30,
    )


def test_a_real_fork_of_a_claude_code_session_counts_only_its_own_work(tmp_path, model):
    claude = Claude(tmp_path, model)
    model.script(*[call("Bash", command="cat gone")] * 3)
    first = json.loads(claude.ask("Fix it", "--output-format", "json", plugin=None))["session_id"]
    model.script(call("Bash", command="ls"))
    claude.ask("/goal Make it run", "--resume", first, "--fork-session", plugin=None)
    parent, fork = claude.cli_json("replay")
    assert (parent["id"], parent["calls"], parent["spin_calls"]) == (first, 3, 3)
    assert (fork["calls"], fork["spin_calls"], fork["task"]) == (1, 0, "Make it run")
    assert (parent["tokens"], fork["tokens"]) == (4 * 15, 2 * 15)
    assert parent["turns"] == fork["turns"] == {"scripted": 1}


_WHEN = {"timestamp": "2027-01-01T00:00:00Z"}
_USE = {"type": "tool_use", "id": "1", "name": "Bash", "input": {"command": "ls"}}
_RESULT = {"type": "tool_result", "tool_use_id": "1", "content": "x"}
SOUND_LOGS = [
    [trace()],
    list(dsh_records(2)),
    [
        {"type": "user", **_WHEN, "message": {"content": "Go"}},
        {"type": "assistant", **_WHEN, "message": {"id": "m", "model": "x", "content": [_USE]}},
        {
            "type": "user",
            **_WHEN,
            "message": {"content": [_RESULT]},
            "toolUseResult": {"stdout": "x"},
        },
    ],
]


@given(st.sampled_from(SOUND_LOGS), st.data())
def test_no_damage_to_a_record_crashes_a_reader(log, data):
    log = json.loads(json.dumps([log[0], *log]))
    holder, key = log, data.draw(st.integers(1, len(log) - 1))
    while isinstance(holder[key], (dict, list)) and holder[key] and data.draw(st.integers(0, 4)):
        holder = holder[key]
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
    holder[key] = data.draw(json_values)
    sessions = []
    with tempfile.TemporaryDirectory() as folder, suppress(SkippedRunsError):
        path = Path(folder) / "log.jsonl"
        path.write_bytes(json_lines(log))
        for recording in Sources(lambda _: None).recordings(path):
            sessions.append(replay(recording, Options(settings_with())).view())
    assert sessions
