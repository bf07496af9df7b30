// Generated from python/ai_look_up/engine/signals/idleness.py. Do not edit.
// @ts-nocheck
// How long it has been since a file changed.
import { steady } from './times.js'
/** @import { Measurement } from '../types/facts.js' */
/** @import { Idleness, Times } from '../types/state.js' */

/**
 * @param {Times} times
 * @returns {Idleness}
 */
export function newIdleness(times) {
  const awake = times.awake
  return {
    since: awake,
    disk_since: steady(times),
    calls: 0,
    reported: 0,
    learned: awake,
    learned_call: 0,
  }
}

/**
 * @param {Idleness} idleness
 * @param {Times} times
 */
export function noteModification(idleness, times) {
  idleness.since = times.awake
  idleness.disk_since = steady(times)
  idleness.calls = 0
  idleness.reported = 0
}

/**
 * @param {Idleness} idleness
 * @param {Times} times
 * @param {Measurement} measured
 * @param {boolean} counts
 */
export function noteActivity(idleness, times, measured, counts) {
  const [facts, wait] = [measured.facts, measured.wait]
  idleness.calls = idleness.calls + counts
  if (facts.modified || wait.excused) {
    noteModification(idleness, times)
  }
  const first = !idleness.learned_call
  if (first || facts.modified || facts.has_new_lines || (facts.waiting && wait.moved)) {
    idleness.learned_call = facts.n
    idleness.learned = times.awake
  }
}

/**
 * @param {Idleness} idleness
 * @param {Times} times
 * @param {boolean} asLongIdle
 */
export function noteReported(idleness, times, asLongIdle) {
  idleness.calls = 0
  if (asLongIdle) {
    idleness.reported = times.awake - idleness.since
  }
}
