"""What makes a command a check, and how test runners sum up a run."""

from .base import Pattern, Table, words

_NEXT = r"(?=\n|(?![\s\S]))"
_OUTCOME = r"\d{1,7} (?:pass|fail|errors? in |skipped|todo|xfailed)"


class Checks(Table):
    test_word: Pattern = (
        r"(?:[\w-]*[_-]|py|vi|c|nex|unit)?tests?(?:[_:.-][\w:.-]*)?"
        r"|jest|mocha|rspec|tox|nox|phpunit|mvnw?"
    )
    """A command runs tests if one of its first words is this, or if it prints a summary of them."""
    builders: list[str] = words("build compile make check typecheck tsc mypy gcc javac")
    linters: list[str] = words("lint fmt format ruff biome clean")
    """With one of these words it is no check, as in `ruff check`."""
    name_takers: list[str] = words("git gh mkdir rmdir touch chmod")
    """What follows these is a name, as in `mkdir build`."""
    keywords: list[str] = words("if elif while until ! then else do")
    """After these, as on its own, `test` is the shell's."""
    incidental: Pattern = (
        r"\n(?:--(?:ignore|deselect|exclude|skip|testPathIgnore)[\w-]*(?:=|\n(?!-))[^\n]*"
        r"|-skip[=\n][^\n]*|-[km]\nnot [^\n]*|-D(?:skip|maven\.test\.skip|test=!)[^\n]*"
        r"|--?(?:[qvxs]{1,4}|verbose|quiet|silent|tb=\w+|count=1|no-header|passWithNoTests|)"
        rf"){_NEXT}"
    )
    """Among a command's words, each on a line, those that leave tests out or change the display.
    Without them it is the same check. Words that pick tests make it another."""
    remembered: int = 10
    """So many checks that have failed are remembered."""
    hints: list[str] = [" pass", "\nRan ", "Tests run: ", "--- PASS"]
    """Only with one of these is the output of any other command searched for a summary."""
    chars: int = 50_000
    """A summary is looked for in so much at each end of the output."""
    summary: Pattern = (
        rf"\n[= ]{{0,200}}{_OUTCOME}[^\n]*"  # pytest, and others with a line for each count
        rf"|\bTests:? {{1,20}}{_OUTCOME}[^\n]*"  # jest, vitest
        r"|\ntest result: [^\n]*"  # cargo
        r"|\nRan \d{1,7} tests? in [^\n]*\n{1,3}(?:OK|FAILED|NO TESTS)[^\n]*"  # unittest
        rf"|Tests run: \d{{1,7}}, Failures: \d{{1,7}}, Errors: \d{{1,7}}[, \w]*: \d{{1,7}}{_NEXT}"
        r"|\n--- (?:PASS|FAIL|SKIP): "  # go, which has a line for each test and no total
        r"|no tests ran|No test(?:s| files) found|Tests are skipped"
    )
    partial_summary: Pattern = r"\n(?:test result|---)"
    """Such a runner prints many, so behind a pipe some may be missing."""
    failed: Pattern = r"\d{1,7} (?:fail|error)|(?<!expected )(?:failures|errors)[=:] ?\d+|--- fail"
    passed: Pattern = r"\d{1,7} pass|--- pass"
    skipped: Pattern = r"\d{1,7} (?:skipped|ignored)|skipped[=:] ?\d{1,7}|--- skip"
    errors: Pattern = r"\d{1,7} error"
    """pytest counts an error in a teardown beside its test, so these are not tests that ran."""
    total: Pattern = r"(?:\nran|tests run:) \d{1,7}"
    """These find the counts in a lower-cased summary. One with no number counts 1."""
    failed_test: Pattern = (
        r"\n(?:(?:FAILED|ERROR) ([\w./\\-]{1,200}\.py(?:::[\w:]{1,200})?)"  # pytest
        r"|(?:FAIL|ERROR): (\w{1,200}) \("  # unittest
        r"| {0,4}(?:● (?!Console)|FAIL  |\(fail\) )([^\n\[]{1,300})"  # jest, vitest, bun
        r"|--- FAIL: ([^ \n]{1,200})|---- ([^ \n]{1,200}) stdout"  # go, cargo
        r"|\[ERROR\]   ([\w.]{1,200})[: ])"  # Maven
    )
    suite_path: Pattern = r"[^\n]*(?:::| > | › )"
    """What stands before a test's own name."""
    names: int = 3
    failed_suite: Pattern = r"\nFAIL\t|BUILD FAIL|Test (?:Suites:|Files) {1,20}\d{1,7} failed"
    """Behind a pipe, it shows that a run failed although no test did."""
    failed_build: Pattern = r"\berror [A-Z]{1,4}\d{3,5}:|make: \*\*\*|ELIFECYCLE|\nFAIL\b"
    """And this, beside the usual signs of an error, that a check with no summary did."""
