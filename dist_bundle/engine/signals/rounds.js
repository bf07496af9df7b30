// Generated from python/ai_look_up/engine/signals/rounds.py. Do not edit.
// @ts-nocheck
// A round is what the agent does from one try of a call to the next.
import { SPINS } from '../../spec.js'
import { isSameActivity, keysOfCall } from './activity.js'
/** @import { Facts } from '../types/facts.js' */

/**
 * Returns the calls since this one was last tried, or none if it has not been tried lately.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {Array<Facts>}
 */
export function roundOf(recent, facts) {
  const earlier = recent.filter((it) => it.n < facts.n).slice(-SPINS.window_calls)
  const tries = earlier
    .filter((it) => isSameActivity(keysOfCall(it), keysOfCall(facts)))
    .map((it) => it.n)
  return earlier.filter((it) => tries.length && it.n > tries.at(-1))
}

/**
 * True if the call, or another in its round, got somewhere.
 *
 * Trying other targets in between says nothing for a failure that stays.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {boolean}
 */
export function isAdvancing(recent, facts) {
  const idle = facts.error ? ['', 'new-target'] : ['']
  return (
    Boolean(facts.progress.kind) ||
    roundOf(recent, facts).some((each) => !idle.includes(each.progress.kind))
  )
}
