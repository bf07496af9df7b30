"""How a secret is known: by where it stands, by its shape, or by a name on its line."""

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
_SHORT = "pass passin passout pw auth sig"
"""These are also parts of ordinary words, such as `design`."""
NAME_HINTS = words(f"{_PASSWORDS} {_KEYS} pass pw auth sig")

# As in `DBPASS` and `storepass`, but not `bypass`.
_JOINED_PASS = "(?:pass|PASS)(?<!bypass|BYPASS|Bypass|ompass)"
_NAME = (
    rf"(?:{_any_case(f'{_PASSWORDS} {_KEYS}')}|(?<![A-Za-z]){_any_case(_SHORT)}"
    rf"|{_JOINED_PASS}|Pass|Auth|PW)"
    r"""(?<!nexpected token)(?!(?<=oken|OKEN)(?:[sS]|_?[Ll]imit|[_ ]?[Cc]ount)["' =:]{1,4}\d+\b)"""
    r"[sS]?\d{0,3}(?:[_-][\w-]{0,30}|(?<![A-Z])(?!Error|Exception|Warning|Violation)[A-Z]\w{0,30})?"
)
"""It may be plural, numbered or continued as in `SecretString`. A count of tokens is none."""
TELLING_KEY = rf"(?:{_NAME}|{_any_case('authorization cookie')}s?)(?![\s\S])"
"""A key of a structured value whose whole content is secret."""
PRINTS_A_SECRET = rf"""(?:echo "?\$\{{?|printenv )\w{{0,40}}{_NAME}\}}?"?"""

_QUOTE = r"""\\{0,7}["']"""
_ASSIGNS = r"[ \t]{0,32}(?::=|=>|: ?[\w\[\]]{1,20} = |[=:：](?![=:]))[ \t]{0,32}"
_QUOTED = (
    r"""[bruf]?(?:(?:"{3}|'{3})[^"']+|"(?:[^"\\\n]|\\[^\n])*"?|'[^'\n]*'?"""
    r"""|\\{1,7}"(?:[^"\\\n]|\\{1,7}[^"\\\n])*(?:\\{1,7}")?)"""
)
_VALUE = rf"""(?:\[?{_QUOTED}(?:, ?{_QUOTED}(?=[,\]])){{0,20}}|[^ \t\r\n"'，。；]+)"""
_NEXT_WORD = r"""(?:\\?["'],)?(?:[ \t]|\\?\r?\n(?: {0,32}- )?){0,32}"""
"""What divides the words of a command, which may be written as a list."""
_SENTENCE = rf"(?!{_any_case('basic bearer digest token')} )[A-Za-z][a-z]* [a-z]+ [a-z]+(?![\w=])"
_PATH = r"(?:~|\.\.?)?/[a-z.][\w.-]{1,40}/"
_READER = r"(?:-stdin|--with-token|sudo -S|chpasswd|secret (?:set|put|create))"
"""Part of a command that takes a secret on standard input."""
_NOTIFIERS = (
    "feishu lark wecombot dingtalk slack tgram discord msteams gchat mmosts? rockets? barks? pover"
    " pbul gotifys? ntfys? schan pushdeers? pushplus wxpusher ifttt pagerduty"
)
_PREFIXES = "sk- sk_live_ sk_test_ rk_live_ ghp_ gho_ ghs_ ghu_ ghr_ github_pat_ glpat- xox npm_"
_PREFIXES += " hf_ pypi- AKIA ASIA AIza eyJ"

SECRETS = [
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
    Secret(hints=["<<"], pattern=rf"({_READER}[^\n<]{{0,200}}<<(?:<|[^\n]{{1,200}}\n))[^\n]+"),
    Secret(
        hints=["-stdin", "--with-token", "sudo -s", "chpasswd", "secret "],
        pattern=rf"(\b(?:echo|printf) )(?:(?!&&|; )[^\n|]){{1,200}}"
        rf"(?=\|\n?[^\n|]{{0,200}}{_READER})",
    ),
    # A password on a line of its own may be several words.
    Secret(
        hints=words(_PASSWORDS),
        pattern=rf"((?:^|\n)[ \t]{{0,32}}[\w.-]{{0,40}}{_any_case(_PASSWORDS)}(?:: | = ))"
        r"[\w!'-]{1,40}(?: [\w!'-]{1,40}){1,20}(?![^\r\n])",
    ),
    Secret(hints=["sqlplus"], pattern=r"(sqlplus (?:-\w+ ){0,5}\w{1,64}/)[^ \n@]+"),
    Secret(hints=["%"], pattern=r"( -U ?[\w./\\-]{1,64}%)[^ \n]+"),
    # A database's address as Go writes it has no scheme.
    Secret(
        hints=["@tcp", "@unix"],
        pattern=r"((?<![\w.-])[\w.-]{1,64}:)[^ \n]{1,200}(?=@(?:tcp6?|unix)\()",
    ),
    Secret(
        hints=_PREFIXES.lower().split(),
        pattern=rf"\b({_PREFIXES.replace(' ', '|')})(?=[\w.-]{{0,40}}[\dA-Z])[\w.-]{{12,4096}}",
    ),
]

