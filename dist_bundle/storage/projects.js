// Generated from python/ai_look_up/storage/projects.py. Do not edit.
// @ts-nocheck
// What is kept for a project in the user's state folder, where its repository cannot reach.
import * as py from '../portable.js'
import { listOf, tableOf, wholeOf, withoutNumber } from '../engine/index.js'
import { asNumber, fingerprint, parseJson, sortedKeys, wellFormed } from '../portable.js'
import { ATTEMPTS, FORMATS } from '../spec.js'
/** @import { Attempt, Choices, Dismissal, Lasting } from '../types/index.js' */
import {
  appendBounded,
  compact,
  editShared,
  exists,
  now,
  readText,
  realPath,
  remove,
  statePath,
  timeModified,
  writeAtomically,
} from './files.js'

/**
 * @typedef {object} _Choosing
 * @property {string} file
 * @property {Choices} choices
 */

/**
 * @typedef {object} _Keeping
 * @property {string} root
 * @property {number} number
 * @property {Dismissal | null} dismissal
 */

/**
 * @returns {string}
 */
export function choicesPath() {
  return statePath('choices.json')
}

/**
 * Nothing if it is damaged: each project's values then count as the project's again.
 * @returns {Record<string, unknown>}
 */
function _storedChoices() {
  const content = tableOf(parseJson(readText(choicesPath())))
  return tableOf(
    wholeOf(py.get(content, 'version', null)) === FORMATS.choices
      ? py.get(content, 'files', null)
      : null,
  )
}

/**
 * Of each settings file, without the values if something else has changed it since.
 * @param {Array<string>} files
 * @returns {Array<Choices>}
 */
export function readChoices(files) {
  const stored = _storedChoices()
  const found = []
  for (const file of files) {
    const entry = tableOf(sortedKeys(stored).length ? py.get(stored, realPath(file), null) : null)
    const content = sortedKeys(entry).length ? fingerprint(readText(file)) : 0
    // An entry of 0.3.0 has the file's time in place of its content.
    const storedAs = wholeOf(py.get(entry, 'content', py.get(entry, 'modified', null)))
    const isUnchanged = storedAs && [content, timeModified(file)].includes(storedAs)
    const values = tableOf(isUnchanged ? py.get(entry, 'values', null) : null)
    const chosen = Object.fromEntries(sortedKeys(values).map((key) => [key, wholeOf(values[key])]))
    found.push({ values: chosen, content, released: wholeOf(py.get(entry, 'released', null)) })
  }
  return found
}

/**
 * @param {_Choosing} change
 */
function _writeChoices(change) {
  const files = { ..._storedChoices(), [realPath(change.file)]: change.choices }
  writeAtomically(choicesPath(), compact({ version: FORMATS.choices, files }))
}

/**
 * @param {string} file
 * @param {Choices} choices
 */
export function writeChoices(file, choices) {
  editShared(choicesPath(), _writeChoices, { file, choices })
}

/**
 * @param {string} root
 * @returns {string}
 */
function _projectName(root) {
  return `${fingerprint(wellFormed(realPath(root)))}`
}

/**
 * @param {string} root
 * @returns {string}
 */
export function dismissalsPath(root) {
  return statePath('dismissals', `d-${_projectName(root)}.json`)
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
 * @param {string} root
 * @returns {Lasting}
 */
export function readDismissals(root) {
  const path = root ? dismissalsPath(root) : ''
  if (!exists(path)) {
    return { dismissals: [], damaged: '' }
  }
  const given = tableOf(parseJson(readText(path)))
  const entries = listOf(py.get(given, 'dismissals', null))
  const isWhole = listOf(entries).every((each) => _isADismissal(tableOf(each)))
  if (isWhole && wholeOf(py.get(given, 'version', null)) === FORMATS.dismissals) {
    return { dismissals: entries, damaged: '' }
  }
  return { dismissals: [], damaged: path }
}

/**
 * @param {_Keeping} change
 */
function _writeDismissals(change) {
  const [root, added] = [change.root, change.dismissal]
  let kept = withoutNumber(readDismissals(root).dismissals, change.number)
  kept.push(...(added ? [added] : []))
  const content = { version: FORMATS.dismissals, project: realPath(root), dismissals: kept }
  if (kept.length) {
    writeAtomically(dismissalsPath(root), compact(content))
  } else {
    remove(dismissalsPath(root))
  }
}

/**
 * Replaces the project's dismissal of that number, or with None takes it away.
 * @param {string} root
 * @param {number} number
 * @param {Dismissal | null} dismissal
 */
export function keepDismissal(root, number, dismissal) {
  const change = { root, number, dismissal }
  editShared(dismissalsPath(root), _writeDismissals, change)
}

/**
 * @param {string} root
 * @returns {string}
 */
export function attemptsPath(root) {
  return statePath('attempts', `a-${_projectName(root)}.jsonl`)
}

/**
 * Nothing if the last of them is too old to matter.
 * @param {string} path
 * @returns {string}
 */
export function readAttempts(path) {
  const isRecent = now() - timeModified(path) <= ATTEMPTS.soon_ms
  return isRecent ? readText(`${path}.old`) + readText(path) : ''
}

/**
 * Sessions only ever append whole lines, so they need no lock.
 * @param {string} path
 * @param {Attempt} attempt
 */
export function addAttempt(path, attempt) {
  appendBounded(path, compact(attempt) + '\n', '', ATTEMPTS.file_bytes)
}
