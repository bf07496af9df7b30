// Generated from python/ai_look_up/engine/wording/reminders.py. Do not edit.
// @ts-nocheck
// The words of a reminder, with the goal and the time that most messages to a model carry.
import * as py from '../../portable.js'
import { dateAndTime, hasAny, lower, matches, product } from '../../portable.js'
import { ATTEMPTS, PATTERNS, QUOTES, TEXTS, TRIGGERS, WAITING, WORDS } from '../../spec.js'
/** @import { Call, Facts, Finding, Goal, Settings, Signal, Spin, State, Subject, Times } from '../../types/index.js' */
import { coverOfCall, coverOfWait, keyOfKind, keysOfActivity } from '../signals/activity.js'
import { openTodos } from '../signals/calls.js'
import { goalText } from '../signals/goal.js'
import { minutesOf } from '../signals/ledger.js'
import { TIMEOUT, bounded, errorLine } from '../signals/results.js'
import { callsOf, isFinalAtOnce, runsOn } from '../signals/spins.js'
import { minutesSince } from '../signals/times.js'
import {
  blank,
  excerpt,
  listOf,
  quote,
  say,
  shortCommand,
  tableOf,
  tagged,
  textOf,
} from '../text/index.js'
import { chiefReason } from '../triggers/no-progress.js'

/**
 * @param {Goal} goal
 * @param {string} language
 * @returns {string}
 */
function _goalSentence(goal, language) {
  if (!goal.latest) {
    return say(language, 'goal.unknown')
  }
  if (!goal.earlier.length) {
    return say(language, 'goal', { goal: quote(goal.latest, QUOTES.goal) })
  }
  const task = QUOTES.goal - product(goal.earlier.length, QUOTES.remark)
  const since = [...goal.earlier.slice(1), goal.latest].map((each) => quote(each, QUOTES.remark))
  const values = { goal: quote(goal.earlier[0], task), since: since.join(', ') }
  return say(language, 'goal.since', values)
}

/**
 * Quotes the to-do item at hand if there is one, and the goal if not or if it is short.
 * @param {State} state
 * @param {string} language
 * @returns {string}
 */
export function taskSentence(state, language) {
  const [goal, todos] = [state.goal, state.todos]
  if (openTodos(state).length) {
    const item = openTodos(state)[0]
    const number = py.first(
      [...todos.entries()],
      ([at, each]) => each === item,
      0,
      ([at, each]) => at + 1,
    )
    const values = { item: quote(item.text, QUOTES.todo), number, count: todos.length }
    const atHand = say(language, 'goal.todo', values)
    const isShort = Boolean(goal.latest) && py.size(goalText(goal)) <= QUOTES.goal_beside_todo
    return isShort ? `${_goalSentence(goal, language)} ${atHand}` : atHand
  }
  return _goalSentence(goal, language)
}

/**
 * @param {number} number
 * @returns {string}
 */
function _twoDigits(number) {
  return py.slice(`0${number}`, -2)
}

/**
 * @param {number} t
 * @param {number} zone
 * @returns {string}
 */
export function localTime(t, zone) {
  const sign = zone < 0 ? '-' : '+'
  const offset = `${sign}${_twoDigits(Math.floor(Math.abs(zone) / 60))}:${_twoDigits(py.modulo(Math.abs(zone), 60))}`
  return `${dateAndTime(Math.max(0, Math.floor(t / 1000) + zone * 60))} ${offset}`
}

/**
 * @param {Times} times
 * @param {string} language
 * @param {string} key
 * @returns {string}
 */
export function timeSentence(times, language, key = 'time') {
  const now = localTime(times.now, times.zone)
  return say(language, key, { now, minutes: minutesSince(times, times.human_at) })
}

/**
 * @param {Call} call
 * @param {number} size
 * @returns {string}
 */
export function label(call, size) {
  if (call.kind === 'shell') {
    return shortCommand(excerpt(call.command, QUOTES.command), size)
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
  const label = excerpt(text, QUOTES.call)
  const fresh = blank('Subject')
  return { ...fresh, label, activity: [keyOfKind(trigger)] }
}

/**
 * @param {Finding} found
 * @param {Subject} subject
 * @param {Settings} settings
 * @param {string} audience
 * @returns {string}
 */
export function evidenceSentence(found, subject, settings, audience) {
  const [language, trigger] = [settings.language, found.trigger]
  const call = quote(subject.label, QUOTES.call, audience)
  const told = found.reasons.map((it) => say(language, `reason.${it.kind}`, it))
  const reasons = told.join(say(language, 'reason.and'))
  const isReworded = audience === 'person' && Object.hasOwn(TEXTS.en, `seen.${trigger}`)
  const finding = isReworded ? `seen.${trigger}` : `found.${trigger}`
  const counted = say(language, finding, { ...found, call, reasons })
  let adds = found.circling && settings.evidence ? TRIGGERS[trigger].adds : 'none'
  if (adds === 'result') {
    adds = subject.error ? 'error' : 'same'
  }
  const error = quote(subject.error, QUOTES.error, audience)
  return say(language, `evidence.${adds}`, { found: counted, error })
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
  if (spin.level >= settings.escalate_after_reminders && !isFinalAtOnce(spin.trigger)) {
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
  return Object.hasOwn(TEXTS.en, `ask.${found.trigger}`) ? found.trigger : ''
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
  const isInherited = runsOn(found.trigger, 'earlier')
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
