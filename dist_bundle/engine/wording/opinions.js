// Generated from python/ai_look_up/engine/wording/opinions.py. Do not edit.
// @ts-nocheck
// How a reviewer's reply is read, and what is said of reviews.
import * as py from '../../portable.js'
import { asText, lower, matchesWhole, parseJson, parseNumber, trim } from '../../portable.js'
import { PATTERNS, QUOTES, REVIEWS, WORDS } from '../../spec.js'
import { tableOf, textOf } from '../signals/values.js'
import { taskSentence, timeSentence } from './context.js'
import { counted } from './status.js'
import { excerpt, quote, say, tagged } from './text.js'
/** @import { State, Verdict } from '../types/state.js' */

/**
 * @param {string} reply
 * @returns {string}
 */
function _unfenced(reply) {
  if (!(reply.startsWith('```') && reply.endsWith('```'))) {
    return reply
  }
  const inner = py.slice(reply, 3, -3)
  return lower(py.slice(inner, 0, 4)) === 'json' ? py.slice(inner, 4) : inner
}

/**
 * @param {string} cause
 * @returns {Record<string, string>}
 */
function _noVerdict(cause) {
  return { verdict: '', reason: '', suggestion: '', error: `review.error-${cause}` }
}

/**
 * A model may give its probability as a fraction. With none, its verdict stands.
 * @param {string} probability
 * @returns {boolean}
 */
export function isSure(probability) {
  if (!probability) {
    return true
  }
  const number = parseNumber(probability)
  return (number <= 1 ? number * 100 : number) >= REVIEWS.least_probability
}

/**
 * Returns the reply's fields. If it is no verdict, `error` is the key of a message.
 * @param {string} reply
 * @returns {Record<string, string>}
 */
export function parseVerdict(reply) {
  const text = trim(reply)
  if (!text) {
    return _noVerdict('empty')
  }
  if (py.size(text) > REVIEWS.reply_chars) {
    return _noVerdict('size')
  }
  if (py.sum([...text].map((letter) => '[{'.includes(letter))) > REVIEWS.reply_brackets) {
    return _noVerdict('size')
  }
  const [given, keys] = [tableOf(parseJson(_unfenced(text))), ['verdict', 'reason', 'suggestion']]
  const complete = keys.every((key) => typeof py.get(given, key, null) === 'string')
  if (!complete || !WORDS.verdicts.includes(textOf(given.verdict))) {
    return _noVerdict('invalid')
  }
  const fields = Object.fromEntries(
    keys.map((key) => [key, excerpt(textOf(given[key]), QUOTES.verdict)]),
  )
  const probability = py.stripEnd(
    trim(py.slice(asText(py.get(given, 'probability', null)), 0, QUOTES.name)),
    '%',
  )
  const isGiven = matchesWhole(PATTERNS.decimal, probability)
  return isGiven ? { ...fields, probability, error: '' } : { ...fields, error: '' }
}

/**
 * @param {Verdict} verdict
 * @param {string} language
 * @returns {string}
 */
export function opinionSentence(verdict, language) {
  const reason = quote(verdict.reason, QUOTES.verdict)
  const suggestion = quote(verdict.suggestion, QUOTES.verdict)
  return say(language, 'review.verdict', { ...verdict, reason, suggestion })
}

/**
 * @param {Verdict} verdict
 * @param {string} language
 * @param {string} audience
 * @returns {string}
 */
export function verdictEvidence(verdict, language, audience) {
  const reason = quote(verdict.reason, QUOTES.verdict, audience)
  const suggestion = quote(verdict.suggestion, QUOTES.verdict, audience)
  return say(language, 'review.person', { reason, suggestion })
}

/**
 * @param {State} state
 * @param {boolean} isSpent
 * @param {string} language
 * @returns {string}
 */
export function selfReviewText(state, isSpent, language) {
  const values = {
    calls: counted(state.totals.calls, 'call', language),
    modifications: counted(state.totals.modifications, 'modification', language),
    failures: counted(state.totals.failures, 'failure', language),
    goal: taskSentence(state, language),
    time: timeSentence(state.times, language),
    reminders: counted(state.history.count, 'reminder', language),
  }
  const spent = isSpent ? say(language, 'review.spent') : ''
  return tagged('review', [say(language, 'review.self', values), spent])
}
