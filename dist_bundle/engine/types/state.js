// Generated from python/ai_look_up/engine/types/state.py. Do not edit.
// @ts-nocheck
// One agent's state. Each part names the one module that writes it.
/** @import { Facts, Finding, Script, Sketch, Subject, Version, Wait } from './facts.js' */

/**
 * signals.times
 * @typedef {object} Times
 * @property {number} began
 * @property {number} now
 * @property {number | null} uptime
 * @property {number} gap The working time that the last event added.
 * @property {boolean} asking The host waits for a person's approval or answer.
 * @property {number} awake Working time: not sleep, clock jumps or the pause between turns.
 * @property {number} zone
 * @property {boolean} resting The turn has ended.
 * @property {boolean} from_host The host tells the model the time.
 * @property {number} human_at When the stretch began.
 * @property {number} set_back How far the clock has jumped back in all. Added to `now`, it gives a time that never does.
 */

/**
 * signals.goal
 * @typedef {object} Goal
 * @property {string} first
 * @property {string} latest
 */

/**
 * signals.totals
 * @typedef {object} Totals
 * @property {number} calls
 * @property {number} modifications
 * @property {number} failures
 * @property {number} resumes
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
 * @property {number} gist
 * @property {number} count
 */

/**
 * signals.trend
 * @typedef {object} Trend
 * @property {Record<string, number>} quick
 * @property {Record<string, number>} slow Running averages of each signal, in thousandths.
 * @property {Record<string, number>} counts
 * @property {Array<Streak>} failing
 * @property {number} rewritten The file that was last edited.
 */

/**
 * signals.idleness
 * @typedef {object} Idleness
 * @property {number} since Working time at the last modification.
 * @property {number} disk_since
 * @property {number} calls Since then, or since the last reminder.
 * @property {number} reported How long it had lasted when long-idle last matched.
 * @property {number} learned Working time at the last result that was new.
 */

/**
 * policy.escalation
 * @typedef {object} Escalation
 * @property {number} level
 * @property {number} alarms
 * @property {number} progress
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
 * All that a human message resets.
 * @typedef {object} Stretch
 * @property {Memory} memory
 * @property {Wait} wait
 * @property {Trend} trend
 * @property {Idleness} idleness
 * @property {Escalation} escalation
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
 * @property {number} calm_at
 * @property {number} calm_call Working time and calls at the last human message, reminder or drift check.
 */

/**
 * @typedef {object} State
 * @property {Times} times
 * @property {Goal} goal
 * @property {Totals} totals
 * @property {Array<Job>} jobs
 * @property {History} history
 * @property {Reviews} reviews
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
