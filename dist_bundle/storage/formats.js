// Generated from python/ai_look_up/storage/formats.py. Do not edit.
// @ts-nocheck
// The names and contents of stored files that Python and the bundle share. It is translated.
import * as py from '../portable.js'
import { withoutNumber } from '../engine/policy/dismissible.js'
import { listOf, tableOf, textOf } from '../engine/signals/values.js'
import { say } from '../engine/wording/text.js'
import { asNumber, fingerprint, parseJson, replace, wellFormed } from '../portable.js'
import { FORMATS, STORAGE } from '../spec.js'
/** @import { Dismissal, Lasting } from '../engine/types/dismissals.js' */
/** @import { Request } from '../engine/types/effects.js' */
/** @import { Received } from '../session/types.js' */

export const REQUEST = '.request.json'

export const ANSWER = '.answer.json'

/**
 * Ids come from outside, so only plain ones name a file as they are.
 * @param {string} identifier
 * @returns {string}
 */
export function safeName(identifier) {
  const plain = replace(STORAGE.odd_letter, py.slice(identifier, 0, STORAGE.file_name_chars), '_')
  return plain === identifier ? plain : `${plain}-${fingerprint(wellFormed(identifier))}`
}

/**
 * @param {string} session
 * @param {string} name
 * @returns {string}
 */
export function flagName(session, name) {
  return `s-${safeName(session)}.${name}.flag`
}

/**
 * For a real path. It names the project's files in the state folder.
 * @param {string} folder
 * @returns {string}
 */
export function projectName(folder) {
  return `${fingerprint(wellFormed(folder))}`
}

/**
 * @param {Record<string, unknown>} entry
 * @returns {boolean}
 */
function _isADismissal(entry) {
  const keys = listOf(py.get(entry, 'keys', null))
  const hasTexts =
    typeof py.get(entry, 'evidence', null) === 'string' &&
    typeof py.get(entry, 'scope', null) === 'string'
  return hasTexts && Boolean(keys.length) && keys.every((each) => asNumber(each) !== null)
}

/**
 * @param {string} content
 * @param {string} file
 * @returns {Lasting}
 */
export function parseDismissals(content, file) {
  const given = tableOf(parseJson(py.stripStart(content, '﻿')))
  const entries = listOf(py.get(given, 'dismissals', null))
  const isWhole = listOf(entries).every((each) => _isADismissal(tableOf(each)))
  const isUsable = isWhole && asNumber(py.get(given, 'version', null)) === FORMATS.dismissals
  return isUsable ? { dismissals: entries, damaged: '' } : { dismissals: [], damaged: file }
}

/**
 * With the dismissal in place of the one of that number.
 * @param {string} folder
 * @param {Lasting} before
 * @param {number} number
 * @param {Dismissal | null} dismissal
 * @returns {Record<string, unknown>}
 */
export function dismissalsContent(folder, before, number, dismissal) {
  const kept = [...withoutNumber(before.dismissals, number), ...(dismissal ? [dismissal] : [])]
  return { version: FORMATS.dismissals, project: folder, dismissals: kept }
}

/**
 * In the mailbox, this is followed by REQUEST or ANSWER.
 * @param {string} agentKey
 * @param {string} reviewId
 * @returns {string}
 */
export function requestName(agentKey, reviewId) {
  return `r-${agentKey}.${reviewId}`
}

/**
 * @param {Request} review
 * @param {number} t
 * @returns {Record<string, unknown>}
 */
export function requestContent(review, t) {
  return {
    version: FORMATS.mailbox,
    t,
    route: review.route,
    system: review.system,
    prompt: review.prompt,
  }
}

/**
 * A file that is damaged, or of another version, is an answer that says so.
 * @param {string} content
 * @param {string} language
 * @returns {Received}
 */
export function parseAnswer(content, language) {
  const given = tableOf(parseJson(content))
  const [reply, error] = [py.get(given, 'reply', null), py.get(given, 'error', null)]
  const isWhole = typeof reply === 'string' && typeof error === 'string'
  if (!isWhole || asNumber(py.get(given, 'version', null)) !== FORMATS.mailbox) {
    return { reply: '', error: say(language, 'review.error-mailbox') }
  }
  return { reply: textOf(reply), error: textOf(error) }
}
