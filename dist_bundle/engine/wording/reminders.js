// Generated from python/ai_look_up/engine/wording/reminders.py. Do not edit.
// @ts-nocheck
// The words of a reminder.
import * as py from '../../portable.js'
import { hasAny, lower, matches } from '../../portable.js'
import { ATTEMPTS, PATTERNS, QUOTES, TEXTS, WAITING, WORDS } from '../../spec.js'
import { isIdle } from '../judges/finding.js'
import { chiefReason } from '../judges/reasons.js'
import { minutesOf } from '../policy/ledger.js'
import { callsOf } from '../policy/spins.js'
import { keyOfKind, keysOfActivity } from '../signals/activity.js'
import { coverOfCall, coverOfWait } from '../signals/cover.js'
import { TIMEOUT, errorLine } from '../signals/errors.js'
import { bounded } from '../signals/result.js'
import { openTodos } from '../signals/todos.js'
import { listOf, tableOf, textOf } from '../signals/values.js'
import { taskSentence, timeSentence } from './context.js'
import { headline } from './headline.js'
import { excerpt, quote, say, tagged } from './text.js'
/** @import { Call, Signal } from '../types/events.js' */
/** @import { Facts, Finding, Subject } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Spin, State } from '../types/state.js' */

const _COUNTS_SAY_IT_ALL = [
  'long-idle',
  'same-result',
  'revert-loop',
  'reread',
  'no-progress',
  'repeated-text',
  'looping-reply',
  'compaction-loop',
]

const _OWN_ADVICE = {
  'earlier-attempts': 'afresh',
  'repeated-text': 'said',
  'looping-reply': 'looped',
  'compaction-loop': 'compacted',
}

/**
 * @param {Call} call
 * @param {number} size
 * @returns {string}
 */
export function label(call, size) {
  if (call.kind === 'shell') {
    return headline(excerpt(call.command, QUOTES.command), size)
  }
  return excerpt(`${call.tool} ${call.path || call.arguments}`, size)
}

/**
 * What a person is asked: a tool's own questions, or else the call that needs approval.
 * @param {Call} call
 * @param {unknown} arguments_
 * @returns {string}
 */
export function questionIn(call, arguments_) {
  const asked = listOf(py.get(tableOf(arguments_), 'questions', null)).map((it) =>
    py.get(tableOf(it), 'question', null),
  )
  return asked.map((each) => textOf(each)).join(' ') || label(call, QUOTES.failure)
}

/**
 * The event for a call that has not ended yet.
 * @param {Call} call
 * @param {unknown} arguments_
 * @returns {Signal}
 */
export function beginningOf(call, arguments_) {
  if (call.kind === 'ask') {
    return { type: 'asking', t: call.t, what: questionIn(call, arguments_) }
  }
  return { type: 'busy', t: call.t, what: label(call, QUOTES.call) }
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
 * @param {State} state
 * @param {Call} call
 * @param {Facts} facts
 * @returns {Subject}
 */
export function subjectOf(state, call, facts) {
  const output = bounded(call.output)
  const error = facts.error ? errorLine(call, output) : ''
  return {
    label: label(call, QUOTES.call),
    error: facts.error === TIMEOUT ? WORDS.timed_out : excerpt(error, QUOTES.error),
    advice: _advice(facts, output),
    shape: facts.shape,
    failure: facts.error,
    batch: facts.batch,
    cover: facts.role === 'sleep' ? coverOfWait(state.stretch.wait) : coverOfCall(facts),
    activity: keysOfActivity(state, facts),
  }
}

/**
 * @param {string} trigger
 * @param {string} text
 * @returns {Subject}
 */
export function subjectWithoutCall(trigger, text) {
  const activity = [keyOfKind(trigger)]
  const said = excerpt(text, QUOTES.call)
  return { label: said, error: '', advice: '', shape: 0, failure: 0, batch: 0, cover: [], activity }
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
  const told = found.reasons.map((it) => say(language, `reason.${it.kind}`, it))
  const reasons = told.join(say(language, 'reason.and'))
  const isReworded = audience === 'person' && Object.hasOwn(TEXTS.en, `seen.${trigger}`)
  const finding = isReworded ? `seen.${trigger}` : `found.${trigger}`
  const counted = say(language, finding, { ...found, call, reasons })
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
 * @param {State} state
 * @param {Spin} spin
 * @param {string} language
 * @returns {string}
 */
function _totals(state, spin, language) {
  const values = { calls: callsOf(spin), minutes: minutesOf(state, spin), alarms: spin.alarms }
  return say(language, callsOf(spin) ? 'alarm.totals' : 'alarm.number', values)
}

/**
 * @param {State} state
 * @param {string} language
 * @returns {string}
 */
function _whatTheyTried(state, language) {
  const tried = state.stretch.series.theirs.map((each) => quote(each, ATTEMPTS.tried_chars))
  return tried.length ? say(language, 'alarm.they-tried', { tried: tried.join(', ') }) : ''
}

/**
 * Tells the agent to stop only if the calls are plainly wasted or a check has passed.
 * @param {State} state
 * @param {Spin} spin
 * @param {string} kind
 * @param {string} language
 * @returns {string}
 */
function _finalDemand(state, spin, kind, language) {
  if (kind !== 'done' && !(spin.measured && (spin.wasteful || spin.confirmed))) {
    return say(language, 'alarm.final-unsure')
  }
  const left = openTodos(state).length - 1
  if (left > 0) {
    return say(language, 'alarm.final-move-on', { left })
  }
  return say(language, kind === 'done' ? 'alarm.final-done' : 'alarm.final')
}

/**
 * What an alarm asks for at the spin's level. Some kinds of spin have advice of their own.
 * @param {State} state
 * @param {Spin} spin
 * @param {string} kind
 * @param {Settings} settings
 * @returns {Array<string>}
 */
export function demand(state, spin, kind, settings) {
  const language = settings.language
  if (spin.level >= settings.escalate_after_reminders && kind !== 'looped') {
    return [_finalDemand(state, spin, kind, language)]
  }
  const key = kind ? `ask.${kind}` : spin.alarms > 1 ? 'alarm.again' : 'alarm.first'
  return [say(language, key), settings.show_to_user ? say(language, 'alarm.mention') : '']
}

/**
 * @param {Finding} found
 * @returns {string}
 */
function _kind(found) {
  if (found.reasons.length) {
    return chiefReason(found.reasons).kind
  }
  return py.get(_OWN_ADVICE, found.trigger, '')
}

/**
 * Returns the whole reminder as the model reads it. `spin` is None for a check-in.
 * @param {State} state
 * @param {Finding} found
 * @param {Subject} subject
 * @param {Spin | null} spin
 * @param {Settings} settings
 * @returns {string}
 */
export function reminderText(state, found, subject, spin, settings) {
  const [language, advice] = [settings.language, subject.advice]
  let parts = [evidenceSentence(found, subject, settings, 'model')]
  const again = Boolean(spin && spin.alarms > 1)
  parts.push(...(spin && again ? [_totals(state, spin, language)] : []))
  const isInherited = found.trigger === 'earlier-attempts'
  parts.push(...(isInherited ? [_whatTheyTried(state, language)] : []))
  parts.push(taskSentence(state, language))
  if (spin) {
    parts.push(...(again || isInherited ? [] : [timeSentence(state.times, language)]))
    parts.push(...demand(state, spin, _kind(found), settings))
  } else {
    parts.push(say(language, 'check-in'))
  }
  return tagged(found.trigger, [...parts, advice && say(language, advice)])
}
