// Generated from python/ai_look_up/engine/policy/escalation.py. Do not edit.
// @ts-nocheck
// Whether a finding may speak, and how the level rises and falls.
import * as py from '../../portable.js'
import { ESCALATION, REVIEWS } from '../../spec.js'
import { isIdle } from '../judges/finding.js'
/** @import { Facts, Finding } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Escalation, Memory, State, Times } from '../types/state.js' */

/**
 * @returns {Escalation}
 */
export function newEscalation() {
  return {
    level: 0,
    alarms: 0,
    progress: 0,
    fired: [],
    since_alarm: null,
    since_reminder: null,
    reminded_batch: 0,
    last_check_in: null,
    quiet_until: 0,
  }
}

/**
 * @param {Escalation} escalation
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isFinal(escalation, settings) {
  return escalation.level >= settings.escalate_after_reminders
}

/**
 * @param {number | null} calls
 * @param {number} gap
 * @returns {boolean}
 */
function _rested(calls, gap) {
  return calls === null || calls >= gap
}

/**
 * @param {Escalation} escalation
 * @param {Settings} settings
 * @returns {boolean}
 */
export function mayAlarm(escalation, settings) {
  return escalation.alarms < settings.max_reminders
}

/**
 * @param {State} state
 * @param {Finding} found
 * @param {Settings} settings
 * @returns {boolean}
 */
function _maySpeak(state, found, settings) {
  let gap
  const [escalation, awake] = [state.stretch.escalation, state.times.awake]
  const pacedByItself = isIdle(found.trigger)
  if (found.circling) {
    const final = isFinal(escalation, settings)
    gap = final ? ESCALATION.final_gap_calls : ESCALATION.alarm_gap_calls
    const rested = pacedByItself || _rested(escalation.since_alarm, gap)
    return rested && mayAlarm(escalation, settings)
  }
  if (awake < escalation.quiet_until) {
    return false
  }
  if (!(pacedByItself || _rested(escalation.since_alarm, ESCALATION.alarm_gap_calls))) {
    return false
  }
  if (!escalation.fired.includes(found.trigger)) {
    return true
  }
  const last = escalation.last_check_in
  const cooled = last === null || awake - last >= settings.cooldown_sec * 1000
  gap = ESCALATION.check_in_gap_calls
  return cooled && (pacedByItself || _rested(escalation.since_reminder, gap))
}

/**
 * The first alarm or, where nothing circles, the first check-in.
 * @param {State} state
 * @param {Array<Finding>} findings
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function choose(state, findings, settings) {
  const circling = findings.some((each) => each.circling)
  const candidates = findings.filter((each) => each.circling === circling)
  return py.first(
    candidates.filter((each) => _maySpeak(state, each, settings)),
    null,
  )
}

/**
 * True if this alarm is the one that reaches the final level.
 * @param {Escalation} escalation
 * @param {Settings} settings
 * @returns {boolean}
 */
export function raiseLevel(escalation, settings) {
  const wasFinal = isFinal(escalation, settings)
  escalation.level = Math.min(escalation.level + 1, settings.escalate_after_reminders)
  escalation.alarms = escalation.alarms + 1
  escalation.since_alarm = 0
  escalation.progress = 0
  return isFinal(escalation, settings) && !wasFinal
}

/**
 * @param {State} state
 * @param {Finding} chosen
 * @param {Array<Finding>} findings
 * @param {number} batch
 */
export function noteReminder(state, chosen, findings, batch) {
  const escalation = state.stretch.escalation
  // Triggers that matched on the same call have had their say too.
  escalation.fired.push(
    ...findings.filter((it) => !escalation.fired.includes(it.trigger)).map((it) => it.trigger),
  )
  if (!chosen.circling) {
    escalation.last_check_in = state.times.awake
  }
  escalation.since_reminder = 0
  escalation.reminded_batch = batch
}

/**
 * A command that stops failing, or a run of new results, steps the level down.
 * @param {Escalation} escalation
 * @param {Memory} memory
 * @param {Facts} facts
 * @param {boolean} counts
 */
export function noteProgress(escalation, memory, facts, counts) {
  const before = memory.recent.filter((each) => each.shape === facts.shape)
  const mended = Boolean(
    facts.role === 'run' && !facts.error && before.length && before.at(-1).error,
  )
  if (facts.seen_before && !mended) {
    escalation.progress = 0
  } else if (facts.informative && !facts.failed) {
    escalation.progress = escalation.progress + 1
  }
  if (mended || escalation.progress >= ESCALATION.progress_calls) {
    escalation.level = Math.max(0, escalation.level - 1)
    escalation.progress = 0
  }
  if (escalation.since_alarm !== null) {
    escalation.since_alarm = escalation.since_alarm + counts
  }
  if (escalation.since_reminder !== null) {
    escalation.since_reminder = escalation.since_reminder + counts
  }
}

/**
 * @param {Escalation} escalation
 * @param {Times} times
 */
export function noteOnTrack(escalation, times) {
  escalation.quiet_until = times.awake + REVIEWS.quiet_ms
}
