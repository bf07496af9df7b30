"""Regular expressions. Each repeat is bounded or cannot overlap, so none backtracks badly."""

import re

from .base import Pattern, Table
from .secrets import COMMAND_WITH_FLAGS, PRINTS_A_SECRET, TELLING_KEY

_ESCAPE = r"\x1b\[[0-9;?]{0,32}[A-Za-z]"
_JSON_TEXT = r'"(?:[^"\\\n]|\\[^\n])*"'

# A shell puts the process id before these words.
_SIGNALLED = " (?:segmentation|aborted|killed|terminated|bus error|illegal|floating)"

_PENDING = "pending queued in[_-]progress in[\\x20]progress 排队 等待 进行中"
_UNDER_WAY = (
    "running runnable waiting starting building deploying processing provisioning creating"
    " scheduled submitted initializing updating 正在 (?:运行|处理|执行|构建|部署|启动)中"
)


PENDING_HINTS = [
    *(re.split(r"[\])]", stem)[-1] for stem in f"{_PENDING} {_UNDER_WAY}".split()),
    "not ready",
]
"""A text with none of these is not searched for a sign that something is pending."""


def _affirmed(stems: str) -> str:
    """A word that starts with one of the stems, and that nothing before it denies."""
    denials = (
        "(?<![a-z未不没无])(?<!not |n't |not_)(?<!no )(?<!never )(?<!longer )(?<!没有|无法|未能)"
    )
    return f"(?={stems.replace(' ', '|')}){denials}"


