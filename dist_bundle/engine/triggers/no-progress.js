// Generated from python/ai_look_up/engine/triggers/no_progress.py. Do not edit.
// @ts-nocheck
// The trigger `no-progress`, which turns a high score into an alarm and says what drove it.
import * as py from '../../portable.js'
import { product } from '../../portable.js'
import { COUNTS, KINDS, REVIEWS, SCORE, THRESHOLDS, TREES } from '../../spec.js'
/** @import { Finding, Reason, Settings, State } from '../../types/index.js' */
import { isKindDismissed } from '../signals/activity.js'
import { isAdvancing } from '../signals/progress.js'
import { shares } from '../signals/trend.js'
import { finding, patience } from './finding.js'

/**
 * @param {Settings} settings
 * @returns {number}
 */
export function threshold(settings) {
  return THRESHOLDS[settings.sensitivity] + product(patience(settings), SCORE.patience)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function hasEnoughCalls(state, settings) {
  return state.stretch.trend.calls >= SCORE.least_calls + patience(settings)
}

/**
 * How far the score lies above its threshold. It is not trusted in its first calls.
 * @param {State} state
 * @param {Settings} settings
 * @returns {number}
 */
export function margin(state, settings) {
  const above = state.stretch.trend.score - threshold(settings)
  return hasEnoughCalls(state, settings) ? above : -SCORE.scale
}

/**
 * Returns the score on a scale of 0 to 100 for drawing, with the threshold at 50.
 * @param {State} state
 * @param {Settings} settings
 * @returns {number}
 */
export function scorePercent(state, settings) {
  return Math.max(0, Math.min(100, 50 + Math.floor((margin(state, settings) * 50) / SCORE.scale)))
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isNear(state, settings) {
  return margin(state, settings) >= -SCORE.near
}

/**
 * @param {string} kind
 * @param {number} count
 * @param {number} window
 * @returns {Reason}
 */
function _reason(kind, count, window) {
  return { kind, count, window }
}

/**
 * Returns each reason whose count is high enough to be worth giving.
 * @param {State} state
 * @returns {Array<Reason>}
 */
export function allReasons(state) {
  const counts = state.stretch.trend.inputs
  const window = state.stretch.memory.recent.slice(-SCORE.window_calls)
  const [size, file] = [window.length, state.stretch.trend.rewritten]
  const reasons = [
    _reason('done', counts.since_pass, 0),
    _reason('documents', counts.documents, 0),
    _reason('restarts', counts.restarts, 0),
    _reason('probes', counts.probes, counts.since_edit),
    _reason('failing', counts.never_passed, 0),
    _reason('errors', py.sum(window.map((each) => Boolean(each.error))), size),
    _reason(
      'rewrites',
      file ? py.sum(window.map((each) => each.modified && each.file === file)) : 0,
      size,
    ),
    _reason('stale', py.sum(window.map((each) => each.has_few_new_words)), size),
    _reason('alike', py.sum(window.map((each) => each.resembles_earlier)), size),
    _reason('aimless', counts.since_edit, 0),
  ]
  return reasons.filter((each) => each.count >= SCORE.worth_saying[each.kind])
}

/**
 * @param {Array<Reason>} reasons
 * @param {Record<string, number>} added
 * @returns {Array<Reason>}
 */
function _best(reasons, added) {
  let best = reasons.slice(0, 1)
  for (const each of reasons) {
    best = py.get(added, each.kind, 0) > py.get(added, best[0].kind, 0) ? [each] : best
  }
  return best
}

/**
 * Returns the two reasons that added most to the score, with the larger first.
 * @param {State} state
 * @param {Array<Reason>} reasons
 * @returns {Array<Reason>}
 */
export function strongestReasons(state, reasons) {
  const added = shares(TREES, state.stretch.trend.inputs)
  const first = _best(reasons, added)
  return [
    ...first,
    ..._best(
      reasons.filter((it) => it !== first[0]),
      added,
    ),
  ]
}

/**
 * Returns the reason that picks the advice: a specific one says more than a common one.
 * @param {Array<Reason>} reasons
 * @returns {Reason}
 */
export function chiefReason(reasons) {
  return py.first(reasons, (it) => !SCORE.common_kinds.includes(it.kind), reasons[0])
}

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
  const isDue = isHigh && trend.calls >= REVIEWS.doubt_from_call
  const mayAsk = settings.evidence && !isKindDismissed(state, 'review')
  const isDoubtful = isDue || Boolean(reachedCount(state, settings))
  return mayAsk && isDoubtful && _isWanted(state, allReasons(state), settings)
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
