// Generated from python/ai_look_up/engine/judges/sure.py. Do not edit.
// @ts-nocheck
// The sure counts: each shows a spin by itself, and is too rare for the score to learn.
import { product } from '../../portable.js'
import { COUNTS, SCORE, THRESHOLDS } from '../../spec.js'
/** @import { State } from '../types/state.js' */

/**
 * Returns a score for one count, which meets the normal threshold at its sure value.
 * @param {Record<string, number>} inputs
 * @param {string} name
 * @returns {number}
 */
export function scoreByCount(inputs, name) {
  const sure = SCORE.sure_counts[name]
  return THRESHOLDS.normal + Math.floor(product(inputs[name] - sure, SCORE.sure_slope) / sure)
}

/**
 * Names the count that is furthest towards its sure value, and at least half way there.
 *
 * Returns "" if there is none, or while results still bring many new words.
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
