// Generated from python/ai_look_up/engine/signals/budget.py. Do not edit.
// @ts-nocheck
// How what has been spent compares with the user's limits.
import { NIGHT } from '../../spec.js'
/** @import { Settings, Spent } from '../../types/index.js' */

/**
 * @param {Settings} settings
 * @returns {boolean}
 */
export function hasBudget(settings) {
  return Boolean(settings.budget_tokens || settings.budget_calls || settings.budget_hours)
}

/**
 * @param {Settings} settings
 * @returns {boolean}
 */
export function mayBrake(settings) {
  return Boolean(settings.stop_after_calls) || hasBudget(settings)
}

/**
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isMetered(settings) {
  return settings.enabled && (settings.night || hasBudget(settings))
}

/**
 * Each unit, with how much is used and its limit, which is 0 if there is none.
 * @param {Spent} spent
 * @param {number} t
 * @param {Settings} settings
 * @returns {Array<[string, number, number]>}
 */
export function amounts(spent, t, settings) {
  return [
    ['tokens', spent.tokens, settings.budget_tokens],
    ['calls', spent.calls, settings.budget_calls],
    ['ms', Math.max(0, t - spent.since), Math.trunc(settings.budget_hours * 3600000)],
  ]
}

/**
 * @param {Spent} spent
 * @param {number} t
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isUsedUp(spent, t, settings) {
  return amounts(spent, t, settings).some(([_unit, used, limit]) => 0 < limit && limit <= used)
}

/**
 * @param {Spent} spent
 * @param {number} t
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isNearlyUsedUp(spent, t, settings) {
  return amounts(spent, t, settings).some(
    ([_unit, used, limit]) =>
      limit > 0 && used >= Math.max(1, Math.floor((limit * NIGHT.wrap_up_percent) / 100)),
  )
}
