"""How a turn stops: replies that are unfinished or endless, and how long it may be quiet."""

from .base import Pattern, Table, words

_END = r"(?![\s\S])"
_BARS = r"[|｜]{1,4}"
_CALL_TAG = (
    rf"(?: ?{_BARS} ?DSML ?{_BARS} ?\w{{0,30}}|(?:[\w-]{{1,20}}:)?"
    r"(?:invoke|tool_calls?|tool_use|function_calls?))"
)
_CALL_TOKEN = rf"<{_BARS}tool[▁_]calls?[▁_](?:section_)?"
_SOON = r"(?:now|next|first|then|also|just)"


def _any_of(phrases: str) -> str:
    return f"(?:{'|'.join(each.strip() for each in phrases.split(','))})"


class Replies(Table):
    """The patterns for words are tried on text in lower case, without its quotations."""

    closing_chars: int = 400
    """So much of a reply's end says whether it announces a step."""
    markup_chars: int = 200_000
    """A call that was written as text is looked for in so much of a reply's end."""
    call_opening: Pattern = rf"(?<!`)(?:<{_CALL_TAG}(?=[ >\n])|{_CALL_TOKEN}begin)"
    call_closing: Pattern = rf"</{_CALL_TAG} ?>|{_CALL_TOKEN}end{_BARS}>"
    call_body: Pattern = r"[^<>\n]{0,200}>[ \t\r\n]{0,40}(?:[<{\[]|[\w.-]{1,80}[ \t\r\n]*[<{(])"
    """What follows the name in a call's opening tag, where prose about that tag has words."""
    stray_markup: Pattern = r"(?:[ \t\r\n]|<[^<>\n]{1,80}>)*"
    fence: str = "```"
    markup_names: list[str] = ["dsml", "<invoke", "tool_call", "tool_use", "function_call"]
    call_words: Pattern = r"(?:tool|function)[ -]call|invoke|markup|xml|工具调用|函数调用|标记"
    example_words: Pattern = (
        r"\b(?:example|sample|looks? like|syntax|format\b|show me|print|reply with|verbatim)"
        r"|示例|例子|举例|格式|样子|语法|展示|原样"
    )
    """With a name of the markup or with `call_words`, these ask for an example of it."""
    example_lead_in: Pattern = (
        r"for example|e\.g\.|(?:is|here's) an example|^example|looks? like(?: this)?:|例如|示例如下"
    )

    quotation: Pattern = (
        r"`[^`\n]{0,200}`|\x22[^\x22\n]{0,200}\x22|“[^“”\n]{0,200}”|「[^「」\n]{0,200}」"
    )
    sentence_end: Pattern = r"(?<=[.!?]) |(?<=[。！？])"
    set_apart: Pattern = r"(?:[-*•>|]|\d{1,3}[.)、]) "
    """A line that opens so is part of a list, a table or a quotation, as in a plan."""
    intent: Pattern = (
        rf"\b(?:let me|let's|let us|i'll|i will|i(?:'m| am) (?:{_SOON} )?(?:going|about) to"
        rf"|{_SOON},? (?:i|we)(?:'ll| will| (?:also )?(?:need|have) to| should))\b"
        r"|(?:^|[，；：—])(?:好的?|那么?|所以)?"
        r"(?:让我|我(?:们)?(?:现在|接下来|先|再|这就|马上|来|将|会|去|继续|需要先)"
        r"|现在，?(?:我|让我|来|开始|先)"
        r"|(?:接下来|下面|下一步|首先)(?![，]?(?:[你您的是：]|可以|建议|需要注意)))"
    )
    hint: Pattern = (
        r"^(?:(?:now|next),? (?:for|on to|to|add|update|create|fix|remove|replace|wire|write)\b"
        r"|(?:[a-z]{2,20}ing)(?<!thing) (?![\s\S]*\b(?:is|are|was|were|works|passed|failed)\b))"
        r"|\bi(?:'m| am) (?:now )?[a-z]{2,20}ing\b|\bi (?:still |also )?need to\b"
        r"|\bnext step is\b|^(?:接着|然后|继续|正在|开始)"
    )
    """It may announce a step, and is taken to if the to-do list has open items."""
    for_the_user: Pattern = (
        r"\b"
        + _any_of(
            "let me know, tell me, send me, give me, please, if you, once you, when you,"
            " unless you, until you, after you, you(?:'d)? (?:want|like|prefer|need|confirm),"
            " (?:your|for|need|needs|after|pending) approval, once approved, if approved,"
            " go-ahead, green light, say the word, happy to, feel free, if needed, shall i,"
            " if (?:that|this) (?:is ok|sounds|looks), if that's, should i"
        )
        + r"|请(?!求)|告诉我|发给?我|[你您](?:确认|同意|批准|决定|选择|需要|希望|想)"
        r"|(?:如果|若|等|待)[你您]|如有?需|如果需要|(?:确认|批准|同意|授权)后|要不要"
    )
    """An offer, or a request for approval, anywhere near the end."""
    question: Pattern = r"[?？吗呢]"
    """In the last paragraph."""
    to_the_user: Pattern = (
        r"\byour?\b|[你您]|^(?:just )?(?:reply|respond|paste|send|provide|share|confirm|choose|pick"
        r"|type|say|approve)\b"
    )
    """In the last sentence."""
    no_step: Pattern = (
        r"\b(?:let me|let's|i'll|i will|i'm|i am) (?:now |just )?"
        + _any_of(
            "not, never, stop\\w* (?:here|now|there|for|at|trying|retrying), paus, hold, leav,"
            " keep (?:that|this|it) in, remember, avoid, be\\b, stand, wrap, end\\b, call it,"
            " rest\\b, report, notify, let you, update you, get back, follow up, defer, skip,"
            " summari, recap"
        )
        + r"|\bi(?:'ll| will|'m| am) (?:now )?(?:stop|wait|await)|next time|in (?:the )?future"
        r"|from now on|going forward|tomorrow|\blater\b|separate (?:pr|change)|follow-up"
        r"|\b(?:in|every) (?:\d+|an?|a few) ?(?:sec|min|hour)|(?:分钟|小时)后|总结"
        r"|我(?:们)?(?:先|将|会|就)?(?:不|停|暂停|等|记住|注意)|到此|到这里|下次|以后|今后|稍后|明天"
    )
    """The agent says that it stops, or what it will do some other time."""
    watching: Pattern = (
        r"\b(?:a?wait|once|when|until|after|as soon|poll|monitor|watch|output|result|status"
        r"|background|progress|finish|complete|check (?:on|back|in|again|it)\b)"
        r"|等|完成后|结束后|后台|结果|输出|进度|状态"
    )
    """While a job or a subagent is alive, such a sentence is a wait for it."""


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
    error_ms: int = 10_000
    """And after an error, another plugin has so long to restart it."""
    stops: list[str] = words("blocked error waiting silent finished")
    """Each is the name of a state of the turn, and of the notice that tells of it."""
    causes: int = 20
    """So many causes of subagents' notices are remembered."""
    particulars: Pattern = r"[\w-]*\d[\w-]*"
    """Numbers and ids, which differ between failures of one cause."""
