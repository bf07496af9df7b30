// Generated from python/ai_look_up/engine/signals/ledger.py. Do not edit.
// @ts-nocheck
// Books calls and working time to spins, each at most once.
import * as py from '../../portable.js'
import { keepLast } from '../../portable.js'
import { JOURNAL } from '../../spec.js'
/** @import { Call, Claim, Effect, Event, Ledger, Spin, State } from '../../types/index.js' */
import { currentSpin } from './spins.js'
import { steady } from './times.js'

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
function _bookHuman(ledger, worked) {
  ledger.worked = worked
  ledger.unclaimed = []
}

/**
 * Enters a call's working time before it is judged. That includes the model's time before it.
 *
 * A subagent's time is in its own ledger, and a wait for a job that then ended is no loss.
 * @param {Ledger} ledger
 * @param {Call} call
 * @param {number} worked
 */
export function bookCall(ledger, call, worked) {
  const lap = _lap(ledger, worked)
  const ms = call.delegates ? 0 : lap
  ledger.latest = { ms, claim: null }
  ledger.unclaimed.push(call.kind === 'poll' && call.running === false ? 0 : ms)
  keepLast(ledger.unclaimed, JOURNAL.unclaimed_calls)
}

/**
 * Counts the unclaimed calls a spin gets: since its start if new, or across a short gap.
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
 * The latest step, along with the unclaimed calls that led up to it.
 * @param {State} state
 * @param {Spin} spin
 * @returns {Claim}
 */
function _claim(state, spin) {
  const ledger = state.ledger
  const count = _callsClaimed(ledger, spin, state.totals.calls)
  let ms = Math.max(0, state.times.worked - ledger.worked)
  for (const each of ledger.unclaimed.slice(ledger.unclaimed.length - count)) {
    ms = ms + each
  }
  return { spin: spin.id, calls: count, ms }
}

/**
 * What the spin has taken, with the step that is being judged.
 * @param {State} state
 * @param {Spin} spin
 * @returns {number}
 */
export function minutesOf(state, spin) {
  return Math.floor((spin.ms + _claim(state, spin).ms + 30000) / 60000)
}

/**
 * @param {State} state
 * @param {Spin} spin
 */
function _bookSpin(state, spin) {
  const [ledger, claim] = [state.ledger, _claim(state, spin)]
  spin.ms = spin.ms + claim.ms
  ledger.worked = state.times.worked
  ledger.unclaimed = []
  ledger.spin_calls = ledger.spin_calls + claim.calls
  ledger.spin_ms = ledger.spin_ms + claim.ms
  ledger.newest = Math.max(ledger.newest, spin.id)
  ledger.counted = spin.calls
  ledger.latest.claim = claim
}

/**
 * @param {Effect} effect
 * @returns {boolean}
 */
export function isAlarm(effect) {
  return effect.type === 'reminder' && effect.level === 'alarm'
}

/**
 * True if the event just judged began a stretch. A goal does so only if it is new.
 * @param {State} state
 * @param {Event} event
 * @returns {boolean}
 */
export function beganAStretch(state, event) {
  const justBegan = state.times.human_at === steady(state.times)
  if (event.type === 'prompt') {
    return !py.get(event, 'by_script', false)
  }
  return event.type === 'goal' && justBegan
}

/**
 * Enters in the ledger an event that the engine has just judged.
 * @param {State} state
 * @param {Event} event
 * @param {Array<Effect>} effects
 */
export function book(state, event, effects) {
  const [ledger, worked, spin] = [state.ledger, state.times.worked, currentSpin(state)]
  // The answer to a look at the disk is the second half of the call that asked for it.
  if (!['call', 'disk'].includes(event.type)) {
    const ms = event.type === 'stop' ? _lap(ledger, worked) : 0
    ledger.latest = { ms, claim: null }
  }
  if (beganAStretch(state, event)) {
    _bookHuman(ledger, worked)
  }
  const alarms = py.sum(effects.map((effect) => isAlarm(effect)))
  ledger.alarms = ledger.alarms + alarms
  const endsACall = ['call', 'disk'].includes(event.type) && !state.stretch.held
  const isNoCall = ['say', 'loop', 'compaction'].includes(event.type)
  const saidAgain = Boolean(isNoCall && spin && spin.calls !== ledger.counted)
  if (spin && (endsACall || alarms || saidAgain)) {
    _bookSpin(state, spin)
  }
}
