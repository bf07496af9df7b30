// Generated from python/ai_look_up/engine/wording/reminders.py. Do not edit.
// @ts-nocheck
// The words of a reminder.
import * as py from '../../portable.js'
import { hasAny, lower, matches } from '../../portable.js'
import { PATTERNS, QUOTES, WAITING, WORDS } from '../../spec.js'
import { isIdle } from '../judges/finding.js'
import { isFinal } from '../policy/escalation.js'
import { TIMEOUT, errorLine } from '../signals/errors.js'
import { bounded } from '../signals/result.js'
import { goalSentence, timeSentence } from './context.js'
import { excerpt, quote, say, tagged } from './text.js'
/** @import { Notice } from '../types/effects.js' */
/** @import { Call } from '../types/events.js' */
/** @import { Facts, Finding, Subject } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Escalation, State } from '../types/state.js' */

const _COUNTS_SAY_IT_ALL = ['long-idle', 'same-result', 'revert-loop', 'reread']

/**
 * @param {Call} call
 * @param {number} size
 * @returns {string}
 */
export function label(call, size) {
  if (call.kind === 'shell') {
    return excerpt(call.command, size)
  }
  return excerpt(`${call.tool} ${call.path || call.arguments}`, size)
}

/**
 * @param {Facts} facts
 * @param {string} output
 * @returns {string}
 */
function _advice(facts, output) {
  if (facts.error && hasAny(lower(output), WORDS.denial_signs)) {
    return 'advice.denied'
  }
  const isStatus = !facts.error && py.size(output) <= WAITING.brief_status_chars
  const pending = isStatus && matches(PATTERNS.pending, lower(output))
  return facts.waiting || ['sleep', 'poll'].includes(facts.role) || pending ? 'advice.wait' : ''
}

/**
 * @param {Call} call
 * @param {Facts} facts
 * @returns {Subject}
 */
export function subjectOf(call, facts) {
  const output = bounded(call.output)
  const error = facts.error ? errorLine(output) : ''
  return {
    label: label(call, QUOTES.call),
    error: facts.error === TIMEOUT ? WORDS.timed_out : excerpt(error, QUOTES.error),
    advice: _advice(facts, output),
    shape: facts.shape,
    batch: facts.batch,
  }
}

/**
 * @param {Finding} found
 * @param {Subject} subject
 * @param {Settings} settings
 * @param {string} audience
 * @returns {string}
 */
export function evidenceSentence(found, subject, settings, audience) {
  let key
  const [language, trigger] = [settings.language, found.trigger]
  const call = quote(subject.label, QUOTES.call, audience)
  const counted = say(language, `found.${trigger}`, { ...found, call })
  if (!(found.circling && settings.evidence) || _COUNTS_SAY_IT_ALL.includes(trigger)) {
    key = 'evidence.none'
  } else if (isIdle(trigger)) {
    key = 'evidence.stale'
  } else {
    key = subject.error ? 'evidence.error' : 'evidence.same'
  }
  const error = quote(subject.error, QUOTES.error, audience)
  return say(language, key, { found: counted, error })
}

/**
 * What an alarm asks for at the current level.
 * @param {Escalation} escalation
 * @param {Settings} settings
 * @returns {Array<string>}
 */
export function demand(escalation, settings) {
  const language = settings.language
  if (isFinal(escalation, settings)) {
    return [say(language, 'alarm.final')]
  }
  const key = escalation.level > 1 ? 'alarm.again' : 'alarm.first'
  const mention = settings.show_to_user ? say(language, 'alarm.mention') : ''
  return [say(language, key, { level: escalation.level }), mention]
}

/**
 * @param {string} evidence
 * @param {string} language
 * @returns {Notice}
 */
export function finalNotice(evidence, language) {
  const text = say(language, 'final.person', { evidence })
  return { type: 'final', audience: 'person', text }
}

/**
 * @param {State} state
 * @param {Finding} found
 * @param {string} evidence
 * @param {string} advice
 * @param {Settings} settings
 * @returns {string}
 */
export function reminderText(state, found, evidence, advice, settings) {
  const language = settings.language
  let parts = [evidence, goalSentence(state.goal, language)]
  if (found.circling) {
    parts.push(timeSentence(state.times, language))
    parts.push(...demand(state.stretch.escalation, settings))
  } else {
    parts.push(say(language, 'check-in'))
  }
  return tagged(found.trigger, [...parts, advice && say(language, advice)])
}
