// Generated from python/ai_look_up/engine/wording/notices.py. Do not edit.
// @ts-nocheck
// What the person is told, in the host and through `notify_command`.
import * as py from '../../portable.js'
import { clip, findAll, matches, matchesWhole, sortedKeys, trim, without } from '../../portable.js'
import { FORMATS, NOTIFY, PACKAGE, QUOTES, SPINS, TRIGGERS } from '../../spec.js'
/** @import { Alert, AlertEvent, Dismissal, Facts, Finding, Notice, Notification, Settings, Spin, State, Stopped, Subject, Turn } from '../../types/index.js' */
import { companions, coverOfCall, joined, keyOfKind, numberOf } from '../signals/activity.js'
import { goalText } from '../signals/goal.js'
import { minutesOf } from '../signals/ledger.js'
import { callsOf, leadingSpin } from '../signals/spins.js'
import { minutesSince, steady } from '../signals/times.js'
import {
  MASK,
  blank,
  excerpt,
  masked,
  oneLine,
  quote,
  say,
  tagged,
  visiblePart,
} from '../text/index.js'
import { checkFigures } from './checks.js'
import { localTime } from './reminders.js'

/**
 * @param {Subject} subject
 * @param {Array<Facts>} others
 * @param {string} language
 * @returns {string}
 */
function _callsInWords(subject, others, language) {
  const shapes = joined(
    [],
    others.map((each) => each.shape),
    SPINS.activity_keys,
  )
  const values = {
    call: quote(subject.label, QUOTES.call, 'person'),
    error: quote(subject.error, QUOTES.error, 'person'),
    count: shapes.length,
  }
  const key = subject.error ? 'scope.error' : subject.failure ? 'scope.failure' : 'scope.success'
  return say(language, key, values) + (shapes.length ? say(language, 'scope.others', values) : '')
}

/**
 * An alarm that no one call stands for covers its kind of alarm too.
 * @param {Array<Facts>} recent
 * @param {Finding} found
 * @param {Subject} subject
 * @param {string} evidence
 * @param {string} language
 * @returns {Dismissal}
 */
export function dismissalOf(recent, found, subject, evidence, language) {
  const kinds = subject.cover.length ? found.reasons.map((each) => each.kind) : [found.trigger]
  const others = companions(recent, found, subject)
  let keys = [...kinds.map((kind) => keyOfKind(kind)), ...subject.cover]
  for (const facts of others) {
    keys.push(...without(coverOfCall(facts), keys))
  }
  // Each revert is another call, so those are known by their file.
  if (TRIGGERS[found.trigger].covers === 'file' && recent.at(-1).stem) {
    keys.push(recent.at(-1).stem)
  }
  const parts = [
    kinds.length ? say(language, 'scope.kind', found) : '',
    subject.cover.length ? _callsInWords(subject, others, language) : '',
  ]
  const scope = parts.filter((part) => part).join(say(language, 'reason.and'))
  return { keys: keys.slice(0, SPINS.activity_keys), evidence, scope }
}

/**
 * @param {Dismissal} dismissal
 * @param {string} language
 * @returns {Record<string, unknown>}
 */
export function described(dismissal, language) {
  const scope = dismissal.scope || say(language, 'scope.earlier')
  return { number: numberOf(dismissal.keys), evidence: dismissal.evidence, scope }
}

/**
 * @param {State} state
 * @param {AlertEvent} event
 * @param {string} what
 * @param {number} began
 * @returns {Alert}
 */
function _alert(state, event, what, began) {
  const times = state.times
  const fresh = blank('Alert')
  return {
    ...fresh,
    event,
    task: excerpt(goalText(state.goal), QUOTES.goal),
    what,
    since: began - times.set_back,
    zone: times.zone,
    minutes: minutesSince(times, began),
    words: state.turn.words,
    work: { ...state.stretch.work },
  }
}

/**
 * @param {Alert} alert
 * @param {string} language
 * @param {string} audience
 * @returns {string}
 */
function _headline(alert, language, audience) {
  const name = quote(alert.subagent, QUOTES.name, audience)
  const who = say(language, alert.subagent ? 'who.subagent' : 'who.agent', { name })
  return say(language, `person.${alert.event}`, { who })
}

/**
 * Some alarms rest on counts alone, and the person still wants to know what fails.
 * @param {Alert} alert
 * @param {string} language
 * @returns {string}
 */
