"""Tests of other folders that hold on Windows too, and need neither a host nor the hook line."""

# ruff: noqa: F401
from ..conformance.test_shared_files import test_neither_loses_a_dismissal_of_the_other
from ..hooks.test_commands import test_a_change_applies_from_the_next_call_and_keeps_other_keys
from ..hooks.test_faults import (
    test_any_session_id_stays_inside_the_state_folder,
    test_damaged_state_is_set_aside_and_detection_goes_on,
    test_the_journal_is_bounded_and_can_be_turned_off,
)
from ..hooks.test_notify import (
    test_it_runs_once_for_the_final_level_and_once_when_resumes_run_out,
    test_no_hook_waits_for_it_and_its_failure_shows_in_status_and_it_is_tried_again,
)
from ..hooks.test_reviewer import (
    reviewed,
    test_a_verdict_reaches_a_later_hook_and_no_hook_waits_for_it,
)
from ..hooks.test_stops import (
    test_a_keeper_that_is_running_learns_of_a_new_subagent,
    test_a_question_and_a_silence_are_each_told_once_and_the_keeper_then_leaves,
    test_an_announced_step_is_resumed_once_unless_work_follows,
)
