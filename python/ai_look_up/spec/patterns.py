"""Regular expressions. Each repeat is bounded or cannot overlap, so none backtracks badly."""

from .base import Pattern, Table

_ESCAPE = r"\x1b\[[0-9;?]{0,32}[A-Za-z]"


class Patterns(Table):
    shell_token: Pattern = (
        r"[ \t\r]+|'[^']*'?"
        r'|"[^"\\]*(?:\\[\s\S][^"\\]*)*"?'
        r"|\\\r?[\s\S]?|[12&]?>[>&]?|<<[-<]?|&&|\|\||[;|&\n()<]"
        r"""|[^ \t\r\n'"\\;|&()<>]+"""
    )
    volatile: Pattern = (
        _ESCAPE + r"|\b(?:"
        r"\d\d\d\d-\d\d-\d\d(?:t[\d:.]{5,18}z?)?"  # dates
        r"|\d\d?:\d\d:[\d.,]{2,12}"  # times
        r"|\d[\d.m]{0,15} ?(?:[mnu]?s|sec|seconds?)\b"  # durations
        r"|0x\w{6,16}"  # addresses
        r"|(?=\d{0,63}[a-f])[\da-f]{8,64}(?:-[\da-f-]{27})?\b"  # hashes and UUIDs
        r"|1\d{9,12}\b"  # epoch times
        r"|(?:tmp|pid[ =:]{1,2}|request[ _-]id[ =:]{1,2})[\w-]{2,40}"
        r")"
    )
    """Parts of a lower-cased result that change on every run."""
    line_number: Pattern = r"\n {0,8}\d{1,7}[\t:→-]"
    number: Pattern = r"\d+"
    tally: Pattern = r"\b[1-9]\d{0,6} (?:fail|error)|\b(?:failures|errors|failed)[=:] ?[1-9]\d{0,6}"
    """A test run's count of failures."""
    terminal_escape: Pattern = _ESCAPE
    blank: Pattern = r"[\x00-\x20\x7f-\xa0\u2000-\u200b\u3000\u2028-\u202e\u2066-\u2069\ufeff]+"
    """White space, and characters that can move a cursor or reorder text."""
    punctuation: Pattern = r"[ \t\r\n.,!?~…。，！？、]+"
    decimal: Pattern = r"-?\d{1,15}(?:\.\d{1,15})?"
    dsh_exit_code: Pattern = (
        r"\[(?:exit code:|Command finished with exit code) (-?\d{1,10})\](?![\s\S])"
    )
    dsh_killed: Pattern = r"\[(?:timed out after|killed by signal)[^\]\n]{1,40}\](?![\s\S])"
    dsh_decoration: Pattern = r"^\(no output\)|\[stderr\]\n"
    dsh_job: Pattern = r"(?:started|moved to) (?:background job|subagent) ([\w-]{1,80})"
    dsh_job_status: Pattern = r"\[status: (\w{1,20})"
    hook_exit_code: Pattern = r"Exit code (-?\d{1,10})\n?"
    hook_job: Pattern = r"<task-id>([\w-]{1,80})</task-id>"
    hook_command: Pattern = (
        r"(?:Run custom command )?/(?:ai-look-up:)?lookup-([a-z]{1,20})(?![\w-])\.?"
    )


class Secret(Table):
    hints: list[str]
    """The pattern is compiled only for text that holds one of these, in any case."""
    pattern: Pattern
    """Group 1 is kept and the rest of the match is masked."""


def _any_case(*names: str) -> str:
    return "|".join(f"{name}|{name.capitalize()}|{name.upper()}" for name in names)


_NAMES = ["key", "token", "secret", "password", "passwd", "passphrase", "pwd", "credentials"]
_NAMES += ["_pass", "auth", "密码", "密钥"]
_NAME = rf"(?:{_any_case(*_NAMES)})(?:[_-][\w-]{{0,30}})?"
_ASSIGNS = r"[ \t]{0,32}(?::=|=>|: ?[\w\[\]]{1,20} = |[=:：](?![=:]))[ \t]{0,32}"
_VALUE = r"""(?:"[^"\n]{1,512}"|'[^'\n]{1,512}'|\\?["']?[^ \t\r\n"'&;,]{1,4096})"""
_TOKEN_STARTS = "sk- sk_live_ sk_test_ rk_live_ ghp_ gho_ ghs_ ghu_ github_pat_ glpat- xox npm_ hf_"
_TOKEN_STARTS += " pypi- AKIA ASIA AIza eyJ"

SECRETS = [
    Secret(
        hints=["private key"],
        pattern=r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,9}-----)(?:[^-]|-(?!----END))*",
    ),
    Secret(
        hints=["authorization", "cookie"],
        pattern=rf"""((?:{_any_case("authorization", "cookie")})["']?: ?["']?)[^\n"']{{1,4096}}""",
    ),
    Secret(hints=["bearer "], pattern=r"([Bb]earer )[\w.~+/=-]{8,4096}"),
    Secret(hints=["://"], pattern=r"(://[^ \n/:@]{0,100}:)[^ \n/]{1,200}(?=@)"),
    Secret(
        hints=_NAMES,
        pattern=rf"""({_NAME}(?:\\?["'])?{_ASSIGNS}){_VALUE}""",
    ),
    Secret(hints=_NAMES, pattern=rf"(<[\w-]{{0,30}}{_NAME}>)[^<]{{1,4096}}"),
    Secret(hints=["password"], pattern=r"(PASSWORD )'[^'\n]{1,512}'"),
    Secret(hints=["://"], pattern=r"(://)[\w.~-]{16,200}(?=@)"),
    Secret(hints=_NAMES, pattern=rf"((?:-|_)(?:{'|'.join(_NAMES)}) +)(?!-){_VALUE}"),
    Secret(hints=["curl"], pattern=r"""( (?:-u|--user)[ =]?["']?[^ \n:]{1,100}:)[^ \n"']{1,200}"""),
    Secret(
        hints=["mysql", "sshpass", "docker login"],
        pattern=rf"((?:mysql|sshpass|docker login)[^\n]{{0,200}}? -p ?){_VALUE}",
    ),
    Secret(
        hints=_TOKEN_STARTS.lower().split(),
        pattern=rf"\b({_TOKEN_STARTS.replace(' ', '|')})(?=[\w.-]{{0,40}}[\dA-Z])[\w.-]{{12,4096}}",
    ),
]
