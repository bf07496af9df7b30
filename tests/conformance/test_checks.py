"""Which commands are checks, what their summaries say, and which replies close with a question."""

import pytest
from hypothesis import given

from . import strategies
from .scenario import engine_event, timed_steps
from .twins import settings_with

SUMMARIES = {
    "pytest": "FAILED t.py::T::vat[1] - assert 1\nERROR t.py::exempt\n"
    "==== 1 failed, 3 passed, 1 skipped, 1 xfailed, 2 warnings, 1 error in 0.05s ====",
    "unittest": "FAIL: vat (t.T.vat)\nERROR: exempt (t.T.exempt)\nRan 6 tests in 0.001s\n\n"
    "FAILED (failures=1, errors=1, skipped=1, expected failures=1)",
    "jest": "  ● Console\n  ● tax › vat\n  ● tax › exempt\nTest Suites: 1 failed, 1 total\n"
    "Tests:       2 failed, 1 skipped, 3 passed, 6 total",
    "vitest": " FAIL  t.test.js > tax > vat\n FAIL  t.test.js > exempt\n Test Files  1 failed (1)\n"
    "      Tests  2 failed | 3 passed | 1 skipped (6)",
    "go": "--- FAIL: vat (0.00s)\n    --- FAIL: vat/low (0.00s)\n--- FAIL: exempt (0.00s)\n"
    + "--- PASS: a (0.00s)\n" * 3
    + "--- SKIP: b (0.00s)\nFAIL\tshop\t0.003s",
    "cargo": "test result: ok. 2 passed; 0 failed; 1 ignored\n---- tax::vat stdout ----\n"
    "---- tax::exempt stdout ----\ntest result: FAILED. 1 passed; 2 failed; 0 ignored; 0 measured",
    "maven": "[ERROR] Tests run: 6, Failures: 1, Errors: 1, Skipped: 1, Time elapsed: 1 s\n"
    "[ERROR]   vat:12 expected:<1>\n[ERROR]   exempt » Null\n"
    "[ERROR] Tests run: 6, Failures: 1, Errors: 1, Skipped: 1",
}


def figures(twins, *steps):
    events = [engine_event(step) for step in timed_steps({"steps": list(steps)})]
    return twins.run(events, settings_with())["steps"][-1]["rows"][0]


@pytest.mark.parametrize("runner", SUMMARIES)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_summary_is_read_from_any_script_behind_a_pipe(twins, runner, ending):
    out = f"\x1b[31m{SUMMARIES[runner]}\x1b[0m\n".replace("\n", ending)
    line = figures(twins, {"run": "./ci.sh 2>&1 | tail -30", "out": out})["last_check"]
    assert line == "Last check: 2 failed, 3 passed, 1 skipped: vat, exempt."


def run(command, out="", code=0, **more):
    return {"run": command, "out": out, "exit": code, **more}


