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
"""These are also parts of ordinary words, such as `design`."""
_WORDS_IN_PASS = "by com sur over under tres multi sub render"
NAME_HINTS = words(f"{_PASSWORDS} {_KEYS} {_SHORT}")

# As in `DBPASS` and `storepass`, but not `bypass`.
_JOINED_PASS = "(?:pass|PASS)" + "".join(
    f"(?<!{word}pass|{word.title()}pass|{word.upper()}PASS)" for word in words(_WORDS_IN_PASS)
)
# A telling word, which may be plural, numbered or continued as in `SecretString`.
_NAME = (
    rf"(?:{_any_case(f'{_PASSWORDS} {_KEYS}')}|(?<![A-Za-z]){_any_case(_SHORT)}"
    rf"|{_JOINED_PASS}|Pass|Auth|PW)"
    r"[sS]?\d{0,3}(?:[_-][\w-]{0,30}|(?<![A-Z])(?!Error|Exception|Warning|Violation)[A-Z]\w{0,30})?"
)
TELLING_KEY = rf"(?:{_NAME}|{_any_case('authorization cookie')}s?)(?![\s\S])"
"""A key of a structured value whose whole content is secret."""

PRINTS_A_SECRET = rf"""(?:echo "?\$\{{?|printenv )\w{{0,40}}{_NAME}\}}?"?"""

_QUOTE = r"""\\{0,7}["']"""
_ASSIGNS = r"[ \t]{0,32}(?::=|=>|: ?[\w\[\]]{1,20} = |[=:：](?![=:]))[ \t]{0,32}"
_QUOTED = (
    r"""[bruf]?(?:(?:"{3}|'{3})[^"']+|"(?:[^"\\\n]|\\[^\n])*"?|'[^'\n]*'?"""
    r"""|\\{1,7}"(?:[^"\\\n]|\\{1,7}[^"\\\n])*(?:\\{1,7}")?)"""
)
_VALUE = rf"""(?:\[?{_QUOTED}(?:, ?{_QUOTED}(?=[,\]])){{0,20}}|[^ \t\r\n"']+)"""
_PROSE = (
    "is was has not no must should in of to for from and or the a an now too env environment"
    " variable set required missing invalid incorrect wrong expired empty correct stored cannot"
    " permission command expected failed passed str string"
)
_PROSE_WORD = rf"{_any_case(_PROSE)}(?![^ \t\r\n.,;:)])"
_NOT_PROSE = rf"(?!{_PROSE_WORD}|[-=|&<>(])"
_SCHEMES = _any_case("basic bearer digest token negotiate ntlm")
_SENTENCE = rf"(?!{_SCHEMES} )[A-Za-z][a-z]* [a-z]+ [a-z]+(?![\w=])"
_PUNCTUATION = r"""["'`]?[^\w \n"'`\x80-\uffff]{1,3}["'`]?(?![^ \t\r\n])"""
# These go before a name that is assigned something other than a secret.
_NO_SECRET = (
    r"(?!PASS: |(?<= )pass=\d{1,4}(?!\w))"  # the result of tests
    r"(?<![Uu]nexpected )(?<![Uu]nknown )(?<![Dd]uplicate )"  # a parser's complaint
    rf"(?!(?:(?<=max_|MAX_|max-|num_)|(?=\w{{5}}(?:[sS]|_?{_any_case('count limit budget')})))"
    rf"{_any_case('token')}\w{{0,20}}(?:{_QUOTE})?{_ASSIGNS}\d{{1,9}}(?!\w))"  # a count of tokens
)
_READS_A_SECRET = (
    r"(?:password|passwd|token|key|secret)-stdin|--with-token|sudo -S|chpasswd"
    r"|secret (?:set|put|create)"
)
_LABEL = _any_case("name label id field selector element placeholder type")
_CONTENT = _any_case("value text")
_NOTIFIERS = (
    "feishu lark wecombot dingtalk slack tgram discord msteams gchat mmosts? rockets? barks? pover"
    " pbul gotifys? ntfys? schan pushdeers? pushplus wxpusher ifttt pagerduty"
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
        rf"""(?![ \t]|{_SENTENCE})(?:{_QUOTED}|[^\n"']+)""",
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
    # The address of a notification service, as Apprise writes it, is all token.
    Secret(hints=["://"], pattern=rf"""(\b(?:{_NOTIFIERS.replace(" ", "|")})://)[^ \n"']+"""),
    # The first line of a here-document that a command reads its secret from.
    Secret(
        hints=["<<"],
        pattern=rf"((?:{_READS_A_SECRET})[^\n]{{0,200}}?(?<!<)<<(?!<)[^\n]{{1,200}}\n)[^\n]+",
    ),
    Secret(hints=["sqlplus"], pattern=r"(sqlplus (?:-\w+ ){0,5}\w{1,64}/)[^ \n@]+"),
    Secret(hints=["%"], pattern=r"( -U ?[\w./\\-]{1,64}%)[^ \n]+"),
    # A database's address as Go writes it has no scheme.
    Secret(
        hints=["@tcp", "@unix"],
        pattern=r"((?<![\w.-])[\w.-]{1,64}:)[^ \n]{1,200}(?=@(?:tcp6?|unix)\()",
    ),
]

