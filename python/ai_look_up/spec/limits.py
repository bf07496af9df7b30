"""Thresholds that users have no reason to turn, and bounds on time and memory, by their owner."""

from .base import Pattern, Table, words

_MINUTE = 60_000


class Arguments(Table):
    depth: int = 20
    values: int = 50_000
    patched_files: int = 500


class Shell(Table):
    chars: int = 200_000
    tokens: int = 4000
    heredoc_tokens: int = 50
    """A here-document counts as this many tokens, since finding its end reads all the rest."""
    timeout_exit_code: int = 124
    signal_exit_code: int = 128


class Results(Table):
    read_chars: int = 500_000
    """This much is read at each end of a result. What lies between is not compared."""
    chars: int = 24_000
    """Of that, this much at each end is compared by line. The middle becomes one fingerprint."""
    sampled_lines: int = 300
    line_prints: int = 10**7
    """A line's fingerprint is kept below this, to keep the state small."""
    error_only_lines: int = 2
    """A reader that prints so few lines may be printing its own error, and not a file's."""
    many_lines: int = 3
    """A result with fewer lines, such as "ok", may match another by chance."""
    familiar_percent: int = 5
    """A result with at most this share of unseen lines is nothing new."""
    recheck_calls: int = 3
    """A check that passes within so many calls of an edit is no repeat."""


class Likeness(Table):
    chars: int = 1000
    """Words are taken from so much at each end of a text."""
    sketch_words: int = 12
    known_words_percent: int = 85
    alike_percent: int = 50
    saying_words: int = 24
    saying_percent: int = 70
    """Two of the agent's messages that share this percentage of words say nearly the same."""
    word_prints: int = 10**6
    """A word's fingerprint is kept below this, to keep the state small."""


class Progress(Table):
    chars: int = 1000
    """Numbers are taken from so much at the end of a text."""
    numbers: int = 8
    """The last so many are kept."""
    fresh_percent: int = 25
    """A result with at most this share of seen lines is about something else."""
    learned_words: int = 8
    """So is a long one with this many new words, if they are `learned_percent` of its words."""
    learned_percent: int = 25
    path_parts: int = 8
    """Two files whose paths end in so many equal parts are taken for one."""


class Memory(Table):
    calls: int = 64
    lines: int = 2500
    words: int = 2500
    sketches: int = 40
    scripts: int = 30
    failing: int = 8
    sayings: int = 12
    children: int = 5
    file_versions: int = 60
    jobs: int = 8
    messages: int = 10
    scheduled: int = 100
    todos: int = 50
    reminders: int = 30
    verdicts: int = 10
    problems: int = 30


class Waiting(Table):
    job_life_ms: int = 25 * _MINUTE
    """Few hosts say when a job ends, so one is believed alive only for so long."""
    startup_ms: int = 3 * _MINUTE
    """For so long after a job starts, a command that fails may just be early."""
    long_pause_sec: int = 30
    """A sleep this long shows a deliberate wait, whatever the result says."""
    busy_polls: int = 12
    busy_gap_ms: int = 5000
    """`busy_polls` unchanged polls, closer together than this on average, are not a wait."""
    status_chars: int = 2000
    """A longer result is no status report, whatever words it holds."""
    brief_status_chars: int = 300
    """Only a result this short draws advice on waiting."""


class Time(Table):
    sleep_gap_ms: int = 60 * _MINUTE
    """A longer gap between two events is taken for sleep, or a clock that jumped."""
    longest_call_ms: int = 240 * _MINUTE
    thinking_ms: int = 3 * _MINUTE
    """What passes beyond this and a call's own duration is taken for a wait for the person."""
    tick_doublings: int = 20


class Goals(Table):
    stored_chars: int = 1500
    urging_chars: int = 60
    whole_task_chars: int = 200
    """A message this long is a task of its own, and no remark on an earlier one."""
    telling_words: int = 2
    """Fewer words or characters do not show a language."""
    opening_chars: int = 30
    closing_chars: int = 12
    scheduled_chars: int = 900
    """A scheduled prompt is known by so much of its beginning, since a host may list it cut."""


