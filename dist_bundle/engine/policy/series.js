// Generated from python/ai_look_up/engine/policy/series.py. Do not edit.
// @ts-nocheck
// A spin that outlives its agent: a new one at the same task meets the same failure.
import { keepLast, product } from '../../portable.js'
import { ATTEMPTS, ESCALATION, SPINS } from '../../spec.js'
import { finding } from '../judges/finding.js'
import { label, subjectOf } from '../wording/reminders.js'
import { brakeReason } from './brake.js'
import { takeUp } from './opening.js'
import { respond } from './reminding.js'
import { recoverFrom } from './spins.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Call, Earlier } from '../types/events.js' */
/** @import { Facts, Finding } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Series, State } from '../types/state.js' */

/**
 * @returns {Series}
 */
export function newSeries() {
  return { tried: [], asked: [], failure: 0, earlier: 0, theirs: [], told: false }
}

/**
 * @param {Series} series
 * @param {Call} call
 * @param {Facts} facts
 */
export function noteTried(series, call, facts) {
  if (facts.error || facts.modified) {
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
 */
export function noteTold(series) {
  series.told = true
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
        spin.trigger === 'earlier-attempts' &&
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
  const isWanted = settings.evidence && !settings.disabled_triggers.includes('earlier-attempts')
  const rises = earlier.attempts > 1
  if (!(isWanted && (rises || earlier.level)) || brakeReason(state, settings)) {
    return []
  }
  series.failure = facts.error
  series.earlier = earlier.attempts
  series.theirs = earlier.tried
  series.told = earlier.told
  const found = { ...finding(earlier.attempts), trigger: 'earlier-attempts' }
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
