"""Judges one agent's work: `step(state, event, settings) -> effects`, with no I/O or clock.

This is the front door. Other packages import only what is listed here.
"""

from .core import observe
from .policy.closing import ask_about_ending, check_message, short_message
from .policy.dismissal import adopt, to_undo, without_number
from .policy.escalation import obstacle
from .policy.family import inherit, is_released_by_message, tell_of_children
from .policy.limits import end_of_wait
from .policy.reminding import tick
from .policy.resuming import (
    decide,
    note_call,
    note_delivered,
    note_human,
    note_judged,
    note_words,
    resume_text,
    stall_to_resume,
)
from .policy.reviews import awaits_verdict, overtake
from .policy.series import has_acted, is_first_meeting, note_told
from .policy.spins import new_spin, take_up
from .policy.turn import cut_off, drop_turn, has_gone, is_open, note_life
from .signals.activity import number_of
from .signals.budget import is_metered, is_nearly_used_up, is_used_up, may_brake
from .signals.calls import describe_call, written_text
from .signals.changes import is_throwaway, writes_whole
from .signals.command import analyse_command
from .signals.goal import (
    goal_text,
    is_from_a_person,
    is_scheduled,
    note_prompt,
    note_tick,
    note_timers,
)
from .signals.ledger import is_alarm
from .signals.likeness import likeness, words_of
from .signals.measure import measure
from .signals.memory import counted_call
from .signals.replies import closing_of, loop_in
from .signals.results import TIMEOUT
from .signals.shell import split_command
from .signals.spins import (
    brake_reason,
    current_spin,
    is_spinning,
    meant_dismissal,
    numbered,
    runs_on,
)
from .signals.trend import shares, smoothed, weigh
from .signals.waiting import awaits_a_job
from .state import follow_settings, new_state
from .text import (
    batch_arguments,
    blank,
    blocks_text,
    defused,
    excerpt,
    flatten,
    list_of,
    mask_key,
    masked,
    one_line,
    quote,
    say,
    table_of,
    tagged,
    text_of,
    token_count,
    whole_of,
    without_key,
)
from .triggers.finding import finding
from .triggers.no_progress import reached_count, score_obstacle, threshold, why_silent
from .triggers.table import judge
from .wording.journal import call_texts, journal_rows, stamped
from .wording.night import night_lines
from .wording.notices import (
    described,
    last_words,
    notification,
    plain_notice,
    shown_program,
    stop_notice,
)
from .wording.reminders import (
    beginning_of,
    label,
    local_time,
    question_in,
    reminder_text,
    subject_of,
    subject_without_call,
)
from .wording.reviews import add_to_backlog, digest_backlog, parse_verdict, request_for
from .wording.status import (
    condition_of,
    counted,
    grounds,
    heading_keys,
    headline,
    needs_person,
    outcome_of,
    problem_lines,
    shows_an_alarm,
    state_of,
    status_details,
    status_text,
    summarise,
    term,
)
