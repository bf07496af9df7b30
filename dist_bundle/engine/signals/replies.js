// Generated from python/ai_look_up/engine/signals/replies.py. Do not edit.
// @ts-nocheck
// Does the reply that ends a turn stop short of a call?
import * as py from '../../portable.js'
import {
  findAll,
  findAtStart,
  hasAny,
  lower,
  matches,
  matchesWhole,
  replace,
  trim,
} from '../../portable.js'
import { REPLIES } from '../../spec.js'

/**
 * True if the markup stands in a code block, is introduced as an example, or was asked for.
 * @param {string} leadIn
 * @param {string} asked
 * @returns {boolean}
 */
function _isExample(leadIn, asked) {
  if (py.modulo(leadIn.split(REPLIES.fence).length, 2) === 0) {
    return true
  }
  const introduction = lower(
    py.slice(py.partitionLast(trim(leadIn), '\n')[2], -REPLIES.closing_chars),
  )
  const isNamed = hasAny(asked, REPLIES.markup_names) || matches(REPLIES.call_words, asked)
  return (
    matches(REPLIES.example_lead_in, introduction) ||
    (isNamed && matches(REPLIES.example_words, asked))
  )
}

/**
 * True if the reply ends in a call's markup, whole or cut off. `asked` is the user's prompt.
 * @param {string} reply
 * @param {string} asked
 * @returns {boolean}
 */
export function endsInACall(reply, asked) {
  const text = py.slice(reply, -REPLIES.markup_chars)
  const [openings, closings] = [
    findAll(REPLIES.call_opening, text),
    findAll(REPLIES.call_closing, text),
  ]
  if (!(openings.length || closings.length)) {
    return false
  }
  // A provider's parser may have swallowed the call's beginning.
  const [leadIn, _, markup] = py.partition(text, [...openings, ...closings][0])
  const rest = closings.length ? py.partitionLast(text, closings.at(-1))[2] : ''
  const isCutOff =
    (!closings.length || matches(REPLIES.call_opening, rest)) &&
    Boolean(findAtStart(REPLIES.call_body, markup).length)
  const isWhole = Boolean(closings.length) && matchesWhole(REPLIES.stray_markup, rest)
  return (isWhole || isCutOff) && !_isExample(leadIn, lower(asked))
}

/**
 * True if the reply's last sentence says what the agent does next, and asks nothing.
 * @param {string} reply
 * @param {boolean} hasOpenTodos
 * @param {boolean} hasLiveJob
 * @returns {boolean}
 */
export function announcesAStep(reply, hasOpenTodos, hasLiveJob) {
  let closing = py.replaceText(lower(py.slice(trim(reply), -REPLIES.closing_chars)), '’', "'")
  closing = replace(REPLIES.quotation, closing, 'it')
  const paragraph = py.partitionLast(closing, '\n\n')[2]
  const line = trim(py.partitionLast(paragraph, '\n')[2])
  const sentences = replace(REPLIES.sentence_end, py.strip(line, '*_# '), '\n')
  const sentence = trim(py.partitionLast(trim(sentences), '\n')[2])
  if (matches(REPLIES.for_the_user, closing) || matches(REPLIES.question, paragraph)) {
    return false
  }
  if (matches(REPLIES.to_the_user, sentence) || matches(REPLIES.no_step, sentence)) {
    return false
  }
  if (hasLiveJob && matches(REPLIES.watching, paragraph)) {
    return false
  }
  if (sentence.endsWith(':') || sentence.endsWith('：')) {
    return true
  }
  if (findAtStart(REPLIES.set_apart, line).length) {
    return false
  }
  return matches(REPLIES.intent, sentence) || (hasOpenTodos && matches(REPLIES.hint, sentence))
}