function _errorSentence(alert, language) {
  if (alert.what.includes(alert.error)) {
    return ''
  }
  return say(language, 'person.quoted', { error: quote(alert.error, QUOTES.error, 'person') })
}

/**
 * @param {string} words
 * @param {string} language
 * @returns {string}
 */
export function wordsSentence(words, language) {
  return words && say(language, 'person.words', { words: `“${words}”` })
}

/**
 * What is known of a turn's stop, or "" if it has not stopped or simply finished.
 * @param {Turn} turn
 * @param {number} zone
 * @param {string} language
 * @returns {string}
 */
export function whyStopped(turn, zone, language) {
  const [state, what] = [turn.state, { what: `“${turn.what}”` }]
  if (turn.until) {
    return say(language, `stop.limit-${state}`, { ...what, time: localTime(turn.until, zone) })
  }
  if (state === 'error') {
    return say(language, `stop.${turn.cause}`, what)
  }
  if (state === 'finished' && turn.awaits) {
    return say(language, 'stop.awaits')
  }
  if (turn.patient) {
    const error = turn.what ? say(language, 'person.quoted', { error: what.what }) : ''
    return trim(`${turn.because || say(language, `stop.${state}`)} ${error}`)
  }
  if (!['waiting', 'silent'].includes(state)) {
    return ['blocked', 'unverified'].includes(state) ? turn.what : ''
  }
  const quiet = say(language, 'stop.quiet', { time: localTime(turn.since, zone) })
  const hasExited = turn.cause === 'exit'
  const doing = hasExited ? 'stop.last' : state === 'waiting' ? 'stop.asked' : 'stop.running'
  const why = hasExited ? say(language, 'stop.exit') : quiet
  return turn.what ? `${say(language, doing, what)} ${why}` : why
}

/**
 * @param {Alert} alert
 * @param {string} language
 * @returns {Notice}
 */
export function noticeOf(alert, language) {
  const event = alert.event
  const ofASpin = ['final', 'brake'].includes(event)
  const dismissal = alert.dismissal
  const parts = [
    `[${PACKAGE.name}]`,
    _headline(alert, language, 'person'),
    ofASpin || dismissal ? say(language, 'person.told', alert) : alert.what,
    _errorSentence(alert, language),
    alert.attempts ? say(language, 'person.attempts', alert) : '',
    checkFigures(alert.work, language).last_check,
    wordsSentence(alert.words, language),
    ofASpin && alert.calls ? say(language, 'person.totals', alert) : '',
    event === 'brake' && !alert.subagent ? say(language, 'person.release') : '',
    dismissal ? say(language, 'person.dismiss', described(dismissal, language)) : '',
  ]
  const text = parts.filter((part) => part).join(' ')
  return { type: event, audience: 'person', text, alert }
}

/**
 * @param {Alert} alert
 * @param {State} state
 * @param {Spin} spin
 * @returns {Alert}
 */
function _aboutSpin(alert, state, spin) {
  const [series, shown] = [state.stretch.series, state.dismissals.shown]
  const attempts = spin.failure === series.failure ? series.earlier : 0
  const isTold = alert.event === 'brake' ? series.told_brake : series.told
  return {
    ...alert,
    calls: callsOf(spin),
    error: spin.error,
    dismissal: py.first(shown, (it) => spin.cover.slice(0, 1).includes(it.keys[0]), null),
    attempts,
    is_repeat: attempts > 0 && isTold,
  }
}

/**
 * @param {State} state
 * @param {Spin} spin
 * @param {AlertEvent} event
 * @param {Settings} settings
 * @returns {Notice}
 */
export function spinNotice(state, spin, event, settings) {
  const alert = _alert(state, event, spin.evidence, spin.began)
  alert.minutes = minutesOf(state, spin)
  return noticeOf(_aboutSpin(alert, state, spin), settings.language)
}

/**
 * @param {State} state
 * @param {string} language
 * @returns {Notice}
 */
export function exhaustedNotice(state, language) {
  const what = say(language, `stalls.${state.totals.stall}`)
  return plainNotice(state, 'exhausted', what, language)
}

/**
 * @param {State} state
 * @param {Stopped} event
 * @param {number} t
 * @param {string} language
 * @returns {Notice}
 */
