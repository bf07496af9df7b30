// Generated from python/ai_look_up/engine/signals/likeness.py. Do not edit.
// @ts-nocheck
// Measures how much a call and its result resemble earlier ones that are not identical.
import * as py from '../../portable.js'
import {
  findAll,
  fingerprint,
  fingerprints,
  isAscii,
  largest,
  lower,
  replace,
  sharedPercents,
  without,
  wordFingerprints,
} from '../../portable.js'
import { LIKENESS, PATTERNS } from '../../spec.js'
/** @import { Call, Command, Facts, Memory, Reading, Sketch } from '../../types/index.js' */
import { writtenText } from './calls.js'
import { bothEnds, errorLine } from './results.js'

/**
 * @param {string} text
 * @returns {Array<number>}
 */
export function wordsOf(text) {
  const ends = bothEnds(text, LIKENESS.chars)
  // Plain text also spares a hook the pattern, whose ranges take 6 ms to compile.
  return isAscii(ends) ? wordFingerprints(ends) : fingerprints(findAll(PATTERNS.word, ends))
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
  return sharedPercents(left, [right])[0]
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
  const limit = LIKENESS.word_prints
  return words.map((each) => py.modulo(each, limit))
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
  const [shortGot, shortAsked] = [_shortened(got), _shortened(asked)]
  // The memory is long, so it is searched once for both.
  const both = [...shortGot, ...shortAsked]
  const known = without(both, without(both, memory.words))
  const [newGot, newAsked] = [without(shortGot, known), without(shortAsked, known)]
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
  const earlier = memory.sketches
  const byResult = sharedPercents(
    sketch.got,
    earlier.map((each) => each.got),
  )
  const byInput = sharedPercents(
    sketch.asked,
    earlier.map((each) => (each.role === role ? each.asked : [])),
  )
  const failures = error
    ? [...earlier.entries()].filter(([at, each]) => each.error).map(([at, each]) => at)
    : []
  return {
    sketch,
    unseen_words: [...newGot, ...without(newAsked, newGot)],
    old_words: _seenShare(got.length, learned.length),
    learned: learned.length,
    old_lines: oldLines,
    like_input: largest(byInput),
    like_result: largest(byResult),
    like_both: largest(
      [...byInput.entries()]
        .filter(([at, it]) => it)
        .map(([at, it]) => Math.min(it, byResult.at(at))),
    ),
    like_error: largest(failures.map((at) => byResult.at(at))),
    error_met: failures.some((at) => earlier.at(at).error === error),
    cause_met: py.sum(failures.map((at) => earlier.at(at).cause === cause)),
    like_results: byResult.filter((each) => each >= LIKENESS.alike_percent).length,
    repeated: earlier.map((each) => each.whole).includes(sketch.whole),
    silent: !got.length,
  }
}
