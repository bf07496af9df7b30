// Generated from python/ai_look_up/engine/signals/cover.py. Do not edit.
// @ts-nocheck
// What a dismissal covers: calls, each with one kind of result.
//
// A kind of result is one error, or else success. So another command with the same error is not
// covered, and nor is the same command with another error.
import * as py from '../../portable.js'
import { fingerprint } from '../../portable.js'
import { DISMISSING, SPINS } from '../../spec.js'
import { isSameActivity, keysOfCall } from './activity.js'
/** @import { Facts, Finding, Subject, Wait } from '../types/facts.js' */

/**
 * @param {number} call
 * @param {number} error
 * @returns {number}
 */
function _pair(call, error) {
  return fingerprint(`${call} gives ${error}`)
}

/**
 * A failure is also covered when the same thing is tried with other options.
 * @param {Facts} facts
 * @returns {Array<number>}
 */
export function coverOfCall(facts) {
  const own = _pair(facts.shape, facts.error)
  const varied = _pair(facts.target + facts.program, facts.error)
  return facts.error ? [own, varied] : [own]
}

/**
 * A sleep stands for the poll before it, whose outcome is its error if it has one.
 * @param {Wait} wait
 * @returns {Array<number>}
 */
export function coverOfWait(wait) {
  return [_pair(wait.shape, 0), _pair(wait.shape, wait.outcome)]
}

/**
 * The dismissals of earlier releases hold a call's own keys, whatever its result.
 * @param {Facts} facts
 * @param {Array<number>} keys
 * @returns {boolean}
 */
export function isCovered(facts, keys) {
  if (!keys.length) {
    return false
  }
  return isSameActivity([facts.shape, ...keysOfCall(facts), ...coverOfCall(facts)], keys)
}

/**
 * Returns the other calls that an alarm has counted.
 * @param {Array<Facts>} recent
 * @param {Finding} found
 * @param {Subject} subject
 * @returns {Array<Facts>}
 */
export function companions(recent, found, subject) {
  let counted
  const [trigger, lately] = [found.trigger, recent.slice(-SPINS.window_calls)]
  if (DISMISSING.one_call_triggers.includes(trigger) || !subject.cover.length) {
    counted = []
  } else if (trigger === 'failure-loop') {
    counted = recent.slice(-found.count)
  } else if (trigger === 'short-cycle') {
    counted = recent.slice(-found.window)
  } else if (['same-error', 'same-result'].includes(trigger)) {
    counted = lately.filter((each) => each.outcome === recent.at(-1).outcome)
  } else {
    counted = lately.filter((each) => each.repeats_result || each.reverted)
  }
  return counted.filter((each) => coverOfCall(each)[0] !== subject.cover[0])
}

/**
 * The same alarm has the same number in a subagent, its parent and a later session.
 * @param {Array<number>} keys
 * @returns {number}
 */
export function numberOf(keys) {
  return keys.length ? DISMISSING.least_number + py.modulo(keys[0], 9 * DISMISSING.least_number) : 0
}
