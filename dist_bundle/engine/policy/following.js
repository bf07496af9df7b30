// Generated from python/ai_look_up/engine/policy/following.py. Do not edit.
// @ts-nocheck
// Which open spin a call belongs to, and when the agent has recovered from one.
//
// A call or message that is booked to a spin is a step of that spin. A spin ends when its failing
// call succeeds, or after enough productive calls since its last step. A broad one also ends with its
// piece of work.
import { SPINS } from '../../spec.js'
/** @import { Effect, Facts, Settings, Spin, State } from '../../types/index.js' */
import { isSameActivity, keyOfKind, keysOfCall } from '../signals/activity.js'
import { isRealEdit } from '../signals/progress.js'
import { currentSpin, isALoop, isHeld, runsOn, spinOfLastCall } from '../signals/spins.js'
import { beganAPiece } from '../signals/trend.js'
import { isWeakened } from '../signals/work.js'
import { isNear } from '../triggers/no-progress.js'
import { triggersOn } from '../triggers/table.js'
import { countStep, dropSpins, isWaste, pointsOf, recoverFrom } from './spins.js'

/**
 * A refused edit is tried again with other text, so any change to its file counts.
 * @param {Facts} earlier
 * @param {Facts} facts
 * @returns {boolean}
 */
function _isSameTry(earlier, facts) {
  const sameEdit =
    earlier.role === 'edit' && Boolean(facts.file) && earlier.file_name === facts.file
  return earlier.shape === facts.shape || sameEdit
}

/**
 * True if the call repeats a call of the spin that failed last time, and now succeeds.
 * @param {Spin} spin
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {boolean}
 */
function _isMended(spin, recent, facts) {
  const same = recent.filter((it) => it.n < facts.n && _isSameTry(it, facts))
  if (facts.error || !same.length || !same.at(-1).error) {
    return false
  }
  return isSameActivity(keysOfCall(same.at(-1)), spin.activity)
}

/**
 * True if the call continues the spin, which is usually because they share a key.
 *
 * A sleep goes with the call before it. A broad spin also takes any call that repeats a result
 * or leaves the score near its threshold or past it. An excused call joins no spin, nor does a
 * poll whose result has changed.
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
  if (spin.broad && (facts.repeats_result || isNear(state, settings))) {
    return true
  }
  // The same command with a new result, such as one error fewer, is other work. Such a call
  // still belongs if it has the spin's error.
  const activity = facts.has_new_lines ? [facts.error] : keysOfCall(facts)
  return isSameActivity(activity, spin.activity)
}

/**
 * Assigns the call to the newest spin that it continues, and ends those that are over.
 *
 * `counts` is False for a call that the triggers pass over, such as a wait.
 * @param {State} state
 * @param {Facts} facts
 * @param {boolean} counts
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function followCall(state, facts, counts, settings) {
  const [spins, recent] = [state.stretch.spins, state.stretch.memory.recent]
  const productive = facts.has_new_lines || isRealEdit(facts)
  const turnsAway = counts && beganAPiece(state.stretch.trend)
  let ended = []
  let current = 0
  for (const spin of spins.open.toReversed()) {
    spin.since_alarm = spin.since_alarm + counts
    const gotOut = productive && isALoop(spin.trigger)
    if (gotOut || _isMended(spin, recent, facts) || (turnsAway && spin.broad)) {
      ended.push(spin.id)
    } else if (!current && _belongs(state, spin, facts, settings)) {
      current = spin.id
      if (counts || facts.waiting) {
        countStep(spin, pointsOf(recent, facts), settings)
        spin.wasteful = isWaste(spin, recent, facts) || !settings.evidence
      }
    } else {
      spin.other_work = spin.other_work + productive
      ended.push(...(spin.other_work >= SPINS.recovery_calls ? [spin.id] : []))
    }
  }
  spins.current = current
  // A failure that has only been left out of the check is still there.
  if (isWeakened(state.stretch.work)) {
    ended = spins.open.filter((it) => ended.includes(it.id) && !it.error).map((it) => it.id)
  }
  return recoverFrom(spins, ended)
}

/**
 * Counts a message or a compaction as a step, since a host may go on and on without a call.
 * @param {State} state
 * @param {string} trigger
 * @param {Settings} settings
 */
export function followNoCall(state, trigger, settings) {
  const [spins, key] = [state.stretch.spins, keyOfKind(trigger)]
  const matching = spins.open.filter((each) => each.activity.includes(key))
  const other = isALoop(trigger) ? null : currentSpin(state)
  const spin = matching.length ? matching.at(-1) : other
  spins.current = spin ? spin.id : 0
  if (spin) {
    spin.since_alarm = spin.since_alarm + 1
    const isPlain = isALoop(trigger) || state.stretch.sayings.in_a_row > 1
    countStep(spin, isPlain ? SPINS.hard_points : SPINS.soft_points, settings)
    // A hold lasts for some calls, which may never come.
    spins.held_until = spins.held_until - isHeld(state)
    spin.wasteful = true
  }
}

/**
 * A reply that came to its end shows that the model has got out of its loop.
 * @param {State} state
 * @returns {Array<Effect>}
 */
export function endLooping(state) {
  const looping = state.stretch.spins.open.filter((it) => runsOn(it.trigger, 'loop'))
  dropSpins(
    state,
    triggersOn('loop').map((each) => keyOfKind(each)),
  )
  return looping.map((it) => ({ type: 'recovered', audience: 'host', spin: it.id }))
}
