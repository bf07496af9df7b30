// Generated from python/ai_look_up/engine/types/state.py. Do not edit.
// @ts-nocheck
// One agent's state. Each part names the one module that writes it.
/** @import { Facts, Finding, Script, Sketch, Subject, Version, Wait } from './facts.js' */
/** @import { Ledger } from './ledger.js' */

/**
 * signals.times
 * @typedef {object} Times
 * @property {number} began
 * @property {number} now
 * @property {number | null} uptime
 * @property {number} gap The working time that the last event added.
 * @property {boolean} asking The host waits for a person's approval or answer.
 * @property {number} awake Working time: not sleep, clock jumps or the pause between turns.
 * @property {number} worked The same for what a spin cost, where a call that took hours must count in full.
 * @property {number} zone
 * @property {boolean} resting The turn has ended.
 * @property {boolean} from_host The host tells the model the time.
 * @property {number} human_at When the stretch began.
 * @property {number} woke_at When a timer last sent a prompt.
 * @property {number} set_back How far the clock has jumped back in all. Added to `now`, it gives a time that never does.
 */

/**
 * signals.goal
 * @typedef {object} Goal
 * @property {string} first
 * @property {Array<string>} earlier Instructions before the latest that may still be the task.
 * @property {string} latest
 * @property {string} objective Of the host's /goal.
 * @property {string} language Of the user's prompts.
 */

/**
 * signals.totals
 * @typedef {object} Totals
 * @property {number} calls
 * @property {number} modifications
 * @property {number} failures
 * @property {number} resumes
 * @property {number} spins
 * @property {boolean} out_of_resumes
 * @property {string} last_mark
 */

/**
 * signals.waiting
 * @typedef {object} Job
 * @property {string} id
 * @property {number} since
 */

/**
 * signals.memory
 * @typedef {object} Memory
 * @property {Array<Facts>} recent The calls that count towards the triggers.
 * @property {Array<number>} lines
 * @property {Array<number>} words
 * @property {Array<Sketch>} sketches
 * @property {Array<Version>} versions
 * @property {Array<Script>} scripts
 * @property {number} folder
 * @property {number} revision How many steps a search through revisions has taken.
 */

/**
 * A check that has failed every time since it first failed.
 * @typedef {object} Streak
 * @property {number} shape
 * @property {number} what_fails
 * @property {number} count
 * @property {number} n The number of its last run.
 */

/**
 * signals.trend
 * @typedef {object} Trend
 * @property {Record<string, number>} inputs The counts, and each signal's running averages in ten-thousandths.
 * @property {number} calls In the whole stretch.
 * @property {number} score
 * @property {Array<Streak>} failing
 * @property {number} rewritten The file that was last edited.
 */

/**
 * signals.sayings: since the agent last did something new.
 * @typedef {object} Sayings
 * @property {Array<Array<number>>} sketches
 * @property {number} alike How many of them are like the last, itself included.
 * @property {number} in_a_row How many have come since the last call.
 */

/**
 * signals.idleness
 * @typedef {object} Idleness
 * @property {number} since Working time at the last modification.
 * @property {number} disk_since
 * @property {number} calls Since then, or since the last reminder.
 * @property {number} reported How long it had lasted when long-idle last matched.
 * @property {number} learned
 * @property {number} learned_call Working time and calls at the last modification, or result that was new.
 */

/**
 * One activity that has drawn an alarm, until the agent recovers from it.
 * @typedef {object} Spin
 * @property {number} id
 * @property {number} first_call
 * @property {number} began
 * @property {string} trigger
 * @property {string} evidence Of its latest alarm, as a person reads it.
 * @property {Array<number>} activity
 * @property {boolean} broad It is a lack of progress, more than any one call.
 * @property {number} calls
 * @property {number} points How much speaks for the final level.
 * @property {boolean} hard Its last call failed, with no edit in sight.
 * @property {number} level
 * @property {number} alarms Those that a spent cap kept from the agent too.
 * @property {number} since_alarm
 * @property {number} after_final
 * @property {number} other_work Calls of other, productive work since its last.
 * @property {number} reviews
 */

/**
 * policy.spins
 * @typedef {object} Spins
 * @property {Array<Spin>} open
 * @property {number} current The id of the spin that the last call belongs to, or 0.
 * @property {number} held_until Up to this call, an on-track verdict holds back the final level and the brake.
 */

