// Generated from python/ai_look_up/engine/policy/spins.py. Do not edit.
// @ts-nocheck
// The open spins, and what can be asked of them. A spin is one activity that has drawn an alarm.
import * as py from '../../portable.js'
import { SPINS } from '../../spec.js'
import { needsNoCall } from '../judges/finding.js'
import { isSameActivity } from '../signals/activity.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Spin, Spins, State } from '../types/state.js' */

/**
 * @returns {Spins}
 */
export function newSpins() {
  return { open: [], current: 0, held_until: 0 }
}

/**
 * @param {number} number
 * @param {string} trigger
 * @param {number} firstCall
 * @param {number} began
 * @returns {Spin}
 */
export function newSpin(number, trigger, firstCall, began) {
  return {
    id: number,
    first_call: firstCall,
    began,
    ms: 0,
    trigger,
    evidence: '',
    error: '',
    failure: 0,
    shape: 0,
    cover: [],
    activity: [],
    broad: false,
    calls: 0,
    points: 0,
    hard: false,
    advancing: false,
    wasteful: false,
    confirmed: false,
    measured: false,
    excused: false,
    level: 0,
    alarms: 0,
    since_alarm: 0,
    after_final: 0,
    other_work: 0,
    reviews: 0,
  }
}

/**
 * The steps of some spins are replies or compactions, and no calls.
 * @param {Spin} spin
 * @returns {number}
 */
export function callsOf(spin) {
  return needsNoCall(spin.trigger) ? 0 : spin.calls
}

/**
 * @param {State} state
 * @returns {number}
 */
export function levelOf(state) {
  let level = 0
  for (const spin of state.stretch.spins.open) {
    level = Math.max(level, spin.level)
  }
  return level
}

/**
 * True if a spin is open or the brake has stopped the agent.
 * @param {State} state
 * @returns {boolean}
 */
export function isSpinning(state) {
  return Boolean(state.stretch.spins.open.length) || Boolean(state.stretch.brake)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isFinal(state, settings) {
  return levelOf(state) >= settings.escalate_after_reminders
}

/**
 * @param {State} state
 * @returns {number}
 */
export function spinOfLastCall(state) {
  return state.stretch.spins.current
}

/**
 * @param {State} state
 * @returns {Spin | null}
 */
export function currentSpin(state) {
  const spins = state.stretch.spins
  return py.first(spins.open, (each) => each.id === spins.current, null)
}

/**
 * Returns the spin that a person is shown: the braked one, or the highest and latest.
 * @param {State} state
 * @returns {Spin | null}
 */
export function leadingSpin(state) {
  let [level, leading] = [levelOf(state), state.stretch.brake ? currentSpin(state) : null]
  if (leading) {
    return leading
  }
  for (const spin of state.stretch.spins.open.filter((each) => each.level === level)) {
    leading = !leading || spin.since_alarm <= leading.since_alarm ? spin : leading
  }
  return leading
}

/**
 * @param {State} state
 * @returns {boolean}
 */
export function isHeld(state) {
  return state.totals.calls < state.stretch.spins.held_until
}

/**
 * Holds back the final level and the brake for some calls, after an on-track verdict.
 *
 * Plain waste is excused only once, since a weak reviewer finds nearly anything on track.
 * @param {State} state
 */
export function hold(state) {
  const spins = state.stretch.spins
  if (spins.open.length && !spins.open.some((it) => it.excused && it.wasteful)) {
    spins.held_until = state.totals.calls + SPINS.hold_calls
  }
  for (const spin of spins.open) {
    spin.excused = true
  }
}

/**
 * Ends the spins that the agent has got out of.
 * @param {Spins} spins
 * @param {Array<number>} ids
 * @returns {Array<Effect>}
 */
export function recoverFrom(spins, ids) {
  spins.open = spins.open.filter((each) => !ids.includes(each.id))
  return ids.map((each) => ({ type: 'recovered', audience: 'host', spin: each }))
}

/**
 * Ends the open spins that have one of these keys, and returns whether any did.
 * @param {State} state
 * @param {Array<number>} activity
 * @returns {boolean}
 */
export function dropSpins(state, activity) {
  const spins = state.stretch.spins
  const kept = spins.open.filter(
    (each) => !isSameActivity([...each.activity, ...each.cover], activity),
  )
  const dropped = kept.length < spins.open.length
  spins.open = kept
  spins.current = currentSpin(state) ? spins.current : 0
  return dropped
}
