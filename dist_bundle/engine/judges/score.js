// Generated from python/ai_look_up/engine/judges/score.py. Do not edit.
// @ts-nocheck
// The trigger `no-progress`: the learned score against its threshold, and what drove it.
import * as py from '../../portable.js'
import { product } from '../../portable.js'
import { COUNTS, KINDS, SCORE, THRESHOLDS } from '../../spec.js'
import { shares } from '../signals/forest.js'
import { kindMark } from '../signals/marks.js'
import { patience } from './circling.js'
import { finding } from './finding.js'
/** @import { Finding, Reason } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * @param {Record<string, number>} inputs
 * @param {string} name
 * @returns {number}
 */
function _byCount(inputs, name) {
  const sure = SCORE.sure_counts[name]
  return THRESHOLDS.normal + Math.floor(product(inputs[name] - sure, SCORE.sure_slope) / sure)
}

/**
 * The count that is furthest along towards a sure sign, if it is at least half way.
 * @param {Record<string, number>} inputs
 * @returns {string}
 */
function _surest(inputs) {
  let best = ''
  for (const name of py.get(inputs, 'learned/10', 0) <= SCORE.learning ? COUNTS : []) {
    const far =
      Object.hasOwn(SCORE.sure_counts, name) && 2 * inputs[name] >= SCORE.sure_counts[name]
    best = far && (!best || _byCount(inputs, name) > _byCount(inputs, best)) ? name : best
  }
  return best
}

/**
 * @param {State} state
 * @returns {boolean}
 */
export function isSure(state) {
  const inputs = state.stretch.trend.inputs
  const name = _surest(inputs)
  return Boolean(name) && inputs[name] >= SCORE.sure_counts[name]
}

/**
 * How far the score lies above its threshold. A short stretch says too little.
 * @param {State} state
 * @param {Settings} settings
 * @returns {number}
 */
function _margin(state, settings) {
  const trend = state.stretch.trend
  if (trend.inputs.calls < SCORE.warm_up_calls + patience(settings)) {
    return -SCORE.scale
  }
  const name = _surest(trend.inputs)
  const score = name ? Math.max(trend.score, _byCount(trend.inputs, name)) : trend.score
  return score - THRESHOLDS[settings.sensitivity] - product(patience(settings), SCORE.patience)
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
    _reason('done', counts.since_pass, 0),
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
  if (isSure(state)) {
    py.put(added, KINDS[_surest(state.stretch.trend.inputs)], product(SCORE.scale, SCORE.scale))
  }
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
 * Averages lag, so the score holds its word while the latest calls have got somewhere.
 * @param {State} state
 * @returns {boolean}
 */
export function isRipe(state) {
  const [recent, inputs] = [state.stretch.memory.recent, state.stretch.trend.inputs]
  if (inputs.calls < SCORE.warm_up_calls || !recent.length || !allReasons(state).length) {
    return false
  }
  const fruitful = py.sum(recent.slice(-SCORE.lately_calls).map((each) => each.fruitful))
  const goingWell = recent.at(-1).fruitful || fruitful > SCORE.lately_fruitful
  return isSure(state) || !(goingWell || inputs.since_mend < SCORE.mended_calls)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function noProgress(state, settings) {
  if (_margin(state, settings) < 0 || !isRipe(state)) {
    return null
  }
  const reasons = _strongest(state)
  if (!_isWatched(state, reasons, settings)) {
    return null
  }
  return { ...finding(reasons[0].count, reasons[0].window), reasons }
}
