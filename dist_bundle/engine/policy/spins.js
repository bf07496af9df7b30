// Generated from python/ai_look_up/engine/policy/spins.py. Do not edit.
// @ts-nocheck
// Which spin a call belongs to, how much speaks against it, and when the agent has recovered.
import * as py from '../../portable.js'
import { keepLast, product } from '../../portable.js'
import { SPINS } from '../../spec.js'
import { isBroad, isRealEdit } from '../judges/finding.js'
import { isNear } from '../judges/score.js'
import { callsBehind, joined, marksOf, shareAMark } from '../signals/marks.js'
import { steady } from '../signals/times.js'
import { countSpin } from '../signals/totals.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Facts, Finding } from '../types/facts.js' */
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
    trigger,
    evidence: '',
    marks: [],
    broad: false,
    calls: 0,
    points: 0,
    hard: false,
    level: 0,
    alarms: 0,
    since_alarm: 0,
    after_final: 0,
    away: 0,
    reviews: 0,
  }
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
 * A spin is open, or has been stopped.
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
 * @param {State} state
 * @returns {boolean}
 */
export function isHeld(state) {
  return state.totals.calls < state.stretch.spins.held_until
}

/**
 * @param {State} state
 */
export function hold(state) {
  state.stretch.spins.held_until = state.totals.calls + SPINS.hold_calls
}

/**
 * @param {Array<Facts>} recent
 * @param {Facts} edit
 * @returns {boolean}
 */
function _breaksNewGround(recent, edit) {
  return !recent.some(
    (it) => it.n < edit.n && (edit.file ? it.file === edit.file : it.key === edit.key),
  )
}

/**
 * A repeat may be wanted if it succeeds or follows an edit, above all of yet another file.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {number}
 */
function _points(recent, facts) {
  let edits = []
  for (const each of recent.filter((it) => it.n <= facts.n).slice(-SPINS.window_calls)) {
    // Only what was edited since this was last tried can explain the repeat.
    const tried = each !== facts && shareAMark(marksOf(each), marksOf(facts))
    edits = tried ? [] : isRealEdit(each) ? [...edits, each] : edits
  }
  if (facts.waiting || edits.some((edit) => _breaksNewGround(recent, edit))) {
    return 0
  }
  return facts.error && !edits.length ? SPINS.hard_points : SPINS.soft_points
}

/**
 * @param {number} points
 * @param {Settings} settings
 * @returns {boolean}
 */
function _isHard(points, settings) {
  return points === SPINS.hard_points || !settings.evidence
}

/**
 * A command of the spin has stopped failing, and no other of its commands still does.
 * @param {Spin} spin
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {boolean}
 */
function _isMended(spin, recent, facts) {
  const before = recent.filter((it) => it.n < facts.n && it.role === 'run')
  const own = before.filter((it) => it.shape === facts.shape)
  if (facts.role !== 'run' || facts.error || !own.length || !own.at(-1).error) {
    return false
  }
  const relapsed = own.some((it) => it.n > spin.first_call && !it.error)
  return shareAMark(marksOf(own.at(-1)), spin.marks) && !(relapsed && spin.broad)
}

/**
 * @param {State} state
 * @param {Spin} spin
 * @param {Facts} facts
 * @param {Settings} settings
 * @returns {boolean}
 */
function _belongs(state, spin, facts, settings) {
  const wait = state.stretch.wait
  if (wait.excused || (facts.waiting && wait.moved)) {
    return false
  }
  if (facts.role === 'sleep') {
    return spin.id === spinOfLastCall(state)
  }
  if (spin.broad && (facts.seen_before || isNear(state, settings))) {
    return true
  }
  // The same command with a new result, such as one error fewer, is other work.
  const marks = facts.informative ? [facts.error] : marksOf(facts)
  return shareAMark(marks, spin.marks)
}

/**
 * @param {Spin} spin
 * @param {number} points
 * @param {Settings} settings
 */
function _count(spin, points, settings) {
  spin.calls = spin.calls + 1
  spin.hard = _isHard(points, settings)
  spin.points = spin.points + (spin.hard ? SPINS.hard_points : points)
  spin.away = 0
}

