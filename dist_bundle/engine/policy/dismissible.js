// Generated from python/ai_look_up/engine/policy/dismissible.py. Do not edit.
// @ts-nocheck
// The alarms that the user could dismiss, each known by a number, and which of them they mean.
import * as py from '../../portable.js'
import { keepLast, without } from '../../portable.js'
import { DISMISSING, SPINS } from '../../spec.js'
import { numberOf } from '../signals/cover.js'
import { isFinal, leadingSpin } from './spins.js'
/** @import { Dismissal } from '../types/dismissals.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Spin, State, Stuck } from '../types/state.js' */

/**
 * @param {Array<Dismissal>} dismissals
 * @param {number} number
 * @returns {Dismissal | null}
 */
export function numbered(dismissals, number) {
  return py.first(dismissals.toReversed(), (it) => numberOf(it.keys) === number, null)
}

/**
 * @param {Array<Dismissal>} dismissals
 * @param {number} number
 * @returns {Array<Dismissal>}
 */
export function withoutNumber(dismissals, number) {
  return dismissals.filter((each) => numberOf(each.keys) !== number)
}

/**
 * @param {Array<Dismissal>} dismissals
 * @param {Dismissal} dismissal
 * @returns {Array<Dismissal>}
 */
export function withDismissal(dismissals, dismissal) {
  return [...withoutNumber(dismissals, numberOf(dismissal.keys)), dismissal]
}

/**
 * With no number, it is the latest.
 * @param {Array<Dismissal>} dismissals
 * @param {number} number
 * @returns {Dismissal | null}
 */
export function toUndo(dismissals, number) {
  let latest = null
  for (const each of dismissals) {
    latest = latest && py.get(latest, 't', 0) > py.get(each, 't', 0) ? latest : each
  }
  return number ? numbered(dismissals, number) : latest
}

/**
 * @param {State} state
 * @param {Dismissal} dismissal
 * @param {Spin | null} spin
 */
export function noteDismissible(state, dismissal, spin) {
  const [dismissals, keys] = [state.dismissals, dismissal.keys]
  dismissals.shown = withDismissal(dismissals.shown, dismissal)
  keepLast(dismissals.shown, DISMISSING.shown)
  if (spin) {
    spin.cover = [...keys, ...without(spin.cover, keys)].slice(0, 2 * SPINS.activity_keys)
  }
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
  // After a restart no spin is open, but the turn still says what has blocked it.
  const why = py.stripEnd(state.turn.what, '…')
  const blocking = left.filter((each) => why && each.evidence.startsWith(why))
  return py.first([...left, ...blocking].slice(-1), (each) => true, null)
}
