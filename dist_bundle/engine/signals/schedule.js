// Generated from python/ai_look_up/engine/signals/schedule.py. Do not edit.
// @ts-nocheck
// The prompts that the agent has scheduled. A host sends them as if a person had typed them.
import * as py from '../../portable.js'
import { fingerprint, trim, without } from '../../portable.js'
import { GOALS, MEMORY } from '../../spec.js'
import { oneLine } from '../wording/text.js'
import { joined } from './activity.js'
/** @import { State } from '../types/state.js' */

/**
 * @param {string} prompt
 * @returns {number}
 */
function _fingerprintOf(prompt) {
  return fingerprint(oneLine(py.slice(trim(prompt), 0, GOALS.scheduled_chars)))
}

/**
 * @param {State} state
 * @param {string} prompt
 */
export function noteScheduled(state, prompt) {
  if (prompt) {
    state.last_tick = _fingerprintOf(prompt) === state.last_tick ? 0 : state.last_tick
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

/**
 * @param {State} state
 * @param {string} prompt
 */
export function noteTick(state, prompt) {
  state.last_tick = _fingerprintOf(prompt)
}

/**
 * For a host that lists its timers. A prompt that has come and is not listed will not return.
 *
 * Any other that is missing may be on its way, so it is kept.
 * @param {State} state
 * @param {Array<string>} prompts
 */
export function noteTimers(state, prompts) {
  state.scheduled = without(state.scheduled, [state.last_tick])
  for (const prompt of prompts) {
    noteScheduled(state, prompt)
  }
}
