// Generated from python/ai_look_up/engine/signals/marks.py. Do not edit.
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
export function marksOf(facts) {
  const own = [
    facts.role === 'sleep' ? 0 : facts.shape,
    facts.error,
    facts.many_lines ? facts.outcome : 0,
    facts.reverted ? facts.file : 0,
  ]
  return own.filter((mark) => mark)
}

/**
 * @param {Array<number>} marks
 * @param {Array<number>} others
 * @returns {boolean}
 */
export function shareAMark(marks, others) {
  return marks.some((mark) => others.includes(mark))
}

/**
 * Each once, and the oldest give way.
 * @param {Array<number>} marks
 * @param {Array<number>} more
 * @param {number} room
 * @returns {Array<number>}
 */
export function joined(marks, more, room) {
  const kept = without(marks, more)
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
export function kindMark(kind) {
  return fingerprint(`\u0000${kind}`)
}

/**
 * The latest calls that bear a mark, as far back as they follow one another closely.
 * @param {Array<Facts>} recent
 * @param {Array<number>} marks
 * @returns {Array<Facts>}
 */
export function callsBehind(recent, marks) {
  let found = []
  let others = 0
  for (const facts of recent.toReversed()) {
    if (shareAMark(marksOf(facts), marks)) {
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
export function activityMarks(state, facts) {
  let [recent, marks] = [state.stretch.memory.recent, marksOf(facts)]
  if (!marks.length) {
    return [state.stretch.wait.shape || facts.shape]
  }
  const alike = callsBehind(recent.slice(-SPINS.window_calls), marks)
  for (const each of alike.length ? recent.slice(-SPINS.window_calls) : []) {
    const among = each.n >= alike[0].n && (each.seen_before || each.reverted)
    if (among || shareAMark(marksOf(each), marksOf(facts))) {
      marks = joined(marksOf(each), marks, SPINS.marks)
    }
  }
  return marks
}
