// Generated from python/ai_look_up/engine/state.py. Do not edit.
// @ts-nocheck
// One agent's state: plain JSON data of bounded size.
/** @import { Settings, Settled, State, Stretch, Times } from '../types/index.js' */
import { releaseBrake } from './policy/brake.js'
import { followLimits } from './policy/budget.js'
import { adopt } from './policy/dismissal.js'
import { withAllowance } from './policy/reviews.js'
import { dropTurn } from './policy/turn.js'
import { inLanguage } from './signals/goal.js'
import { steady } from './signals/times.js'
import { newTrend } from './signals/trend.js'
import { blank } from './text/index.js'

/**
 * @param {Times} times
 * @returns {Stretch}
 */
export function newStretch(times) {
  const stretch = blank('Stretch')
  stretch.trend = newTrend()
  const [awake, now, idleness] = [times.awake, steady(times), stretch.idleness]
  stretch.idleness = { ...idleness, since: awake, learned: awake, disk_since: now }
  stretch.ticks.last = now
  return stretch
}

/**
 * @param {number} t
 * @returns {State}
 */
export function newState(t) {
  const state = blank('State')
  state.times = { ...state.times, began: t, now: t, human_at: t, woke_at: t }
  state.turn.since = t
  state.goal.language = 'en'
  state.totals.stall = 'reasoning'
  state.stretch = newStretch(state.times)
  return state
}

/**
 * Ends every spin, and the brake with them.
 * @param {State} state
 */
export function startAfresh(state) {
  state.stretch = newStretch(state.times)
  state.children = []
  state.causes = []
}

/**
 * Brings the state into line with the settings as they now stand, and returns those in force.
 *
 * Settings that switch the brake off clear it, so that it does not return when they are switched
 * back.
 * @param {State} state
 * @param {Settled} settled
 * @param {State | null} parent
 * @returns {Settings}
 */
export function followSettings(state, settled, parent) {
  const [known, lasting] = [state.dismissals.lasting, settled.dismissed]
  if (
    known.length !== lasting.length ||
    [...known.entries()].some(([at, key]) => key !== lasting.at(at))
  ) {
    adopt(state, state.dismissals.own, lasting)
  }
  let settings = settled.values
  if (settled.has_typo && state.stretch.brake) {
    // A brake that holds proves that a count was set, and any count keeps it on.
    settings = { ...settings, stop_after_calls: 1 }
  }
  const isOff = !(settings.enabled && settings.stop_after_calls)
  // A subagent may have been idle for all the time that its parent saw the brake switched off.
  const before = state.brake_offs
  const isMeant = isOff && !(settings.enabled && settled.has_typo)
  state.brake_offs = parent ? parent.brake_offs : before + Math.trunc(isMeant)
  if (isOff || state.brake_offs !== before || settled.released > state.times.now) {
    releaseBrake(state)
  }
  if (!(settled.has_typo && state.budget.stop)) {
    followLimits(state, settings)
  }
  if (!settings.enabled) {
    startAfresh(state)
    dropTurn(state.turn)
    // The time until it is switched on again is not the agent's working time.
    state.times.resting = true
  }
  return inLanguage(withAllowance(settings, state, settled.sources.max_reviews), state)
}
