// Generated from python/ai_look_up/engine/signals/result.py. Do not edit.
// @ts-nocheck
// A result's text, made fit to compare.
import * as py from '../../portable.js'
import {
  fingerprint,
  fingerprints,
  hasAny,
  lower,
  replace,
  sortedTexts,
  trim,
} from '../../portable.js'
import { PATTERNS, RESULTS, WORDS } from '../../spec.js'

/**
 * @param {string} text
 * @param {number} size
 * @returns {string}
 */
export function bothEnds(text, size) {
  return py.slice(text, 2 * size) ? `${py.slice(text, 0, size)}\n${py.slice(text, -size)}` : text
}

/**
 * Shortens a long text to its two ends and a fingerprint of what lies between.
 * @param {string} text
 * @returns {string}
 */
export function bounded(text) {
  const size = RESULTS.chars
  if (!py.slice(text, 2 * size)) {
    return text
  }
  return `${py.slice(text, 0, size)}\n${fingerprint(py.slice(text, size, -size))}\n${py.slice(text, -size)}`
}

/**
 * Returns the output as a terminal shows it, once progress bars have overwritten themselves.
 * @param {string} output
 * @returns {string}
 */
export function asDisplayed(output) {
  if (!output.includes('\r')) {
    return output
  }
  const lines = output.split('\n').map((line) => py.partitionLast(py.stripEnd(line, '\r'), '\r')[2])
  return lines.join('\n')
}

/**
 * Returns the output in lower case, without what changes on every run, between line breaks.
 * @param {string} output
 * @returns {string}
 */
export function stableText(output) {
  const text = lower(asDisplayed(bothEnds(output, RESULTS.read_chars)))
  return '\n' + bounded(trim(replace(PATTERNS.volatile, text, ''))) + '\n'
}

/**
 * Fingerprints a result, whatever its ids, its line numbers and the order of its lines.
 * @param {string} text
 * @returns {number}
 */
export function outcomeOf(text) {
  const plain = hasAny(text, WORDS.id_labels) ? replace(PATTERNS.labelled_id, text, '') : text
  return fingerprint(sortedTexts(unnumberedLines(plain).split('\n')).join('\n'))
}

/**
 * @param {string} text
 * @returns {string}
 */
export function unnumberedLines(text) {
  return replace(PATTERNS.line_number, text, '\n')
}

/**
 * Samples the lowest line fingerprints, so that two readings of one text pick the same.
 * @param {string} text
 * @returns {Array<number>}
 */
export function sampleLines(text) {
  const sample = fingerprints(text.split('\n').map((line) => trim(line))).slice(
    0,
    RESULTS.sampled_lines,
  )
  return sample.map((each) => py.modulo(each, RESULTS.line_prints))
}
