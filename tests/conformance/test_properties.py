"""Generated input, with each engine as the other's oracle."""

import json
from itertools import permutations

import pytest
from ai_look_up.engine.policy.spins import new_spin
from ai_look_up.engine.state import new_state
from ai_look_up.engine.triggers.finding import finding
from ai_look_up.engine.wording.reminders import reminder_text, subject_without_call
from ai_look_up.spec_data import DSH_TOOLS, MEMORY, RESULTS, SCORE
from hypothesis import example, given
from hypothesis import strategies as st

from . import strategies
from .scenario import engine_event, timed_steps
from .twins import settings_with


@given(strategies.commands)
def test_commands(twins, line):
    twins.call("engine.signals.shell.split_command", line)
    twins.call("engine.text.quoting.masked", f"curl --password {line}")
    twins.call("engine.text.quoting.masked", f"curl {line}")
    assert twins.call("engine.signals.command.analyse_command", line)["role"]


@given(strategies.texts, st.integers(1, 40))
def test_excerpts_are_short_and_inert(twins, text, size):
    quoted = twins.call("engine.text.quoting.quote", text + "\udc00", size)[1:-1]
    assert len(quoted) <= size
    assert not set(quoted) & set("“”\n\r\x1b\x00\u2028")


@given(strategies.texts)
def test_results(twins, output):
    text = twins.call("engine.signals.results.stable_text", output)
    twins.call("engine.signals.results.error_signature", text)
    twins.call("engine.signals.results.error_line", {"kind": "shell"}, output)
    twins.call("engine.signals.results.shows_failure", text)
    lines = twins.call("engine.signals.results.sample_lines", text)
    assert len(lines) <= RESULTS.sampled_lines


@given(
    st.sampled_from(["bash", "edit", "str_replace_editor", "constructor"]), strategies.json_values
)
def test_arguments(twins, tool, arguments):
    call = twins.call("engine.signals.calls.describe_call", DSH_TOOLS, tool, arguments, 0)
    assert call["tool"] == tool


@example(values={"notify_command": "\ud83d"})
@given(st.dictionaries(strategies.setting_names, strategies.setting_values, max_size=5))
def test_any_settings_resolve_to_valid_ones(twins, values):
    layers = [{"name": "user", "origin": "file", "values": values, "fault": None}]
    resolved = twins.call("settings.layers.resolve", layers, {})
    # "?" stands for an address that is in doubt, and is no value that a user can give.
    values = {key: value for key, value in resolved["values"].items() if value not in ("", "?")}
    assert settings_with(**values).items() >= values.items()


@given(st.sampled_from(["set ", "unset ", "", "set --user "]), strategies.texts)
def test_config_lines(twins, start, rest):
    change = twins.call("settings.editor.parse_change", start + rest)
    assert change is None or change["action"] in ("show", "set", "unset")


@given(strategies.texts)
def test_any_id_is_a_plain_file_name(twins, identifier):
    assert not set(twins.call("storage.formats.safe_name", identifier)) & set("./\\:\0")


@given(strategies.sessions(), strategies.settings)
def test_sessions(twins, session, settings):
    events = [event for step in timed_steps(session) if (event := engine_event(step))]
    for step in twins.run(events, settings_with(**settings))["steps"]:
        for effect in step["effects"]:
            assert len(effect.get("text", "")) < 900


@pytest.mark.parametrize("extra", [-1, 0, 1, 5000])
@pytest.mark.parametrize("letter", ["a", "😀"])
def test_long_results_are_cut_alike(twins, letter, extra):
    output = letter * (2 * RESULTS.chars + extra)
    assert (twins.call("engine.signals.results.bounded", output) == output) == (extra <= 0)


def test_a_change_in_the_middle_of_a_huge_result_is_seen(twins):
    steps = [{"run": "dump", "out": "a\n" * 30_000 + "{n}" + "b\n" * 30_000, "times": 3}]
    ran = twins.run([engine_event(step) for step in timed_steps({"steps": steps})], settings_with())
    assert ran["steps"][-1]["effects"][0]["level"] == "check-in"


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("trigger", ["make {long}", "python p{n}.py {long}", "{w} {long}"])
def test_the_longest_messages_stay_under_900_characters(twins, language, trigger):
    long = "word " * 900
    failure = {
        "run": trigger.replace("{long}", long),
        "exit": 1,
        "out": f"permission denied {long}",
    }
    verdict = {"answer": {"verdict": "drifting", "reason": long, "suggestion": long}}
    steps = [
        {**failure, "times": 3},
        {"run": "x", "out": "{n}", "times": 3},
        verdict,
        {**failure, "times": 9},
    ]
    steps[1:1] = [verdict]
    events = [engine_event(step) for step in timed_steps({"goal": long, "steps": steps})]
    ran = twins.run(
        events, settings_with(language=language, llm_review=True, escalate_after_reminders=9)
    )
    sizes = [len(effect.get("text", "")) for step in ran["steps"] for effect in step["effects"]]
    assert 400 < max(sizes) < 900


@pytest.mark.parametrize("alarms", [1, 12])
def test_so_does_the_score_with_any_two_reasons(alarms):
    state, settings, long = new_state(0), settings_with(escalate_after_reminders=99), "word " * 900
    state["goal"].update(earlier=[long, long], latest=long)
    state["times"]["now"] = 999 * 60_000
    subject = {**subject_without_call("no-progress", long), "advice": "advice.denied"}
    spin = {**new_spin(1, "no-progress", 1, 0), "alarms": alarms, "level": alarms, "calls": 999}
    for kinds in permutations(SCORE.worth_saying, 2):
        reasons = [{"kind": kind, "count": 999, "window": 999} for kind in kinds]
        found = {**finding(999), "trigger": "no-progress", "reasons": reasons}
        assert len(reminder_text(state, found, subject, spin, settings)) < 900, kinds


def test_state_is_bounded(twins):
    lines = "".join(f"{{w}} 行 {index}😀\n" for index in range(400))
    round_ = [
        {"write": "{w}.py", "content": "{w}" + "😀" * 400},
        {"run": "{w} &", "background": "job-{n}"},
        {"run": "😀" * 400, "exit": 1, "out": "😀" * 400, "times": 3},
        {"answer": {"verdict": "stuck", "reason": "😀" * 300, "suggestion": "😀" * 300}},
        {"read": "😀" * 400, "out": lines},
    ]
    session = {"goal": "😀" * 2000, "steps": [{"times": 60, "steps": round_}]}
    settings = settings_with(llm_review=True, max_reminders=1000, max_reviews=1000)
    state = twins.run([engine_event(step) for step in timed_steps(session)], settings)["state"]
    assert len(state["stretch"]["memory"]["lines"]) == MEMORY.lines
    assert len(json.dumps(state, separators=(",", ":"), ensure_ascii=False).encode()) < 140_000
