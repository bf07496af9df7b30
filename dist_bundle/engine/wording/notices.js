// Generated from python/ai_look_up/engine/wording/notices.py. Do not edit.
// @ts-nocheck
// What the person is told, in the host and through `notify_command`.
import * as py from '../../portable.js'
import { FORMATS, PACKAGE, QUOTES } from '../../spec.js'
import { minutesOf } from '../policy/ledger.js'
import { callsOf, leadingSpin } from '../policy/spins.js'
import { goalText } from '../signals/goal.js'
import { minutesSince, steady } from '../signals/times.js'
import { localTime } from './context.js'
import { described } from './dismissals.js'
import { excerpt, quote, say, tagged } from './text.js'
/** @import { Notice, Notification } from '../types/effects.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Alert, AlertEvent, Spin, State } from '../types/state.js' */
/** @import { Stopped, Turn } from '../types/turn.js' */

/**
 * @param {State} state
 * @param {AlertEvent} event
 * @param {string} what
 * @param {number} began
 * @returns {Alert}
 */
function _alert(state, event, what, began) {
  const times = state.times
  return {
    event,
    task: excerpt(goalText(state.goal), QUOTES.goal),
    what,
    since: began - times.set_back,
    zone: times.zone,
    calls: 0,
    minutes: minutesSince(times, began),
    subagent: '',
    dismissal: null,
    attempts: 0,
    is_repeat: false,
    error: '',
    words: '',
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
  if (state === 'error') {
    return say(language, `stop.${turn.cause}`, what)
  }
  if (state === 'finished' && turn.awaits) {
    return say(language, 'stop.awaits')
  }
  if (!['waiting', 'silent'].includes(state)) {
    return state === 'blocked' ? turn.what : ''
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
    ofASpin || event === 'blocked' ? say(language, 'person.told', alert) : alert.what,
    _errorSentence(alert, language),
    alert.attempts ? say(language, 'person.attempts', alert) : '',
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
  return {
    ...alert,
    calls: callsOf(spin),
    error: spin.error,
    dismissal: py.first(shown, (it) => spin.cover.slice(0, 1).includes(it.keys[0]), null),
    attempts,
    is_repeat: attempts > 0 && series.told,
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
 * @param {Settings} settings
 * @returns {Notice}
 */
export function exhaustedNotice(state, settings) {
  const what = say(settings.language, `stalls.${state.totals.stall}`)
  const alert = _alert(state, 'exhausted', what, steady(state.times))
  return noticeOf({ ...alert, words: state.turn.words }, settings.language)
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
  alert.words = turn.words
  alert.error = turn.cause === 'error' ? turn.what : ''
  const spin = event === 'blocked' ? leadingSpin(state) : null
  return noticeOf(spin ? _aboutSpin(alert, state, spin) : alert, language)
}

/**
 * @param {State} state
 * @param {string} why
 * @param {string} language
 * @returns {Notice}
 */
export function unwatchedNotice(state, why, language) {
  return noticeOf(_alert(state, 'unwatched', why, steady(state.times)), language)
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
 * `about` holds host, machine, session and project.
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
    machine: excerpt(about.machine, QUOTES.path),
    session: excerpt(about.session, QUOTES.path),
    project: excerpt(about.project, QUOTES.path),
    subagent: alert.subagent,
    task: alert.task,
    what: alert.what,
    error: alert.error,
    last_words: alert.words,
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
  ]
  return { message: lines.filter((line) => line).join('\n'), event }
}
