"""What makes a command a check, and how test runners sum up a run."""

from .base import Pattern, Table, words

_NEXT = r"(?=\n|(?![\s\S]))"
_COUNT = r"\d{1,7} (?:pass(?:ed|ing)?|fail(?:ed|ing)?|skipped|todo)"


class Checks(Table):
    runners: list[str] = words("pytest vitest ctest unittest jest mocha rspec tox nox phpunit")
    test_script: Pattern = r"(?:[\w-]*[_-])?tests?(?:[_:.-][\w:.-]*)?"
    """Programs of these two kinds run tests. So does any other that prints a summary of them."""
    builders: list[str] = words(
        "build compile check typecheck assemble tsc mypy gcc g++ clang javac ninja msbuild"
    )
    """These are programs or tasks."""
    task_runners: list[str] = words(
        "npm pnpm yarn deno make just cargo go dotnet mvn mvnw gradle gradlew bazel swift mix rake"
        " nx turbo vite next ng playwright xcodebuild manage.py"
    )
    linters: list[str] = words(
        "lint typecheck check build test fmt format vet clippy eslint flake8"
    )
    linter_words: int = 3
    """With one of those among so many first words, as in `ruff check`, a command is a lint."""
    task_words: int = 6
    test_task: Pattern = r"(?:[\w-]*:)?(?:nex)?test(?:[:_-][\w:-]*)?"
    builds_any: list[str] = words("make mvn mvnw")
    chores: list[str] = words("clean run deploy lint fmt format start serve help")
    """Any task of a program in `builds_any` is a build, but for these."""
    idle_flags: list[str] = words("--version --help --collect-only --co --list --listTests")
    log_readers: list[str] = words("git gh curl wget logs")
    """With one of these first or second, a summary in the output is that of some other run."""
    keywords: list[str] = words("if elif while until ! then else do")
    """After these, as on its own, `test` is the shell's."""
    commit: str = "git commit"
    """It does not outdate the required check."""
    deletion: str = "git rm"
    """It does not outdate a check that has failed."""
    upkeep: Pattern = (
        r"git (?:add|pull|clone|switch|checkout -[bB])\b|[\w.-]{1,20} (?:install|add)\b"
    )
    """It writes files, but does none of the work."""
    exclusion: Pattern = (
        r"\n(?:--(?:ignore|deselect|exclude|skip|testPathIgnore)[\w-]*(?:=|\n(?!-))[^\n]*"
        r"|-skip[=\n][^\n]*|-[km]\nnot [^\n]*|-D(?:skip|maven\.test\.skip|test=!)[^\n]*)"
    )
    incidental: Pattern = (
        r"\n(?:run|\.|--?(?:[qvxs]{1,4}|r\w{1,4}|verbose|quiet|silent|tb[=\n]\w+|count=1|no-header"
        rf"|passWithNoTests|)){_NEXT}"
    )
    """Among a command's words, each on a line, these two find those that leave tests out or change
    nothing. Without them it is the same check. Words that pick tests make it another."""
    reruns: list[str] = words("--lf --last-failed --onlyFailures --onlyChanged --changed --sw")
    """With one of these, each run picks other tests, so their number proves nothing."""
    workdir: Pattern = r"(?:^|\n)workdir=([^\n]*)"
    """Among a shell call's arguments, the folder in which it runs."""
    trimmed_lines: int = 10
    """`head` and `tail` show so many unless they are given a number."""
    remembered: int = 10
    """So many checks that have failed are remembered."""
    hints: list[str] = [" pass", " fail", " error", " skipped", "\nRan ", "--- ", "o test", "Tests"]
    """Output with none of these has no summary, and spares a hook the patterns."""
    chars: int = 50_000
    """A summary is looked for in so much at each end of the output."""
    summary: Pattern = (
        r"\n[= ]{0,200}\d{1,7} (?:passed|failed|skipped|errors?)"  # pytest
        r"(?:, \d{1,7} [a-z ]{1,20}){0,9} in \d"
        rf"|\n {{0,8}}{_COUNT}(?:, {_COUNT}){{0,3}}(?: \([\w.]{{1,9}}\))?{_NEXT}"  # with no time
        rf"|\bTests:? {{1,20}}{_COUNT}[^\n]*"  # jest, vitest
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
        r"\n(?:(?:FAILED|ERROR) ([^ \n]{1,200}\.py(?:::[^ \n\[]{1,200})?)"  # pytest
        r"|(?:FAIL|ERROR): ([^ \n]{1,200}) \("  # unittest
        r"| {0,4}(?:● (?!Console)|FAIL  |\(fail\) )([^\n\[]{1,300})"  # jest, vitest, bun
        r"|--- FAIL: ([^ \n]{1,200})|---- ([^ \n]{1,200}) stdout"  # go, cargo
        r"|\[ERROR\]   ([\w.]{1,200})[: ])"  # Maven
    )
    suite_path: Pattern = r"[^\n]*(?:::| > | › )"
    """What stands before a test's own name."""
    names: int = 3
    failed_suite: Pattern = r"\nFAIL\t|BUILD FAIL|Test (?:Suites:|Files) {1,20}\d{1,7} failed"
    """Behind a pipe, it shows that a run failed although no test did."""
    passed_suite: list[str] = ["\nok  \t", "\n# fail 0", "\nℹ fail 0"]
    failed_run: Pattern = (
        r"\berror(?: [A-Z]{1,4}\d{3,5}:|\[E\d|: could not compile)|make: \*\*\*|ELIFECYCLE"
        r"|\n[^ \n:]{1,200}:\d{1,7}:(?:\d{1,7}: (?!warning|note)| error)|\n[#ℹ] fail [1-9]"
        r"|\n ?FAIL\b|= FAILURES =|BUILD FAIL|: No module named |\n(?:Terminated|Killed)\n"
    )
    """These two show how a check came out that has no summary, and no exit status of its own."""
