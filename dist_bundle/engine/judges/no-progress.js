// Generated from python/ai_look_up/engine/judges/no_progress.py. Do not edit.
// @ts-nocheck
// The trigger `no-progress`, which turns a high score, or a plain count, into an alarm.
import { COUNTS, KINDS, REVIEWS, SCORE } from '../../spec.js'
import { isKindDismissed } from '../signals/activity.js'
import { isAdvancing } from '../signals/rounds.js'
import { patience } from './circling.js'
import { finding } from './finding.js'
import { allReasons, chiefReason, strongestReasons } from './reasons.js'
import { hasEnoughCalls, margin, threshold } from './score.js'
/** @import { Finding, Reason } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * One dismissed reason is enough, since the same work can rank its reasons differently.
 * @param {State} state
 * @param {Array<Reason>} reasons
 * @param {Settings} settings
 * @returns {boolean}
 */
function _isWanted(state, reasons, settings) {
  const dismissed = reasons.some((each) => isKindDismissed(state, each.kind))
  return !dismissed && !settings.disabled_triggers.includes('no-progress')
}

/**
 * True if the score is high enough to ask a reviewer. It needs no reason that can be said.
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isSuspect(state, settings) {
  const trend = state.stretch.trend
  const isHigh = trend.score > threshold(settings) - REVIEWS.doubt
  const mayAsk = settings.evidence && trend.calls >= REVIEWS.doubt_from_call
  const isDismissed = isKindDismissed(state, 'review')
  return isHigh && mayAsk && !isDismissed && _isWanted(state, allReasons(state), settings)
}

/**
 * Names the first of the plain counts that has reached its limit, or returns "".
 * @param {State} state
 * @param {Settings} settings
 * @returns {string}
 */
export function reachedCount(state, settings) {
  const [counts, extra] = [state.stretch.trend.inputs, patience(settings)]
  const reached = COUNTS.filter(
    (it) => Object.hasOwn(SCORE.limits, it) && counts[it] >= SCORE.limits[it] + extra,
  )
  return reached.length ? reached[0] : ''
}

/**
 * Names what would keep even a high score from raising an alarm now, or returns "".
 *
 * Its averages stay high for a while after the agent has recovered, so the call's round must
 * show no progress. There must also be a reason that can be said.
 * @param {State} state
 * @param {Settings} settings
 * @returns {string}
 */
export function whySilent(state, settings) {
  if (!hasEnoughCalls(state, settings)) {
    return 'too-early'
  }
  const recent = state.stretch.memory.recent
  if (recent.slice(-1).some((each) => isAdvancing(recent, each))) {
    return 'progress'
  }
  return allReasons(state).length ? '' : 'no-reason'
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {string}
 */
export function scoreObstacle(state, settings) {
  const isLow = hasEnoughCalls(state, settings) && margin(state, settings) < 0
  return isLow ? 'low-score' : whySilent(state, settings)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function noProgress(state, settings) {
  const count = reachedCount(state, settings)
  if (!count && scoreObstacle(state, settings)) {
    return null
  }
  const atHand = allReasons(state).filter((each) => !count || each.kind === KINDS[count])
  if (!(atHand.length && _isWanted(state, atHand, settings))) {
    return null
  }
  const reasons = count ? atHand : strongestReasons(state, atHand)
  const noEdits = reasons.some((each) => SCORE.editless_kinds.includes(each.kind))
  const chief = chiefReason(reasons)
  return { ...finding(chief.count, chief.window, undefined, noEdits), reasons }
}
