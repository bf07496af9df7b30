// Generated from python/ai_look_up/engine/judges/score.py. Do not edit.
// @ts-nocheck
// The trigger `no-progress`: the learned score against its threshold, and what drove it.
import * as py from '../../portable.js'
import { SCORE, THRESHOLDS } from '../../spec.js'
import { shares } from '../signals/forest.js'
import { kindMark } from '../signals/marks.js'
import { finding } from './finding.js'
/** @import { Finding, Reason } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * How far the score lies above its threshold. A short stretch says too little.
 * @param {State} state
 * @param {Settings} settings
 * @returns {number}
 */
function _margin(state, settings) {
  const trend = state.stretch.trend
  if (trend.inputs.calls < SCORE.warm_up_calls) {
    return -SCORE.scale
  }
  return trend.score - THRESHOLDS[settings.sensitivity]
}

/**
 * For drawing: the threshold lies at 50.
 * @param {State} state
 * @param {Settings} settings
 * @returns {number}
 */
export function scorePercent(state, settings) {
  return Math.max(0, Math.min(100, 50 + Math.floor((_margin(state, settings) * 50) / SCORE.scale)))
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isNear(state, settings) {
  return _margin(state, settings) >= -SCORE.near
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
 * Those whose count is worth saying.
 * @param {State} state
 * @returns {Array<Reason>}
 */
export function allReasons(state) {
  const counts = state.stretch.trend.inputs
  const window = state.stretch.memory.recent.slice(-SCORE.window_calls)
  const [size, file] = [window.length, state.stretch.trend.rewritten]
  const reasons = [
    _reason('done', counts.since_pass - 1, 0),
    _reason('idling', counts.idling, 0),
    _reason('probes', counts.probes, counts.since_edit),
    _reason('failing', counts.never_passed, 0),
    _reason('errors', py.sum(window.map((each) => Boolean(each.error))), size),
    _reason(
      'rewrites',
      file ? py.sum(window.map((each) => each.modified && each.file === file)) : 0,
      size,
    ),
    _reason('stale', py.sum(window.map((each) => each.stale)), size),
    _reason('alike', py.sum(window.map((each) => each.alike)), size),
    _reason('aimless', counts.since_edit, 0),
  ]
  return reasons.filter((each) => each.count >= SCORE.worth_saying[each.kind])
}

/**
 * @param {State} state
 * @returns {Array<Reason>}
 */
function _strongest(state) {
  let [added, reasons] = [shares(state.stretch.trend.inputs), allReasons(state)]
  const chosen = []
  while (reasons.length && chosen.length < SCORE.reasons) {
    let best = reasons[0]
    for (const each of reasons) {
      best = py.get(added, each.kind, 0) > py.get(added, best.kind, 0) ? each : best
    }
    chosen.push(best)
    reasons = reasons.filter((each) => each !== best)
  }
  return chosen
}

/**
 * @param {State} state
 * @param {Array<Reason>} reasons
 * @param {Settings} settings
 * @returns {boolean}
 */
function _isWatched(state, reasons, settings) {
  const dismissed = reasons.some((each) => state.dismissals.marks.includes(kindMark(each.kind)))
  return (
    Boolean(reasons.length) && !dismissed && !settings.disabled_triggers.includes('no-progress')
  )
}

/**
 * Worth a reviewer's look, though not an alarm.
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isSuspect(state, settings) {
  const near = settings.evidence && isNear(state, settings)
  return near && _isWatched(state, _strongest(state), settings)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function noProgress(state, settings) {
  if (_margin(state, settings) < 0) {
    return null
  }
  const reasons = _strongest(state)
  if (!_isWatched(state, reasons, settings)) {
    return null
  }
  return { ...finding(reasons[0].count, reasons[0].window), reasons }
}
