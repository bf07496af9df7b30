// Generated from python/ai_look_up/engine/judges/score.py. Do not edit.
// @ts-nocheck
// Where the learned score stands against its threshold.
import { product } from '../../portable.js'
import { SCORE, THRESHOLDS } from '../../spec.js'
import { patience } from './circling.js'
import { isSure, scoreByCount, surest } from './sure.js'
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * True if the stretch is long enough to trust the score, or a sure count is reached.
 * @param {State} state
 * @param {number} extra
 * @returns {boolean}
 */
export function hasEnoughCalls(state, extra) {
  return isSure(state) || state.stretch.trend.calls >= SCORE.least_calls + extra
}

/**
 * How far the score lies above its threshold.
 * @param {State} state
 * @param {Settings} settings
 * @returns {number}
 */
export function margin(state, settings) {
  const [trend, extra] = [state.stretch.trend, patience(settings)]
  if (!hasEnoughCalls(state, extra)) {
    return -SCORE.scale
  }
  const name = surest(trend.inputs)
  const score = name ? Math.max(trend.score, scoreByCount(trend.inputs, name)) : trend.score
  return score - THRESHOLDS[settings.sensitivity] - product(extra, SCORE.patience)
}

/**
 * Returns the score on a scale of 0 to 100 for drawing, with the threshold at 50.
 * @param {State} state
 * @param {Settings} settings
 * @returns {number}
 */
export function scorePercent(state, settings) {
  return Math.max(0, Math.min(100, 50 + Math.floor((margin(state, settings) * 50) / SCORE.scale)))
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isNear(state, settings) {
  return margin(state, settings) >= -SCORE.near
}
