"""Text on which Python and JS are likely to part ways."""

from ai_look_up.spec.triggers import SWITCHABLE
from ai_look_up.spec_data import DEFAULTS, WORDS
from hypothesis import strategies as st

_AWKWARD = [
    *[
        "\r\n",
        "\n",
        " ",
        "\t",
        "\x00",
        "\x1b[31m",
        "\x85",
        "\xa0",
        "\u2028",
        "\ufeff",
        "\u3000",
        "İ",
        "ſ",
        "K",
        "ß",
        "٣",
        "１",
        "错误",
        "失败",
        "继续",
        "😀",
        "👨\u200d👩\u200d👧",
    ],
    *[
        "'",
        '"',
        "\\",
        "\\\\",
        ";",
        "&&",
        "||",
        "&",
        "(",
        ")",
        "<",
        ">",
        ">>",
        "2>&1",
        "<<E",
        "<<-'E'",
        "<<<",
        "#",
        "$(",
        "`",
        "=",
        "$1",
        "{x}",
        "</",
        "”",
        "|",
        ".py",
        ".log",
    ],
    *[
        "0",
        "12",
        "1.5s",
        "10:20:30",
        "2026-01-02",
        "0xdeadbeef",
        "deadbeef01",
        "tmpab_c",
        "3:",
        "token=",
        "sk-",
        "://a:b@",
        "E",
    ],
    "2 failed",
    "\nE\n",
    "__proto__",
    "constructor",
]
_KNOWN = sorted(
    {word for words in vars(WORDS).values() if isinstance(words, list) for word in words}
)

texts = st.lists(
    st.one_of(
        st.sampled_from(_AWKWARD), st.sampled_from(_KNOWN), st.just(" "), st.text(max_size=4)
    ),
    max_size=24,
).map("".join)

_words = st.one_of(
    st.sampled_from(_KNOWN),
    st.sampled_from(_AWKWARD),
    st.sampled_from(
        ["p2.py", "./_x3.sh", "C:\\a\\Python3.exe", "-i", "-m", "-c", "A=1", "/tmp/a", "a.py"]
    ),
    st.sampled_from(["|", "&&", ";", ">", "\n"]),
)
commands = st.one_of(texts, st.lists(_words, max_size=12).map(" ".join))

json_values = st.recursive(
    st.one_of(
        st.none(),
        st.booleans(),
        st.integers(),
        st.floats(allow_nan=False, allow_infinity=False),
        texts,
        st.just("\ud83d"),
    ),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)

setting_names = st.one_of(st.sampled_from([*DEFAULTS, "repeatWindow", "LANGUAGE"]), texts)
setting_values = st.one_of(
    json_values, st.sampled_from(["3", " 4.0", "1e1", "Off", "zh", "reread,", 7])
)

settings = st.fixed_dictionaries(
    {},
    optional={
        "language": st.just("zh"),
        "evidence": st.booleans(),
        "llm_review": st.booleans(),
        "deliver_review": st.booleans(),
        "drift_check": st.booleans(),
        "repeat_cmd_count": st.integers(2, 4),
        "call_nudge_interval": st.integers(2, 9),
        "escalate_after_reminders": st.integers(1, 3),
        "cooldown_sec": st.sampled_from([0, 0.5]),
        "long_run_minutes": st.sampled_from([0.3, 5]),
        "disabled_triggers": st.lists(st.sampled_from(SWITCHABLE), max_size=4),
    },
)

_paths = st.sampled_from(["a.py", "_p1.py", "库/😀.txt", "job-1.output"])
_versions = st.sampled_from(["", "a", "b"])
_failure = {"error": texts.filter(bool)}
_todo = st.fixed_dictionaries(
    {},
    optional={
        "content": texts,
        "subject": texts,
        "taskId": json_values,
        "status": st.sampled_from(WORDS.todo_states) | json_values,
    },
)
_todo_input = _todo | st.fixed_dictionaries({"todos": st.lists(_todo | json_values, max_size=3)})
_steps = st.one_of(
    st.fixed_dictionaries(
        {"run": commands, "out": texts, "exit": st.sampled_from([0, 0, 1, 2, 124])}
    ),
    st.fixed_dictionaries(
        {"run": st.sampled_from(["make", "sleep 1", "x &"]), "out": texts},
        optional={"background": st.just("job-1"), "batch": st.just(1), "touched": st.just("a")},
    ),
    st.fixed_dictionaries({"read": _paths, "out": texts}, optional=_failure),
    st.fixed_dictionaries({"edit": _paths, "old": _versions, "new": _versions}, optional=_failure),
    st.fixed_dictionaries({"write": _paths, "content": _versions}),
    st.fixed_dictionaries(
        {"poll": st.just("job-1"), "status": st.sampled_from(["running", "failed"])}
    ),
    st.fixed_dictionaries(
        {"tool": st.sampled_from(["TodoWrite", "TaskCreate", "TaskUpdate"]), "input": _todo_input}
    ),
    st.fixed_dictionaries({"prompt": texts}),
    st.fixed_dictionaries(
        {"event": st.sampled_from(["stop", "compaction", "self-review", "resume", "exhausted"])}
    ),
    st.fixed_dictionaries(
        {"event": st.sampled_from(["cancel", "dismiss", "asking", "answered", "busy", "quiet"])}
    ),
    st.fixed_dictionaries({"say": texts}),
    st.fixed_dictionaries({"goal": texts}),
    st.fixed_dictionaries(
        {
            "answer": st.fixed_dictionaries(
                {
                    "verdict": st.sampled_from(WORDS.verdicts),
                    "reason": texts,
                    "suggestion": texts,
                }
            )
        }
    ),
)


@st.composite
def sessions(draw):
    """A few steps, drawn again and again, so that triggers do fire."""
    pool = st.sampled_from(draw(st.lists(_steps, min_size=1, max_size=6)))
    gaps = st.sampled_from([1, 1, 1, 0, 400, 1600, -50, 9000])
    pairs = draw(st.lists(st.tuples(pool, gaps), min_size=8, max_size=40))
    return {"goal": draw(texts), "steps": [{**step, "after": gap} for step, gap in pairs]}
