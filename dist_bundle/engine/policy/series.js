// Generated from python/ai_look_up/engine/policy/series.py. Do not edit.
// @ts-nocheck
// A spin that outlives its agent: a new one at the same task meets the same failure.
import { keepLast, product } from '../../portable.js'
import { ATTEMPTS, ESCALATION, SPINS } from '../../spec.js'
/** @import { Call, Earlier, Effect, Facts, Finding, Series, Settings, State } from '../../types/index.js' */
import { brakeReason, runsOn } from '../signals/spins.js'
import { finding } from '../triggers/finding.js'
import { isOn, triggersOn } from '../triggers/table.js'
import { label, subjectOf } from '../wording/reminders.js'
import { respond } from './reminding.js'
import { recoverFrom, takeUp } from './spins.js'

const _TRIGGER = triggersOn('earlier')[0]

/**
 * @param {Series} series
 * @param {Call} call
 * @param {Facts} facts
 * @param {Settings} settings
 */
export function noteTried(series, call, facts, settings) {
  if ((facts.error || facts.modified) && !settings.disabled_triggers.includes(_TRIGGER)) {
    const tried = label(call, ATTEMPTS.tried_chars)
    series.tried = [...series.tried.filter((each) => each !== tried), tried]
    keepLast(series.tried, ATTEMPTS.tried)
  }
}

/**
 * True once for each failure in a stretch.
 * @param {Series} series
 * @param {number} failure
 * @returns {boolean}
 */
export function isFirstMeeting(series, failure) {
  if (series.asked.includes(failure)) {
    return false
  }
  series.asked.push(failure)
  keepLast(series.asked, ATTEMPTS.asked)
  return true
}

/**
 * @param {Facts} facts
 * @returns {boolean}
 */
export function hasActed(facts) {
  return facts.modified || facts.may_act
}

/**
 * @param {Series} series
 * @param {string} event
 */
export function noteTold(series, event) {
  series.told = true
  series.told_brake = series.told_brake || event === 'brake'
}

/**
 * At a turn's end. An agent that was warned, changed something and never met the failure
 * again has not ended on it.
 * @param {State} state
 * @returns {Array<Effect>}
 */
export function endOutgrown(state) {
  const [spins, recent] = [state.stretch.spins, state.stretch.memory.recent]
  const ended = spins.open
    .filter(
      (spin) =>
        runsOn(spin.trigger, 'earlier') &&
        spin.calls <= 1 &&
        recent.some((it) => it.n > spin.first_call && hasActed(it)),
    )
    .map((spin) => spin.id)
  return recoverFrom(spins, ended)
}

/**
 * Warns the agent at its first failure, and opens the spin where the others left it.
 *
 * A second attempt may well begin by reproducing the failure, so only a later one raises the
 * level at once. And the agent gets some calls to act on the warning before any brake.
 * @param {State} state
 * @param {Earlier} earlier
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onEarlier(state, earlier, settings) {
  const [series, facts] = [state.stretch.series, state.stretch.memory.recent.at(-1)]
  const final = settings.escalate_after_reminders
  const rises = earlier.attempts > 1
  if (!(isOn(_TRIGGER, settings) && (rises || earlier.level)) || brakeReason(state, settings)) {
    return []
  }
  series.failure = facts.error
  series.earlier = earlier.attempts
  series.theirs = earlier.tried
  series.told = earlier.told
  series.told_brake = earlier.told_brake
  const found = { ...finding(earlier.attempts), trigger: _TRIGGER }
  const subject = subjectOf(state, earlier.call, facts)
  const spin = takeUp(state, found, subject.activity, settings)
  // The alarm itself adds one level, unless the spin is final already.
  const level = Math.min(earlier.level, final)
  spin.level = Math.max(spin.level, rises || level === final ? level : level - 1)
  spin.points = Math.max(spin.points, product(SPINS.level_points, Math.min(spin.level + 1, final)))
  const grace = settings.stop_after_calls - ESCALATION.alarm_gap_calls
  spin.after_final = Math.max(0, Math.min(earlier.wasted, grace))
  return respond(state, found, [found], subject, settings)
}
