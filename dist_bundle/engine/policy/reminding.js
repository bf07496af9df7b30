// Generated from python/ai_look_up/engine/policy/reminding.py. Do not edit.
// @ts-nocheck
// From findings to a reminder, the record of those that were sent, and the clock's ticks.
import * as py from '../../portable.js'
import { keepLast, product } from '../../portable.js'
import { COURSE, MEMORY, SPINS, TIME, TRIGGERS } from '../../spec.js'
/** @import { Effect, Facts, Finding, History, Reminder, Settings, Spin, State, Subject } from '../../types/index.js' */
import { keyOfKind } from '../signals/activity.js'
import { throwawayNames } from '../signals/changes.js'
import { isALoop, isBroad, isFinalAtOnce, isIdle, isTimed, levelOf } from '../signals/spins.js'
import { noteReported, steady } from '../signals/times.js'
import { say, tagged } from '../text/index.js'
import { chiefReason } from '../triggers/no-progress.js'
import { dismissalOf, spinNotice } from '../wording/notices.js'
import { evidenceSentence, reminderText, timeSentence } from '../wording/reminders.js'
import { noteDismissible } from './dismissal.js'
import { choose, isWithinCap, noteReminder, raiseLevel } from './escalation.js'
import { reviewReminder, reviewUnprompted } from './reviews.js'
import { takeUp } from './spins.js'

/**
 * @param {History} history
 * @param {number} call
 * @param {Reminder} reminder
 * @param {number} shape
 */
export function recordReminder(history, call, reminder, shape) {
  if (history.latest.length) {
    const earlier = history.latest.at(-1)
    const isSameSpin = reminder.spin && reminder.first_call <= earlier.call
    if (earlier.course === 'open' || (isSameSpin && earlier.level === 'alarm')) {
      earlier.course = 'kept'
    }
  }
  history.count = history.count + 1
  history.evidence = reminder.evidence
  history.text = reminder.text
  history.latest.push({
    call,
    trigger: reminder.trigger,
    level: reminder.level,
    course: 'open',
    shape,
    repeats: 0,
  })
  keepLast(history.latest, MEMORY.reminders)
}

/**
 * @param {History} history
 * @param {Facts} facts
 * @param {number} calls
 */
export function noteCourse(history, facts, calls) {
  if (!history.latest.length || history.latest.at(-1).course !== 'open') {
    return
  }
  const sent = history.latest.at(-1)
  sent.repeats = sent.repeats + (facts.repeats_result || facts.shape === sent.shape)
  if (sent.repeats >= COURSE.repeats) {
    sent.course = 'kept'
  } else if (isIdle(sent.trigger) && facts.modified) {
    sent.course = 'changed'
  } else if (calls - sent.call >= COURSE.calls) {
    sent.course = isIdle(sent.trigger) ? 'kept' : 'changed'
  }
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function tick(state, settings) {
  const [ticks, times, language] = [state.stretch.ticks, state.times, settings.language]
  let factor = 1
  for (const _doubling of py.range(0, Math.min(ticks.count, TIME.tick_doublings))) {
    factor = product(factor, 2)
  }
  const minutes = Math.min(settings.clock_tick_minutes * factor, settings.clock_tick_max_minutes)
  if (!settings.clock_tick || steady(times) - ticks.last < minutes * 60000) {
    return []
  }
  ticks.last = steady(times)
  ticks.count = ticks.count + 1
  const now = timeSentence(times, language, times.from_host ? 'clock.elapsed' : 'time')
  const text = tagged('clock', [now, say(language, 'clock.advice')])
  return [{ type: 'clock', audience: 'model', text, awaited: false }]
}

/**
 * Returns the points that the alarm itself earns.
 *
 * Points normally come from a spin's calls. A loop or idle time has no calls to earn them, so
 * its alarm does. Idle time earns fewer while the agent only watches something that shows no
 * error, which may well be wanted.
 * @param {State} state
 * @param {Finding} found
 * @returns {number}
 */
function _ownPoints(state, found) {
  if (isALoop(found.trigger) && !isFinalAtOnce(found.trigger)) {
    return SPINS.level_points
  }
  if (!isTimed(found.trigger)) {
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
    awaited: TRIGGERS[chosen.trigger].delivery === 'wake',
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
  const asLongIdle = findings.some((each) => isTimed(each.trigger))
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
