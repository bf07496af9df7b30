// Is a result new, and is its error one that we have met?
/** @import { Stretch } from './types.js' */
import { LIMITS } from '../spec.js'
import { fits, head, last, tail } from './builtins.js'
import { fingerprint, hasAny, lower, pattern, trim } from './text.js'

/** @param {string} output */
export function bounded(output) {
  const size = LIMITS.result_chars
  if (fits(output, 2 * size)) return output
  const [start, end] = [head(output, size), tail(output, size)]
  return `${start}\n${fingerprint(output.slice(start.length, -end.length))}\n${end}`
}

/**
 * Lower case, without the parts that change on every run, between two line breaks.
 * @param {string} output
 */
export const stableText = (output) =>
  `\n${trim(lower(output).replaceAll('\r', '').replace(pattern('volatile', 'g'), ''))}\n`

/** @type {WeakMap<number[], Set<number>>} */
const indexes = new WeakMap()

/** State is plain JSON, so the set that makes its list quick to search lives beside it. @param {number[]} seen */
function indexOf(seen) {
  const index = indexes.get(seen) ?? new Set(seen)
  indexes.set(seen, index)
  return index
}

/**
 * Remembers a result's lines, and says how many it has and how many were unseen.
 * @param {Stretch} stretch @param {string} text
 */
export function absorb(stretch, text) {
  const prints = new Set()
  for (const line of text.replace(pattern('line_number', 'g'), '\n').split('\n')) {
    const trimmed = trim(line)
    if (trimmed) prints.add(fingerprint(trimmed))
  }
  // The lowest fingerprints are a sample that two readings of one text agree on.
  const sample = new Int32Array(prints).sort().subarray(0, LIMITS.result_lines)
  const known = indexOf(stretch.seen)
  let unseen = 0
  for (const print of sample) {
    if (known.has(print)) continue
    known.add(print)
    stretch.seen.push(print)
    unseen += 1
  }
  for (const print of stretch.seen.splice(0, stretch.seen.length - LIMITS.seen_lines))
    known.delete(print)
  return [sample.length, unseen]
}

/** @param {string} text */
export const showsFailure = (text) =>
  hasAny(text, 'sure_error_signs') || pattern('tally').test(text)

/**
 * The lines that say what failed, without counters and line numbers. Fewer is progress.
 * @param {string} text
 */
export function errorSignature(text) {
  const lines = text.split('\n').map(trim)
  const telling = lines.filter((line) => hasAny(line, 'error_signs'))
  const signature = (telling.length ? telling : lines).map((line) =>
    hasAny(line, 'comparison_signs') ? line : line.replace(pattern('number', 'g'), ''),
  )
  return trim([...signature, ...(text.match(pattern('tally', 'g')) ?? [])].join('\n'))
}

/** The line most worth quoting. @param {string} output */
export function errorLine(output) {
  const lines = output.split('\n').filter(trim)
  /** @param {string} signs */
  const lastWith = (signs) => lines.findLast((line) => hasAny(lower(line), signs))
  return lastWith('sure_error_signs') ?? lastWith('error_signs') ?? last(lines) ?? ''
}
