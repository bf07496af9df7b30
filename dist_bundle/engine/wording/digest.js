// Generated from python/ai_look_up/engine/wording/digest.py. Do not edit.
// @ts-nocheck
// What a reviewer is shown. It sees none of the agent's reasoning.
//
// Masking is slow, so calls wait in a backlog until a review needs them or the state is stored.
import * as py from '../../portable.js'
import { clip, fingerprint, keepLast, replace, wellFormed } from '../../portable.js'
import { GOALS, PATTERNS, QUOTES, REVIEWS, WORDS } from '../../spec.js'
import { writtenText } from '../signals/calls.js'
import { errorLine } from '../signals/errors.js'
import { countedCall } from '../signals/memory.js'
import { bounded } from '../signals/result.js'
import { minutesSince } from '../signals/times.js'
import { label } from './reminders.js'
import { excerpt, masked, oneLine, quote, say } from './text.js'
/** @import { Request, Review } from '../types/effects.js' */
/** @import { Call, Event, RawCall } from '../types/events.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Digested, State } from '../types/state.js' */

/**
 * For an event that the engine has just judged.
 * @param {Array<RawCall>} backlog
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 */
export function addToBacklog(backlog, state, event, settings) {
  const isWanted = settings.enabled && (settings.llm_review || settings.deliver_review)
  if (event.type !== 'call' || !isWanted) {
    return
  }
  const [n, facts] = [state.totals.calls, countedCall(state)]
  const failed = facts ? facts.failed : event.failed
  const outcome = facts ? facts.outcome : 0
  backlog.push({ n, call: event, failed, outcome })
  keepLast(backlog, REVIEWS.digest_calls)
}

/**
 * Cuts to whole lines at each end, so that masking still sees a secret with its name.
 * @param {string} output
 * @returns {string}
 */
function _outerLines(output) {
  let between, lineStart
  const [text, size] = [bounded(output), QUOTES.failure]
  let [lineEnd, _break, rest] = py.partition(py.slice(text, size, -size), '\n')
  ;[between, _break, lineStart] = py.partitionLast(rest, '\n')
  if (!between || text.includes(WORDS.many_line_secret)) {
    return text
  }
  return `${py.slice(text, 0, size)}${lineEnd}\n${lineStart}${py.slice(text, -size)}`
}

/**
 * Shows a failure by its error, and ends with the output's end. No cut can split a secret.
 * @param {RawCall} raw
 * @returns {string}
 */
function _result(raw) {
  const [call, size] = [raw.call, REVIEWS.result_chars]
  const text = oneLine(masked(_outerLines(call.output)))
  if (py.size(text) <= size) {
    return clip(text, size)
  }
  const error = raw.failed ? errorLine(call, bounded(call.output)) : ''
  const opening = error
    ? excerpt(error, Math.floor((2 * size) / 3))
    : clip(text, Math.floor(size / 2))
  return clip(`${py.stripEnd(opening, '…')}…${py.slice(text, py.size(opening) + 1 - size)}`, size)
}

/**
 * An edit shows the end of its path and the beginning of what it wrote.
 * @param {Call} call
 * @returns {string}
 */
function _shownCall(call) {
  const [written, size] = [writtenText(call), REVIEWS.call_chars]
  if (!written) {
    return label(call, size)
  }
  const path = py.slice(excerpt(call.path, QUOTES.path), -Math.floor(size / 3))
  return clip(`${excerpt(call.tool, QUOTES.name)} ${path} ${excerpt(written, size)}`, size)
}

/**
 * @param {State} state
 * @param {Array<RawCall>} backlog
 */
export function digestBacklog(state, backlog) {
  const digest = state.reviews.digest
  for (const raw of backlog) {
    const call = raw.call
    digest.push({
      n: raw.n,
      call: _shownCall(call),
      result: _result(raw),
      failed: raw.failed,
      key: fingerprint(wellFormed(call.tool + call.command + call.arguments)),
      outcome: call.kind === 'edit' && !raw.failed ? 0 : raw.outcome,
    })
  }
  keepLast(digest, REVIEWS.digest_calls)
  keepLast(backlog, 0)
}

/**
 * A repeat is named as one, which is shorter and easier to see.
 * @param {Digested} each
 * @param {Array<Digested>} earlier
 * @param {string} language
 * @returns {string}
 */
function _line(each, earlier, language) {
  let same
  let [call, result] = [
    quote(each.call, REVIEWS.call_chars),
    quote(each.result, REVIEWS.result_chars),
  ]
  for (same of earlier.filter((it) => each.key && it.key === each.key).slice(0, 1)) {
    call = say(language, 'review.same-call', same)
  }
  for (same of earlier.filter((it) => each.outcome && it.outcome === each.outcome).slice(0, 1)) {
    result = each.result ? say(language, 'review.same-output', same) : result
  }
  const values = { n: each.n, call, result }
  return say(language, each.failed ? 'review.failed' : 'review.ok', values)
}

/**
 * @param {State} state
 * @param {string} language
 * @returns {Array<string>}
 */
function _lines(state, language) {
  const digest = state.reviews.digest
  const lines = []
  for (const [at, each] of [...digest.entries()]) {
    lines.push(_line(each, digest.slice(0, at), language))
    if (each.n === state.reviews.human_call) {
      lines.push(say(language, 'review.user-wrote'))
    }
  }
  return lines
}

/**
 * @param {string} text
 * @returns {number}
 */
function _tokens(text) {
  const plain = py.size(replace(PATTERNS.not_ascii, text, ''))
  return Math.floor(plain / REVIEWS.letters_in_a_token) + py.size(text) - plain
}

/**
 * Words a review, and books what it will cost.
 * @param {State} state
 * @param {Array<RawCall>} backlog
 * @param {Review} review
 * @param {string} language
 * @returns {Request}
 */
export function requestFor(state, backlog, review, language) {
  digestBacklog(state, backlog)
  const [goal, times] = [state.goal, state.times]
  const later = [...goal.earlier, goal.latest].filter((each) => each !== goal.first)
  const instructions = later.map((each) => quote(each, GOALS.stored_chars)).join(' ')
  const values = {
    first: quote(goal.first, GOALS.stored_chars),
    later: instructions && say(language, 'review.later', { later: instructions }),
    why: review.why,
    minutes: minutesSince(times, times.human_at),
    calls: state.totals.calls - state.reviews.human_call,
    digest: _lines(state, language).join('\n'),
  }
  const [system, prompt] = [say(language, 'review.system'), say(language, 'review.prompt', values)]
  state.reviews.tokens = state.reviews.tokens + (_tokens(system + prompt) + REVIEWS.reply_tokens)
  return { id: review.id, route: review.route, system, prompt }
}
