// Generated from python/ai_look_up/engine/policy/reminding.py. Do not edit.
// @ts-nocheck
// From findings to a reminder.
import { SPINS } from '../../spec.js'
import { isBroad } from '../judges/finding.js'
import { chiefReason } from '../judges/reasons.js'
import { keyOfKind } from '../signals/activity.js'
import { noteReported } from '../signals/idleness.js'
import { throwawayNames } from '../signals/scripts.js'
import { dismissalOf } from '../wording/dismissals.js'
import { spinNotice } from '../wording/notices.js'
import { evidenceSentence, reminderText } from '../wording/reminders.js'
import { noteDismissible } from './dismissible.js'
import { choose, isWithinCap, noteReminder, raiseLevel } from './escalation.js'
import { recordReminder } from './history.js'
import { takeUp } from './opening.js'
import { reviewReminder, reviewUnprompted } from './reviews.js'
import { levelOf } from './spins.js'
/** @import { Effect, Reminder } from '../types/effects.js' */
/** @import { Finding, Subject } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Spin, State } from '../types/state.js' */

/**
 * Returns the points that the alarm itself earns.
 *
 * Only those earn any whose first steps were no calls. Long-idle earns fewer while the agent
 * only watches something that shows no error, which may well be wanted.
 * @param {State} state
 * @param {Finding} found
 * @returns {number}
 */
function _ownPoints(state, found) {
  if (found.trigger === 'compaction-loop') {
    return SPINS.level_points
  }
  if (found.trigger !== 'long-idle') {
    return 0
  }
  return state.stretch.wait.only_watching ? SPINS.hard_points : SPINS.level_points
}

/**
 * @param {State} state
 * @param {Finding} chosen
 * @param {Subject} subject
 * @param {Spin | null} spin
 * @param {Settings} settings
 * @returns {Effect}
 */
function _reminder(state, chosen, subject, spin, settings) {
  const calls = state.totals.calls
  const reminder = {
    type: 'reminder',
    audience: 'model',
    text: reminderText(state, chosen, subject, spin, settings),
    trigger: chosen.trigger,
    level: spin ? 'alarm' : 'check-in',
    evidence: evidenceSentence(chosen, subject, settings, 'person'),
    spin: spin ? spin.id : 0,
    first_call: spin ? spin.first_call : calls,
  }
  recordReminder(state.history, calls, reminder, subject.shape)
  return reminder
}

/**
 * @param {State} state
 * @param {Finding} chosen
 * @param {Subject} subject
 * @param {Spin | null} spin
 * @param {Settings} settings
 */
function _noteDismissible(state, chosen, subject, spin, settings) {
  const [recent, language] = [state.stretch.memory.recent, settings.language]
  const evidence = evidenceSentence(chosen, subject, settings, 'person')
  noteDismissible(state, dismissalOf(recent, chosen, subject, evidence, language), spin)
}

/**
 * @param {State} state
 * @param {Finding} chosen
 * @param {Subject} subject
 * @param {Array<number>} activity
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _alarm(state, chosen, subject, activity, settings) {
  const spin = takeUp(state, chosen, activity, settings)
  const reachedFinal = raiseLevel(state, spin, _ownPoints(state, chosen), settings)
  spin.evidence = evidenceSentence(chosen, subject, settings, 'person')
  spin.error = subject.error
  spin.measured = true
  if (subject.failure && !isBroad(chosen.trigger)) {
    spin.failure = subject.failure
    spin.shape = subject.shape
  }
  _noteDismissible(state, chosen, subject, spin, settings)
  const notices = reachedFinal ? [spinNotice(state, spin, 'final', settings)] : []
  if (!isWithinCap(spin, settings)) {
    return notices
  }
  const why = evidenceSentence(chosen, subject, settings, 'model')
  return [
    _reminder(state, chosen, subject, spin, settings),
    ...notices,
    ...reviewReminder(state, spin, reachedFinal, why, settings),
  ]
}

/**
 * @param {State} state
 * @param {Finding} chosen
 * @param {Array<Finding>} findings
 * @param {Subject} subject
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _remind(state, chosen, findings, subject, settings) {
  noteReminder(state, chosen, findings, subject.batch)
  const asLongIdle = findings.some((each) => each.trigger === 'long-idle')
  noteReported(state.stretch.idleness, state.times, asLongIdle)
  const kinds = chosen.reasons.length ? [chiefReason(chosen.reasons).kind] : []
  const activity = [...subject.activity, ...kinds.map((kind) => keyOfKind(kind))]
  if (chosen.circling) {
    return _alarm(state, chosen, subject, activity, settings)
  }
  const reminder = _reminder(state, chosen, subject, null, settings)
  if (!levelOf(state)) {
    _noteDismissible(state, chosen, subject, null, settings)
  }
  const why = evidenceSentence(chosen, subject, settings, 'model')
  return [reminder, ...reviewReminder(state, null, false, why, settings)]
}

/**
 * Returns the finding to remind the agent of now, if any.
 *
 * There is none in the batch that drew the last reminder, since the model has not seen that yet.
 * @param {State} state
 * @param {Array<Finding>} findings
 * @param {number} batch
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function due(state, findings, batch, settings) {
  const unread = batch && batch === state.stretch.escalation.reminded_batch
  return unread ? null : choose(state, findings, settings)
}

/**
 * Sends the reminder, or holds it for a look at the disk if an unseen edit would void it.
 * @param {State} state
 * @param {Finding} chosen
 * @param {Array<Finding>} findings
 * @param {Subject} subject
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function respond(state, chosen, findings, subject, settings) {
  const stretch = state.stretch
  if (!(chosen.unless_changed && settings.evidence)) {
    return _remind(state, chosen, findings, subject, settings)
  }
  stretch.held = { findings, subject }
  const since = stretch.idleness.disk_since - state.times.set_back
  const names = throwawayNames(stretch.memory.scripts)
  return [{ type: 'look', audience: 'host', since, throwaways: names }]
}

/**
 * Sends the held reminder after a look at the disk, without findings that a change voids.
 * @param {State} state
 * @param {boolean} changed
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function release(state, changed, settings) {
  const held = state.stretch.held
  state.stretch.held = null
  if (!held) {
    return []
  }
  const findings = held.findings.filter((each) => !(changed && each.unless_changed))
  const chosen = choose(state, findings, settings)
  if (!chosen) {
    return reviewUnprompted(state, settings)
  }
  return _remind(state, chosen, findings, held.subject, settings)
}
