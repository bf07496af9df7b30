// Generated from python/ai_look_up/storage/formats.py. Do not edit.
// @ts-nocheck
// An agent's own files: its record, which holds its session, and its journal.
import * as py from '../portable.js'
import { blank, listOf, tableOf, textOf, wholeOf } from '../engine/index.js'
import { fingerprint, parseJson, replace, sortedKeys, wellFormed } from '../portable.js'
import { newSession } from '../session/agent.js'
import { FORMATS, OPTIONAL_RECORDS, STORAGE } from '../spec.js'
/** @import { Row, Session } from '../types/index.js' */
import { appendBounded, compact, readText, statePath, writeAtomically } from './files.js'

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
 * @param {string} subagent
 * @returns {string}
 */
export function agentKey(session, subagent = '') {
  return safeName(session) + (subagent ? `.${safeName(subagent)}` : '')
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
 * @param {string} key
 * @returns {string}
 */
export function recordPath(key) {
  // The prefix keeps clear of names that Windows reserves, such as `nul`.
  return statePath('sessions', `s-${key}.json`)
}

/**
 * Line 1 holds the format and a checksum of line 2.
 * @param {string} path
 * @param {Session} session
 */
export function writeRecord(path, session) {
  const body = compact(session)
  const header = compact({ version: FORMATS.state, checksum: fingerprint(body) })
  writeAtomically(path, `${header}\n${body}`)
}

/**
 * Returns its format and its content, which is None if the checksum does not fit.
 * @param {string} text
 * @returns {[number, unknown]}
 */
export function parseRecord(text) {
  const [head, _break, body] = py.partition(text, '\n')
  const header = tableOf(parseJson(head))
  const isWhole = wholeOf(py.get(header, 'checksum', null)) === fingerprint(body)
  return [wholeOf(py.get(header, 'version', null)), isWhole ? parseJson(body) : null]
}

/**
 * Returns whether any field was missing, at any depth.
 * @param {Record<string, unknown>} stored
 * @param {Record<string, unknown>} model
 * @returns {boolean}
 */
function _fill(stored, model) {
  let wasMissing = false
  for (const key of sortedKeys(model)) {
    if (!Object.hasOwn(stored, key)) {
      py.put(stored, key, parseJson(compact(model[key])))
      wasMissing = true
    } else if (py.isTable(model[key])) {
      wasMissing = _fill(tableOf(stored[key]), tableOf(model[key])) || wasMissing
    }
  }
  return wasMissing
}

/**
 * @param {Array<unknown>} tables
 * @param {string} path
 * @returns {Array<unknown>}
 */
function _foundAt(tables, path) {
  for (const key of path.split('.')) {
    let inner = []
    for (const table of tables) {
      const value = py.get(tableOf(table), key, null)
      inner.push(...(py.isTable(value) ? [value] : listOf(value)))
    }
    tables = inner
  }
  return tables
}

/**
 * Gives each field that has been added since a record was stored its blank value.
 * @param {any} stored
 * @returns {Session}
 */
export function completed(stored) {
  const fresh = newSession('', '', '', 0)
  _fill(stored, fresh)
  for (const path of sortedKeys(OPTIONAL_RECORDS)) {
    for (const item of _foundAt([stored], path)) {
      // One release has stored them all, so the first shows whether any lacks a field.
      if (!_fill(tableOf(item), blank(OPTIONAL_RECORDS[path]))) {
        break
      }
    }
  }
  const session = stored
  return session
}

/**
 * @param {string} key
 * @returns {string}
 */
export function journalPath(key) {
  return statePath('journal', `j-${key}.jsonl`)
}

/**
 * The header opens each new file.
 * @param {string} path
 * @param {Row} header
 * @param {Array<Row>} rows
 */
export function appendRows(path, header, rows) {
  const lines = rows.map((row) => compact(row) + '\n').join('')
  appendBounded(path, lines, compact(header) + '\n')
}

/**
 * The whole JSON objects of a bounded log, oldest first. A killed writer may leave half one.
 * @param {string} path
 * @returns {Array<Row>}
 */
export function readLines(path) {
  const lines = [...readText(`${path}.old`).split('\n'), ...readText(path).split('\n')]
  const values = lines.filter((line) => line).map((line) => parseJson(line))
  return values.filter((each) => py.isTable(each)).map((each) => tableOf(each))
}

/**
 * None of a journal in another format: a guess could mislead.
 * @param {string} path
 * @returns {Array<Row>}
 */
export function readJournal(path) {
  const rows = readLines(path)
  const versions = rows
    .filter((it) => textOf(py.get(it, 'type', null)) === 'session')
    .map((it) => wholeOf(py.get(it, 'version', null)))
  return versions.length && versions.every((each) => each === FORMATS.journal) ? rows : []
}
