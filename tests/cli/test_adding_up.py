"""Over generated histories: parts sum to the whole, and nothing loses more time than it lasted."""

from collections import Counter

from ai_look_up.engine.signals.calls import describe_call
from ai_look_up.history.readers.recording import Recording
from ai_look_up.history.run import Options, replay
from ai_look_up.spec_data import COMMON_TOOLS, PAGE
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ..conformance.twins import settings_with
from ..support.logs import T

KINDS = ["make"] * 6 + ["pytest"] * 2 + ["mend", "edit", "agent", "say", "stop", "prompt"]
STEPS = st.lists(
    st.tuples(
        st.sampled_from(KINDS),
        st.sampled_from([0, 1, 20, 700, 3000, 5 * 3600]),
        st.integers(0, 900),
        st.integers(1, 6),
    ),
    max_size=20,
)
SETTINGS = settings_with(stop_after_calls=2, escalate_after_reminders=2)
COSTS = ("calls", "ms", "tokens")


def _event(kind, t):
    if kind in ("say", "stop", "prompt"):
        return {"type": kind, "t": t, "text": "I will now make sure that the build really works."}
    tool, given = {
        "edit": ("Write", {"file_path": f"f{t}.py", "content": "x"}),
        "agent": ("Agent", {"prompt": "Look"}),
    }.get(kind, ("Bash", {"command": kind.replace("mend", "make")}))
    fails = kind in ("make", "pytest")
    output = f"error: no {kind}" if fails else "ok"
    return {**describe_call(COMMON_TOOLS, tool, given, t), "failed": fails, "output": output}


def replayed(steps, since=0):
    t, items = T, [_event("prompt", T)]
    for kind, seconds, tokens, times in steps:
        for _ in range(times):
            items.append({"type": "usage", "t": t, "tokens": tokens, "cached": 0})
            t += seconds * 1000
            items.append(_event(kind, t))
    return replay(Recording("a", "trace", iter(items)), Options(SETTINGS, since)).figures()


def summed(periods, start=0):
    return sum((Counter(amounts) for begins, amounts in periods if begins >= start), Counter())


@settings(max_examples=60)
@example([("say", 1, 0, 4)], 1)
@given(STEPS, st.integers(0, 4 * 3600_000))
def test_rows_sum_to_totals_and_nothing_loses_more_than_it_lasted(steps, cut):
    session = replayed(steps, T + cut if cut else 0)
    total, spins = summed(session["periods"]), session["spins"]
    for name in COSTS:
        assert sum(summed(it["periods"])[name] for it in spins) == total[f"spin_{name}"]
        for _, amounts in session["periods"]:
            assert amounts.get(f"spin_{name}", 0) <= amounts.get(name, 0)
            assert amounts.get(f"stopped_{name}", 0) <= amounts.get(name, 0)
    assert (total["spin_calls"], total["spins"]) == (session["spin_calls"], len(spins))
    assert sum(it["alarms"] for it in spins) == session["alarms"]
    assert bool(session["brake"]) or not total["stopped_calls"]
    for each in [session, *spins]:
        assert each["seconds"] <= each["ended"] - each["began"] + 0.001


@settings(max_examples=60)
@given(STEPS, st.integers(1, 16))
def test_a_later_period_is_the_same_by_since_as_by_the_pages_dates(steps, periods):
    since = T + periods * PAGE.period_ms
    by_dates = summed(replayed(steps)["periods"], since // 1000)
    by_since = summed(replayed(steps, since)["periods"])
    for name in [*COSTS, "spin_calls", "spin_ms", "spin_tokens", "stopped_calls", "alarms"]:
        assert by_since[name] == by_dates[name], name
