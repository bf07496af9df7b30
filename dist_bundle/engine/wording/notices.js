// Generated from python/ai_look_up/engine/wording/notices.py. Do not edit.
// @ts-nocheck
// What the person is told, in the host and through `notify_command`.
import { FORMATS, PACKAGE, QUOTES } from '../../spec.js'
import { goalText } from '../signals/goal.js'
import { minutesSince, steady } from '../signals/times.js'
import { localTime } from './context.js'
import { excerpt, quote, say, tagged } from './text.js'
/** @import { Notice, Notification } from '../types/effects.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Alert, AlertEvent, Spin, State } from '../types/state.js' */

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
    activity: [],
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
 * @param {Alert} alert
 * @param {string} language
 * @returns {Notice}
 */
export function noticeOf(alert, language) {
  const event = alert.event
  const ofASpin = ['final', 'brake'].includes(event)
  const parts = [
    `[${PACKAGE.name}]`,
    _headline(alert, language, 'person'),
    ofASpin ? say(language, 'person.told', alert) : alert.what,
    ofASpin ? say(language, 'person.totals', alert) : '',
    event === 'brake' && !alert.subagent ? say(language, 'person.release') : '',
    ofASpin ? say(language, 'person.dismiss') : '',
  ]
  const text = parts.filter((part) => part).join(' ')
  return { type: event, audience: 'person', text, alert }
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
  alert.calls = spin.calls
  alert.activity = spin.activity.slice(0)
  return noticeOf(alert, settings.language)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Notice}
 */
export function exhaustedNotice(state, settings) {
  const what = say(settings.language, 'person.stalls')
  return noticeOf(_alert(state, 'exhausted', what, steady(state.times)), settings.language)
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
 * `about` holds host, session and project.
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
    session: excerpt(about.session, QUOTES.path),
    project: excerpt(about.project, QUOTES.path),
    subagent: alert.subagent,
    task: alert.task,
    what: alert.what,
    since: localTime(alert.since, alert.zone),
    calls: alert.calls,
    minutes: alert.minutes,
  }
  const lines = [
    notice.text,
    say(language, 'person.project', event),
    alert.task ? say(language, 'person.task', event) : '',
    say(language, 'person.since', event),
  ]
  return { message: lines.filter((line) => line).join('\n'), event }
}