_PROSE = _any_case(
    "is was has not no must should in of to for from and or the a an now too env environment"
    " variable set missing invalid incorrect wrong empty correct cannot permission command"
    " str string"
)
_GIVES = (
    # An assignment, perhaps in Markdown's stars, an XML element, or a YAML key above its value.
    rf"{_NAME}(?:(?:{_QUOTE}\]?|\*\*|`)?{_ASSIGNS}(?:\*\* ?)?|>(?=[^<\n]{{1,200}}</)"
    r"|:(?: [|>]-?)?\r?\n[ \t]{1,32}(?=[^ \r\n]{1,200}(?<!:)(?![^\r\n])))"
    # A flag, or a variable that a command sets.
    rf"|(?:(?<![\w-])--?(?!no-)|\b(?:setx?|setenv|ENV|ARG|config) (?![a-z]+ ))[\w./:-]{{0,40}}"
    rf"""(?:{_NAME}|cookie)(?<!-stdin)(?<!-file|-path)(?=[ \r\n]|\\?["'],){_NEXT_WORD}"""
    r"(?:--body |-b )?(?![-<>|])"
    # Prose.
    rf"|{_any_case(_PASSWORDS)}(?:(?: for(?: [^ \n]{{1,40}}){{1,3}}?)? (?:is|was|to):? "
    r"|(?: ?[是为] ?|(?<=[码令])(?=\w))(?=[!-~]))"
)
_CONSTANT = _any_case("true false none null return pass continue break")
_NO_VALUE = (
    rf"""[ \t]|\*\*|\({_QUOTE}|(?<=[=:]){_QUOTE}(?![^ \n),])|{_PATH}|(?<=\bPASS: )"""
    rf"""|(?:(?<!word=|WORD=|ord: )\d{{1,3}}|[!#-&(-/:-@\[-^`{{-~]{{1,3}}|{_CONSTANT}"""
    rf"|(?<=[^=] )(?:{_PROSE}|[a-z]{{5,20}}ed|[A-Z]{{4}}ED))[.,;:)]{{0,3}}(?![!-~])"
    rf"|(?<=\bauth: ){_SENTENCE}"
    r"|(?<= )[a-z_][A-Za-z_.]{2,60}(?:[(\[](?!\d)|\.[A-Z_]{4,40}(?![^ \n,;)]))"
)
"""Punctuation, a path, a small number, the start of a sentence, or code that fetches the value."""

_TAKERS = "IDENTIFIED|identified by|SecureString"
_LETTER = r"A-Za-z\xc0-\u052f"
_IN_WORD = rf"[{_LETTER}\d_!@#$%^&*+?~./-]"
_UNSPACED = r"[!#-&(-_a-~]"


