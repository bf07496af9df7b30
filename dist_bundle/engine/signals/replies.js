// Generated from python/ai_look_up/engine/signals/replies.py. Do not edit.
// @ts-nocheck
// Does the reply that ends a turn stop short of a call?
import * as py from '../../portable.js'
import { findAll, findAtStart, hasAny, lower, matches, matchesWhole, trim } from '../../portable.js'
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
    py.slice(py.partitionLast(trim(leadIn), '\n')[2], -REPLIES.short_chars),
  )
  const isNamed = hasAny(asked, REPLIES.markup_names) || matches(REPLIES.call_words, asked)
  return (
    matches(REPLIES.example_lead_in, introduction) ||
    (isNamed && matches(REPLIES.example_words, asked))
  )
}

/**
 * None unless the reply ends in a call's markup, whole or cut off. `asked` is the prompt.
 * @param {string} reply
 * @param {string} asked
 * @returns {string | null}
 */
export function wordsBeforeACall(reply, asked) {
  const text = py.slice(reply, -REPLIES.markup_chars)
  const [openings, closings] = [
    findAll(REPLIES.call_opening, text),
    findAll(REPLIES.call_closing, text),
  ]
  if (!(openings.length || closings.length)) {
    return null
  }
  // A provider's parser may have swallowed the call's beginning.
  const [leadIn, _, markup] = py.partition(text, [...openings, ...closings][0])
  const rest = closings.length ? py.partitionLast(text, closings.at(-1))[2] : ''
  const isCutOff =
    (!closings.length || matches(REPLIES.call_opening, rest)) &&
    Boolean(findAtStart(REPLIES.call_body, markup).length)
  const isWhole = Boolean(closings.length) && matchesWhole(REPLIES.stray_markup, rest)
  return (isWhole || isCutOff) && !_isExample(leadIn, lower(asked)) ? leadIn : null
}

/**
 * @param {string} text
 * @returns {boolean}
 */
export function isShortParagraph(text) {
  const words = trim(text)
  return py.size(words) <= REPLIES.short_chars && !matches(REPLIES.blank_line, words)
}

/**
 * True if the whole reply is one short paragraph that ends in a colon and asks nothing.
 * @param {string} reply
 * @returns {boolean}
 */
export function announcesAStep(reply) {
  return (
    isShortParagraph(reply) &&
    matches(REPLIES.colon_at_end, trim(reply)) &&
    !matches(REPLIES.question, reply)
  )
}
