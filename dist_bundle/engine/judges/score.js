// Generated from python/ai_look_up/engine/judges/score.py. Do not edit.
// @ts-nocheck
// Where the learned score stands against its threshold.
import { product } from '../../portable.js'
import { SCORE, THRESHOLDS } from '../../spec.js'
import { patience } from './circling.js'
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * @param {Settings} settings
 * @returns {number}
 */
export function threshold(settings) {
  return THRESHOLDS[settings.sensitivity] + product(patience(settings), SCORE.patience)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function hasEnoughCalls(state, settings) {
  return state.stretch.trend.calls >= SCORE.least_calls + patience(settings)
}

/**
 * How far the score lies above its threshold. It is not trusted in its first calls.
 * @param {State} state
 * @param {Settings} settings
 * @returns {number}
 */
export function margin(state, settings) {
  const above = state.stretch.trend.score - threshold(settings)
  return hasEnoughCalls(state, settings) ? above : -SCORE.scale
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
