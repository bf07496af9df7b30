// Generated from python/ai_look_up/engine/policy/dismissal.py. Do not edit.
// @ts-nocheck
// The user says that a reminder was wrong, and its activity is left alone from then on.
import { without } from '../../portable.js'
import { SPINS } from '../../spec.js'
import { joined } from '../signals/activity.js'
import { TIMEOUT } from '../signals/errors.js'
import { noteModification } from '../signals/idleness.js'
import { forgetActivity } from '../signals/memory.js'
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
  return { activity: [], latest: [], evidence: '' }
}

/**
 * Records what a dismissal applies to. It outlives the stretch, as the user may write first.
 * @param {State} state
 * @param {Array<number>} activity
 * @param {string} evidence
 */
export function noteDismissible(state, activity, evidence) {
  state.dismissals.latest = activity
  state.dismissals.evidence = evidence
}

/**
 * Excuses the activity from now on, forgets its calls and ends its spins.
 * @param {State} state
 * @param {Array<number>} activity
 */
export function leaveAlone(state, activity) {
  const [stretch, dismissals] = [state.stretch, state.dismissals]
  // Any command can time out, so that error's key would excuse unrelated calls.
  dismissals.activity = joined(dismissals.activity, without(activity, [TIMEOUT]), SPINS.dismissed)
  forgetActivity(stretch.memory, activity)
  noteModification(stretch.idleness, state.times)
  if (dropSpins(state, activity)) {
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
  // All other spins end too, but are not excused: one that goes on starts again at level 1.
  for (const spin of state.stretch.spins.open) {
    dropSpins(state, spin.activity)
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
