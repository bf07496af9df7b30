// Generated from python/ai_look_up/engine/signals/calls.py. Do not edit.
// @ts-nocheck
// A host's tool call in the engine's terms: its edits, and its changes to the to-do list.
import * as py from '../../portable.js'
import {
  asText,
  find,
  findAtStart,
  firstKeys,
  keepLast,
  lower,
  matches,
  trim,
  wellFormed,
} from '../../portable.js'
import { ARGUMENTS, MEMORY, PATTERNS, QUOTES, WORDS } from '../../spec.js'
/** @import { Call, FileEdit, State, Todo, Vocabulary } from '../../types/index.js' */
import { excerpt, flatten, tableOf, textOf } from '../text/index.js'

/**
 * @param {Array<string>} lines
 * @param {Array<string>} signs
 * @returns {string}
 */
function _side(lines, signs) {
  return lines
    .filter((line) => signs.includes(py.slice(line, 0, 1)))
    .map((line) => py.slice(line, 1))
    .join('\n')
}

/**
 * @param {string} section
 * @returns {Array<FileEdit>}
 */
function _editOf(section) {
  const [heading, _break, body] = py.partition(section, '\n')
  const found = findAtStart(PATTERNS.patch_heading, heading)
  if (!found.length) {
    return []
  }
  const [action, path, lines] = [found[1], trim(found[2]), body.split('\n')]
  const old = action === 'Update' ? _side(lines, [' ', '-']) : null
  const new_ = action === 'Delete' ? null : _side(lines, [' ', '+'])
  return [{ path, old, 'new': new_ }]
}

/**
 * Returns one edit for each file. A renamed file is known by its old name.
 * @param {string} patch
 * @returns {Array<FileEdit>}
 */
export function editsInPatch(patch) {
  const text = '\n' + py.replaceText(py.replaceText(patch, '\r\n', '\n'), '\n*** Move to:', '\n@@')
  let edits = []
  for (const section of text.split('\n*** ').slice(0, ARGUMENTS.patched_files)) {
    edits.push(..._editOf(section))
  }
  return edits
}

/**
 * @param {Record<string, unknown>} given
 * @param {string} name
 * @param {string} text
 * @returns {Todo}
 */
function _item(given, name, text) {
  const status = lower(py.slice(textOf(py.get(given, 'status', null)), 0, QUOTES.name))
  return { id: py.slice(name, 0, QUOTES.name), text, status }
}

/**
 * @param {Record<string, unknown>} given
 * @param {Record<string, string>} known
 * @returns {Array<Todo> | null}
 */
export function todosGiven(given, known) {
  const items = py.get(known, 'todos', null) ? py.get(given, known.todos, null) : null
  if (!Array.isArray(items)) {
    return null
  }
  const tables = items.slice(0, MEMORY.todos).map((each) => tableOf(each))
  return tables.map((it) =>
    _item(it, '', textOf(py.get(it, 'content', null)) || textOf(py.get(it, 'step', null))),
  )
}

/**
 * @param {Record<string, unknown>} given
 * @param {Record<string, string>} known
 * @returns {Todo | null}
 */
export function todoGiven(given, known) {
  if (!py.get(known, 'todo_id', null)) {
    return null
  }
  return _item(
    given,
    asText(py.get(given, known.todo_id, null)),
    textOf(py.get(given, known.todo_text, null)),
  )
}

/**
 * @param {Todo} item
 * @returns {Todo}
 */
function _stored(item) {
  const status = WORDS.todo_states.includes(item.status) ? item.status : 'pending'
  return { id: item.id, text: excerpt(item.text, QUOTES.todo), status }
}

/**
 * @param {Array<Todo>} todos
 * @param {Todo} change
 * @param {string} output
 */
function _changeOne(todos, change, output) {
  for (const item of todos.filter((each) => change.id && each.id === change.id)) {
    const changed = _stored(change)
    item.text = changed.text || item.text
    item.status = change.status ? changed.status : item.status
  }
  if (!change.id) {
    // The host numbers a new item, and says so in its result.
    const number = find(PATTERNS.todo_number, py.slice(output, 0, QUOTES.command))
    todos.push(_stored({ ...change, id: number.length ? number[1] : '' }))
    keepLast(todos, MEMORY.todos)
  }
}

/**
 * @param {Array<Todo>} todos
 * @returns {number}
 */
function _completed(todos) {
  return py.sum(todos.map((each) => each.status === 'completed'))
}

/**
 * Follows the list, and returns whether the call ticked an item off.
 * @param {State} state
 * @param {Call} call
 * @returns {boolean}
 */
export function noteTodos(state, call) {
  const [before, whole, one] = [_completed(state.todos), call.todos, call.todo]
  if (whole !== null && !call.failed) {
    state.todos = whole.map((each) => _stored(each))
    state.todos_for = state.goal.latest
  } else if (one && !call.failed) {
    state.todos_for = state.goal.latest
    _changeOne(state.todos, one, call.output)
  }
  return _completed(state.todos) > before
}

/**
 * Returns the items that are left, with the one at hand first.
 *
 * After a new instruction there are none, until the agent shows that it still keeps the list.
 * @param {State} state
 * @returns {Array<Todo>}
 */
export function openTodos(state) {
  const todos = state.todos_for === state.goal.latest ? state.todos : []
  const begun = todos.filter((each) => each.status === 'in_progress' && each.text)
  return [...begun, ...todos.filter((each) => each.status === 'pending' && each.text)]
}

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
