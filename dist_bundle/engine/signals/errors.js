// Generated from python/ai_look_up/engine/signals/errors.py. Do not edit.
// @ts-nocheck
// Did a call fail, and is its error one that we have met?
import * as py from '../../portable.js'
import {
  findAll,
  fingerprint,
  hasAny,
  lower,
  matches,
  replace,
  sortedTexts,
  trim,
} from '../../portable.js'
import { PATTERNS, RESULTS, SHELL, WORDS } from '../../spec.js'
import { asDisplayed } from './result.js'
/** @import { Call } from '../types/events.js' */
/** @import { Command } from '../types/facts.js' */

/**
 * The error of every command that ran out of time.
 */
export const TIMEOUT = 1

/**
 * @param {string} text
 * @returns {boolean}
 */
export function showsFailure(text) {
  if (hasAny(text, WORDS.sure_error_signs)) {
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
 * Such a line that ends in a colon leaves the particulars to the next one.
 * @param {string} text
 * @returns {string}
 */
export function errorSignature(text) {
  const lines = text.split('\n').map((line) => trim(line))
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
    return showsFailure(text)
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
