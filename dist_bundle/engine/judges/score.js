// Generated from python/ai_look_up/engine/judges/score.py. Do not edit.
// @ts-nocheck
// The trigger `no-progress`: the learned score against its threshold, and what drove it.
import * as py from '../../portable.js'
import { product } from '../../portable.js'
import { KINDS, SCORE, THRESHOLDS, TREES } from '../../spec.js'
import { shares } from '../signals/forest.js'
import { kindMark } from '../signals/marks.js'
import { patience } from './circling.js'
import { finding } from './finding.js'
import { isSure, scoreByCount, surest } from './sure.js'
/** @import { Finding, Reason } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * A short stretch says too little.
 * @param {State} state
 * @param {number} extra
 * @returns {boolean}
 */
function _isWarm(state, extra) {
  return isSure(state) || state.stretch.trend.calls >= SCORE.warm_up_calls + extra
}

/**
 * How far the score lies above its threshold.
 * @param {State} state
 * @param {Settings} settings
 * @returns {number}
 */
function _margin(state, settings) {
  const [trend, extra] = [state.stretch.trend, patience(settings)]
  if (!_isWarm(state, extra)) {
    return -SCORE.scale
  }
  const name = surest(trend.inputs)
  const score = name ? Math.max(trend.score, scoreByCount(trend.inputs, name)) : trend.score
  return score - THRESHOLDS[settings.sensitivity] - product(extra, SCORE.patience)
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
 * Two at most. The first picks the advice, so it is one that tells the kind of spin.
 * @param {State} state
 * @returns {Array<Reason>}
 */
function _strongest(state) {
  const inputs = state.stretch.trend.inputs
  const [added, reasons] = [shares(TREES, inputs), allReasons(state)]
  const sure = reasons.filter((it) => isSure(state) && it.kind === KINDS[surest(inputs)])
  const telling = reasons.filter((it) => !SCORE.common_kinds.includes(it.kind))
  const first = _best(sure.length ? sure : telling.length ? telling : reasons, added)
  return [
    ...first,
    ..._best(
      reasons.filter((it) => it !== first[0]),
      added,
    ),
  ]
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
 * @returns {boolean}
 */
function _isGoingWell(state) {
  const lately = state.stretch.memory.recent.slice(-SCORE.lately_calls)
  const needed = SCORE.lately_fruitful + lately.some((each) => each.error)
  const mended = state.stretch.trend.inputs.since_mend < SCORE.mended_calls
  return mended || lately.at(-1).fruitful || py.sum(lately.map((each) => each.fruitful)) >= needed
}

/**
 * Averages lag, so the score holds its word while the latest calls have got somewhere.
 * @param {State} state
 * @returns {boolean}
 */
export function isRipe(state) {
  if (!(_isWarm(state, 0) && state.stretch.memory.recent.length && allReasons(state).length)) {
    return false
  }
  return isSure(state) || !_isGoingWell(state)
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
  const noEdits = SCORE.editless_kinds.includes(reasons[0].kind)
  const found = finding(reasons[0].count, reasons[0].window, undefined, noEdits)
  return { ...found, reasons }
}
