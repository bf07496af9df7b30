// Generated from python/ai_look_up/engine/text/values.py. Do not edit.
// @ts-nocheck
// Any JSON value, read safely or flattened to text.
import * as py from '../../portable.js'
import {
  asNumber,
  asText,
  findAtStart,
  firstKeys,
  hasAny,
  lower,
  matches,
  parseJson,
  wellFormed,
} from '../../portable.js'
import { ARGUMENTS, BLANKS, LOGS, PATTERNS, SHELL, WORDS } from '../../spec.js'

/**
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
export function tableOf(value) {
  return py.isTable(value) ? value : {}
}

/**
 * @param {unknown} value
 * @returns {Array<unknown>}
 */
export function listOf(value) {
  return Array.isArray(value) ? value : []
}

/**
 * @param {unknown} value
 * @returns {string}
 */
export function textOf(value) {
  return typeof value === 'string' ? wellFormed(value) : ''
}

/**
 * A message's content is either text or a list of blocks.
 * @param {unknown} content
 * @returns {string}
 */
export function blocksText(content) {
  const blocks = listOf(content).map((block) => tableOf(block))
  const texts = blocks
    .filter((block) => py.get(block, 'type', null) === 'text')
    .map((block) => textOf(py.get(block, 'text', null)))
  return textOf(content) || texts.join('\n')
}

/**
 * Writes `key=value`. A secret's value becomes one quoted line, so that all of it is masked.
 * @param {string} key
 * @param {string} value
 * @returns {string}
 */
function _pair(key, value) {
  if (hasAny(lower(key), WORDS.secret_names) && matches(PATTERNS.telling_key, key)) {
    const line = py.replaceText(
      py.replaceText(py.replaceText(value, '\n', ' '), '"', "'"),
      '\\',
      '/',
    )
    return `${key}="${line}"`
  }
  return `${key}=${value}`
}

/**
 * Puts a list of words with a flag on one line, to be masked as a command. Else returns "".
 * @param {Record<string, unknown>} table
 * @param {string} key
 * @returns {string}
 */
function _asCommand(table, key) {
  const items = listOf(table[key])
  if (items.length > SHELL.tokens || !items.every((item) => typeof item === 'string')) {
    return ''
  }
  const words = items.map((item) => textOf(item))
  if (!words.some((word) => findAtStart(PATTERNS.flag, word).length)) {
    return ''
  }
  const program = key === 'args' ? [textOf(py.get(table, 'command', null))] : []
  const quoted = [...program, ...words]
    .filter((word) => word)
    .map((word) => '"' + py.replaceText(word, '"', "'") + '"')
  return `[${quoted.join(', ')}]`
}

/**
 * `room` holds how many more values may be read.
 * @param {unknown} value
 * @param {number} depth
 * @param {Array<number>} room
 * @returns {string}
 */
function _flatten(value, depth, room) {
  if (Array.isArray(value) && depth < ARGUMENTS.depth) {
    const items = value.slice(0, room[0])
    py.put(room, 0, room[0] - items.length)
    return items.map((item) => _flatten(item, depth + 1, room)).join('\n')
  }
  if (py.isTable(value) && depth < ARGUMENTS.depth && room[0]) {
    const keys = firstKeys(value, room[0])
    py.put(room, 0, room[0] - keys.length)
    const texts = keys.map((key) => _asCommand(value, key) || _flatten(value[key], depth + 1, room))
    return py
      .zip(keys, texts)
      .map(([key, text]) => _pair(wellFormed(key), text))
      .join('\n')
  }
  return wellFormed(asText(value))
}

/**
 * Returns the value as text, which is the same whatever the order of its keys.
 * @param {unknown} value
 * @returns {string}
 */
export function flatten(value) {
  return _flatten(value, 0, [ARGUMENTS.values])
}

/**
 * @param {unknown} value
 * @returns {number}
 */
export function wholeOf(value) {
  return Math.trunc(asNumber(value) || 0)
}

/**
 * The sum of those that are there. A count that makes no sense must not cost us its record.
 * @param {unknown} counts
 * @param {Array<string>} keys
 * @returns {number}
 */
export function tokenCount(counts, keys) {
  const values = keys.map((key) => wholeOf(py.get(tableOf(counts), key, null)))
  return py.sum(values.filter((value) => 0 < value && value < LOGS.most_tokens))
}

/**
 * A new record of the type of that name, with 0, "", False, None or nothing in each field.
 * @param {string} name
 * @returns {any}
 */
export function blank(name) {
  return parseJson(BLANKS[name])
}
