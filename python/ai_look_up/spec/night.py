"""What changes when the user is away: defaults, the budget, the required check and limits."""

from typing import get_args

from .base import Pattern, Table, words
from .settings import NoticeEvent

_MINUTE = 60_000


class Night(Table):
    stop_after_calls: int = 10
    notify_on: list[str] = list(get_args(NoticeEvent))
    """These two are the night's defaults of the settings of the same names."""
    budgets: list[str] = words("budget_tokens budget_calls budget_hours")
    keys: list[str] = ["night", *budgets, "check"]
    safeguards: list[str] = words("stop_after_calls notify_command")
    """The other settings that a user who is away counts on."""
    notice_keys: list[str] = words("notify_command notify_on silence_minutes")
    variable: str = "LOOKUP_NIGHT_ID"
    """`ai-look-up night` gives it to all that it starts, and it names the meter that they share."""
    launch_variable: str = "AI_LOOK_UP_LAUNCH"
    """It gives this to each host that it starts, and it names the file of that launch."""
    refusals: int = 3
    """It ends its command once so many prompts in a row were refused or failed at once."""
    grace_ms: int = 30_000
    """A headless host may go on so long after the hours are up, to end its turn by itself."""
    exit_sec: int = 10
    """A process that is asked to end is killed after this."""
    listed_sessions: int = 10
    option: Pattern = r" (?:--|[—–])(tokens|calls|hours|check)(?:=|(?= ))"
    quotes: dict[str, str] = {'"': '"', "'": "'", "`": "`", "“": "”", "‘": "’"}
    amount: Pattern = r"(\d{1,3}(?:[,_]\d{3}){1,4}|\d{1,9}(?:\.\d{1,6})?(?=[km]))([km]?)"
    """A number of tokens as people write it, in lower case."""
    wrap_up_percent: int = 85
    listed_agents: int = 200
    """A meter names so many of the latest agents that have drawn on it."""
    times_sent_back: int = 3
    verdicts: list[str] = words("done asks gave-up stopped-short")
    verdict_ms: int = 45_000
    """So long a turn's end waits for its reviewer."""
    verdict_poll_ms: int = 50
    prompt_chars: int = 20_000
    """A limit may stand anywhere in a prompt, so the turn of a longer one is never resumed."""
    reply_chars: int = 4000


class Waits(Table):
    """A provider's failure that time alone may mend."""

    limit_status: int = 429
    no_connection_status: int = 503
    outage_statuses: list[int] = [408, 500, 502, 503, 504, 520, 521, 522, 523, 524, 529]
    hopeless_statuses: list[int] = [401, 402, 403]
    hopeless: Pattern = (
        r"insufficient[_ ](?:quota|balance|credit|funds)|exceeded your current quota|credit balance"
        r"|余额不足|欠费|invalid[_ ](?:x-)?api[_ -]key"
    )
    """Providers also report an empty balance as a limit, with these codes and phrases."""
    backoff_ms: list[int] = [5000, 20_000, _MINUTE, 3 * _MINUTE, 10 * _MINUTE]
    """The last of these repeats."""
    after_reset_ms: int = 2000
    """The provider's clock may be behind ours."""
    waking_ms: int = _MINUTE
    """A host has so long to begin a turn with the message that is to wake it."""
    longest_ms: int = 12 * 60 * _MINUTE
    """A wait that would end later than this after the first failure is left to the person."""
    brief_ms: int = 60_000
    """The person is not told of a shorter wait that the host makes by itself."""
    news_ms: int = 60 * _MINUTE
    """A wait is told of unless it ends within this of the one that was told of last."""
