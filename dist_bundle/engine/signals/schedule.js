// Generated from python/ai_look_up/engine/signals/schedule.py. Do not edit.
// @ts-nocheck
// The prompts that the agent has scheduled. A host sends them as if a person had typed them.
import * as py from '../../portable.js'
import { fingerprint } from '../../portable.js'
import { GOALS, MEMORY } from '../../spec.js'
import { oneLine } from '../wording/text.js'
import { joined } from './activity.js'
/** @import { State } from '../types/state.js' */

/**
 * @param {string} prompt
 * @returns {number}
 */
function _fingerprintOf(prompt) {
  return fingerprint(py.slice(oneLine(prompt), 0, GOALS.scheduled_chars))
}

/**
 * @param {State} state
 * @param {string} prompt
 */
export function noteScheduled(state, prompt) {
  if (prompt) {
    state.scheduled = joined(state.scheduled, [_fingerprintOf(prompt)], MEMORY.scheduled)
  }
}

/**
 * @param {State} state
 * @param {string} prompt
 * @returns {boolean}
 */
export function isScheduled(state, prompt) {
  return Boolean(state.scheduled.length) && state.scheduled.includes(_fingerprintOf(prompt))
}