_BY_NAME = [
    # A setting on a line of its own may have spaces in its value.
    rf"((?:^|\n)[ \t]{{0,32}}[\w.-]{{0,40}}{_any_case(_PASSWORDS)}(?:: | = ))"
    rf"(?!{_PROSE_WORD}(?![^\r\n]))[^\r\n]+",
    # YAML may put a value on the next line.
    rf"((?:^|\n)[ \t]{{0,32}}[\w.-]{{0,40}}{_NAME}:(?: [|>]-?)?\r?\n[ \t]{{1,32}})"
    r"[^ \t\r\n]+(?<!:)(?![^\r\n])",
    # Name and value apart, as in Kubernetes' `env` and in XML attributes.
    rf"""({_NAME}[\\"',]{{0,9}}[ \t\r\n]{{1,40}}(?:{_QUOTE})?{_any_case("value")}"""
    rf"(?:{_QUOTE})?{_ASSIGNS})(?:{_QUOTED}|[^\r\n]+)",
    # The field of a form, whose label and content may have other keys between them.
    rf"""(\b{_LABEL}(?:{_QUOTE})?{_ASSIGNS}[^\n,{{}}]{{0,60}}{_NAME}\b"""
    rf"(?:(?!\bname(?:{_QUOTE})?[=:])[^{{}}]){{0,200}}?\b{_CONTENT}(?:{_QUOTE})?{_ASSIGNS})"
    rf"(?:{_QUOTED}|[^\r\n]+)",
    # A user and a password as a pair.
    rf"((?:{_NAME}{_ASSIGNS}|Auth|\.login)[(\[]{_QUOTED}, ?){_QUOTED}",
    # The stars are Markdown's, as in `**Password:**`.
    rf"({_NO_SECRET}{_NAME}(?:{_QUOTE}\]?|\*\*|`)?{_ASSIGNS}(?:\*\* ?)?)"
    rf"(?![ \t]|\*\*|{_PUNCTUATION}|(?<=: ){_PROSE_WORD}|\({_QUOTE}"
    rf"|(?<==){_QUOTE}(?![^ \n)])){_VALUE}",
    # A call that takes the name and then the value, as `define` and `setenv` do.
    rf"(\({_QUOTE}[\w.#-]{{0,40}}{_NAME}{_QUOTE}, ?){_QUOTED}",
    rf"(<[\w-]{{0,30}}{_NAME}>)[^<]{{1,4096}}",
    rf"((?:{_any_case(_PASSWORDS)}|IDENTIFIED BY|ConvertTo-SecureString) ){_QUOTED}",
    # Prose. "Key" and "token" have other meanings, so their value must look like one.
    rf"({_any_case(_PASSWORDS)}(?:(?: (?:for|of)(?: [^ \n]{{1,40}}){{1,3}}?)? (?:is|was|to):? "
    r"| ?[是为] ?(?=[ -~])))"
    rf"{_NOT_PROSE}{_VALUE}",
    rf"({_any_case(_KEYS)}(?: is:? | ?[是为] ?)|{_any_case(_PASSWORDS)} "
    rf"|(?:_{_NAME}|\btoken|\bvault login) (?![^ ]*[/.]))"
    rf"(?=[^ \n]{{0,40}}\d)(?=[^ \n]{{6}}){_VALUE}",
]

