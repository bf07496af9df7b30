// Generated from python/ai_look_up/engine/triggers/finding.py. Do not edit.
// @ts-nocheck
// What a trigger reports, and what every rule allows for.
import { DEFAULTS } from '../../spec.js'
/** @import { Finding, Settings } from '../../types/index.js' */

/**
 * @param {number} count
 * @param {number} window
 * @param {boolean} circling
 * @param {boolean} unlessChanged
 * @returns {Finding}
 */
export function finding(count, window = 0, circling = true, unlessChanged = false) {
  return { trigger: '', circling, unless_changed: unlessChanged, count, window, reasons: [] }
}

/**
 * Returns how far the user raised the repeat or failure threshold, whichever is more.
 * @param {Settings} settings
 * @returns {number}
 */
export function patience(settings) {
  const repeats = settings.repeat_cmd_count - DEFAULTS.repeat_cmd_count
  const failures = settings.fail_streak_threshold - DEFAULTS.fail_streak_threshold
  return Math.max(0, repeats, failures)
}
