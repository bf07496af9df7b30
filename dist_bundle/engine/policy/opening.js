// Generated from python/ai_look_up/engine/policy/opening.py. Do not edit.
// @ts-nocheck
// The spin of an alarm: one that is open already, or a new one dated back to its first call.
import * as py from '../../portable.js'
import { keepLast, product } from '../../portable.js'
import { SPINS } from '../../spec.js'
import { isALoop, isBroad } from '../judges/finding.js'
import { callsBehind, joined } from '../signals/activity.js'
import { countedCall } from '../signals/memory.js'
import { steady } from '../signals/times.js'
import { countSpin } from '../signals/totals.js'
import { countStep, pointsOf } from './points.js'
import { currentSpin, newSpin } from './spins.js'
import { isWaste } from './waste.js'
/** @import { Facts, Finding } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Spin, State } from '../types/state.js' */

/**
 * Returns the spin that an alarm continues: the current one or, if broad, a recent one.
 * @param {State} state
 * @param {string} trigger
 * @returns {Spin | null}
 */
export function spinFor(state, trigger) {
  const spins = state.stretch.spins.open
  if (isALoop(trigger)) {
    return py.first(spins, (it) => it.trigger === trigger, null)
  }
  const atHand = spins.filter((it) => it.other_work <= SPINS.gap_calls && !isALoop(it.trigger))
  return currentSpin(state) || (atHand.length && isBroad(trigger) ? atHand.at(-1) : null)
}

/**
 * @param {State} state
 * @param {Finding} found
 * @param {Array<number>} activity
 * @returns {Array<Facts>}
 */
function _callsSoFar(state, found, activity) {
  const recent = state.stretch.memory.recent
  if (found.trigger === 'long-idle') {
    const last = countedCall(state)
    return last && last.error ? callsBehind(recent, activity) : []
  }
  if (['no-progress', 'dense-idle', 'reread', 'review'].includes(found.trigger)) {
    return recent.slice(-Math.max(found.count, found.window, 1))
  }
  const calls = callsBehind(recent, activity)
  // A failure that comes back after its call has passed is a spin from then on only.
  const passes = calls
    .filter((it) => calls.at(-1).error && it.shape === calls.at(-1).shape && !it.error)
    .map((it) => it.n)
  return calls.filter((it) => !passes.length || it.n > passes.at(-1))
}

/**
 * @param {State} state
 * @param {Finding} found
 * @param {Array<number>} activity
 * @param {Settings} settings
 * @returns {Spin}
 */
function _opened(state, found, activity, settings) {
  const [recent, now] = [state.stretch.memory.recent, steady(state.times)]
  const calls = _callsSoFar(state, found, activity)
  const [firstCall, began] = calls.length ? [calls[0].n, calls[0].t] : [state.totals.calls, now]
  const spin = newSpin(state.totals.spins + 1, found.trigger, firstCall, began)
  for (const facts of calls) {
    countStep(spin, pointsOf(recent, facts), settings)
  }
  spin.wasteful = calls.slice(-1).some((it) => isWaste(spin, recent, it)) || !settings.evidence
  if (found.trigger === 'long-idle') {
    const idleness = state.stretch.idleness
    spin.first_call = Math.min(idleness.learned_call + 1, spin.first_call)
    spin.calls = state.totals.calls - spin.first_call + 1
    spin.began = Math.min(began, now - (state.times.awake - idleness.learned))
  }
  // Earlier calls earn one level's points at most, so a spin must outlast alarms to be final.
  const earned = spin.hard ? product(calls.length, SPINS.hard_points) : spin.points
  spin.points = Math.min(earned, SPINS.level_points)
  return spin
}

/**
 * Returns the spin of an alarm, opening it if it is new, and makes it the current one.
 * @param {State} state
 * @param {Finding} found
 * @param {Array<number>} activity
 * @param {Settings} settings
 * @returns {Spin}
 */
export function takeUp(state, found, activity, settings) {
  const [spins, known] = [state.stretch.spins, spinFor(state, found.trigger)]
  const spin = known || _opened(state, found, activity, settings)
  if (!known) {
    countSpin(state.totals)
    spins.open.push(spin)
    keepLast(spins.open, SPINS.open)
  }
  spins.current = spin.id
  spin.trigger = found.trigger
  spin.activity = joined(spin.activity, activity, SPINS.activity_keys)
  spin.broad = spin.broad || isBroad(found.trigger)
  return spin
}