SECRETS = [
    *_BY_PLACE,
    *(
        Secret(hints=[*NAME_HINTS, "identified by", "securestring", "vault"], pattern=pattern)
        for pattern in _BY_NAME
    ),
    Secret(
        hints=_PREFIXES.lower().split(),
        pattern=rf"\b({_PREFIXES.replace(' ', '|')})(?=[\w.-]{{0,40}}[\dA-Z])[\w.-]{{12,4096}}",
    ),
]


class SecretFlags(Table):
    """Flags that take a secret only with certain programs. Their case matters."""

    programs: list[str]
    """A word of the command before the flag. `login` stands for `docker login` and its like."""
    whole: list[str] = []
    after_user: list[str] = []
    """These take `user:password`, of which the user stays readable."""
    switches: str = ""
    """Letters that take no value, and so may stand before a short flag, as in `curl -su`."""


SECRET_FLAGS = [
    SecretFlags(
        programs=words("curl"),
        whole=words("-b"),
        after_user=words("-u -U --user --proxy-user"),
        switches="sSfLkivgGIjJlnNOqRZ46#",
    ),
    SecretFlags(programs=words("http https"), after_user=words("-a")),
    SecretFlags(
        programs=words(
            "mysql mysqladmin mysqldump mysqlimport mariadb mariadb-dump mongo mongosh mongodump"
            " mongorestore mongoexport mongoimport sshpass login cqlsh 7z twine"
        ),
        whole=words("-p"),
    ),
    SecretFlags(programs=words("redis-cli"), whole=words("-a")),
    SecretFlags(programs=words("zip unzip sqlcmd mosquitto_pub mosquitto_sub"), whole=words("-P")),
    SecretFlags(programs=words("ldapsearch ldapadd ldapmodify"), whole=words("-w")),
    SecretFlags(programs=words("openssl"), whole=words("-k -passin -passout")),
]


class SecretWords(Table):
    """How the words of a command show which of them is a secret."""

    hints: list[str] = sorted(
        {*NAME_HINTS, "cookie", "sudo", *(name for it in SECRET_FLAGS for name in it.programs)}
    )
    """Only a line that holds one of these, in any case, is split into words."""
    line: Pattern = r"(?:[^\n]*[\\,\[|]\r?\n)*[^\n]+(?:\n[ ]*- [^\n]+)*"
    """With the lines that continue it, as a command or as a list."""
    contraction: Pattern = r"(?<=[A-Za-z])'(?:t|s|d|m|re|ve|ll)(?![\w'])"
    """An apostrophe in prose opens no quotation."""
    flag: Pattern = rf"--?(?!no-)[\w.-]{{0,30}}(?:{_NAME}|cookie)(?<!-stdin|tokens)(?<!-file|-path)"
    """A flag of any program that takes a secret."""
    name: Pattern = rf"[^ =]{{0,200}}{_NAME}"
    setters: list[str] = words("set setx setenv ENV ARG config")
    """After one of these, a telling name is followed by its value."""
    value_flags: list[str] = words("--body --value -b")
    """They may stand between the two."""
    no_value: Pattern = rf"{_PROSE_WORD}|-[\s\S]*|"
    readers: Pattern = _READS_A_SECRET
    """Commands that take a secret on standard input."""
    printers: list[str] = words("echo printf")
    depth: int = 3
    """A command inside quotation marks is judged too, to this depth."""