export function stopNotice(state, event, t, language) {
  const [turn, times] = [state.turn, state.times]
  const alert = _alert(state, event, whyStopped(turn, times.zone, language), steady(times))
  alert.since = turn.since
  alert.minutes = Math.floor(Math.max(0, t - turn.since) / 60000)
  alert.error = turn.cause === 'error' ? turn.what : ''
  const isStuck = ['blocked', 'unverified'].includes(event) && !turn.patient
  const spin = isStuck ? leadingSpin(state) : null
  return noticeOf(spin ? _aboutSpin(alert, state, spin) : alert, language)
}

/**
 * @param {State} state
 * @param {AlertEvent} event
 * @param {string} what
 * @param {string} language
 * @returns {Notice}
 */
export function plainNotice(state, event, what, language) {
  return noticeOf(_alert(state, event, what, steady(state.times)), language)
}

/**
 * @param {Alert} alert
 * @param {string} language
 * @returns {string}
 */
export function childNote(alert, language) {
  const values = {
    headline: _headline(alert, language, 'model'),
    what: quote(alert.what, QUOTES.failure),
  }
  return tagged('subagent', [say(language, 'subagent.model', values)])
}

/**
 * `about` holds host, machine, session, project and resume.
 * @param {Notice} notice
 * @param {Record<string, string>} about
 * @param {string} language
 * @returns {Notification}
 */
export function notification(notice, about, language) {
  const alert = notice.alert
  const event = {
    version: FORMATS.notice,
    event: alert.event,
    host: about.host,
    machine: clip(oneLine(about.machine), QUOTES.path),
    session: clip(oneLine(about.session), QUOTES.path),
    project: excerpt(about.project, QUOTES.path),
    resume: about.resume,
    subagent: alert.subagent,
    task: alert.task,
    what: alert.what,
    error: alert.error,
    last_words: alert.words,
    ...checkFigures(alert.work, language),
    since: localTime(alert.since, alert.zone),
    calls: alert.calls,
    minutes: alert.minutes,
    attempts: alert.attempts,
  }
  const lines = [
    notice.text,
    say(language, 'person.machine', event),
    say(language, 'person.project', event),
    alert.task ? say(language, 'person.task', event) : '',
    say(language, 'person.since', event),
    about.session ? say(language, 'person.session', event) : '',
    about.resume ? say(language, 'person.resume', event) : '',
  ]
  return { message: lines.filter((line) => line).join('\n'), event }
}

/**
 * All that may be shown of the command, even if it was written as one word.
 * @param {Array<string>} words
 * @returns {string}
 */
export function shownProgram(words) {
  return excerpt(py.partition(trim(words[0]), ' ')[0], QUOTES.path)
}

/**
 * The arguments and the secret variables. An argument with spaces is a script or a title, of
 * which only the addresses and assignments are private.
 * @param {Array<string>} words
 * @param {Record<string, string>} environment
 * @returns {Array<string>}
 */
function _privateTexts(words, environment) {
  let private_ = []
  for (const word of words.slice(1)) {
    private_.push(
      ...word.split(' ').filter((it) => it === word || it.includes('://') || it.includes('=')),
    )
  }
  for (const name of sortedKeys(environment).filter((each) => each !== NOTIFY.variable)) {
    const entry = `${name}=${environment[name]}`
    private_.push(...(entry.includes('://') || masked(entry) !== entry ? [environment[name]] : []))
  }
  return private_.filter((each) => matches(NOTIFY.word, each))
}

/**
 * The last line of the output. A command may echo a token in part, or in a new address.
 * @param {string} output
 * @param {Array<string>} words
 * @param {Record<string, string>} environment
 * @returns {string}
 */
export function lastWords(output, words, environment) {
  let line = py.partitionLast(trim(visiblePart(output)), '\n')[2]
  const texts = _privateTexts(words, environment)
  for (const text of texts) {
    line = py.replaceText(line, text, MASK)
  }
  const private_ = findAll(NOTIFY.word, texts.join(' '))
  for (const piece of findAll(NOTIFY.word, line)) {
    const isPrivate = private_.some((each) => each.includes(piece) || piece.includes(each))
    if (isPrivate || matchesWhole(NOTIFY.token, piece)) {
      line = py.replaceText(line, piece, MASK)
    }
  }
  return excerpt(line, NOTIFY.cause_chars)
}
