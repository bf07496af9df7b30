// Generated from python/ai_look_up/engine/policy/waste.py. Do not edit.
// @ts-nocheck
// Which steps of a spin may count towards the brake.
//
// Stopping good work costs a night, so the brake takes more evidence than the final level does. The
// score is never enough.
import { SPINS } from '../../spec.js'
import { isRealEdit } from '../signals/progress.js'
import { callsBefore, roundOf } from '../signals/rounds.js'
import { pointsOf } from './points.js'
/** @import { Facts } from '../types/facts.js' */
/** @import { Spin } from '../types/state.js' */

/**
 * @param {Facts} facts
 * @returns {boolean}
 */
function _mayMatter(facts) {
  const acts = facts.may_act && !facts.reverted
  return acts || isRealEdit(facts) || facts.pending || Boolean(facts.progress.kind)
}

/**
 * True for a repeat among calls that only look, idle or undo each other.
 *
 * A check that passes again is left out, since the user may have asked for many runs. So is a
 * first look at something, however alike its result.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {boolean}
 */
function _changesNothing(recent, facts) {
  const before = callsBefore(recent, facts)
  const isFirstLook = facts.role === 'look' && before.every((it) => it.target !== facts.target)
  const lately = [...before, facts].slice(-SPINS.window_calls)
  return !(facts.checks || isFirstLook || lately.some((each) => _mayMatter(each)))
}

/**
 * True for a failure met before in the same words, of a call that never succeeded in the spin.
 *
 * If a new command that may have effects came since the last try, even its ids must be the same,
 * since the agent may be dealing with one record after another.
 * @param {Spin} spin
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {boolean}
 */
function _stays(spin, recent, facts) {
  const before = callsBefore(recent, facts)
  const tries = before.filter((it) => it.shape === facts.shape && it.n > spin.first_call)
  const acted = roundOf(recent, facts).some(
    (it) => it.may_act && !it.probe && it.progress.kind === 'new-target',
  )
  const same = before.filter((it) => it.progress.outline === facts.progress.outline)
  const isKnown = same.some((it) => !acted || it.verbatim === facts.verbatim)
  return facts.repeats_result && isKnown && tries.every((each) => each.error)
}

/**
 * True for a failure that stays, a call that changes nothing, or a confirmed spin's step.
 *
 * A wait never is, nor a command that succeeds and may have effects. A reviewer's word makes an
 * exception only of the agent's own new scripts.
 * @param {Spin} spin
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {boolean}
 */
export function isWaste(spin, recent, facts) {
  if (facts.pending || pointsOf(recent, facts) <= 0) {
    return false
  }
  if (spin.confirmed) {
    return !facts.may_act || (facts.probe && !facts.repeats_result)
  }
  return facts.error ? _stays(spin, recent, facts) : _changesNothing(recent, facts)
}