class Circling(Table):
    cycle_max_period: int = 5
    cycle_rounds: int = 3
    outcome_window: int = 10
    """How many of the latest calls same-error and same-result compare."""
    same_error_count: int = 4
    same_result_count: int = 3
    doubtful_result_count: int = 4
    """This replaces `same_result_count` for a short result, or with edits in between."""
    revert_count: int = 3
    revert_window: int = 20
    reread_count: int = 6
    reread_window: int = 10
    saying_count: int = 4


class Grades(Table):
    """Where a count that the score weighs reaches its full grade."""

    learned_words: int = 20
    new_words: int = 50
    times: int = 5
    errors: int = 4
    few_words: int = 3
    """About this many new words count as next to none."""
    mending_calls: int = 10
    """A success mends a failure within so many calls."""


class Pieces(Table):
    least_calls: int = 15
    window_calls: int = 5
    new_files: int = 2
    """After `least_calls`, so many new files in `window_calls` begin a new piece of work."""


class Score(Table):
    """Scores are in thousandths of the log of the odds."""

    least_calls: int = 10
    start: int = -4000
    smoothing_calls: int = 4
    patience: int = 300
    """Added to the threshold for each step by which the user has raised a basic one."""
    failing_calls: int = 10
    """A failing command stops counting once it has not been run for this many calls."""
    limits: dict[str, int] = {
        "never_passed": 7,
        "refusals": 7,
        "rewrites": 14,
        "rechecks": 5,
        "documents": 8,
        "restarts": 3,
        "repeats": 15,
    }
    """At its limit each count is an alarm by itself. Such runs are too rare to learn from."""
    near: int = 700
    """Within this of the threshold, a broad spin is taken to go on."""
    scale: int = 4000
    """A drawing of the score reaches this far on each side of the threshold."""
    window_calls: int = 20
    """A reason that counts recent calls looks at this many."""
    common_kinds: list[str] = ["stale", "alike", "aimless"]
    """Reasons that hold for nearly every spin."""
    editless_kinds: list[str] = ["done", "probes", "aimless"]
    """Reasons that say that no file has changed, and so need a look at the disk."""
    worth_saying: dict[str, int] = {
        "done": 5,
        "documents": 4,
        "restarts": 2,
        "probes": 4,
        "failing": 3,
        "errors": 4,
        "rewrites": 4,
        "stale": 4,
        "alike": 4,
        "aimless": 8,
    }
    """The least count at which each reason is given."""


class Escalation(Table):
    alarm_gap_calls: int = 3
    """The agent gets this many calls to act on an alarm."""
    soft_gap_calls: int = 5
    widest_soft_gap: int = 20
    """Where repeats succeed or edits go on, the gap doubles from `soft_gap_calls` up to this."""
    final_gap_calls: int = 10
    widest_gap: int = 80
    """After the final level, the gap doubles from `final_gap_calls` up to this."""
    score_gap_calls: int = 20
    """As many as the score's reasons look at, so that its next alarm rests on new calls only."""
    check_in_gap_calls: int = 3


class Spins(Table):
    open: int = 4
    activity_keys: int = 24
    window_calls: int = 10
    gap_calls: int = 3
    """A spin goes on across so many other calls."""
    recovery_calls: int = 6
    """This many productive calls of other work end a spin."""
    hard_points: int = 10
    """A step earns this if it fails with no edit since the last try."""
    soft_points: int = 3
    round_points: int = 9
    """A failure that stays, with the edits before it, earns at most this."""
    advance_points: int = -6
    """A step that gets somewhere takes back what two soft steps earned."""
    level_points: int = 30
    """The final level needs this many points for each level, less `hard_points` once."""
    hold_calls: int = 20


