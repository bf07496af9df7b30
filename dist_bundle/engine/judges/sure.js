// Generated from python/ai_look_up/engine/judges/sure.py. Do not edit.
// @ts-nocheck
// The counts that show a spin by themselves, since they are too rare in runs to be learned.
import { product } from '../../portable.js'
import { COUNTS, SCORE, THRESHOLDS } from '../../spec.js'
/** @import { State } from '../types/state.js' */

/**
 * @param {Record<string, number>} inputs
 * @param {string} name
 * @returns {number}
 */
export function scoreByCount(inputs, name) {
  const sure = SCORE.sure_counts[name]
  return THRESHOLDS.normal + Math.floor(product(inputs[name] - sure, SCORE.sure_slope) / sure)
}

/**
 * The count that is furthest along towards a sure sign, if it is at least half way.
 * @param {Record<string, number>} inputs
 * @returns {string}
 */
export function surest(inputs) {
  let best = ''
  for (const name of inputs[SCORE.learning_input] <= SCORE.learning ? COUNTS : []) {
    const far =
      Object.hasOwn(SCORE.sure_counts, name) && 2 * inputs[name] >= SCORE.sure_counts[name]
    best = far && (!best || scoreByCount(inputs, name) > scoreByCount(inputs, best)) ? name : best
  }
  return best
}

/**
 * @param {State} state
 * @returns {boolean}
 */
export function isSure(state) {
  const inputs = state.stretch.trend.inputs
  const name = surest(inputs)
  return Boolean(name) && inputs[name] >= SCORE.sure_counts[name]
}
