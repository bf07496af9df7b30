// Generated from python/ai_look_up/engine/policy/reminding.py. Do not edit.
// @ts-nocheck
// From a call's findings to a reminder.
import { noteReported } from '../signals/idleness.js'
import { throwawayNames } from '../signals/scripts.js'
import { evidenceSentence, finalNotice, reminderText, subjectOf } from '../wording/reminders.js'
import { choose, noteReminder, raiseLevel } from './escalation.js'
import { recordReminder } from './history.js'
import { checkForDrift, reviewReminder } from './reviews.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Call } from '../types/events.js' */
/** @import { Facts, Finding, Subject } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * @param {State} state
 * @param {Finding} chosen
 * @param {Array<Finding>} findings
 * @param {Subject} subject
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _remind(state, chosen, findings, subject, settings) {
  const [stretch, trigger] = [state.stretch, chosen.trigger]
  const level = chosen.circling ? 'alarm' : 'check-in'
  const reachedFinal = chosen.circling && raiseLevel(stretch.escalation, settings)
  noteReminder(state, chosen, findings, subject.batch)
  const asLongIdle = findings.some((each) => each.trigger === 'long-idle')
  noteReported(stretch.idleness, state.times, asLongIdle)
  recordReminder(state.history, state.totals.calls, trigger, level, subject.shape)
  const inert = evidenceSentence(chosen, subject, settings, 'model')
  const typed = evidenceSentence(chosen, subject, settings, 'person')
  const effects = [
    {
      type: 'reminder',
      audience: 'model',
      text: reminderText(state, chosen, inert, subject.advice, settings),
      trigger,
      level,
      evidence: typed,
    },
  ]
  if (reachedFinal) {
    effects.push(finalNotice(typed, settings.language))
  }
  return [...effects, ...reviewReminder(state, level, reachedFinal, inert, settings)]
}

/**
 * @param {State} state
 * @param {Array<Finding>} findings
 * @param {Call} call
 * @param {Facts} facts
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function respond(state, findings, call, facts, settings) {
  const stretch = state.stretch
  // In the batch that drew the last reminder, the model has not seen it yet.
  const unread = facts.batch && facts.batch === stretch.escalation.reminded_batch
  const chosen = unread ? null : choose(state, findings, settings)
  if (!chosen) {
    return checkForDrift(state, settings)
  }
  const subject = subjectOf(call, facts)
  if (chosen.unless_changed && settings.evidence) {
    stretch.held = { findings, subject }
    const since = stretch.idleness.disk_since - state.times.set_back
    const names = throwawayNames(stretch.memory.scripts)
    return [{ type: 'look', audience: 'host', since, throwaways: names }]
  }
  return _remind(state, chosen, findings, subject, settings)
}

/**
 * The answer to a `look` lets go of the reminder that was held for it.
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
    return checkForDrift(state, settings)
  }
  return _remind(state, chosen, findings, held.subject, settings)
}
