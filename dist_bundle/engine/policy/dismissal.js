// Generated from python/ai_look_up/engine/policy/dismissal.py. Do not edit.
// @ts-nocheck
// The user says that a reminder was wrong, and its activity is left alone from then on.
import { without } from '../../portable.js'
import { SPINS } from '../../spec.js'
import { TIMEOUT } from '../signals/errors.js'
import { noteModification } from '../signals/idleness.js'
import { joined } from '../signals/marks.js'
import { forgetMarked } from '../signals/memory.js'
import { newTrend } from '../signals/trend.js'
import { say, tagged } from '../wording/text.js'
import { releaseBrake } from './brake.js'
import { overtake } from './reviews.js'
import { dropSpins } from './spins.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Dismissals, State } from '../types/state.js' */

/**
 * @returns {Dismissals}
 */
export function newDismissals() {
  return { marks: [], latest: [], evidence: '' }
}

/**
 * It outlives the stretch, since the user may write before dismissing.
 * @param {State} state
 * @param {Array<number>} marks
 * @param {string} evidence
 */
export function noteDismissible(state, marks, evidence) {
  state.dismissals.latest = marks
  state.dismissals.evidence = evidence
}

/**
 * @param {State} state
 * @param {Array<number>} marks
 */
export function leaveAlone(state, marks) {
  const [stretch, dismissals] = [state.stretch, state.dismissals]
  // Any command can time out, so that error is no mark of an activity.
  dismissals.marks = joined(dismissals.marks, without(marks, [TIMEOUT]), SPINS.dismissed)
  forgetMarked(stretch.memory, marks)
  noteModification(stretch.idleness, state.times)
  if (dropSpins(state, marks)) {
    stretch.trend = newTrend()
    stretch.held = null
    releaseBrake(state)
  }
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onDismiss(state, settings) {
  let text
  const [dismissals, language] = [state.dismissals, settings.language]
  if (!dismissals.evidence) {
    text = say(language, 'dismiss.nothing')
    return [{ type: 'dismissed', audience: 'host', text, found: false }]
  }
  text = say(language, 'dismiss.done', dismissals)
  leaveAlone(state, dismissals.latest)
  // The level is cleared whole. Any other spin starts again from its first alarm.
  for (const spin of state.stretch.spins.open) {
    dropSpins(state, spin.marks)
  }
  releaseBrake(state)
  overtake(state, true)
  noteDismissible(state, [], '')
  state.children = []
  const note = tagged('notice', [say(language, 'dismiss.model')])
  return [
    { type: 'dismissed', audience: 'host', text, found: true },
    { type: 'notice', audience: 'model', text: note, awaited: false },
  ]
}
