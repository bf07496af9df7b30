// Generated from python/ai_look_up/engine/signals/todos.py. Do not edit.
// @ts-nocheck
// The agent's to-do list, which names the task at hand.
import * as py from '../../portable.js'
import { asText, find, keepLast, lower } from '../../portable.js'
import { MEMORY, PATTERNS, QUOTES, WORDS } from '../../spec.js'
import { excerpt } from '../wording/text.js'
import { tableOf, textOf } from './values.js'
/** @import { Call } from '../types/events.js' */
/** @import { State, Todo } from '../types/state.js' */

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
