// Generated from python/ai_look_up/engine/wording/ledger.py. Do not edit.
// @ts-nocheck
// Books calls and working time to spins, each at most once.
import { keepLast } from '../../portable.js'
import { JOURNAL } from '../../spec.js'
/** @import { Claim, Ledger } from '../types/ledger.js' */
/** @import { Spin } from '../types/state.js' */

/**
 * @returns {Ledger}
 */
export function newLedger() {
  return { alarms: 0, spin_calls: 0, spin_ms: 0, worked: 0, unclaimed: [], newest: 0, counted: 0 }
}

/**
 * @param {Ledger} ledger
 * @param {number} worked
 * @returns {number}
 */
function _lap(ledger, worked) {
  const since = ledger.worked
  ledger.worked = worked
  return Math.max(0, worked - since)
}

/**
 * @param {Ledger} ledger
 * @param {number} worked
 */
export function bookHuman(ledger, worked) {
  ledger.worked = worked
  ledger.unclaimed = []
}

/**
 * The call's working time, which includes the model's before it.
 * @param {Ledger} ledger
 * @param {number} worked
 * @returns {number}
 */
export function bookCall(ledger, worked) {
  const ms = _lap(ledger, worked)
  ledger.unclaimed.push(ms)
  keepLast(ledger.unclaimed, JOURNAL.unclaimed_calls)
  return ms
}

/**
 * @param {Ledger} ledger
 */
export function bookAlarm(ledger) {
  ledger.alarms = ledger.alarms + 1
}

/**
 * @param {Ledger} ledger
 * @param {Spin} spin
 * @param {number} calls
 * @returns {number}
 */
function _callsClaimed(ledger, spin, calls) {
  const waiting = ledger.unclaimed.length
  if (spin.id > ledger.newest) {
    return Math.max(0, Math.min(waiting, calls - spin.first_call + 1))
  }
  return waiting <= JOURNAL.bridged_calls + 1 ? waiting : 1
}

/**
 * The latest step belongs to the spin, and with it those that led there.
 * @param {Ledger} ledger
 * @param {Spin} spin
 * @param {number} calls
 * @param {number} worked
 * @returns {Claim}
 */
export function bookSpin(ledger, spin, calls, worked) {
  const count = _callsClaimed(ledger, spin, calls)
  let ms = _lap(ledger, worked)
  for (const each of ledger.unclaimed.slice(ledger.unclaimed.length - count)) {
    ms = ms + each
  }
  ledger.unclaimed = []
  ledger.spin_calls = ledger.spin_calls + count
  ledger.spin_ms = ledger.spin_ms + ms
  ledger.newest = Math.max(ledger.newest, spin.id)
  ledger.counted = spin.calls
  return { spin: spin.id, calls: count, ms }
}
