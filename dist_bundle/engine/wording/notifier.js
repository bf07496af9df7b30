// Generated from python/ai_look_up/engine/wording/notifier.py. Do not edit.
// @ts-nocheck
// What may be shown of `notify_command` and of its output, either of which may hold a token.
import * as py from '../../portable.js'
import { findAll, matches, matchesWhole, sortedKeys, trim } from '../../portable.js'
import { NOTIFY, QUOTES } from '../../spec.js'
import { MASK } from './secrets.js'
import { excerpt, masked, visiblePart } from './text.js'

/**
 * All that may be shown of the command, even if it was written as one word.
 * @param {Array<string>} words
 * @returns {string}
 */
export function shownProgram(words) {
  return excerpt(py.partition(trim(words[0]), ' ')[0], QUOTES.path)
}

/**
 * The arguments and the secret variables. An argument with spaces is a script or a title, of
 * which only the addresses and assignments are private.
 * @param {Array<string>} words
 * @param {Record<string, string>} environment
 * @returns {Array<string>}
 */
function _privateTexts(words, environment) {
  let private_ = []
  for (const word of words.slice(1)) {
    private_.push(
      ...word.split(' ').filter((it) => it === word || it.includes('://') || it.includes('=')),
    )
  }
  for (const name of sortedKeys(environment).filter((each) => each !== NOTIFY.variable)) {
    const entry = `${name}=${environment[name]}`
    private_.push(...(entry.includes('://') || masked(entry) !== entry ? [environment[name]] : []))
  }
  return private_.filter((each) => matches(NOTIFY.word, each))
}

/**
 * The last line of the output. A command may echo a token in part, or in a new address.
 * @param {string} output
 * @param {Array<string>} words
 * @param {Record<string, string>} environment
 * @returns {string}
 */
export function lastWords(output, words, environment) {
  let line = py.partitionLast(trim(visiblePart(output)), '\n')[2]
  const texts = _privateTexts(words, environment)
  for (const text of texts) {
    line = py.replaceText(line, text, MASK)
  }
  const private_ = findAll(NOTIFY.word, texts.join(' '))
  for (const piece of findAll(NOTIFY.word, line)) {
    const isPrivate = private_.some((each) => each.includes(piece) || piece.includes(each))
    if (isPrivate || matchesWhole(NOTIFY.token, piece)) {
      line = py.replaceText(line, piece, MASK)
    }
  }
  return excerpt(line, NOTIFY.cause_chars)
}
