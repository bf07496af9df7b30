"""How a turn stops: replies that are unfinished or endless, and how long it may be quiet."""

from .base import Pattern, Table, words

_END = r"(?![\s\S])"
_BARS = r"[|｜]{1,4}"
_CALL_TAG = (
    rf"(?: ?{_BARS} ?DSML ?{_BARS} ?\w{{0,30}}|(?:[\w-]{{1,20}}:)?"
    r"(?:invoke|tool_calls?|tool_use|function_calls?))"
)
_CALL_TOKEN = rf"<{_BARS}tool[▁_]calls?[▁_](?:section_)?"


class Replies(Table):
    """A reply is judged by its shape. Words are only ever a reason to leave it alone."""

    short_chars: int = 400
    """A paragraph up to this long may lead to a call. Anything more may be an answer."""
    blank_line: Pattern = r"\n[ \t\r]*\n"
    question: Pattern = r"[?？؟]"
    asking: Pattern = r"(?:[^ \n?]\?[*_)”\x22']{0,3}(?![!-~])|[\w\xc0-\xff] \?(?=[\r\n])|[？؟])"
    """The end of a question, which a `?` in code or an address is not."""
    list_item: Pattern = r"\n {0,8}(?:[-*•|]|\*{0,2}\(?\w[.)]|\*\*)[^\n]*"
    closing_chars: int = 1000
    """A closing question is looked for in so much of a reply's end."""
    after_question_chars: int = 120
    """A reply closes with a question if no more follows it, apart from a list of choices."""
    colon_at_end: Pattern = rf"[:：][*_]{{0,3}}{_END}"
    markup_chars: int = 200_000
    """A call that was written as text is looked for in so much of a reply's end."""
    call_opening: Pattern = rf"(?<!`)(?:<{_CALL_TAG}(?=[ >\n])|<function=|{_CALL_TOKEN}begin)"
    call_closing: Pattern = rf"</{_CALL_TAG} ?>|(?<=[>\n])</function>|{_CALL_TOKEN}end{_BARS}>"
    call_body: Pattern = r"[^<>\n]{0,200}>[ \t\r\n]{0,40}(?:[<{\[]|[\w.-]{1,80}[ \t\r\n]*[<{(])"
    """What follows the name in a call's opening tag, where prose about that tag has words."""
    stray_markup: Pattern = r"(?:[ \t\r\n]|<[^<>\n]{1,80}>)*"
    fence: str = "```"
    markup_names: list[str] = words("dsml <invoke <function tool_call tool_use function_call")
    call_words: Pattern = r"(?:tool|function)[ -]call|invoke|markup|xml|工具调用|函数调用|标记"
    example_words: Pattern = (
        r"\b(?:example|sample|looks? like|syntax|format\b|show me|print|reply with|verbatim)"
        r"|示例|例子|举例|格式|样子|语法|展示|原样"
    )
    """With a name of the markup or with `call_words`, these ask for an example of it."""
    example_lead_in: Pattern = (
        r"for example|e\.g\.|(?:is|here's) an example|^example|looks? like(?: this)?:|例如|示例如下"
    )


class Loops(Table):
    """A reply loops if a long run of its sentences were all said before, and many times over."""

    window_chars: int = 40_000
    least_chars: int = 1000
    """A shorter reply is not looked at. A stream is looked at after each so many more."""
    stream_share: int = 10
    """Each look reads the whole stream, so the gaps grow to one part in so many of it."""
    run_weight: int = 2000
    sentence_weight: int = 10
    """A sentence weighs its length and this, so that very short ones add up."""
    rounds: int = 4
    listed_share: int = 8
    """A sentence that is a line among lines may be a label or a log's, and weighs so much less."""
    musing: Pattern = (
        r"\b(?:I|[Ww]e|me|[Ll]et's|[Ww]ait|[Hh]mm|OK|[Oo]kay|[Aa]ctually|[Nn]ow)\b|我|嗯"
    )
    """Such a line is the model talking to itself, and weighs in full."""
    sentence: Pattern = r"[^.!?。！？；]{1,120}[.!?。！？；]{0,3}"
    prose: Pattern = (
        rf"[A-Za-z] [A-Za-z']{{1,30}} [A-Za-z]|[\u4e00-\u9fff]{{4}}|[^\d][.!?。！？…]{_END}"
    )
    data: Pattern = (
        r"^(?:[|{\[<\x22$/]|\d{1,4}[-/:]\d\d|at [\w.<]{1,200}[.(]|(?:[Ww]arning|[Ee]rror):)"
        r"|\w,\w{1,80},|\w=[\w\x22']|\t| \| |\b(?:TRACE|DEBUG|INFO|WARN|ERR|FATAL|PASS|FAIL)"
        rf"|[;{{}}]{_END}|[Ll]orem ipsum"
    )
    """A line of a table, a log, code or generated data."""
    compactions: int = 3
    """So many with no call between them are a loop."""


class Turns(Table):
    tick_ms: int = 500
    """How often quiet is counted."""
    longest_tick_ms: int = 3000
    """A tick that took longer has been slept through, and counts for no more than this."""
    ended_ms: int = 1500
    """Where a timer costs nothing, a turn has so long to be followed by a queued one."""
    silences_beside_question: int = 2
    """While one agent asks and the host may have died, the others get so many times as long."""
    error_ms: int = 10_000
    """And after an error, another plugin has so long to restart it."""
    stops: list[str] = words("unverified blocked stalled error waiting silent finished")
    """Each is the name of a state of the turn, and of the notice that tells of it."""
    calm: list[str] = words("off idle working finished cancelled alarm")
    """The endings, and the states of a session, that need nobody. All others need the person."""
    endings: list[str] = [*stops, *words("cancelled working brake budget exhausted")]
    causes: int = 20
    """So many causes of subagents' notices are remembered."""
    particulars: Pattern = r"[\w-]*\d[\w-]*"
    """Numbers and ids, which differ between failures of one cause."""
