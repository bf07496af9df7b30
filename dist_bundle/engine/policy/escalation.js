// Generated from python/ai_look_up/engine/policy/escalation.py. Do not edit.
// @ts-nocheck
// Whether a finding may become a reminder now, and how the level of a spin rises.
//
// An alarm says that the agent is circling, and belongs to a spin. A check-in only asks it to take
// stock. Either is a reminder once it is sent.
import * as py from '../../portable.js'
import { product } from '../../portable.js'
import { ESCALATION, REVIEWS, TRIGGERS } from '../../spec.js'
/** @import { Escalation, Finding, Settings, Spin, State } from '../../types/index.js' */
import { isFinalAtOnce, isHeld, isIdle, isTimed, needsNoCall } from '../signals/spins.js'
import { decidesTheScore } from './reviews.js'
import { finalPoints, hold, spinFor } from './spins.js'

/**
 * @param {number | null} calls
 * @param {number} gap
 * @returns {boolean}
 */
function _gapHasPassed(calls, gap) {
  return calls === null || calls >= gap
}

/**
 * @param {number} gap
 * @param {number} times
 * @param {number} most
 * @returns {number}
 */
function _doubled(gap, times, most) {
  // Doubling more than `most` times could add nothing, so the loop stays short all night.
  for (const _doubling of py.range(0, Math.min(times, most))) {
    gap = Math.min(product(gap, 2), most)
  }
  return gap
}

/**
 * Returns how many calls the agent gets to act on the spin's last alarm before the next.
 * @param {Spin} spin
 * @param {Settings} settings
 * @returns {number}
 */
function _gap(spin, settings) {
  const final = settings.escalate_after_reminders
  if (spin.level >= final) {
    return _doubled(ESCALATION.final_gap_calls, spin.alarms - final, ESCALATION.widest_gap)
  }
  if (spin.hard && spin.alarms < final) {
    return ESCALATION.alarm_gap_calls
  }
  return _doubled(ESCALATION.soft_gap_calls, spin.alarms - 1, ESCALATION.widest_soft_gap)
}

/**
 * @param {State} state
 * @param {string} trigger
 * @param {Spin | null} spin
 * @param {Settings} settings
 * @returns {boolean}
 */
function _alarmIsDue(state, trigger, spin, settings) {
  const since = state.stretch.escalation.since_alarm
  if (isFinalAtOnce(trigger) || (isIdle(trigger) && !spin)) {
    return true
  }
  // Waits and slow calls would never fill a gap that is measured in calls. So long-idle keeps to
  // the gap only at the final level, and only if the agent has made a counted call since.
  if (isTimed(trigger) && spin) {
    return (
      spin.level < settings.escalate_after_reminders ||
      !spin.since_alarm ||
      spin.since_alarm >= _gap(spin, settings)
    )
  }
  // The score's averages take time to forget, even once the agent has done as it was asked. A
  // failure that stays shows that it has not, and in a broad spin no other trigger says so.
  const stays = spin && spin.broad && spin.wasteful && spin.error
  const isScored = TRIGGERS[trigger].measure === 'score' && !stays
  if (isScored && !_gapHasPassed(since, ESCALATION.score_gap_calls)) {
    return false
  }
  if (spin) {
    return spin.since_alarm >= _gap(spin, settings)
  }
  // A spin that makes no call cannot wait for a gap either.
  return needsNoCall(trigger) || _gapHasPassed(since, ESCALATION.alarm_gap_calls)
}

/**
 * @param {State} state
 * @param {string} trigger
 * @param {Settings} settings
 * @returns {boolean}
 */
function _checkInIsDue(state, trigger, settings) {
  const [escalation, awake] = [state.stretch.escalation, state.times.awake]
  const pacedByItself = isIdle(trigger)
  if (!(pacedByItself || _gapHasPassed(escalation.since_alarm, ESCALATION.alarm_gap_calls))) {
    return false
  }
  if (!escalation.fired.includes(trigger)) {
    return true
  }
  const last = escalation.last_check_in
  const cooled = last === null || awake - last >= settings.cooldown_sec * 1000
  const gap = ESCALATION.check_in_gap_calls
  return cooled && (pacedByItself || _gapHasPassed(escalation.since_reminder, gap))
}

/**
 * Names what keeps a finding from becoming a reminder now, or returns "" if nothing does.
 * @param {State} state
 * @param {Finding} found
 * @param {Settings} settings
 * @returns {string}
 */
export function obstacle(state, found, settings) {
  const trigger = found.trigger
  if (!found.circling) {
    if (state.times.awake < state.stretch.escalation.quiet_until) {
      return 'on-track'
    }
    return _checkInIsDue(state, trigger, settings) ? '' : 'too-soon'
  }
  if (TRIGGERS[trigger].measure === 'score' && decidesTheScore(state, settings)) {
    return 'referred'
  }
  const spin = spinFor(state, trigger)
  // Work that gets somewhere may be asked once, and is then left alone.
  if (spin && spin.advancing) {
    return 'advancing'
  }
  return _alarmIsDue(state, trigger, spin, settings) ? '' : 'too-soon'
}

/**
 * Returns the first alarm that is due or, if no finding is an alarm, the first due check-in.
 * @param {State} state
 * @param {Array<Finding>} findings
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function choose(state, findings, settings) {
  const alarms = findings.filter((each) => each.circling)
  const candidates = alarms.length ? alarms : findings
  return py.first(candidates, (it) => !obstacle(state, it, settings), null)
}

/**
 * Books an alarm and its `points`, and returns whether it first reaches the final level.
 * @param {State} state
 * @param {Spin} spin
 * @param {number} points
 * @param {Settings} settings
 * @returns {boolean}
 */
export function raiseLevel(state, spin, points, settings) {
  const final = settings.escalate_after_reminders
  const wasFinal = spin.level >= final
  spin.points = spin.points + points
  const earned = wasFinal || (spin.points >= finalPoints(settings) && !isHeld(state))
  const level = Math.min(spin.level + 1, earned ? final : final - 1)
  spin.level = isFinalAtOnce(spin.trigger) ? final : level
  spin.alarms = spin.alarms + 1
  spin.since_alarm = 0
  state.stretch.escalation.since_alarm = 0
  return spin.level >= final && !wasFinal
}

/**
 * True if the agent gets the alarm just booked. Later ones only raise the level.
 * @param {Spin} spin
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isWithinCap(spin, settings) {
  return spin.alarms <= settings.max_reminders
}

/**
 * @param {State} state
 * @param {Finding} chosen
 * @param {Array<Finding>} findings
 * @param {number} batch
 */
export function noteReminder(state, chosen, findings, batch) {
  const escalation = state.stretch.escalation
  // Every trigger that matched counts as fired, so that its next check-in must wait too.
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
 * @param {Escalation} escalation
 */
export function noteCountedCall(escalation) {
  if (escalation.since_alarm !== null) {
    escalation.since_alarm = escalation.since_alarm + 1
  }
  if (escalation.since_reminder !== null) {
    escalation.since_reminder = escalation.since_reminder + 1
  }
}

/**
 * A reviewer found the agent on track: check-ins pause, and the final level is held back.
 * @param {State} state
 */
export function noteOnTrack(state) {
  state.stretch.escalation.quiet_until = state.times.awake + REVIEWS.quiet_ms
  hold(state)
}
