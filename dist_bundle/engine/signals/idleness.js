// Generated from python/ai_look_up/engine/signals/idleness.py. Do not edit.
// @ts-nocheck
// How long it has been since a file changed.
import { steady } from './times.js'
/** @import { Idleness, Times } from '../types/state.js' */

/**
 * @param {Times} times
 * @returns {Idleness}
 */
export function newIdleness(times) {
  return { since: times.awake, disk_since: steady(times), calls: 0, reported: 0 }
}

/**
 * @param {Idleness} idleness
 * @param {Times} times
 * @param {boolean} counts
 * @param {boolean} modified
 */
export function noteActivity(idleness, times, counts, modified) {
  idleness.calls = idleness.calls + counts
  if (modified) {
    idleness.since = times.awake
    idleness.disk_since = steady(times)
    idleness.calls = 0
    idleness.reported = 0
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
