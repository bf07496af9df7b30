// Generated from python/ai_look_up/engine/judges/finding.py. Do not edit.
// @ts-nocheck
// What a trigger reports.
/** @import { Finding } from '../types/facts.js' */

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
 * @param {string} trigger
 * @returns {boolean}
 */
export function isIdle(trigger) {
  return ['long-idle', 'dense-idle'].includes(trigger)
}

/**
 * True if the trigger finds a general lack of progress, and not one repeated call.
 * @param {string} trigger
 * @returns {boolean}
 */
export function isBroad(trigger) {
  return isIdle(trigger) || ['no-progress', 'reread', 'repeated-text', 'review'].includes(trigger)
}

/**
 * True if the trigger finds a model that cannot act at all. Any useful call disproves that.
 * @param {string} trigger
 * @returns {boolean}
 */
export function isALoop(trigger) {
  return ['looping-reply', 'compaction-loop'].includes(trigger)
}

/**
 * @param {string} trigger
 * @returns {boolean}
 */
export function needsNoCall(trigger) {
  return trigger === 'repeated-text' || isALoop(trigger)
}
