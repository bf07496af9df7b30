// Generated from python/ai_look_up/engine/wording/digest.py. Do not edit.
// @ts-nocheck
// What a reviewer is shown. It sees none of the agent's reasoning.
import * as py from '../../portable.js'
import { clip } from '../../portable.js'
import { GOALS, QUOTES, REVIEWS } from '../../spec.js'
import { bounded } from '../signals/result.js'
import { label } from './reminders.js'
import { excerpt, masked, oneLine, quote, say } from './text.js'
/** @import { Call } from '../types/events.js' */
/** @import { Digested, State } from '../types/state.js' */

/**
 * Errors tend to come last. Masking comes first, so that a cut cannot split a secret.
 * @param {string} output
 * @returns {string}
 */
function _bothEnds(output) {
  const [text, size] = [masked(bounded(output)), REVIEWS.digest_chars]
  const ends =
    py.size(text) <= size
      ? text
      : `${py.slice(text, 0, Math.floor(size / 3))}…${py.slice(text, -Math.floor(size / 2))}`
  return clip(oneLine(ends), size)
}

/**
 * @param {Call} call
 * @param {number} number
 * @param {boolean} failed
 * @returns {Digested}
 */
export function digested(call, number, failed) {
  const edit = call.new ? ` ${excerpt(call.new, QUOTES.call)}` : ''
  const line = label(call, REVIEWS.digest_chars) + edit
  return { n: number, call: line, result: _bothEnds(call.output), failed }
}

/**
 * @param {Digested} each
 * @param {string} language
 * @returns {string}
 */
function _digestLine(each, language) {
  const size = REVIEWS.digest_chars + QUOTES.call + 1
  const values = { n: each.n, call: quote(each.call, size), result: quote(each.result, size) }
  return say(language, each.failed ? 'review.failed' : 'review.ok', values)
}

/**
 * @param {State} state
 * @param {string} why
 * @param {string} language
 * @returns {string}
 */
export function reviewPrompt(state, why, language) {
  const values = {
    first: quote(state.goal.first, GOALS.stored_chars),
    latest: quote(state.goal.latest, GOALS.stored_chars),
    why,
    digest: state.reviews.digest.map((each) => _digestLine(each, language)).join('\n'),
  }
  return say(language, 'review.prompt', values)
}
