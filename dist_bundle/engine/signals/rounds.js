// Generated from python/ai_look_up/engine/signals/rounds.py. Do not edit.
// @ts-nocheck
// A round is what the agent does from one try of a call to the next.
import * as py from '../../portable.js'
import { SPINS } from '../../spec.js'
import { isSameActivity, keysOfCall } from './activity.js'
import { isRealEdit } from './progress.js'
/** @import { Facts } from '../types/facts.js' */

/**
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {Array<Facts>}
 */
export function callsBefore(recent, facts) {
  return recent.filter((it) => it.n < facts.n)
}

/**
 * Returns the calls since this one was last tried, or none if it has not been tried lately.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {Array<Facts>}
 */
export function roundOf(recent, facts) {
  const earlier = callsBefore(recent, facts).slice(-SPINS.window_calls)
  const tries = earlier
    .filter((it) => isSameActivity(keysOfCall(it), keysOfCall(facts)))
    .map((it) => it.n)
  return earlier.filter((it) => tries.length && it.n > tries.at(-1))
}

/**
 * An edit has no result of its own, so it is judged by the call whose result it answers.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {Facts}
 */
function _judgedBy(recent, facts) {
  if (facts.error || !isRealEdit(facts)) {
    return facts
  }
  const before = callsBefore(recent, facts).slice(-SPINS.gap_calls)
  return py.first(before.toReversed(), (it) => it.error || !isRealEdit(it), facts)
}

/**
 * True if the call, or another in its round, got somewhere.
 *
 * So does a check that passes again after an edit, unless another keeps failing beside it. Trying
 * other targets in between says nothing for a failure that stays.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {boolean}
 */
export function isAdvancing(recent, facts) {
  const judged = _judgedBy(recent, facts)
  const between = roundOf(recent, judged)
  const holds = judged.passed && !between.some((it) => it.error && it.repeats_result)
  const idle = judged.error ? ['', 'new-target'] : ['']
  return (
    Boolean(facts.progress.kind || judged.progress.kind) ||
    between.some((each) => !idle.includes(each.progress.kind) || (holds && isRealEdit(each)))
  )
}
