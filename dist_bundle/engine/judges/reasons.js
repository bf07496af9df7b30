// Generated from python/ai_look_up/engine/judges/reasons.py. Do not edit.
// @ts-nocheck
// What drove the score, as counts that are true of the calls and can be said in a reminder.
import * as py from '../../portable.js'
import { SCORE, TREES } from '../../spec.js'
import { shares } from '../signals/forest.js'
/** @import { Reason } from '../types/facts.js' */
/** @import { State } from '../types/state.js' */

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
    _reason('idling', counts.idling, 0),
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
