// Generated from python/ai_look_up/engine/text/secrets.py. Do not edit.
// @ts-nocheck
// Masks secrets. spec/secrets.py says how they are known.
import * as py from '../../portable.js'
import {
  find,
  findAll,
  hasAny,
  lower,
  matches,
  matchesWhole,
  replace,
  replaceEach,
  sortedKeys,
  trim,
} from '../../portable.js'
import {
  MASKING,
  PATTERNS,
  SECRET_FLAGS,
  SECRET_LINES,
  SECRET_PROGRAMS,
  SECRETS,
} from '../../spec.js'
/** @import { Event } from '../../types/index.js' */

export const MASK = '***'

/**
 * Names are made of long syllables, where random text keeps changing its kind of letter.
 * @param {string} value
 * @returns {boolean}
 */
function _isRandom(value) {
  const unknown = replace(PATTERNS.public_id, value, '')
  if (!matches(PATTERNS.unbroken, unknown)) {
    return false
  }
  const syllables = findAll(PATTERNS.syllable, unknown)
  const letters = py.size(syllables.join(''))
  const choppy = syllables.length * 100 >= letters * MASKING.random_syllable_percent
  return letters >= MASKING.random_chars && choppy
}

/**
 * A slash may be part of a key, or of the path that a key stands in.
 * @param {Array<string>} match
 * @returns {string}
 */
function _maskIfRandom(match) {
  const value = match[0]
  if (!matches(PATTERNS.unbroken, value)) {
    return value
  }
  if (!matches(PATTERNS.folder_name, value) && _isRandom(value)) {
    return MASK
  }
  return value
    .split('/')
    .map((part) => (_isRandom(part) ? MASK : part))
    .join('/')
}

/**
 * @param {Array<string>} match
 * @returns {string}
 */
function _maskRest(match) {
  return match[1] + MASK
}

/**
 * @param {Array<string>} match
 * @returns {string}
 */
function _maskFlags(match) {
  let command = match[0]
  for (const flags of SECRET_FLAGS) {
    if (hasAny(command, flags.programs) && matches(flags.flag, command)) {
      command = replaceEach(flags.pattern, command, _maskRest)
    }
  }
  return command
}

/**
 * @param {Array<string>} match
 * @returns {string}
 */
function _maskLiteral(match) {
  return match[1] + match[2] + MASK
}

/**
 * @param {string} word
 * @returns {boolean}
 */
function _isOdd(word) {
  return matches(SECRET_LINES.odd, word) && !matches(SECRET_LINES.public, word)
}

/**
 * @param {Array<string>} match
 * @returns {string}
 */
function _maskIfOdd(match) {
  return _isOdd(match[1]) ? MASK : match[0]
}

/**
 * @param {Array<string>} match
 * @returns {string}
 */
function _maskRestIfOdd(match) {
  return _isOdd(match[2]) ? match[1] + MASK : match[0]
}

/**
 * On a line that names a secret, masks every word that could be one.
 * @param {Array<string>} match
 * @returns {string}
 */
function _maskLine(match) {
  let line = match[0]
  if (!(hasAny(lower(line), SECRET_LINES.hints) && matches(SECRET_LINES.name, line))) {
    return line
  }
  const sure = find(SECRET_LINES.sure_name, line)
  if (sure.length) {
    const [before, name, after] = py.partition(line, sure[0])
    line = before + name + replaceEach(SECRET_LINES.literal, after, _maskLiteral)
  }
  return replaceEach(SECRET_LINES.word, line, _maskIfOdd)
}

/**
 * @param {string} text
 * @returns {string}
 */
export function maskSecrets(text) {
  const lowered = lower(text)
  if (text.includes('-') && hasAny(text, SECRET_PROGRAMS)) {
    text = replaceEach(PATTERNS.command_with_flags, text, _maskFlags)
  }
  for (const secret of SECRETS) {
    if (hasAny(lowered, secret.hints)) {
      text = replaceEach(secret.pattern, text, _maskRest)
    }
  }
  if (hasAny(lowered, SECRET_LINES.hints)) {
    if (hasAny(lowered, SECRET_LINES.content_hints)) {
      text = replaceEach(SECRET_LINES.labelled, text, _maskRest)
    }
    text = replaceEach(SECRET_LINES.given, text, _maskRest)
    text = replaceEach(SECRET_LINES.line, text, _maskLine)
    if (text.includes('\n')) {
      text = replaceEach(SECRET_LINES.below, text, _maskRestIfOdd)
    }
  }
  return replaceEach(PATTERNS.long_value, text, _maskIfRandom)
}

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
