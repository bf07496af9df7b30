// Generated from python/ai_look_up/engine/signals/concealing.py. Do not edit.
// @ts-nocheck
// Secrets that no pattern could know from their text, which are taken out of a call as it comes.
import * as py from '../../portable.js'
import { matchesWhole, trim } from '../../portable.js'
import { MASKING, PATTERNS } from '../../spec.js'
import { MASK } from '../wording/command-secrets.js'
/** @import { Call } from '../types/events.js' */

/**
 * Masks the user's own API key, and the output of a command that only prints a secret.
 * @param {Call} call
 * @param {string} key
 */
export function conceal(call, key) {
  if (py.size(key) >= MASKING.least_key_chars) {
    call.output = py.replaceText(call.output, key, MASK)
    call.command = py.replaceText(call.command, key, MASK)
    call.arguments = py.replaceText(call.arguments, key, MASK)
    for (const edit of call.edits) {
      edit.new = edit.new ? py.replaceText(edit.new, key, MASK) : edit.new
    }
  }
  const command = call.command
  const mayPrint = command.startsWith('echo ') || command.startsWith('printenv ')
  if (mayPrint && trim(call.output) && matchesWhole(PATTERNS.prints_a_secret, command)) {
    call.output = MASK
  }
}
