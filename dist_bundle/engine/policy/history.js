// Generated from python/ai_look_up/engine/policy/history.py. Do not edit.
// @ts-nocheck
// The reminders that were sent, and whether the agent then changed course.
import { keepLast } from '../../portable.js'
import { COURSE, MEMORY } from '../../spec.js'
import { isIdle } from '../judges/finding.js'
/** @import { Reminder } from '../types/effects.js' */
/** @import { Facts } from '../types/facts.js' */
/** @import { History } from '../types/state.js' */

/**
 * @returns {History}
 */
export function newHistory() {
  return { count: 0, latest: [], evidence: '', text: '' }
}

/**
 * @param {History} history
 * @param {number} call
 * @param {Reminder} reminder
 * @param {number} shape
 */
export function recordReminder(history, call, reminder, shape) {
  for (const earlier of history.latest.slice(-1)) {
    const isSameSpin = reminder.spin && reminder.first_call <= earlier.call
    if (earlier.course === 'open' || (isSameSpin && earlier.level === 'alarm')) {
      earlier.course = 'kept'
    }
  }
  history.count = history.count + 1
  history.evidence = reminder.evidence
  history.text = reminder.text
  history.latest.push({
    call,
    trigger: reminder.trigger,
    level: reminder.level,
    course: 'open',
    shape,
    repeats: 0,
  })
  keepLast(history.latest, MEMORY.reminders)
}

/**
 * @param {History} history
 * @param {Facts} facts
 * @param {number} calls
 */
export function noteCourse(history, facts, calls) {
  if (!history.latest.length || history.latest.at(-1).course !== 'open') {
    return
  }
  const sent = history.latest.at(-1)
  sent.repeats = sent.repeats + (facts.repeats_result || facts.shape === sent.shape)
  if (sent.repeats >= COURSE.repeats) {
    sent.course = 'kept'
  } else if (isIdle(sent.trigger) && facts.modified) {
    sent.course = 'changed'
  } else if (calls - sent.call >= COURSE.calls) {
    sent.course = isIdle(sent.trigger) ? 'kept' : 'changed'
  }
}
