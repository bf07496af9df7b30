// Generated from python/ai_look_up/engine/policy/verdicts.py. Do not edit.
// @ts-nocheck
// What a reviewer's verdict does.
import * as py from '../../portable.js'
import { opinionSentence, verdictEvidence } from '../wording/opinions.js'
import { demand, finalNotice } from '../wording/reminders.js'
import { tagged } from '../wording/text.js'
import { mayAlarm, noteOnTrack, raiseLevel } from './escalation.js'
import { recordAsAlarm } from './history.js'
import { recordVerdict, requestReview } from './reviews.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Answer } from '../types/events.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Pending, State, Verdict } from '../types/state.js' */

/**
 * @param {State} state
 * @param {Pending} pending
 * @param {Verdict} verdict
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _speak(state, pending, verdict, settings) {
  const [escalation, language] = [state.stretch.escalation, settings.language]
  let parts = [opinionSentence(verdict, language)]
  let after = []
  if (pending.cause === 'check-in' && mayAlarm(escalation, settings)) {
    recordAsAlarm(state.history, pending.call)
    if (raiseLevel(escalation, settings)) {
      after.push(finalNotice(verdictEvidence(verdict, language, 'person'), language))
      if (settings.deliver_review) {
        const why = verdictEvidence(verdict, language, 'model')
        after.push(...requestReview(state, 'watcher', 'alarm', why, settings))
      }
    }
    parts.push(...demand(escalation, settings))
  }
  const [text, awaited] = [tagged('review', parts), pending.cause === 'asked']
  return [{ type: 'opinion', audience: 'model', text, awaited }, ...after]
}

/**
 * @param {State} state
 * @param {Answer} answer
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onAnswer(state, answer, settings) {
  const pending = py.first(
    state.reviews.pending.filter((it) => it.id === answer.id),
    null,
  )
  if (!pending) {
    return []
  }
  const verdict = recordVerdict(state, pending, answer, settings.language)
  const recorded = [{ type: 'verdict', audience: 'host', verdict }]
  if (verdict.error || verdict.stale) {
    return recorded
  }
  if (verdict.verdict === 'on-track') {
    noteOnTrack(state.stretch.escalation, state.times)
    if (pending.cause !== 'asked') {
      return recorded
    }
  }
  return [...recorded, ..._speak(state, pending, verdict, settings)]
}
