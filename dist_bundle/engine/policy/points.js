// Generated from python/ai_look_up/engine/policy/points.py. Do not edit.
// @ts-nocheck
// How much each step of a spin counts towards the final level.
import { product } from '../../portable.js'
import { SPINS } from '../../spec.js'
import { isRealEdit } from '../signals/progress.js'
import { isAdvancing, roundOf } from '../signals/rounds.js'
/** @import { Facts } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Spin } from '../types/state.js' */

/**
 * True for the first change to a file that was there before, as in a migration.
 * @param {Array<Facts>} recent
 * @param {Facts} edit
 * @returns {boolean}
 */
function _reachesAnotherFile(recent, edit) {
  return (
    !edit.whole &&
    !recent.some((it) => it.n < edit.n && (edit.file ? it.file === edit.file : it.key === edit.key))
  )
}

/**
 * Returns what a step adds towards the final level, which is less if it may be wanted.
 *
 * A failure with no edit since the last try adds most, and a step that gets somewhere takes
 * points away. A wait adds nothing. Nor does a try after an edit to one more existing file,
 * since work may go through a project beside a failure that is known.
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
  return stays && !edits.length ? SPINS.hard_points : SPINS.soft_points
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
