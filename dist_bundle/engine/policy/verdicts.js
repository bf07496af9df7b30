// Generated from python/ai_look_up/engine/policy/verdicts.py. Do not edit.
// @ts-nocheck
// What a reviewer's verdict does.
import * as py from '../../portable.js'
import { REVIEWS, SPINS } from '../../spec.js'
/** @import { Answer, Effect, Finding, Pending, Reminder, Settings, Spin, State, Verdict } from '../../types/index.js' */
import { isKindDismissed, keysOfActivity } from '../signals/activity.js'
import { brakeReason, currentSpin } from '../signals/spins.js'
import { tagged } from '../text/index.js'
import { finding } from '../triggers/finding.js'
import { dismissalOf, spinNotice } from '../wording/notices.js'
import { demand, subjectWithoutCall } from '../wording/reminders.js'
import { opinionSentence, verdictEvidence } from '../wording/reviews.js'
import { verdictLine } from '../wording/status.js'
import { noteVerdict } from './closing.js'
import { noteDismissible } from './dismissal.js'
import { isWithinCap, noteOnTrack, raiseLevel } from './escalation.js'
import { recordReminder } from './reminding.js'
import { askWatcher, recordVerdict } from './reviews.js'
import { takeUp } from './spins.js'

/**
 * @param {Array<string>} parts
 * @param {boolean} awaited
 * @returns {Effect}
 */
function _opinion(parts, awaited) {
  const text = tagged('review', parts)
  return { type: 'opinion', audience: 'model', text, awaited }
}

/**
 * @param {State} state
 * @param {Spin} spin
 * @param {Verdict} verdict
 * @param {Settings} settings
 * @returns {Effect}
 */
function _reminder(state, spin, verdict, settings) {
  const parts = [opinionSentence(verdict, settings.language), ...demand(state, spin, '', settings)]
  const reminder = {
    type: 'reminder',
    audience: 'model',
    text: tagged('review', parts),
    trigger: 'review',
    level: 'alarm',
    evidence: verdictEvidence(verdict, settings.language, 'person'),
    spin: spin.id,
    first_call: spin.first_call,
    awaited: false,
  }
  recordReminder(state.history, state.totals.calls, reminder, 0)
  return reminder
}

/**
 * Raises an alarm for a bad verdict on work that counting had left in doubt.
 * @param {State} state
 * @param {Verdict} verdict
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _alarm(state, verdict, settings) {
  const [language, recent] = [settings.language, state.stretch.memory.recent]
  const found = { ...finding(REVIEWS.circling_calls), trigger: 'review' }
  const activity = recent.length ? keysOfActivity(state, recent.at(-1)) : []
  const spin = takeUp(state, found, activity, settings)
  const reachedFinal = raiseLevel(state, spin, SPINS.level_points, settings)
  spin.evidence = verdictEvidence(verdict, language, 'person')
  const subject = subjectWithoutCall('review', '')
  noteDismissible(state, dismissalOf(recent, found, subject, spin.evidence, language), spin)
  let effects = isWithinCap(spin, settings) ? [_reminder(state, spin, verdict, settings)] : []
  if (reachedFinal) {
    effects.push(spinNotice(state, spin, 'final', settings))
    effects.push(...askWatcher(state, verdictEvidence(verdict, language, 'model'), settings))
  }
  return effects
}

/**
 * The latest verdict holds for the spin at hand, if the reviewer saw some of it.
 * @param {State} state
 * @param {Pending} pending
 * @param {boolean} isStuck
 */
function _confirm(state, pending, isStuck) {
  const spin = currentSpin(state)
  if (spin && spin.first_call <= pending.call) {
    spin.confirmed = isStuck
  }
}

/**
 * @param {State} state
 * @param {Pending} pending
 * @param {Verdict} verdict
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _speak(state, pending, verdict, settings) {
  const [asked, parts] = [pending.cause === 'asked', [opinionSentence(verdict, settings.language)]]
  if (verdict.verdict === 'on-track') {
    _confirm(state, pending, false)
    noteOnTrack(state)
    return asked ? [_opinion(parts, false)] : []
  }
  // An alarm that has gone out since the request has settled the doubt.
  const sinceAlarm = state.stretch.escalation.since_alarm
  const isSettled = sinceAlarm !== null && sinceAlarm < state.totals.calls - pending.call
  const doubted = ['check-in', 'doubt', 'score'].includes(pending.cause) && !isSettled
  if (doubted && isKindDismissed(state, 'review')) {
    return []
  }
  const effects = doubted ? _alarm(state, verdict, settings) : [_opinion(parts, asked)]
  _confirm(state, pending, verdict.verdict === 'stuck' && !verdict.unsure)
  return effects
}

/**
 * @param {State} state
 * @param {Answer} answer
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onAnswer(state, answer, settings) {
  const pending = py.first(state.reviews.pending, (it) => it.id === answer.id, null)
  if (!pending) {
    return []
  }
  const verdict = recordVerdict(state, pending, answer, settings.language)
  const recorded = {
    type: 'verdict',
    audience: 'host',
    verdict,
    text: verdictLine(verdict, settings.language),
    awaited: pending.cause === 'asked',
  }
  if (pending.cause === 'ending') {
    noteVerdict(state, verdict)
    return [recorded]
  }
  const isTooWeak = verdict.unsure && pending.cause !== 'asked'
  const isUnwanted =
    brakeReason(state, settings) || !(settings.llm_review || settings.deliver_review)
  const silent = verdict.error || verdict.stale || isTooWeak || isUnwanted
  return silent ? [recorded] : [recorded, ..._speak(state, pending, verdict, settings)]
}
