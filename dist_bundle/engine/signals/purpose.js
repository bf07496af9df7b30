// Generated from python/ai_look_up/engine/signals/purpose.py. Do not edit.
// @ts-nocheck
// What a call is for, as far as the score cares.
import { LIKENESS } from '../../spec.js'
import { nameOf } from './paths.js'
import { ownScript } from './scripts.js'
/** @import { Measurement } from '../types/facts.js' */

/**
 * True if the call runs a script that the agent wrote, or inline code that changes no file.
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function isProbe(measured) {
  const command = measured.command
  if (!command) {
    return false
  }
  const own = command.scripts.some((path) => ownScript(measured.scripts, nameOf(path)))
  return own || (command.inline && !measured.facts.modified)
}

/**
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function passesACheck(measured) {
  const command = measured.command
  const isCheck = Boolean(command && command.checks) && !isProbe(measured)
  return isCheck && measured.facts.passed
}

/**
 * True for a new change to a file other than a script that the agent wrote to run.
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function editsSource(measured) {
  const [facts, command] = [measured.facts, measured.command]
  if (command && (command.tidies || command.undoes)) {
    return false
  }
  const own = ownScript(measured.scripts, facts.file)
  const scratch = Boolean(own && (own.ran || own.hinted))
  return facts.modified && !facts.reverted && !scratch
}

/**
 * True for a step in a sweep over files or packages: progress, though with few new words.
 * @param {Measurement} measured
 * @returns {boolean}
 */
function _stepsToANewTarget(measured) {
  const [facts, reading, command] = [measured.facts, measured.reading, measured.command]
  if (!reading.new_input || isProbe(measured) || (command && command.idles)) {
    return false
  }
  const acts = ['run', 'other'].includes(facts.role)
  if (facts.many_lines) {
    return acts && reading.old_lines <= LIKENESS.fresh_percent
  }
  return acts || facts.has_new_lines
}

/**
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function madeProgress(measured) {
  const [facts, reading] = [measured.facts, measured.reading]
  if (facts.error || facts.repeats_result) {
    return false
  }
  if (editsSource(measured)) {
    return reading.new_input || reading.like_input < LIKENESS.known_words_percent
  }
  return (facts.has_new_lines && !facts.has_few_new_words) || _stepsToANewTarget(measured)
}
