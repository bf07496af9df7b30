// Generated from python/ai_look_up/engine/signals/activity.py. Do not edit.
// @ts-nocheck
// An activity is a list of fingerprints, called keys. Calls that share a key are one activity.
//
// A kind of result is one error, or else success. So another command with the same error is not
// covered, and nor is the same command with another error.
import * as py from '../../portable.js'
import { fingerprint, without } from '../../portable.js'
import { DISMISSING, SPINS, TRIGGERS } from '../../spec.js'
/** @import { Facts, Finding, State, Subject, Wait } from '../../types/index.js' */

/**
 * Returns the call's keys. A sleep's shape is not one, since unrelated waits all sleep.
 * @param {Facts} facts
 * @returns {Array<number>}
 */
export function keysOfCall(facts) {
  const own = [
    facts.role === 'sleep' ? 0 : facts.shape,
    facts.error,
    facts.many_lines ? facts.outcome : 0,
    facts.reverted ? facts.stem : 0,
  ]
  return own.filter((key) => key)
}

/**
 * @param {Array<number>} activity
 * @param {Array<number>} others
 * @returns {boolean}
 */
export function isSameActivity(activity, others) {
  return activity.some((key) => others.includes(key))
}

/**
 * Appends `more` without duplicates, and keeps only the newest `room` keys.
 * @param {Array<number>} activity
 * @param {Array<number>} more
 * @param {number} room
 * @returns {Array<number>}
 */
export function joined(activity, more, room) {
  const kept = without(activity, more)
  return [
    ...kept,
    ...[...more.entries()]
      .filter(([at, it]) => !more.slice(0, at).includes(it))
      .map(([at, it]) => it),
  ].slice(-room)
}

/**
 * Returns a key for a spin that no one command stands for, such as ever new scripts.
 * @param {string} kind
 * @returns {number}
 */
export function keyOfKind(kind) {
  return fingerprint(`\u0000${kind}`)
}

/**
 * @param {State} state
 * @param {string} kind
 * @returns {boolean}
 */
export function isKindDismissed(state, kind) {
  return state.dismissals.activity.includes(keyOfKind(kind))
}

/**
 * Returns the activity's latest calls, going back until too many others come in a row.
 * @param {Array<Facts>} recent
 * @param {Array<number>} activity
 * @returns {Array<Facts>}
 */
export function callsBehind(recent, activity) {
  let found = []
  let others = 0
  for (const facts of recent.toReversed()) {
    if (isSameActivity(keysOfCall(facts), activity)) {
      found = [facts, ...found]
      others = 0
    } else {
      others = others + 1
    }
    if (others > SPINS.gap_calls) {
      break
    }
  }
  return found
}

/**
 * Returns the keys of a call, and of the recent repeats and reverts that accompany it.
 * @param {State} state
 * @param {Facts} facts
 * @returns {Array<number>}
 */
export function keysOfActivity(state, facts) {
  let [recent, activity] = [state.stretch.memory.recent, keysOfCall(facts)]
  if (!activity.length) {
    return [state.stretch.wait.shape || facts.shape]
  }
  const alike = callsBehind(recent.slice(-SPINS.window_calls), activity)
  if (!alike.length) {
    return activity
  }
  for (const each of recent.slice(-SPINS.window_calls)) {
    const among = each.n >= alike[0].n && (each.repeats_result || each.reverted)
    if (among || isSameActivity(keysOfCall(each), keysOfCall(facts))) {
      activity = joined(keysOfCall(each), activity, SPINS.activity_keys)
    }
  }
  return activity
}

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
  const [covers, lately] = [TRIGGERS[found.trigger].covers, recent.slice(-SPINS.window_calls)]
  if (covers === 'call' || !subject.cover.length) {
    return []
  }
  if (['streak', 'cycle'].includes(covers)) {
    counted = recent.slice(-(covers === 'streak' ? found.count : found.window))
  } else if (covers === 'outcome') {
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
