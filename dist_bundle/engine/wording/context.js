// Generated from python/ai_look_up/engine/wording/context.py. Do not edit.
// @ts-nocheck
// The goal and the time, which most messages to a model carry.
import * as py from '../../portable.js'
import { dateAndTime, product } from '../../portable.js'
import { QUOTES } from '../../spec.js'
import { minutesSince } from '../signals/times.js'
import { quote, say } from './text.js'
/** @import { Goal, Times } from '../types/state.js' */

/**
 * @param {Goal} goal
 * @param {string} language
 * @returns {string}
 */
export function goalSentence(goal, language) {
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
