"""How a secret is known: by a name beside it, by where it stands, or by its shape."""

from .base import Pattern, Table, words


class Secret(Table):
    hints: list[str]
    """The pattern is compiled only for text that holds one of these, in any case."""
    pattern: Pattern
    """Group 1 is kept and the rest of the match is masked."""


def _any_case(names: str) -> str:
    spellings = (each for name in words(names) for each in (name, name.title(), name.upper()))
    return "(?:" + "|".join(dict.fromkeys(spellings)) + ")"


_PASSWORDS = "password passwd passphrase 密码 口令"
_KEYS = "key token secret pwd credential 密钥 令牌"
_SHORT = "pass pw auth sig"
"""These are also parts of ordinary words, such as `bypass`."""
NAME_HINTS = words(f"{_PASSWORDS} {_KEYS} {_SHORT}")

# A telling word, which may be plural, numbered or continued as in `SecretString`.
_NAME = (
    rf"(?:{_any_case(f'{_PASSWORDS} {_KEYS}')}|(?<![A-Za-z]){_any_case(_SHORT)}|Pass|Auth)"
    r"[sS]?\d{0,3}(?:[_-][\w-]{0,30}|(?<![A-Z])(?!Error|Exception|Warning)[A-Z]\w{0,30})?"
)
TELLING_KEY = rf"(?:{_NAME}|{_any_case('authorization cookie')}s?)(?![\s\S])"
"""A key of a structured value whose whole content is secret."""

_QUOTE = r"""\\{0,7}["']"""
_ASSIGNS = r"[ \t]{0,32}(?::=|=>|: ?[\w\[\]]{1,20} = |[=:：](?![=:]))[ \t]{0,32}"
_QUOTED = (
    r"""[bruf]?(?:(?:"{3}|'{3})[^"']+|"(?:[^"\\\n]|\\[^\n])*"?|'[^'\n]*'?"""
    r"""|\\{1,7}"(?:[^"\\\n]|\\{1,7}[^"\\\n])*(?:\\{1,7}")?)"""
)
_VALUE = rf"""(?:\[?{_QUOTED}(?:, ?{_QUOTED}(?=[,\]])){{0,20}}|[^ \t\r\n"']+)"""
_NOT_PROSE = (
    r"(?!(?:is|was|has|not|no|must|should|in|of|to|for|from|and|or|the|an?|now|too|env\w*|variable"
    r"|set|required|missing|invalid|incorrect|wrong|expired|empty|correct|stored)\b|[-=|&<>(])"
)
_PREFIXES = "sk- sk_live_ sk_test_ rk_live_ ghp_ gho_ ghs_ ghu_ ghr_ github_pat_ glpat- xox npm_"
_PREFIXES += " hf_ pypi- AKIA ASIA AIza eyJ"

_BY_PLACE = [
    Secret(
        hints=["private key"],
        pattern=r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,9}-----)(?:[^-]|-(?!----END))*",
    ),
    # The short last line of a key whose beginning was cut off.
    Secret(
        hints=["private key"],
        pattern=r"((?<![\w+/=]))[\w+/=]{1,80}(?=[^-]{1,12}-----END [A-Z ]{0,20}PRIVATE KEY)",
    ),
    Secret(
        hints=["authorization", "cookie"],
        pattern=rf"({_any_case('authorization cookie')}s?(?:{_QUOTE}\]?)?{_ASSIGNS})"
        rf"""(?:{_QUOTED}|[^\n"']+)""",
    ),
    Secret(hints=["bearer "], pattern=rf"({_any_case('bearer')} )[\w.~+/=-]{{8,}}"),
    # A password in a URL may hold `/` and `@`. A port followed by a path is none.
    Secret(hints=["://"], pattern=r"(://[^ \n/:]{0,100}:)(?!\d{1,5}/)[^ \n]{1,200}(?=@)"),
    Secret(hints=["://"], pattern=r"(://)[\w.~-]{16,200}(?=@)"),
    Secret(
        hints=["hook", "/bot"],
        pattern=r"(://(?:hooks\.[^ \n/]{1,100}/|[^ \n]{1,100}?/"
        r"""(?:(?:web)?hook(?:s|b2)?/|bot(?=\d+:))))[^ \n"']+""",
    ),
    Secret(hints=["curl"], pattern=r"""( (?:-u|--user)[ =]?["']?[^ \n:]{1,100}:)[^ \n"']{1,200}"""),
    Secret(
        hints=["mysql", "mariadb", "mongo", "sshpass", "login", "redis-cli"],
        pattern=r"((?:(?:mysql|mariadb|mongo|sshpass| login)[^\n|;&]{0,200}? -p"
        rf"|redis-cli[^\n|;&]{{0,200}}? -a) ?){_VALUE}",
    ),
    Secret(
        hints=["-stdin", "--with-token", "sudo -s", "secret "],
        pattern=r"((?:echo|printf) )[^\n|]{1,512}"
        r"(?=\|[^\n|]{0,200}(?:-stdin|--with-token|sudo -S|secret (?:set|put|create)))",
    ),
]

_BY_NAME = [
    # A setting on a line of its own may have spaces in its value.
    rf"((?:^|\n)[ \t]{{0,32}}[\w.-]{{0,40}}{_any_case(_PASSWORDS)}(?:: | = ))[^\r\n]+",
    # Name and value apart, as in Kubernetes' `env` and in XML attributes.
    rf"""({_NAME}[\\"',]{{0,9}}[ \t\r\n]{{1,40}}(?:{_QUOTE})?{_any_case("value")}"""
    rf"(?:{_QUOTE})?{_ASSIGNS})(?:{_QUOTED}|[^\r\n]+)",
    # `--- PASS: TestName` is a test's result.
    rf"((?!PASS: ){_NAME}(?:{_QUOTE}\]?)?{_ASSIGNS}){_VALUE}",
    # A call that takes the name and then the value, as `define` and `setenv` do.
    rf"(\({_QUOTE}[\w.-]{{0,40}}{_NAME}{_QUOTE}, ?){_QUOTED}",
    rf"(<[\w-]{{0,30}}{_NAME}>)[^<]{{1,4096}}",
    # A flag or a variable, and then its value as the next word.
    rf"((?:(?<![\w-])--?|_|\b(?:ENV|ARG|setx?|setenv) )[A-Za-z.-]{{0,30}}{_NAME}(?<!-stdin)"
    rf"(?<!-file) +(?:(?:--body|--value|-b)[ =])?){_NOT_PROSE}{_VALUE}",
    rf"((?:{_any_case(_PASSWORDS)}|IDENTIFIED BY) ){_QUOTED}",
    # Prose. "Key" and "token" have other meanings, so their value must look like one.
    rf"({_any_case(_PASSWORDS)}(?:(?: (?:for|of) [^ \n]{{1,40}})? (?:is|was|to):? | ?[是为] ?))"
    rf"{_NOT_PROSE}{_VALUE}",
    rf"({_any_case(_KEYS)}(?: is:? | ?[是为] ?)|{_any_case(_PASSWORDS)} )"
    rf"(?=[^ \n]{{0,40}}\d)(?=[^ \n]{{6}}){_VALUE}",
]

SECRETS = [
    *_BY_PLACE,
    *(Secret(hints=[*NAME_HINTS, "identified by"], pattern=pattern) for pattern in _BY_NAME),
    Secret(
        hints=_PREFIXES.lower().split(),
        pattern=rf"\b({_PREFIXES.replace(' ', '|')})(?=[\w.-]{{0,40}}[\dA-Z])[\w.-]{{12,4096}}",
    ),
]
