// Generated from python/ai_look_up/engine/wording/headline.py. Do not edit.
// @ts-nocheck
// A command on one short line.
import { clip } from '../../portable.js'
import { JOURNAL } from '../../spec.js'

/**
 * Cuts a command to `size`, first dropping leading parts that only prepare, such as `cd`.
 * @param {string} command
 * @param {number} size
 * @returns {string}
 */
export function headline(command, size) {
  if (clip(command, size) === command) {
    return command
  }
  let [steps, skipped] = [command.split(' && '), 0]
  for (const step of steps.slice(0, -1)) {
    if (!JOURNAL.preambles.some((each) => step.startsWith(each))) {
      break
    }
    skipped = skipped + 1
  }
  return clip(skipped ? ['…', ...steps.slice(skipped)].join(' && ') : command, size)
}
