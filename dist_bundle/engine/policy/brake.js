// Generated from python/ai_look_up/engine/policy/brake.py. Do not edit.
// @ts-nocheck
// Ends the turn of an agent that goes on spinning after the final level, if the user chose that.
/** @import { Effect, Settings, Spin, State } from '../../types/index.js' */
import { brakeReason, currentSpin, isHeld } from '../signals/spins.js'
import { spinNotice } from '../wording/notices.js'

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function keepHalted(state, settings) {
  const text = brakeReason(state, settings)
  return text ? [{ type: 'halt', audience: 'host', text }] : []
}

/**
 * Brakes once a spin has wasted `stop_after_calls` steps past its final level.
 *
 * A step that gets somewhere makes up for one that was wasted.
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function brakeIfDue(state, settings) {
  const spin = currentSpin(state)
  if (!spin || spin.level < settings.escalate_after_reminders || isHeld(state)) {
    return []
  }
  spin.after_final = Math.max(0, spin.after_final + spin.wasteful - spin.advancing)
  // No reviewer stops an agent by its word alone.
  if (!(spin.wasteful && spin.measured)) {
    return []
  }
  if (!settings.stop_after_calls || spin.after_final < settings.stop_after_calls) {
    return []
  }
  return applyBrake(state, spin, settings)
}

/**
 * @param {State} state
 * @param {Spin} spin
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function applyBrake(state, spin, settings) {
  const notice = spinNotice(state, spin, 'brake', settings)
  state.stretch.brake = notice.text
  return [notice, ...keepHalted(state, settings)]
}

/**
 * A spin that goes on gets the whole count of calls again before it is stopped.
 * @param {State} state
 */
export function releaseBrake(state) {
  state.stretch.brake = ''
  for (const spin of state.stretch.spins.open) {
    spin.after_final = 0
  }
}
