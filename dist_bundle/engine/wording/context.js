// Generated from python/ai_look_up/engine/wording/context.py. Do not edit.
// @ts-nocheck
// The goal and the time, which most messages to a model carry.
import * as py from '../../portable.js'
import { dateAndTime, product } from '../../portable.js'
import { QUOTES } from '../../spec.js'
import { goalText } from '../signals/goal.js'
import { minutesSince } from '../signals/times.js'
import { openTodos } from '../signals/todos.js'
import { quote, say } from './text.js'
/** @import { Goal, State, Times } from '../types/state.js' */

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
  for (const item of openTodos(state).slice(0, 1)) {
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
