// Generated from python/ai_look_up/engine/signals/calls.py. Do not edit.
// @ts-nocheck
// A host's tool call in the engine's terms. The adapter fills in what the result says.
import * as py from '../../portable.js'
import { firstKeys, lower, matches, wellFormed } from '../../portable.js'
import { ARGUMENTS, PATTERNS } from '../../spec.js'
import { editsInPatch } from './patches.js'
import { todoGiven, todosGiven } from './todos.js'
import { flatten, tableOf } from './values.js'
/** @import { Call, FileEdit } from '../types/events.js' */
/** @import { Vocabulary } from '../types/spec.js' */

/**
 * @param {Record<string, unknown>} given
 * @param {Record<string, string>} known
 * @param {string} role
 * @returns {string | null}
 */
function _argument(given, known, role) {
  const name = py.get(known, role, '')
  return name && Object.hasOwn(given, name) ? flatten(given[name]) : null
}

/**
 * @param {Record<string, unknown>} given
 * @param {Record<string, string>} known
 * @returns {Array<FileEdit>}
 */
function _edits(given, known) {
  if (py.get(known, 'kind', null) !== 'edit') {
    return []
  }
  const inPatch = editsInPatch(_argument(given, known, 'patch') || '')
  const [old, new_] = [_argument(given, known, 'old'), _argument(given, known, 'new')]
  const path = _argument(given, known, 'path') || ''
  return inPatch.length ? inPatch : [{ path, old, 'new': new_ }]
}

/**
 * What its edits put into files, or None if that is not known.
 * @param {Call} call
 * @returns {string | null}
 */
export function writtenText(call) {
  const texts = call.edits.filter((edit) => edit.new !== null).map((edit) => edit.new || '')
  return texts.length ? texts.join('\n') : null
}

/**
 * A tool that we do not know is taken to poll if it is told how long to wait.
 * @param {Array<string>} keys
 * @returns {boolean}
 */
function _takesAWait(keys) {
  return keys.some((key) => matches(PATTERNS.wait_argument, lower(key)))
}

/**
 * @param {Vocabulary} vocabulary
 * @param {string} tool
 * @param {unknown} arguments_
 * @param {number} t
 * @returns {Call}
 */
export function describeCall(vocabulary, tool, arguments_, t) {
  const given = py.isTable(arguments_) ? tableOf(arguments_) : { input: arguments_ }
  const tools = vocabulary.tools
  const name = Object.hasOwn(tools, tool)
    ? tool
    : `${tool}:${flatten(py.get(given, 'command', null))}`
  const known = py.get(tools, name, {})
  // Where the description is all there is, as in a ticket, it is not cosmetic.
  const cosmetic =
    Object.hasOwn(tools, name) || Object.hasOwn(given, 'prompt') ? vocabulary.cosmetic : []
  let keys = firstKeys(given, ARGUMENTS.values)
  keys = keys.filter((key) => !cosmetic.includes(key) && key !== py.get(known, 'command', null))
  const edits = _edits(given, known)
  return {
    type: 'call',
    t,
    tool: wellFormed(tool),
    kind: py.get(known, 'kind', _takesAWait(keys) ? 'poll' : 'other'),
    delegates: vocabulary.delegating.includes(tool),
    arguments: flatten(Object.fromEntries(keys.map((key) => [key, given[key]]))),
    command: _argument(given, known, 'command') || '',
    path: edits.length ? edits[0].path : _argument(given, known, 'path') || '',
    edits,
    job: _argument(given, known, 'job') || '',
    schedules: _argument(given, known, 'schedules') || '',
    todos: todosGiven(given, known),
    todo: todoGiven(given, known),
    output: '',
    failed: false,
    exit_code: null,
    unchanged: false,
    started: '',
    running: null,
    batch: '',
    scripted: false,
    duration: null,
  }
}