/**
 * @param {State} state
 * @param {Facts} facts
 * @param {boolean} counts
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function followCall(state, facts, counts, settings) {
  const [spins, recent] = [state.stretch.spins, state.stretch.memory.recent]
  const productive = facts.informative || isRealEdit(facts)
  let ended = []
  let current = 0
  for (const spin of spins.open.toReversed()) {
    spin.since_alarm = spin.since_alarm + counts
    if (_isMended(spin, recent, facts)) {
      ended.push(spin.id)
    } else if (!current && _belongs(state, spin, facts, settings)) {
      current = spin.id
      if (counts || facts.waiting) {
        _count(spin, _points(recent, facts), settings)
      }
    } else {
      spin.away = spin.away + productive
      ended.push(...(spin.away >= SPINS.recovery_calls ? [spin.id] : []))
    }
  }
  spins.open = spins.open.filter((each) => !ended.includes(each.id))
  spins.current = current
  return ended.map((each) => ({ type: 'recovered', audience: 'host', spin: each }))
}

/**
 * Words that repeat count as a call does, since a host may restart turns that make none.
 * @param {State} state
 * @param {Array<number>} marks
 * @param {Settings} settings
 */
export function followSaying(state, marks, settings) {
  const spins = state.stretch.spins
  const marked = spins.open.filter((each) => shareAMark(marks, each.marks))
  const spin = marked.length ? marked.at(-1) : currentSpin(state)
  if (spin) {
    spins.current = spin.id
    spin.since_alarm = spin.since_alarm + 1
    _count(spin, SPINS.soft_points, settings)
  }
}

/**
 * The spin that an alarm would go on with. A lack of progress is that of the spin at hand.
 * @param {State} state
 * @param {string} trigger
 * @returns {Spin | null}
 */
export function spinFor(state, trigger) {
  const atHand = state.stretch.spins.open.filter((it) => it.away <= SPINS.gap_calls)
  return currentSpin(state) || (atHand.length && isBroad(trigger) ? atHand.at(-1) : null)
}

/**
 * @param {State} state
 * @param {Finding} found
 * @param {Array<number>} marks
 * @returns {Array<Facts>}
 */
function _callsSoFar(state, found, marks) {
  const recent = state.stretch.memory.recent
  if (found.trigger === 'long-idle') {
    const failing = recent.slice(-1).some((it) => it.error && it.n === state.totals.calls)
    return failing ? callsBehind(recent, marks) : []
  }
  if (['no-progress', 'dense-idle', 'reread'].includes(found.trigger)) {
    return recent.slice(-Math.max(found.count, found.window, 1))
  }
  return callsBehind(recent, marks)
}

/**
 * @param {State} state
 * @param {Finding} found
 * @param {Array<number>} marks
 * @param {Settings} settings
 * @returns {Spin}
 */
function _opened(state, found, marks, settings) {
  const [recent, now] = [state.stretch.memory.recent, steady(state.times)]
  const calls = _callsSoFar(state, found, marks)
  const [firstCall, began] = calls.length ? [calls[0].n, calls[0].t] : [state.totals.calls, now]
  const spin = newSpin(state.totals.spins + 1, found.trigger, firstCall, began)
  for (const facts of calls) {
    _count(spin, _points(recent, facts), settings)
  }
  if (found.trigger === 'long-idle') {
    const idleness = state.stretch.idleness
    spin.first_call = Math.min(idleness.learned_call + 1, spin.first_call)
    spin.calls = state.totals.calls - spin.first_call + 1
    spin.began = Math.min(began, now - (state.times.awake - idleness.learned))
  }
  // The final level is for a spin that has outlasted its alarms, however long it ran before.
  const earned = spin.hard ? product(calls.length, SPINS.hard_points) : spin.points
  spin.points = Math.min(earned, SPINS.level_points)
  return spin
}

/**
 * The spin of an alarm, which is opened if it is new.
 * @param {State} state
 * @param {Finding} found
 * @param {Array<number>} marks
 * @param {Settings} settings
 * @returns {Spin}
 */
export function takeUp(state, found, marks, settings) {
  const [spins, known] = [state.stretch.spins, spinFor(state, found.trigger)]
  const spin = known || _opened(state, found, marks, settings)
  if (!known) {
    countSpin(state.totals)
    spins.open.push(spin)
    keepLast(spins.open, SPINS.open)
  }
  spins.current = spin.id
  spin.trigger = found.trigger
  spin.marks = joined(spin.marks, marks, SPINS.marks)
  spin.broad = spin.broad || isBroad(found.trigger)
  return spin
}

/**
 * True if any bore one of the marks.
 * @param {State} state
 * @param {Array<number>} marks
 * @returns {boolean}
 */
export function dropSpins(state, marks) {
  const spins = state.stretch.spins
  const kept = spins.open.filter((each) => !shareAMark(each.marks, marks))
  const dropped = kept.length < spins.open.length
  spins.open = kept
  spins.current = currentSpin(state) ? spins.current : 0
  return dropped
}