class SecretLines(Table):
    """On a line that names a secret, every word that could be one is masked."""

    hints: list[str] = [*NAME_HINTS, *words("cookie identified securestring login")]
    """Only text that holds one of these, in any case, is looked at."""
    line: Pattern = r"(?:[^\n]*\\\r?\n)*[^\n]+"
    name: Pattern = rf"(?:{_NAME}|{_TAKERS}|login)(?![A-Za-z]|[\w-]{{0,40}}[./][A-Za-z])"
    """A part of a file's name, as in `tokens.py`, names no secret."""
    given: Pattern = rf"({_GIVES})(?!{_NO_VALUE}){_VALUE}"
    """What is given to the name could be one, however plain it is. Group 1 is kept."""
    below: Pattern = (
        rf"({_NAME}(?![A-Za-z])(?:[^\n]{{0,80}}[:：]|[.。]?)[ \t\r]{{0,32}}\n"
        rf"(?:[ \t]{{0,32}}(?:```\w{{0,20}})?\r?\n){{0,3}}[ \t`]{{0,32}})"
        rf"({_IN_WORD}{{5,200}})(?=[ \t`]{{0,32}}(?![^\r\n]))"
    )
    """A line that ends in the name or in a colon goes on with a lone word below it, in group 2."""
    labelled: Pattern = (
        rf"(\b{_any_case('name key label id field selector element placeholder type')}"
        rf"""["'\\]{{0,8}}(?:[=:]|(?<=--name) )[^\n,{{}}]{{0,60}}{_NAME}\b"""
        rf"""(?:(?!\bname["'\\]{{0,8}}[=:])[^{{}}]){{0,200}}?\b{_any_case("value text")}"""
        rf"(?:{_QUOTE})?(?:=|: ?|(?<=--value) ))(?:{_QUOTED}|[^\r\n]+)"
    )
    """So could the content of a field that has the name as its label, perhaps some lines above."""
    content_hints: list[str] = words("value text")
    word: Pattern = (
        r"\\[nrt]|\b[A-Z]:\\[\w\\.-]*|^[*| ]{0,9}[\da-f]{7,40} "
        r"|(?:^|&& )[a-z]{2,9}\d(?= -| [\w/-]{1,80}\.)"
        rf"|{_IN_WORD}{{1,200}}(?:\(| = |=(?=[^= ]))|({_IN_WORD}{{5,200}})"
    )
    """Group 1 leaves out an escape, a Windows path, a commit id or a program that begins the line,
    and a name that is called or assigned."""
    odd: Pattern = (
        rf"[{_LETTER}](?:[_!*+?~.-]{{0,3}}\d|[@#$%^&]|!+[{_LETTER}])|\d[!@#$%^&*]?[{_LETTER}]"
        r"|^\d{6,}[!@#$%^&*.]*(?![\s\S])"
    )
    """No ordinary word mixes letters with digits or signs, and few numbers are so long."""
    public: Pattern = (
        r"^(?:~|\.\.?)?/|^[a-z_.-]{3,40}/|/[\w.-]+/|\.[a-z]{1,5}\.?(?![\s\S])|^--|^\d{4}-\d\d-\d\d"
        r"|(?:^v?|@)\d+\.\d|(?:[_.][a-z]{2,20}\d?){3}|(?:[A-Z][a-z]{2,20}){4}|Error"
    )
    """A path, a file's or a host's name, a flag, a date, a version, a long name or an error's."""
    sure_name: Pattern = (
        rf"{_any_case(f'{_PASSWORDS} secret')}(?![a-z])|_(?:KEY|TOKEN|PASS)\b|{_TAKERS}"
        r"""|(?:[Aa]pi|API)[_ ]?[Kk]ey|(?:[Aa]uth=?|\.login)\(|[Tt]oken(?=["'],)"""
    )
    """A bare `key` or `token` is too common in code to put every quoted word in doubt."""
    literal: Pattern = (
        rf"""((?<=[ =(,:\\])["'])(?![A-Z]+_[A-Z_]+\\?["']|{_PATH}|--|[),.])"""
        rf"""{_UNSPACED}{{4,200}}?(?=\\?["'](?![:\w]))"""
        rf"|( )(?={_UNSPACED}{{0,30}}\d)(?={_UNSPACED}{{0,30}}[A-Z])(?={_UNSPACED}{{0,30}}[a-z])"
        rf"(?!{_UNSPACED}{{0,30}}[a-z]{{6}}|{_PATH}){_UNSPACED}{{8,32}}(?![!-~])"
    )
    """After a sure name, any quoted word could be one, and so could a jumble with brackets."""


class SecretFlags(Table):
    """Flags that take a secret only with certain programs. Their case matters."""

    programs: list[str]
    flag: Pattern
    """It is quick to compile, and so is tried first."""
    pattern: Pattern
    """Group 1 is kept and the rest of the match is masked."""


def _flags(programs: str, flag: str, after_user: bool = False) -> SecretFlags:
    """With `after_user` the value is `user:password`, of which the user stays readable."""
    lead = rf"""((?<![^ \n"'\[])(?:{flag})=?{_NEXT_WORD}"""
    if after_user:
        pattern = (
            rf"""{lead}["']?[^ \n:"']{{0,100}}:)(?:[^\n"']{{1,200}}(?<![ =])(?=["'])|{_VALUE})"""
        )
    else:
        pattern = rf"""{lead})(?![-= \\]|["'],){_VALUE}"""
    return SecretFlags(programs=words(programs), flag=f"(?<![\\w-])(?:{flag})", pattern=pattern)


SECRET_FLAGS = [
    _flags("curl", "-[sSfLkivgGIjJlnNOqRZ46#]{0,9}[uU]|--user|--proxy-user", after_user=True),
    _flags("curl", "-[sSfLkivgGIjJlnNOqRZ46#]{0,9}b"),
    _flags("http https", "-a", after_user=True),
    _flags("mysql mariadb mongo sshpass login cqlsh 7z twine", "-p"),
    _flags("redis-cli", "-a|(?:AUTH|auth)(?= )"),
    _flags("zip unzip sqlcmd mosquitto_", "-P"),
    _flags("ldapsearch ldapadd ldapmodify", "-w"),
    _flags("openssl", r"-k\b"),
]
SECRET_PROGRAMS = sorted({name for each in SECRET_FLAGS for name in each.programs})
COMMAND_WITH_FLAGS = (
    rf"""\b(?:{"|".join(SECRET_PROGRAMS)})[\w.-]{{0,12}}["' ]"""
    r"""(?:[\\,\[]\r?\n|\n {0,32}- |"[^"\n]*"|'[^'\n]*'|(?<! )&(?!&)|[^\n;|&])*"""
)
"""From such a program, or one of its family such as `mysqldump`, to the end of its command."""
