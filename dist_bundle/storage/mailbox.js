// Generated from python/ai_look_up/storage/mailbox.py. Do not edit.
// @ts-nocheck
// Review requests and their answers, as files. Every host and the watcher use this one format.
//
// NAME.request.json stays until NAME.answer.json is in place, so a process may die at any point.
import * as py from '../portable.js'
import { excerpt, parseVerdict, say, tableOf, wholeOf, withoutKey } from '../engine/index.js'
import { parseJson } from '../portable.js'
import { FORMATS, QUOTES } from '../spec.js'
/** @import { Received, Request, Row } from '../types/index.js' */
import { compact, exists, readText, remove, statePath, writeAtomically } from './files.js'

export const REQUEST = '.request.json'

export const ANSWER = '.answer.json'

/**
 * @param {string} key
 * @param {string} reviewId
 * @returns {string}
 */
export function requestName(key, reviewId) {
  return `r-${key}.${reviewId}`
}

/**
 * None if it is damaged or of another version.
 * @param {string} name
 * @param {Array<string>} texts
 * @returns {Row | null}
 */
function _read(name, texts) {
  const content = tableOf(parseJson(readText(statePath('mailbox', name))))
  const isWhole = texts.every((key) => typeof py.get(content, key, null) === 'string')
  return isWhole && wholeOf(py.get(content, 'version', null)) === FORMATS.mailbox ? content : null
}

/**
 * @param {string} name
 * @param {Request} review
 * @param {number} t
 */
export function fileRequest(name, review, t) {
  const words = { route: review.route, system: review.system, prompt: review.prompt }
  const content = { version: FORMATS.mailbox, t, ...words }
  writeAtomically(statePath('mailbox', name + REQUEST), compact(content))
}

/**
 * @param {string} name
 * @returns {Row | null}
 */
export function readRequest(name) {
  const request = _read(name + REQUEST, ['route', 'system', 'prompt'])
  return request !== null && wholeOf(py.get(request, 't', null)) ? request : null
}

/**
 * Stores only a parsed and masked verdict or else the cause, which it returns.
 * @param {string} name
 * @param {string} reply
 * @param {string} error
 * @param {string} key
 * @param {string} language
 * @returns {string}
 */
export function fileAnswer(name, reply, error, key, language) {
  const parsed = parseVerdict(withoutKey(reply, key))
  let cause = withoutKey(error, key) || (parsed.error && say(language, parsed.error))
  cause = excerpt(cause, QUOTES.verdict)
  const answer = { version: FORMATS.mailbox, reply: cause ? '' : compact(parsed), error: cause }
  writeAtomically(statePath('mailbox', name + ANSWER), compact(answer))
  remove(statePath('mailbox', name + REQUEST))
  return cause
}

/**
 * A file that cannot be used is an answer that says so.
 * @param {string} name
 * @param {string} language
 * @returns {Received | null}
 */
export function readAnswer(name, language) {
  if (!exists(statePath('mailbox', name + ANSWER))) {
    return null
  }
  const answer = _read(name + ANSWER, ['reply', 'error'])
  if (answer === null) {
    return { reply: '', error: say(language, 'review.error-mailbox') }
  }
  return { reply: answer.reply, error: answer.error }
}

/**
 * @param {string} name
 */
export function discard(name) {
  remove(statePath('mailbox', name + REQUEST))
  remove(statePath('mailbox', name + ANSWER))
}
