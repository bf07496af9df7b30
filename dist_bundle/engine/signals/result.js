// Generated from python/ai_look_up/engine/signals/result.py. Do not edit.
// @ts-nocheck
// A result's text, made fit to compare.
import * as py from '../../portable.js'
import { fingerprint, fingerprints, lower, replace, trim } from '../../portable.js'
import { PATTERNS, RESULTS } from '../../spec.js'

/**
 * @param {string} output
 * @returns {string}
 */
export function bounded(output) {
  const size = RESULTS.chars
  if (!py.slice(output, 2 * size)) {
    return output
  }
  return `${py.slice(output, 0, size)}\n${fingerprint(py.slice(output, size, -size))}\n${py.slice(output, -size)}`
}

/**
 * Lower case, without the parts that change on every run, between two line breaks.
 * @param {string} output
 * @returns {string}
 */
export function stableText(output) {
  return '\n' + trim(replace(PATTERNS.volatile, lower(output).split('\r').join(''), '')) + '\n'
}

/**
 * The lowest fingerprints are a sample that two readings of one text agree on.
 * @param {string} text
 * @returns {Array<number>}
 */
export function sampleLines(text) {
  const lines = replace(PATTERNS.line_number, text, '\n').split('\n')
  return fingerprints(lines.map((line) => trim(line))).slice(0, RESULTS.sampled_lines)
}
