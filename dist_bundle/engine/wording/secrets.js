// Generated from python/ai_look_up/engine/wording/secrets.py. Do not edit.
// @ts-nocheck
// Masks secrets. spec/secrets.py says how they are known.
import * as py from '../../portable.js'
import { findAll, hasAny, lower, matches, replace, replaceEach } from '../../portable.js'
import { MASKING, PATTERNS, SECRET_HINTS, SECRET_WORDS, SECRETS } from '../../spec.js'
import { MASK, maskCommandLine } from './command-secrets.js'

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
 * @param {string} text
 * @returns {string}
 */
export function maskSecrets(text) {
  const lowered = lower(text)
  if (hasAny(lowered, SECRET_WORDS.hints)) {
    text = replaceEach(SECRET_WORDS.line, text, maskCommandLine)
  }
  for (const secret of hasAny(lowered, SECRET_HINTS) ? SECRETS : []) {
    if (hasAny(lowered, secret.hints)) {
      text = replaceEach(secret.pattern, text, _maskRest)
    }
  }
  return replaceEach(PATTERNS.long_value, text, _maskIfRandom)
}
