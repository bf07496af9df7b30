// Generated from python/ai_look_up/engine/signals/replies.py. Do not edit.
// @ts-nocheck
// What the agent says: a reply that stops short of a call, loops, or repeats an earlier one.
import * as py from '../../portable.js'
import {
  findAll,
  findAtStart,
  fingerprint,
  hasAny,
  keepLast,
  lower,
  matches,
  matchesWhole,
  product,
  replace,
  trim,
  wellFormed,
} from '../../portable.js'
import { LIKENESS, LOOPS, MEMORY, PATTERNS, QUOTES, REPLIES } from '../../spec.js'
/** @import { Facts, Loop, Sayings } from '../../types/index.js' */
import { excerpt, oneLine } from '../text/index.js'
import { likeness, wordsOf } from './likeness.js'
import { isRealEdit } from './progress.js'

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

/**
 * A stop's `closing`. A visible reply with no words made a call, or its words are unknown.
 * @param {boolean} visible
 * @param {string} words
 * @returns {string | null}
 */
export function closingOf(visible, words) {
  return oneLine(words) ? words : visible ? null : ''
}

/**
 * @param {string} reply
 * @returns {boolean}
 */
export function closesWithAQuestion(reply) {
  const end = `${py.slice(reply, -REPLIES.closing_chars)}\n`
  const marks = matches(REPLIES.question, end) ? findAll(REPLIES.asking, end) : []
  if (!marks.length) {
    return false
  }
  const [before, _mark, after] = py.partitionLast(end, marks.at(-1))
  if (py.partitionLast(before, '\n')[2].startsWith('#') || after.includes(REPLIES.fence)) {
    return false
  }
  return py.size(trim(replace(REPLIES.list_item, after, ''))) <= REPLIES.after_question_chars
}

/**
 * @param {string} line
 * @param {boolean} isAmongLines
 * @returns {Array<[string, number]>}
 */
function _weighed(line, isAmongLines) {
  const sentences = findAll(LOOPS.sentence, line)
    .filter((each) => trim(each))
    .map((each) => trim(each))
  const isListed = isAmongLines && sentences.length === 1 && !matches(LOOPS.musing, line)
  const share = isListed ? LOOPS.listed_share : 1
  return sentences.map((each) => [
    each,
    Math.floor((py.size(each) + LOOPS.sentence_weight) / share),
  ])
}

/**
 * Returns the sentences with their weights, and the lines of data, which weigh nothing.
 * @param {string} text
 * @returns {Array<[string, number]>}
 */
function _pieces(text) {
  const window = wellFormed(py.slice(text, -LOOPS.window_chars))
  let inBlock =
    py.modulo(py.slice(text, 0, -LOOPS.window_chars).split(REPLIES.fence).length, 2) === 0
  let pieces = []
  let before = ''
  for (const line of window.split('\n').map((each) => trim(each))) {
    inBlock = inBlock !== (py.modulo(line.split(REPLIES.fence).length, 2) === 0)
    if (inBlock || matches(LOOPS.data, line) || !matches(LOOPS.prose, line)) {
      pieces.push([line, 0])
    } else {
      pieces.push(..._weighed(line, Boolean(before)))
    }
    before = line
  }
  return pieces
}

/**
 * Returns the sentence that is said most often, if the text loops.
 *
 * A loop is a run of sentences that brings nothing new. Anything new ends a run, so records of
 * one pattern are no loop. Nor do lines of data, or sentences that the user dictated, add to one.
 * @param {string} text
 * @param {string} asked
 * @returns {Loop | null}
 */
export function loopIn(text, asked) {
  if (py.size(text) < LOOPS.least_chars) {
    return null
  }
  const times = {}
  let inRun = {}
  let [run, distinct, looped] = [0, 0, false]
  let most = { sentence: '', times: 0 }
  for (const [piece, weight] of _pieces(text)) {
    const key = `${fingerprint(piece)}`
    py.put(times, key, py.get(times, key, 0) + 1)
    if (times[key] === 1) {
      ;[run, distinct, inRun] = [0, 0, {}]
    } else if (weight && !asked.includes(py.stripEnd(piece, '.!?。！？'))) {
      run = run + weight
      distinct = distinct + (Object.hasOwn(inRun, key) ? 0 : weight)
      py.put(inRun, key, 1)
      looped = looped || run >= Math.max(LOOPS.run_weight, product(distinct, LOOPS.rounds))
      if (product(times[key], py.size(piece)) > product(most.times, py.size(most.sentence))) {
        most = { sentence: piece, times: times[key] }
      }
    }
  }
  return looped ? most : null
}

/**
 * @param {Sayings} sayings
 * @param {string} text
 */
export function noteSaying(sayings, text) {
  const sketch = wordsOf(replace(PATTERNS.number, lower(text), '')).slice(0, LIKENESS.saying_words)
  sayings.in_a_row = sayings.in_a_row + 1
  if (sketch.length) {
    sayings.sketches.push(sketch)
    keepLast(sayings.sketches, MEMORY.sayings)
  }
  const shares = sayings.sketches.map((each) => likeness(sketch, each))
  sayings.alike = py.sum(shares.map((share) => share >= LIKENESS.saying_percent))
}

/**
 * @param {Sayings} sayings
 * @param {Loop | null} loop
 */
export function noteLoop(sayings, loop) {
  sayings.loop = loop && { ...loop, sentence: excerpt(loop.sentence, QUOTES.call) }
}

/**
 * @param {Sayings} sayings
 */
export function noteCompaction(sayings) {
  sayings.compactions = sayings.compactions + 1
}

/**
 * @param {Sayings} sayings
 */
export function forgetSayings(sayings) {
  sayings.in_a_row = 0
  sayings.sketches = []
}

/**
 * Forgets the agent's messages once a call learns something, waits or makes a real edit.
 * @param {Sayings} sayings
 * @param {Facts} facts
 */
export function noteDeed(sayings, facts) {
  sayings.in_a_row = 0
  sayings.compactions = 0
  if (facts.has_new_lines || facts.waiting || isRealEdit(facts)) {
    sayings.sketches = []
  }
}
