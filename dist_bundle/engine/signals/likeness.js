// Generated from python/ai_look_up/engine/signals/likeness.py. Do not edit.
// @ts-nocheck
// Measures how much a call and its result resemble earlier ones that are not identical.
import * as py from '../../portable.js'
import {
  findAll,
  fingerprint,
  fingerprints,
  isAscii,
  lower,
  overlap,
  replace,
  without,
} from '../../portable.js'
import { LIKENESS, PATTERNS } from '../../spec.js'
import { writtenText } from './calls.js'
import { errorLine } from './errors.js'
import { bothEnds } from './result.js'
/** @import { Call } from '../types/events.js' */
/** @import { Command, Facts, Reading, Sketch } from '../types/facts.js' */
/** @import { Memory } from '../types/state.js' */

/**
 * @param {string} text
 * @returns {Array<number>}
 */
export function wordsOf(text) {
  const ends = bothEnds(text, LIKENESS.chars)
  return fingerprints(findAll(isAscii(ends) ? PATTERNS.ascii_word : PATTERNS.word, ends))
}

/**
 * Samples the lowest fingerprints. Two samples overlap about as much as the whole texts.
 * @param {Array<number>} words
 * @returns {Array<number>}
 */
export function sketchOf(words) {
  return words.slice(0, LIKENESS.sketch_words)
}

/**
 * Returns the percentage of the longer list's words that both lists hold.
 * @param {Array<number>} left
 * @param {Array<number>} right
 * @returns {number}
 */
export function likeness(left, right) {
  return Math.floor((overlap(left, right) * 100) / Math.max(left.length, right.length, 1))
}

/**
 * @param {number} count
 * @param {number} unseen
 * @returns {number}
 */
function _seenShare(count, unseen) {
  return count ? Math.floor(((count - unseen) * 100) / count) : 0
}

/**
 * @param {Call} call
 * @param {Command | null} command
 * @returns {string}
 */
function _inputOf(call, command) {
  if (command) {
    return command.shape
  }
  const written = writtenText(call)
  return written === null ? call.arguments : written
}

/**
 * @param {Array<number>} words
 * @returns {Array<number>}
 */
function _shortened(words) {
  return words.map((each) => py.modulo(each, LIKENESS.word_prints))
}

/**
 * Compares a call's words with earlier ones. `text` is "" for a mere acknowledgement.
 * @param {Memory} memory
 * @param {Call} call
 * @param {Command | null} command
 * @param {Facts} facts
 * @param {string} text
 * @param {number} oldLines
 * @returns {Reading}
 */
export function readWords(memory, call, command, facts, text, oldLines) {
  const [asked, got] = [wordsOf(lower(_inputOf(call, command))), wordsOf(text)]
  const newGot = without(_shortened(got), memory.words)
  const newAsked = without(_shortened(asked), memory.words)
  // What a script prints of its own text teaches nothing.
  const learned = without(newGot, newAsked)
  const [role, error] = [facts.role, facts.error]
  const cause = error ? fingerprint(replace(PATTERNS.number, errorLine(call, text), '')) : 0
  const sketch = {
    asked: sketchOf(asked),
    got: sketchOf(got),
    role,
    error,
    cause,
    whole: fingerprint(`${facts.key} ${facts.outcome}`),
  }
  const reading = {
    sketch,
    unseen_words: [...newGot, ...without(newAsked, newGot)],
    old_words: _seenShare(got.length, learned.length),
    learned: learned.length,
    new_input: Boolean(newAsked.length),
    old_lines: oldLines,
    like_input: 0,
    like_result: 0,
    like_both: 0,
    like_error: 0,
    error_met: false,
    cause_met: 0,
    like_results: 0,
    repeated: false,
    silent: !got.length,
  }
  for (const earlier of memory.sketches) {
    const byInput = earlier.role === role ? likeness(sketch.asked, earlier.asked) : 0
    const byResult = likeness(sketch.got, earlier.got)
    reading.like_input = Math.max(reading.like_input, byInput)
    reading.like_result = Math.max(reading.like_result, byResult)
    reading.like_both = Math.max(reading.like_both, Math.min(byInput, byResult))
    reading.like_results = reading.like_results + (byResult >= LIKENESS.alike_percent)
    reading.repeated = reading.repeated || earlier.whole === sketch.whole
    if (error && earlier.error) {
      reading.cause_met = reading.cause_met + (earlier.cause === cause)
      reading.like_error = Math.max(reading.like_error, byResult)
      reading.error_met = reading.error_met || earlier.error === error
    }
  }
  return reading
}
