// Generated from python/ai_look_up/engine/wording/digest.py. Do not edit.
// @ts-nocheck
// What a reviewer is shown. It sees none of the agent's reasoning.
import * as py from '../../portable.js'
import { clip } from '../../portable.js'
import { GOALS, QUOTES, REVIEWS, WORDS } from '../../spec.js'
import { allReasons } from '../judges/reasons.js'
import { writtenText } from '../signals/calls.js'
import { bounded } from '../signals/result.js'
import { minutesSince } from '../signals/times.js'
import { label } from './reminders.js'
import { excerpt, masked, oneLine, quote, say } from './text.js'
/** @import { Call } from '../types/events.js' */
/** @import { Digested, State } from '../types/state.js' */

/**
 * Cuts to whole lines at each end, so that masking still sees a secret with its name.
 * @param {string} output
 * @returns {string}
 */
function _outerLines(output) {
  let between, lineStart
  const [text, size] = [bounded(output), REVIEWS.digest_chars]
  let [lineEnd, _break, rest] = py.partition(py.slice(text, size, -size), '\n')
  ;[between, _break, lineStart] = py.partitionLast(rest, '\n')
  if (!between || text.includes(WORDS.many_line_secret)) {
    return text
  }
  return `${py.slice(text, 0, size)}${lineEnd}\n${lineStart}${py.slice(text, -size)}`
}

/**
 * Keeps both ends, as errors tend to come last. It masks first, so no cut splits a secret.
 * @param {string} output
 * @returns {string}
 */
function _bothEnds(output) {
  const [text, size] = [masked(_outerLines(output)), REVIEWS.digest_chars]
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
  const written = writtenText(call)
  const edit = written ? ` ${excerpt(written, QUOTES.call)}` : ''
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
 * Sums up the whole stretch, since the last calls alone do not show a slow spin.
 * @param {State} state
 * @param {string} language
 * @returns {string}
 */
function _stretch(state, language) {
  const [times, calls] = [state.times, state.stretch.trend.calls]
  const values = { calls, minutes: minutesSince(times, times.human_at) }
  const reasons = allReasons(state).map((each) => say(language, `reason.${each.kind}`, each))
  return [say(language, 'review.stretch', values), ...reasons].join('\n- ')
}

/**
 * @param {State} state
 * @param {string} why
 * @param {string} language
 * @returns {string}
 */
export function reviewPrompt(state, why, language) {
  const instructions = [...state.goal.earlier, state.goal.latest]
  const values = {
    first: quote(state.goal.first, GOALS.stored_chars),
    latest: instructions.map((each) => quote(each, GOALS.stored_chars)).join(' '),
    stretch: _stretch(state, language),
    why,
    digest: state.reviews.digest.map((each) => _digestLine(each, language)).join('\n'),
  }
  return say(language, 'review.prompt', values)
}
