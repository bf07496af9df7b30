// Generated from python/ai_look_up/types/settings.py. Do not edit.
// @ts-nocheck
// The settings in force, key by key.

/**
 * @typedef {object} Settings
 * @property {boolean} enabled
 * @property {string} language
 * @property {number} repeat_cmd_count
 * @property {number} repeat_window
 * @property {number} fail_streak_threshold
 * @property {number} long_run_minutes
 * @property {number} call_nudge_interval
 * @property {boolean} evidence
 * @property {string} sensitivity
 * @property {Array<string>} disabled_triggers
 * @property {Array<string>} pollers
 * @property {number} cooldown_sec
 * @property {number} max_reminders
 * @property {number} escalate_after_reminders
 * @property {number} stop_after_calls
 * @property {boolean} night
 * @property {number} budget_tokens
 * @property {number} budget_calls
 * @property {number} budget_hours
 * @property {string} check
 * @property {Array<string>} notify_command
 * @property {Array<string>} notify_on
 * @property {number} silence_minutes
 * @property {boolean} show_to_user
 * @property {boolean} clock_tick
 * @property {number} clock_tick_minutes
 * @property {number} clock_tick_max_minutes
 * @property {boolean} auto_continue
 * @property {Array<string>} resume_on
 * @property {boolean} llm_review
 * @property {string} llm_api_key
 * @property {string} llm_api_base
 * @property {string} llm_model
 * @property {number} llm_timeout_sec
 * @property {number} max_reviews
 * @property {boolean} drift_check
 * @property {boolean} deliver_review
 * @property {number} watch_daily_cap
 * @property {boolean} journal
 */

/**
 * @typedef {object} ContinuerRow
 * @property {boolean} enabled
 * @property {number} graceMs
 * @property {number} cooldownMs
 * @property {number} maxConsecutive
 * @property {string} continueText
 */

export {}
