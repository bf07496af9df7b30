// Generated from python/ai_look_up/engine/signals/purpose.py. Do not edit.
// @ts-nocheck
// What a call is for, as far as the score cares.
import { nameOf } from './paths.js'
import { isRealEdit } from './progress.js'
import { ownScript } from './scripts.js'
/** @import { Command, Measurement, Script } from '../types/facts.js' */
/** @import { Memory } from '../types/state.js' */

/**
 * @param {Command | null} command
 * @param {Array<Script>} scripts
 * @param {boolean} modified
 * @returns {boolean}
 */
export function isProbe(command, scripts, modified) {
  if (!command) {
    return false
  }
  const own = command.scripts.some((path) => ownScript(scripts, nameOf(path)))
  return own || (command.inline && !modified)
}

/**
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function passesACheck(measured) {
  const facts = measured.facts
  return facts.checks && facts.passed && !facts.probe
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
  const own = ownScript(measured.scripts, facts.stem)
  const scratch = Boolean(own && (own.ran || own.hinted))
  return isRealEdit(facts) && !scratch
}

/**
 * @param {Memory} memory
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function editsNewFile(memory, measured) {
  const file = measured.facts.file
  return editsSource(measured) && !memory.recent.some((each) => each.file === file)
}