/**
 * policy.escalation
 * @typedef {object} Escalation
 * @property {Array<string>} fired
 * @property {number | null} since_alarm
 * @property {number | null} since_reminder
 * @property {number} reminded_batch
 * @property {number | null} last_check_in
 * @property {number} quiet_until
 */

/**
 * policy.clock
 * @typedef {object} Ticks
 * @property {number} last
 * @property {number} count
 */

/**
 * policy.reminding: a reminder that waits for a look at the disk.
 * @typedef {object} Held
 * @property {Array<Finding>} findings
 * @property {Subject} subject
 */

/**
 * @typedef {"final" | "brake" | "exhausted" | "unwatched" | "test"} AlertEvent
 */

/**
 * What a person is told of, masked.
 * @typedef {object} Alert
 * @property {AlertEvent} event
 * @property {string} task
 * @property {string} what
 * @property {number} since When it began, by the wall clock.
 * @property {number} zone
 * @property {number} calls
 * @property {number} minutes
 * @property {string} subagent
 * @property {Array<number>} activity
 */

/**
 * policy.family: a subagent that needs a person.
 * @typedef {object} Stuck
 * @property {string} name
 * @property {Alert} alert
 * @property {boolean} told The parent's model has been told.
 */

/**
 * policy.dismissal
 * @typedef {object} Dismissals
 * @property {Array<number>} activity Of what is left alone.
 * @property {Array<number>} latest
 * @property {string} evidence These two are of the reminder that would be dismissed next.
 */

/**
 * All that a human message resets.
 * @typedef {object} Stretch
 * @property {Memory} memory
 * @property {Wait} wait
 * @property {Trend} trend
 * @property {Idleness} idleness
 * @property {Sayings} sayings
 * @property {Escalation} escalation
 * @property {Spins} spins
 * @property {string} brake policy.brake: why the agent is stopped, or nothing.
 * @property {Ticks} ticks
 * @property {Held | null} held
 */

/**
 * @typedef {object} Sent
 * @property {number} call
 * @property {string} trigger
 * @property {string} level
 * @property {string} course
 * @property {number} shape
 * @property {number} repeats
 */

/**
 * policy.history
 * @typedef {object} History
 * @property {number} count
 * @property {Array<Sent>} latest
 * @property {string} evidence
 * @property {string} text These two are of the latest reminder.
 */

/**
 * @typedef {object} Digested
 * @property {number} n
 * @property {string} call
 * @property {string} result
 * @property {boolean} failed
 */

/**
 * @typedef {object} Pending
 * @property {string} id
 * @property {string} route
 * @property {string} cause
 * @property {number} call
 * @property {number} t
 * @property {boolean} overtaken
 */

/**
 * @typedef {object} Verdict
 * @property {number} call
 * @property {string} route
 * @property {string} verdict
 * @property {string} reason
 * @property {string} suggestion
 * @property {string} error
 * @property {boolean} stale
 */

/**
 * policy.reviews
 * @typedef {object} Reviews
 * @property {Array<Digested>} digest
 * @property {Array<Pending>} pending
 * @property {Array<Verdict>} verdicts
 * @property {number} requests
 * @property {number} spent
 * @property {number} quiet_since
 * @property {number} quiet_since_call Working time and calls at the last human message, reminder or drift check.
 */

/**
 * @typedef {object} State
 * @property {Times} times
 * @property {Goal} goal
 * @property {Totals} totals
 * @property {Array<Job>} jobs
 * @property {History} history
 * @property {Reviews} reviews
 * @property {Dismissals} dismissals
 * @property {Ledger} ledger
 * @property {Array<Stuck>} children
 * @property {Array<number>} scheduled signals.schedule: fingerprints of the prompts that the agent has scheduled.
 * @property {number} last_tick signals.schedule: the fingerprint of the scheduled prompt that came last.
 * @property {number} seen_off settings.night: how often the brake has been found switched off.
 * @property {Record<string, unknown>} pinned settings.night: the values last in force of the settings that a project can weaken.
 * @property {Stretch} stretch
 */

/**
 * policy.resuming. It is kept apart, since DSH's continuer runs without the detector.
 * @typedef {object} Continuer
 * @property {number} count
 * @property {number | null} last
 */

/**
 * @typedef {object} Decision
 * @property {string} action
 * @property {number} delay
 */

export {}
