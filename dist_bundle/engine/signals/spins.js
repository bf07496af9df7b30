// Generated from python/ai_look_up/engine/signals/spins.py. Do not edit.
// @ts-nocheck
// What can be asked of the open spins. A spin is one activity that has drawn an alarm.
import * as py from '../../portable.js'
import { TRIGGERS } from '../../spec.js'
/** @import { Dismissal, Settings, Spin, State, Stuck } from '../../types/index.js' */
import { numberOf } from './activity.js'

/**
 * @param {string} trigger
 * @returns {boolean}
 */
export function isIdle(trigger) {
  return ['idle-calls', 'idle-time'].includes(TRIGGERS[trigger].measure)
}

/**
 * @param {string} trigger
 * @returns {boolean}
 */
export function isTimed(trigger) {
  return TRIGGERS[trigger].measure === 'idle-time'
}

/**
 * @param {string} trigger
 * @returns {boolean}
 */
export function isBroad(trigger) {
  return TRIGGERS[trigger].scope === 'broad'
}

/**
 * Any useful call disproves such a trigger.
 * @param {string} trigger
 * @returns {boolean}
 */
export function isALoop(trigger) {
  return TRIGGERS[trigger].scope === 'loop'
}

/**
 * A reply that does not end can read no alarm, so there is no level to wait for.
 * @param {string} trigger
 * @returns {boolean}
 */
export function isFinalAtOnce(trigger) {
  return TRIGGERS[trigger].delivery === 'final'
}

/**
 * @param {string} trigger
 * @param {string} occasion
 * @returns {boolean}
 */
export function runsOn(trigger, occasion) {
  return TRIGGERS[trigger].runs_on.includes(occasion)
}

/**
 * @param {string} trigger
 * @returns {boolean}
 */
export function needsNoCall(trigger) {
  return !['call', 'earlier', 'verdict'].some((each) => runsOn(trigger, each))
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
 * Returns why the brake holds, or "" if it does not.
 * @param {State} state
 * @param {Settings} settings
 * @returns {string}
 */
export function brakeReason(state, settings) {
  const forASpin = settings.stop_after_calls ? state.stretch.brake : ''
  return settings.enabled ? state.budget.stop || forASpin : ''
}

/**
 * @param {Array<Dismissal>} dismissals
 * @param {number} number
 * @returns {Dismissal | null}
 */
export function numbered(dismissals, number) {
  return py.first(dismissals.toReversed(), (it) => numberOf(it.keys) === number, null)
}

/**
 * @param {Stuck} child
 * @returns {Array<number>}
 */
export function keysOfChild(child) {
  const dismissal = child.alert.dismissal
  return dismissal ? dismissal.keys : []
}

/**
 * With no number, it is the one that status leads with, or else the latest.
 * @param {State} state
 * @param {number} number
 * @param {Settings} settings
 * @returns {Dismissal | null}
 */
export function meantDismissal(state, number, settings) {
  const [shown, spin] = [state.dismissals.shown, leadingSpin(state)]
  const children = state.children
    .filter((each) => keysOfChild(each).length)
    .map((each) => keysOfChild(each))
  const own = spin ? spin.cover : []
  const isOwnFirst = Boolean(state.stretch.brake) || isFinal(state, settings)
  const leading = children.length && !isOwnFirst ? children.at(-1) : own
  const wanted = number || numberOf(leading)
  const left = shown.filter((it) => !state.dismissals.activity.includes(it.keys[0]))
  if (wanted) {
    return numbered([...state.dismissals.own, ...shown], wanted)
  }
  return left.length ? left.at(-1) : null
}