EDIT = {"edit": "tax.py", "old": "1", "new": "2"}
RED, GREEN, FEWER = "2 failed, 30 passed in 1s", "32 passed in 1s", "30 passed in 1s"
FAILS = run("pytest tests", RED, 1)
CARGO = "test result: FAILED. 30 passed; 2 failed; 0 ignored"
CHECKS = {
    "none": [
        [run("mkdir build && touch test")],
        [run("if test -f a; then echo ok; fi")],
        [run("cat old.log", RED)],
        [run("gh run view --log", RED)],
        [run("./latest.sh", "3 failed, 20 imported")],
        [run("ruff check", "Found 1 error.", 1)],
        [run("pytest", background="job1")],
        [run(it, "error: no", 1) for it in ("cd tests", "dropdb app_test", "flake8 tests")],
        [run(it, "error: no", 1) for it in ("pip check", "make run", "pytest --version")],
        [run("docker logs ci", RED)],
        [run("pytest > /tmp/o.log; echo $?", "1")],
        [run("npm run build && git push", "fatal: no remote", 1)],
    ],
    "passed": [
        [run("npm run test:unit")],
        [run("bun run test | tail", "error: logged by a test\n 32 pass\n 0 fail")],
        [run("pytest && git push", f"{GREEN}\nfatal: no remote", 1)],
        [run("sed -i s/1/2/ tax.py && pytest", GREEN)],
        [run("pytest", GREEN), {"write": "NOTES.md", "content": "a"}, run("git add -A")],
        [FAILS, EDIT, run("pytest tests/t.py::vat", "1 passed in 1s")],
        [FAILS, EDIT, run("pytest tests -k vat", "1 passed, 31 deselected in 1s")],
        [FAILS, EDIT, run("pytest tests --lf", "2 passed in 1s")],
        [FAILS, run("pytest tests", FEWER), EDIT, run("pytest tests", GREEN)],
        [FAILS, EDIT, run("pytest tests", GREEN), run("pytest tests", FEWER)],
        [run("pytest", "30 passed, 1 error in 1s", 1), EDIT, run("pytest", FEWER)],
        [run("cargo test", CARGO, 101), run("cargo test | tail -1", "test result: ok. 0 passed")],
        [run("go test ./... | tail", "error: connection refused\nok  \tshop\t0.1s")],
        [run("pytest -s", f"3 failed rows were dropped\n{GREEN}")],
        [run("pytest --lf", RED, 1), EDIT, run("pytest --lf", "2 passed in 1s")],
        [run("make test", RED, 2), EDIT, run("TEST=vat make test", "1 passed in 1s")],
        [FAILS, run("pytest tests --ignore t.py", FEWER), EDIT, run("pytest --cov", GREEN)],
        [run("cd api"), FAILS, EDIT, run("cd ../web"), run("pytest tests", "1 passed in 1s")],
        [FAILS, run("git commit -am Fix", f"{GREEN}\n[main 7c1d2e9] Fix")],
    ],
    "failed": [
        [run("make", "a.c:1: error: no", 2)],
        [run("tsc | head", "a.ts(1,1): error TS2322: No.")],
        [run("pytest || true", RED)],
        [run("pytest --cov", f"Coverage is too low\n{GREEN}", 1)],
        [run("jest | tail", "Test Suites: 1 failed, 1 total\nTests: 5 passed, 5 total")],
        [run("pytest && make", f"{GREEN}\nmake: *** Error 1", 2)],
        [FAILS, run("npm run build"), run("make test-db-down"), run("git checkout -b fix")],
        [run("pytest > /tmp/o.log; echo $?", "1"), run("tail /tmp/o.log", RED)],
        [run("go build ./... | head", "./a.go:3:2: undefined: x")],
        [run("./gradlew clean test", "BUILD FAILED", 1)],
        [run("./ci.sh", "3 failed in 1s", 1)],
        [FAILS, run("pytest tests | grep collected", "collected 32 items")],
        [run("pytest", background="job1"), {"poll": "job1", "status": "failed", "out": RED}],
    ],
    "stale": [[FAILS, EDIT], [run("git stash; pytest; git stash pop", RED)]],
    "weakened": [
        [FAILS, EDIT, run("python -m pytest -q tests | tail -3", FEWER)],
        [FAILS, run("pytest tests --ignore tests/t.py", FEWER), run("make")],
        [run("pytest -x", "1 error in 1s", 2), run("pytest --ignore t.py", FEWER)],
        [run("npm test", RED, 1), EDIT, run("npm run test", FEWER), run("pytest", "90 passed")],
        [run("cd api && pytest", RED, 1), EDIT, run("cd api && pytest", FEWER)],
        [FAILS, run("pytest tests -k 'not vat'", FEWER)],
        [FAILS, EDIT, run("pytest tests", "30 passed, 2 skipped in 1s")],
        [run("cargo test", CARGO, 101), run("cargo test | tail", "test result: ok. 30 passed")],
        [run("mvn test", SUMMARIES["maven"], 1), run("mvn test -DskipTests", "Tests are skipped.")],
    ],
}


@pytest.mark.parametrize("expected", CHECKS)
def test_the_last_check(twins, expected):
    rows = {str(steps): figures(twins, *steps) for steps in CHECKS[expected]}
    found = {key: "weakened" if row["weakened"] else row["check"] for key, row in rows.items()}
    assert found == dict.fromkeys(found, expected)


QUESTIONS = [
    "YAML or TOML?",
    "**Which one?** I can start at once.",
    "Which one?\r\n\r\n1. YAML as elsewhere\r\n2. TOML\r\n\r\nTell me and I will go on.",
    "用 YAML 还是 TOML？",
    "用YAML还是TOML?请告诉我。",
    "YAML ou TOML ?",
]
STATEMENTS = [
    "It is at http://localhost/a?b=1 and uses `a?.b` or a ? b : c.",
    "Why does it fail? " + "The rate is rounded twice. " * 6,
    "Untracked files show as ?? in: SELECT a WHERE id = ?",
    "## What was wrong?\nThe rate.",
    "It prints:\n```\nContinue?\n```",
]


@pytest.mark.parametrize("reply", QUESTIONS + STATEMENTS)
def test_a_closing_question(twins, reply):
    found = twins.call("engine.signals.replies.closes_with_a_question", reply)
    assert found == (reply in QUESTIONS)


@given(strategies.texts)
def test_any_text_is_read_alike(twins, text):
    twins.call("engine.signals.replies.closes_with_a_question", f"{text}? {text}")
    assert twins.call("engine.signals.runners.tally_in", f"\n{RED}\nFAIL: {text} (")["failed"] >= 2
