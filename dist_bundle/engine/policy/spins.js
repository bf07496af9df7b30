// Generated from python/ai_look_up/engine/policy/spins.py. Do not edit.
// @ts-nocheck
// How a spin opens, and what each of its steps counts towards the final level and the brake.
//
// Stopping good work costs a night, so the brake takes more evidence than the final level does. The
// score is never enough.
import * as py from '../../portable.js'
import { keepLast, product } from '../../portable.js'
import { SPINS } from '../../spec.js'
/** @import { Effect, Facts, Finding, Settings, Spin, Spins, State } from '../../types/index.js' */
import { callsBehind, isSameActivity, joined } from '../signals/activity.js'
import { countSpin, countedCall } from '../signals/memory.js'
import { callsBefore, isAdvancing, isRealEdit, roundOf } from '../signals/progress.js'
import { currentSpin, isALoop, isBroad, isTimed, needsNoCall } from '../signals/spins.js'
import { steady } from '../signals/times.js'
import { blank } from '../text/index.js'

/**
 * True for the first change to a file that was there before, as in a migration.
 * @param {Array<Facts>} recent
 * @param {Facts} edit
 * @returns {boolean}
 */
function _reachesAnotherFile(recent, edit) {
  return (
    !edit.whole &&
    !recent.some(
      (it) => it.n < edit.n && (edit.file ? it.file === edit.file : it.shape === edit.shape),
    )
  )
}

/**
 * Returns what a step adds towards the final level, which is less if it may be wanted.
 *
 * A failure with no edit since the last try adds most. One that stays adds for the edits that
 * did not help, too. A step that gets somewhere takes points away. A wait adds nothing. Nor does
 * a try after an edit to one more existing file, since work may go through a project beside a
 * failure that is known.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {number}
 */
export function pointsOf(recent, facts) {
  if (isAdvancing(recent, facts)) {
    return SPINS.advance_points
  }
  const edits = [...roundOf(recent, facts), facts].filter((each) => isRealEdit(each))
  if (facts.waiting || edits.some((edit) => _reachesAnotherFile(recent, edit))) {
    return 0
  }
  const stays = Boolean(facts.error) && facts.repeats_result
  if (stays && !edits.length) {
    return SPINS.hard_points
  }
  return Math.min(product(stays ? edits.length + 1 : 1, SPINS.soft_points), SPINS.round_points)
}

/**
 * @param {Spin} spin
 * @param {number} points
 * @param {Settings} settings
 */
export function countStep(spin, points, settings) {
  const earned = settings.evidence ? points : SPINS.hard_points
  spin.calls = spin.calls + 1
  spin.hard = earned === SPINS.hard_points
  spin.advancing = earned < 0
  // Points stop at the final level's worth, so that old steps cannot outweigh recent progress.
  const most = product(SPINS.level_points, settings.escalate_after_reminders)
  spin.points = Math.max(0, Math.min(most, spin.points + earned))
  spin.other_work = 0
}

/**
 * Returns the points that the final level needs, which is three hard steps for each level.
 *
 * One step's worth is taken off, so that a single try that earned less does not delay the final
 * level by a whole alarm: three levels need 80, not 90.
 * @param {Settings} settings
 * @returns {number}
 */
export function finalPoints(settings) {
  return product(SPINS.level_points, settings.escalate_after_reminders) - SPINS.hard_points
}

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
  const calls = [...roundOf(recent, facts), facts]
  const waits = calls.some((it) => it.pending) && !calls.some((it) => isRealEdit(it))
  if (waits || pointsOf(recent, facts) <= 0) {
    return false
  }
  if (spin.confirmed) {
    return !facts.may_act || (facts.probe && !facts.repeats_result)
  }
  return facts.error ? _stays(spin, recent, facts) : _changesNothing(recent, facts)
}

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
  if (isTimed(found.trigger)) {
    const last = countedCall(state)
    return last && last.error ? callsBehind(recent, activity) : []
  }
  if (isBroad(found.trigger) && !needsNoCall(found.trigger)) {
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
  if (isTimed(found.trigger)) {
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

/**
 * @param {number} number
 * @param {string} trigger
 * @param {number} firstCall
 * @param {number} began
 * @returns {Spin}
 */
export function newSpin(number, trigger, firstCall, began) {
  const fresh = blank('Spin')
  return { ...fresh, id: number, trigger, first_call: firstCall, began }
}
