// Generated from python/ai_look_up/engine/policy/verdicts.py. Do not edit.
// @ts-nocheck
// What a reviewer's verdict does.
import * as py from '../../portable.js'
import { SPINS } from '../../spec.js'
import { finding } from '../judges/finding.js'
import { keysOfActivity } from '../signals/activity.js'
import { spinNotice } from '../wording/notices.js'
import { opinionSentence, verdictEvidence } from '../wording/opinions.js'
import { demand } from '../wording/reminders.js'
import { verdictLine } from '../wording/status.js'
import { tagged } from '../wording/text.js'
import { noteDismissible } from './dismissal.js'
import { isWithinCap, noteOnTrack, raiseLevel } from './escalation.js'
import { recordAsAlarm } from './history.js'
import { takeUp } from './opening.js'
import { recordVerdict, requestReview } from './reviews.js'
import { currentSpin } from './spins.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Answer } from '../types/events.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Pending, State, Verdict } from '../types/state.js' */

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
 * Raises an alarm for a bad verdict on a check-in or a near score, which lacked evidence.
 * @param {State} state
 * @param {Pending} pending
 * @param {Verdict} verdict
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _alarm(state, pending, verdict, settings) {
  const [language, recent] = [settings.language, state.stretch.memory.recent]
  const activity = recent.length ? keysOfActivity(state, recent.at(-1)) : []
  const spin = takeUp(state, { ...finding(0), trigger: 'review' }, activity, settings)
  const reachedFinal = raiseLevel(state, spin, SPINS.level_points, settings)
  spin.evidence = verdictEvidence(verdict, language, 'person')
  noteDismissible(state, spin.activity.slice(0), spin.evidence)
  let parts = [opinionSentence(verdict, language)]
  if (isWithinCap(spin, settings)) {
    recordAsAlarm(state.history, pending.call)
    parts.push(...demand(state, spin, '', settings))
  }
  let effects = [_opinion(parts, false)]
  if (reachedFinal) {
    effects.push(spinNotice(state, spin, 'final', settings))
  }
  if (reachedFinal && settings.deliver_review) {
    const why = verdictEvidence(verdict, language, 'model')
    effects.push(...requestReview(state, 'watcher', 'alarm', why, settings))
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
    noteOnTrack(state)
    _confirm(state, pending, false)
    return asked ? [_opinion(parts, false)] : []
  }
  const doubted = ['check-in', 'hunch'].includes(pending.cause)
  const effects = doubted ? _alarm(state, pending, verdict, settings) : [_opinion(parts, asked)]
  _confirm(state, pending, verdict.verdict === 'stuck')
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
  const silent = verdict.error || verdict.stale || state.stretch.brake
  return silent ? [recorded] : [recorded, ..._speak(state, pending, verdict, settings)]
}
