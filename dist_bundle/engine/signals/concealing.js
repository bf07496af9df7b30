// Generated from python/ai_look_up/engine/signals/concealing.py. Do not edit.
// @ts-nocheck
// Secrets that no pattern could know from their text, which leave an event as it comes.
import * as py from '../../portable.js'
import { matchesWhole, sortedKeys, trim } from '../../portable.js'
import { MASKING, PATTERNS } from '../../spec.js'
import { MASK } from '../wording/secrets.js'
/** @import { Event } from '../types/events.js' */

/**
 * Masks the user's own API key in one text.
 * @param {string} text
 * @param {string} key
 * @returns {string}
 */
export function withoutKey(text, key) {
  return py.size(key) >= MASKING.least_key_chars ? py.replaceText(text, key, MASK) : text
}

/**
 * Walks every field, so that a text which is added to an event cannot be forgotten.
 * @param {unknown} value
 * @param {string} key
 */
export function maskKey(value, key) {
  if (!key) {
    return
  }
  if (Array.isArray(value)) {
    for (const [at, item] of [...value.entries()]) {
      if (typeof item === 'string' && item.includes(key)) {
        py.put(value, at, withoutKey(item, key))
      }
      maskKey(item, key)
    }
  } else if (py.isTable(value)) {
    for (const name of sortedKeys(value)) {
      const field = value[name]
      if (typeof field === 'string' && field.includes(key) && name !== 'type') {
        py.put(value, name, withoutKey(field, key))
      }
      maskKey(field, key)
    }
  }
}

/**
 * Masks the user's own API key, and the output of a command that only prints a secret.
 * @param {Event} event
 * @param {string} key
 */
export function conceal(event, key) {
  maskKey(event, key)
  if (event.type !== 'call') {
    return
  }
  const command = event.command
  const mayPrint = command.startsWith('echo ') || command.startsWith('printenv ')
  if (mayPrint && trim(event.output) && matchesWhole(PATTERNS.prints_a_secret, command)) {
    event.output = MASK
  }
}
