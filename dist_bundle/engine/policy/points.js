// Generated from python/ai_look_up/engine/policy/points.py. Do not edit.
// @ts-nocheck
// How much each step of a spin counts towards the final level.
import { SPINS } from '../../spec.js'
import { isRealEdit } from '../judges/finding.js'
import { isSameActivity, keysOfCall } from '../signals/activity.js'
/** @import { Facts } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Spin } from '../types/state.js' */

/**
 * @param {Array<Facts>} recent
 * @param {Facts} edit
 * @returns {boolean}
 */
function _isFirstEditOfFile(recent, edit) {
  return !recent.some(
    (it) => it.n < edit.n && (edit.file ? it.file === edit.file : it.key === edit.key),
  )
}

/**
 * Returns what a step adds towards the final level, which is less if it may be wanted.
 *
 * A failure with no edit since the last try adds most. A wait, or a try after editing a file
 * for the first time, adds nothing.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {number}
 */
export function pointsOf(recent, facts) {
  let edits = []
  for (const each of recent.filter((it) => it.n <= facts.n).slice(-SPINS.window_calls)) {
    // Only what was edited since this was last tried can explain the repeat.
    const tried = each !== facts && isSameActivity(keysOfCall(each), keysOfCall(facts))
    edits = tried ? [] : isRealEdit(each) ? [...edits, each] : edits
  }
  if (facts.waiting || edits.some((edit) => _isFirstEditOfFile(recent, edit))) {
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
 * @param {Spin} spin
 * @param {number} points
 * @param {Settings} settings
 */
export function countStep(spin, points, settings) {
  spin.calls = spin.calls + 1
  spin.hard = _isHard(points, settings)
  spin.points = spin.points + (spin.hard ? SPINS.hard_points : points)
  spin.other_work = 0
}
