// Generated from python/ai_look_up/engine/signals/results.py. Do not edit.
// @ts-nocheck
// A result's text made fit to compare, and whether it shows an error that we have met.
import * as py from '../../portable.js'
import {
  findAll,
  fingerprint,
  fingerprints,
  hasAny,
  lower,
  matches,
  replace,
  sortedTexts,
  trim,
} from '../../portable.js'
import { PATTERNS, RESULTS, SHELL, WORDS } from '../../spec.js'
/** @import { Call, Command } from '../../types/index.js' */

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
 *
 * A line that comes with its number tells the agent more than the bare line, whatever the number.
 * @param {string} text
 * @returns {Array<number>}
 */
export function sampleLines(text) {
  const lines = replace(PATTERNS.line_number, text, '\n#').split('\n')
  const sample = fingerprints(lines.map((line) => trim(line))).slice(0, RESULTS.sampled_lines)
  return sample.map((each) => py.modulo(each, RESULTS.line_prints))
}

/**
 * The error of every command that ran out of time.
 */
export const TIMEOUT = 1

/**
 * @param {string} text
 * @returns {boolean}
 */
export function showsFailure(text) {
  const signs = WORDS.sure_error_signs
  if (hasAny(text, signs) && hasAny(replace(PATTERNS.none_failed, text, ''), signs)) {
    return true
  }
  return (text.includes('fail') || text.includes('error')) && matches(PATTERNS.tally, text)
}

/**
 * True if the host says that the call failed, unless it is a search that found nothing.
 * @param {Call} call
 * @param {Command | null} command
 * @param {string} text
 * @returns {boolean}
 */
export function hasFailed(call, command, text) {
  if (!(call.failed && command && command.searches)) {
    return call.failed
  }
  const answered = call.exit_code === 1 || (call.exit_code === null && !trim(text))
  return !answered || (command.role !== 'look' && showsFailure(text))
}

/**
 * @param {number | null} code
 * @param {string} text
 * @returns {boolean}
 */
function _timedOut(code, text) {
  const killed = code === null || code > SHELL.signal_exit_code
  return code === SHELL.timeout_exit_code || (killed && text.includes(WORDS.timed_out))
}

/**
 * @param {string} line
 * @returns {boolean}
 */
function _isTelling(line) {
  return hasAny(line, WORDS.error_signs) || matches(PATTERNS.quoted_source, line)
}

/**
 * Leaves out counters, unless the line compares values, and the order of a set's members.
 * @param {string} line
 * @returns {string}
 */
function _comparable(line) {
  const plain = hasAny(line, WORDS.comparison_signs) ? line : replace(PATTERNS.counter, line, '')
  return plain.includes('{') ? sortedTexts(findAll(PATTERNS.member, plain)).join(' ') : plain
}

/**
 * Returns the lines that say what failed, sorted, with failure counts but no positions.
 *
 * Such a line that ends in a colon leaves the particulars to the next one. A commit's message
 * and id are always new, and no part of the error.
 * @param {string} text
 * @returns {string}
 */
export function errorSignature(text) {
  const lines = replace(PATTERNS.commit_line, text, '')
    .split('\n')
    .map((line) => trim(line))
  const telling = py
    .zip(['', ...lines], lines)
    .filter(
      ([before, line]) =>
        _isTelling(line) ||
        (line && [':', '：'].includes(py.slice(before, -1)) && _isTelling(before)),
    )
    .map(([before, line]) => line)
  const signature = (telling.length ? telling : lines).map((line) => _comparable(line))
  return trim([...sortedTexts(signature), ...findAll(PATTERNS.tally, text)].join('\n'))
}

/**
 * Fingerprints an error, ignoring the values that tests compare but not how many fail.
 * @param {string} text
 * @returns {number}
 */
export function whatFailsIn(text) {
  const signature = errorSignature(text)
  const lines = signature
    .split('\n')
    .map((line) =>
      hasAny(line, WORDS.comparison_signs) ? replace(PATTERNS.number, line, '') : line,
    )
  return fingerprint(lines.join('\n'))
}

/**
 * True if the output shows a failure of the command, and not one in a file that it read.
 * @param {Command} command
 * @param {string} text
 * @returns {boolean}
 */
function _showsOwnFailure(command, text) {
  if (command.role !== 'look') {
    const isHidden = command.checks && command.hides_status && !text.includes(WORDS.warning)
    const complains = isHidden && matches(PATTERNS.diagnostic, text)
    return showsFailure(text) || (complains && !matches(PATTERNS.success, text))
  }
  const brief = trim(text).split('\n').length <= RESULTS.error_only_lines
  return brief && text.startsWith(`\n${command.program}: `)
}

/**
 * @param {Call} call
 * @param {Command | null} command
 * @param {boolean} failed
 * @param {string} text
 * @param {number} shape
 * @returns {number}
 */
export function errorOf(call, command, failed, text, shape) {
  if (!(failed || (command && _showsOwnFailure(command, text)))) {
    return 0
  }
  // How far a command got before its time ran out does not make the error new.
  if (failed && _timedOut(call.exit_code, text)) {
    return TIMEOUT
  }
  // How often an edit's anchor was found is no count of what is left to mend.
  if (call.kind === 'edit') {
    return fingerprint(replace(PATTERNS.number, trim(text).split('\n')[0], ''))
  }
  // Silent failures are alike only if the command is.
  return fingerprint(errorSignature(text) || `${shape} ${call.exit_code || 0}`)
}

/**
 * Returns the line of the output that best says what failed.
 * @param {Call} call
 * @param {string} output
 * @returns {string}
 */
export function errorLine(call, output) {
  const lines = asDisplayed(output)
    .split('\n')
    .filter((line) => trim(line))
  // The rest of a refused edit's message only quotes the agent's own text.
  if (call.kind === 'edit' && lines.length) {
    return lines[0]
  }
  for (const signs of [WORDS.sure_error_signs, WORDS.error_signs]) {
    for (const line of lines.toReversed()) {
      if (hasAny(lower(line), signs)) {
        return line
      }
    }
  }
  return lines.length ? lines.at(-1) : ''
}

/**
 * That line, and the others that tell of a failure and are not a test run's summary.
 * @param {Call} call
 * @param {string} output
 * @returns {Array<string>}
 */
export function errorLines(call, output) {
  const lines = lower(output)
    .split('\n')
    .filter((it) => hasAny(it, WORDS.error_signs))
  return [errorLine(call, output), ...lines.filter((it) => !matches(PATTERNS.tally, it))]
}
