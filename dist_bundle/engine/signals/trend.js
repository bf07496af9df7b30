// Generated from python/ai_look_up/engine/signals/trend.py. Do not edit.
// @ts-nocheck
// The running averages and counts that the score weighs. spec/signals.py says what each means.
import { COUNTS, SIGNALS } from '../../spec.js'
/** @import { Trend } from '../types/state.js' */

/**
 * @returns {Trend}
 */
export function newTrend() {
  return {
    quick: Object.fromEntries(SIGNALS.map((name) => [name, 0])),
    slow: Object.fromEntries(SIGNALS.map((name) => [name, 0])),
    counts: Object.fromEntries(COUNTS.map((name) => [name, 0])),
    failing: [],
    rewritten: 0,
  }
}
