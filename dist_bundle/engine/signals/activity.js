// Generated from python/ai_look_up/engine/signals/activity.py. Do not edit.
// @ts-nocheck
// The fingerprints by which calls are known to be one activity.
import { fingerprint, without } from '../../portable.js'
import { SPINS } from '../../spec.js'
/** @import { Facts } from '../types/facts.js' */
/** @import { State } from '../types/state.js' */

/**
 * Every wait has sleeps in it, so a sleep is no mark of any one.
 * @param {Facts} facts
 * @returns {Array<number>}
 */
export function keysOfCall(facts) {
  const own = [
    facts.role === 'sleep' ? 0 : facts.shape,
    facts.error,
    facts.many_lines ? facts.outcome : 0,
    facts.reverted ? facts.file : 0,
  ]
  return own.filter((mark) => mark)
}

/**
 * @param {Array<number>} activity
 * @param {Array<number>} others
 * @returns {boolean}
 */
export function isSameActivity(activity, others) {
  return activity.some((mark) => others.includes(mark))
}

/**
 * Each once, and the oldest give way.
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
 * For a spin that no command stands for, such as a run of ever new scripts.
 * @param {string} kind
 * @returns {number}
 */
export function keyOfKind(kind) {
  return fingerprint(`\u0000${kind}`)
}

/**
 * The latest calls that bear a mark, as far back as they follow one another closely.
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
 * Of a call, and of the repeats that go round with it.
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
  for (const each of alike.length ? recent.slice(-SPINS.window_calls) : []) {
    const among = each.n >= alike[0].n && (each.repeats_result || each.reverted)
    if (among || isSameActivity(keysOfCall(each), keysOfCall(facts))) {
      activity = joined(keysOfCall(each), activity, SPINS.activity_keys)
    }
  }
  return activity
}