class Patterns(Table):
    shell_token: Pattern = (
        r"[ \t\r]+|'[^']*'?"
        r"""|@(['"])\r?\n[\s\S]*?(?:\n\1@|(?![\s\S]))"""  # PowerShell's here-strings
        r'|"[^"\\]*(?:\\[\s\S][^"\\]*)*"?'
        r"|\\\r?[\s\S]?|[12&]?>[>&]?|<<[-<]?|&&|\|\||[;|&\n()<]"
        r"""|[^ \t\r\n'"\\;|&()<>]+"""
    )
    volatile: Pattern = (
        _ESCAPE + r"|\b(?=[\da-z])(?:"  # the lookahead only spares the search most places
        r"\d\d\d\d[-/]\d\d[-/]\d\d(?:t[\d:.]{5,18}z?)?"  # dates
        r"|\d\d?:\d\d:[\d.,]{2,12}"  # times
        r"|\d[\d.m]{0,15} ?(?:[mnu]?s|sec|seconds?)\b"  # durations
        r"|0x\w{6,16}"  # addresses
        r"|(?=\d{0,63}[a-f])[\da-f]{8,64}(?:-[\da-f-]{27})?\b"  # hashes and UUIDs
        r"|1\d{9,12}(?:\.\d{1,9})?\b"  # epoch times
        r"|(?:request|build|run|job|pipeline) #?\d{1,20}(?= fail| error)"  # not a count of failures
        r"|(?:tmp|pid[ =:]{1,2}|request[ _-]?id[ =:]{1,2})[\w-]{2,40}"
        r"|[a-z]{1,8}_(?=[a-z]{0,40}\d{1,40}[a-z]{1,40}\d)[a-z\d]{12,80}"  # ids such as msg_01x9…
        r")"
    )
    """Parts of a lower-cased result that change on every run."""
    labelled_id: Pattern = (
        r"""(?:(?<![a-z])id|编号)["']?[ =:：]{1,3}["']?[\w-]{0,40}\d[\w-]{0,40}"""
    )
    """An id that only its label tells from a count."""
    position: Pattern = (
        r"(?<![\w.#/-])(?<!\d:|\d,)(?<!run |job |try |pid )(?<!port |seed |node:)(?<!build |retry )"
        r"(?<!attempt |request |session |version )(?<!构建|请求)(?<!构建 |请求 )"
        r"(?<!==)(?<!' \()(?<!goroutine )(?<!thread |worker )"
        rf"\d{{1,5}}(?:\.\d{{1,9}})?(?![\w.]\w|\d| ?次|{_SIGNALLED})"
    )
    """A number that may say where an error is or how much is left, and not which try this is."""
    gauge: Pattern = (
        r"(?=[\d\nre]|[^\x00-\x7f])(?:"  # this only spares the search most places
        r"(?<![\w./-])(?<!attempt |retries |attempt:)(?<!try )"
        r"(?<!重试 |尝试 )(?<!重试|尝试)"
        r"\d{1,12}(?:\.\d{1,9})?(?:%|(?: ?/ ?| out of | of )\d{1,12}(?![\w/]| ?次)"
        r"|(?: (?!attempt|retr|tr[iy])[a-z]{1,12})? (?:remaining|left\b))"
        r"|(?:remaining|epoch|剩余|还剩)[ :=：]{0,3}\d{1,12}|\n {0,20}\d{1,12}(?= {0,20}\n))"
    )
    """A number that says how much is done or left, or one that has a line to itself."""
    amount: Pattern = r"\d{1,12}(?:\.\d{1,9})?"
    time_taken: Pattern = r"\b\d{1,9}(?:\.\d{1,9})? ?(?:m?s|sec|seconds?)\b"
    diagnostic: Pattern = r"\.[a-z]{1,6}:\d{1,6}:\d{1,4}\b"
    """A place in a source file, as compilers and linters name it."""
    commit_line: Pattern = (
        r"\n\[[^\n]{1,500}(?=\n \d{1,9} files? changed)|\b[\da-f]{7}\.\.[\da-f]{7}\b"
    )
    """What git says of a new commit, and of its push."""
    member: Pattern = r"[^ ,{}]+"
    todo_number: Pattern = r"(?:#|id=)(\w{1,40})"
    with_digit: Pattern = r"(?<!\w)[a-z_]*\d\w*"
    word: Pattern = r"\w+|[\u3040-\u9fff\uac00-\ud7af]|[\xc0-\u1fff]+"
    """Each character is a word in the scripts that are written without spaces."""
    quoted_source: Pattern = r"^\d{1,7} [|│]"
    """A compiler shows the line that it objects to."""
    traceback_source: Pattern = r"\n(?: {4}|>)[^\n]*"
    """A traceback shows code, which changes with every edit although the failure does not."""
    counter: Pattern = (
        r"(?:line|attempt|retry|try|pid|goroutine|seed|column|第|#) ?\d+|\d{6,}"
        rf"|(?<!\d)\d+(?={_SIGNALLED})"
        r"|(?<!status )(?<!code |http )(?<!\d)\d+(?!\d| [a-z]{3}| ?[个条行项处])"
    )
    """A number that says where or how often, and not how many things are wrong or which status."""
    success: Pattern = (
        _affirmed(
            "pass(?:ed|ing|es) succe finished compiled built complete ok\\b done\\b 通过 成功 完成"
        )
        + "|[✓✔]| 0 errors|no (?:issues|errors)|(?<!not )up to date"
    )
    pending: Pattern = _affirmed(f"{_PENDING} {_UNDER_WAY}") + "|not ready"
    sure_pending: Pattern = _affirmed(_PENDING) + "|not ready"
    """It means "not yet" even from a command that exits with an error."""
    halted: Pattern = r"(?:not|n't|no longer) running|[未没不]有?在?运行"
    wait_argument: Pattern = r"^(?:wait|yield|poll)[_-]?(?:time|ms|sec|for|interval)"
    duration: Pattern = r"(\d{1,9})(?:\.\d+)?([smh]?)"
    line: Pattern = r"[^\n]*\n"
    line_number: Pattern = r"\n {0,8}\d{1,7}[\t:→-]"
    thousands: Pattern = r"(?<=\d)(?=(?:\d{3})+(?!\d))"
    number: Pattern = r"\d+"
    tally: Pattern = r"\b[1-9]\d{0,6} (?:fail|error)|\b(?:failures|errors|failed)[=:] ?[1-9]\d{0,6}"
    """A test run's count of failures."""
    none_failed: Pattern = r"(?:fail(?:ed)?|error): {0,9}0(?= {0,9}(?:[,;|)\n]|[a-z]{1,20}:))"
    invisible: Pattern = _ESCAPE + "|[\xad\u200b\u2060-\u2064\U000e0000-\U000e0fff]"
    """Colour codes, and characters that a model reads but a person does not see."""
    joiner: Pattern = r"[\u034f\u180e\u200c-\u200f\ufe00-\ufe0f]"
    """Invisible too, but some scripts and emoji need them, so only a model goes without."""
    tag_opening: Pattern = r"<(?=[A-Za-z_|｜!?]| ?/| [\w:-]{1,40} ?>)"
    our_prefix: Pattern = r"\[(?= {0,9}[Aa][Ii][^A-Za-z][Ll][Oo][Oo][Kk][^A-Za-z][Uu][Pp])"
    telling_key: Pattern = TELLING_KEY
    command_with_flags: Pattern = COMMAND_WITH_FLAGS
    prints_a_secret: Pattern = PRINTS_A_SECRET
    patch_heading: Pattern = r"(Add|Update|Delete) File:([^\n]+)"
    setting: Pattern = r"\w+="
    flag: Pattern = r"--?[A-Za-z]"
    long_value: Pattern = r"[\w+/-]{20,}"
    public_id: Pattern = (
        r"(?<![A-Za-z\d])(?:[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}"
        r"|ses_[\da-f]{12}[A-Za-z\d]{14}"  # the id of a session, which a call may name
        r"|[\da-f]{64}|[\da-f]{40}|[\da-f]{7,31}|\d+)(?![A-Za-z\d])"
    )
    """UUIDs, commit ids, digests and numbers, which look random but are no secret."""
    unbroken: Pattern = r"[A-Za-z\d]{14}|(?:[a-z][A-Z][\w+/-]{0,5}?){4}"
    """Paths and names break more often than this, and change case less often."""
    folder_name: Pattern = r"(?:^|/)[a-z_-]{3,40}/"
    syllable: Pattern = (
        r"[A-Z]?(?:[a-z]{0,3}[aeiouy]){1,5}[a-z]{0,3}|[A-Z]?[a-z]{1,2}"
        r"|(?:[A-Z]{0,2}[AEIOUY]){1,5}[A-Z]{0,2}(?![a-z])|[A-Z]{2,5}(?=[A-Z][a-z]{4})|[A-Z]|\d{1,3}"
    )
    """Letters that could be spoken, an abbreviation before a word, or else a letter or two."""
    blank: Pattern = r"[\x00-\x20\x7f-\xa0\u2000-\u200b\u3000\u2028-\u202e\u2066-\u2069\ufeff]+"
    """White space, and characters that can move a cursor or reorder text."""
    loose_ascii: Pattern = r"[\x00-\x1f\x7f]|  "
    """ASCII text without this is one line already, and spares a hook the pattern above."""
    not_ascii: Pattern = r"[^\x00-\x7f]"
    chinese: Pattern = r"[\u4e00-\u9fff]"
    kana: Pattern = r"[\u3040-\u30fa]{2}"
    latin_word: Pattern = r"[A-Za-z][!-~]*"
    spoken_word: Pattern = r"[^ \t\r\n.,!?~…。，！？、]+"
    decimal: Pattern = r"-?\d{1,15}(?:\.\d{1,15})?"
    dotenv_entry: Pattern = (
        r"""(?<![\w.-])([\w.-]+)(?=[^\w=:#"'`]*[=:])"""
        r"""(?:=("[!#-\[\]-~]+"|'[!-&(-~]+'|[\w./:@,=+-]+)(?=\n|(?![\s\S])))?"""
    )
    """A name and, where it is plainly written, its value."""
    dotenv_comment: Pattern = r"""((?:^|\n)(?:[^\n"'`#]*[ \t])?)#[^\n\u2028\u2029]*"""
    """Group 1 is what stands before it. After a quotation mark, `#` may be part of a value."""
    variable_name: Pattern = r"[\w.-]+"
    json_escape: Pattern = r"\\u([\da-fA-F]{4})"
    json_text: Pattern = _JSON_TEXT
    notify_entry: Pattern = (
        r'(?:^|\n)[^\n/#]*"notify[_-]?[Cc]ommand"[ \t]*:[ \t\r\n]*'
        rf"(\[(?:{_JSON_TEXT}|[, \t\r\n])*\]|{_JSON_TEXT})"
    )
    """The value of that setting in a file that is not valid JSON, unless it is commented out."""
    possible_key: Pattern = r"(?<![\w.*-])(?=[\w.*-]*[\d*])[\w.*-]{20,}|\b(?:sk|key)-[\w*-]+"
    """In a provider's error, which may quote a key that we do not know."""