class Dismissing(Table):
    shown: int = 12
    own: int = 30
    lasting: int = 200
    """For one project."""
    least_number: int = 1000
    number: Pattern = r"#?\d{1,9}\.?"
    actions: list[str] = words("always undo list")


class Attempts(Table):
    soon_ms: int = 120 * _MINUTE
    """An attempt continues a series if it meets the failure within so long of the last one."""
    last_calls: int = 3
    """With no spin open, an agent that changed nothing has ended on a failure among these."""
    tried: int = 3
    tried_chars: int = 50
    asked: int = 20
    file_bytes: int = 32 * 2**10


class Course(Table):
    calls: int = 5
    """Calls after a reminder by which status judges whether the agent changed course."""
    repeats: int = 2


class Reviews(Table):
    stale_ms: int = 15 * _MINUTE
    stale_calls: int = 60
    late_calls: int = 8
    """After so many calls with no verdict, the score raises its alarm itself."""
    quiet_ms: int = 15 * _MINUTE
    drift_ms: int = 15 * _MINUTE
    drift_calls: int = 10
    doubt: int = 3000
    """The reviewer is asked while the score is within this of its threshold."""
    doubt_from_call: int = 8
    first_gap_calls: int = 6
    gap_growth: int = 2
    widest_gap: int = 30
    """While the doubt lasts, the calls between two reviews grow from the first gap to this."""
    near_final_points: int = 9
    """A spin that is within so many points of the final level is reviewed once more."""
    circling_calls: int = 4
    """The reviewer is asked whether at least so many of the latest calls circle."""
    least_probability: int = 65
    """A bad verdict that comes with a lower probability is recorded, and does nothing."""
    calls_for_one_more: int = 50
    """Unless the user sets `max_reviews`, it grows by one with each so many calls."""
    for_one_spin: int = 3
    reserved_percent: int = 30
    """This share of max_reviews is kept for spins past level 1 and the user's own requests."""
    digest_calls: int = 36
    call_chars: int = 125
    result_chars: int = 105
    letters_in_a_token: int = 4
    """For an estimate of cost. Each character that is not ASCII is taken for a token."""
    reply_tokens: int = 100
    reply_chars: int = 8000
    reply_brackets: int = 100


class Quotes(Table):
    """How many characters of foreign text are shown."""

    goal: int = 180
    remark: int = 45
    """Each later instruction gets this much, out of the goal's share."""
    todo: int = 100
    goal_beside_todo: int = 60
    """A longer goal may be a list of tasks, so only the to-do item at hand is quoted."""
    call: int = 110
    command: int = 1000
    """This much of a command is read to find its main part, after those that only prepare."""
    error: int = 110
    verdict: int = 220
    words: int = 400
    """For the agent's last message. A longer one loses its middle."""
    check: int = 500
    """For the required check, which is never cut."""
    name: int = 48
    """For the name of a setting, a model or a subagent."""
    path: int = 300
    value: int = 300
    """For the value of a setting."""
    failure: int = 300
    """For the text of a failure of our own, or a subagent's evidence."""
    notice: int = 600
    brake: int = 680
    """For the reason for a stop, with what the person can do about it."""
    summary: int = 110
    """For the summary of a message, in a host's list of messages."""


class Masking(Table):
    random_chars: int = 20
    random_syllable_percent: int = 34
    """A value is random if it has so many syllables for each 100 letters. Names have about 20."""
    margin_chars: int = 4096
    """Text is masked this far beyond a cut, so that the cut cannot hide a secret's shape."""
    least_key_chars: int = 8
    """A shorter API key is a local server's stand-in, such as `none`, and may be any word."""


class SettingsFiles(Table):
    bytes: int = 65_536
    depth: int = 20
    compared_chars: int = 48
    misspelling_letters: int = 2
    """An unknown key within this many letters of an opt-out is taken for a misspelling of it."""


class DiskLook(Table):
    entries: int = 20_000
    ms: int = 100
