// Generated from python/ai_look_up/storage/old_journals.py. Do not edit.
// @ts-nocheck
// Up to 0.3.0, the bundle stored no record, but `status` rows in its journals.
import * as py from '../portable.js'
import {
  TIMEOUT,
  adopt,
  analyseCommand,
  listOf,
  newSpin,
  notePrompt,
  numbered,
  say,
  tableOf,
  textOf,
  wholeOf,
} from '../engine/index.js'
import { asNumber, fingerprint, sortedKeys, without } from '../portable.js'
import { newSession } from '../session/agent.js'
import { TRIGGERS } from '../spec.js'
/** @import { Dismissal, Row, Session, State } from '../types/index.js' */
import { compact } from './files.js'
import { completed } from './formats.js'

/**
 * Up to 0.2.0 one was its keys alone. That of a timeout would excuse any command.
 * @param {Array<number>} activity
 * @param {string} evidence
 * @param {string} language
 * @returns {Dismissal | null}
 */
export function oldDismissal(activity, evidence, language) {
  const [keys, scope] = [without(activity, [TIMEOUT]), say(language, 'scope.earlier')]
  return keys.length ? { keys, evidence, scope } : null
}

/**
 * @param {string} trigger
 * @returns {string}
 */
export function knownTrigger(trigger) {
  return Object.hasOwn(TRIGGERS, trigger) ? trigger : 'review'
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function _kindOf(value) {
  if (typeof value === 'boolean' || asNumber(value) === null) {
    return typeof value === 'boolean' ? 'flag' : py.slice(compact(value), 0, 1)
  }
  return 'number'
}

/**
 * A stored value is taken only in the shape that it has today.
 * @param {unknown} target
 * @param {unknown} stored
 */
function _take(target, stored) {
  const [ours, theirs] = [tableOf(target), tableOf(stored)]
  for (const key of sortedKeys(ours)) {
    if (_kindOf(py.get(theirs, key, null)) === _kindOf(ours[key])) {
      py.put(ours, key, py.get(theirs, key, null))
    }
  }
}

/**
 * @param {Array<Row>} rows
 * @param {Array<string>} kinds
 * @returns {number}
 */
function _lastAt(rows, kinds) {
  const places = [...rows.entries()]
    .filter(([at, row]) => kinds.includes(textOf(py.get(row, 'type', null))))
    .map(([at, row]) => at)
  return places.length ? places.at(-1) : -1
}

/**
 * No keys of the latest alarm were kept, but its command is in the row before it.
 * @param {Row} kept
 * @param {Array<Row>} rows
 * @param {string} language
 * @returns {Row}
 */
function _dismissalsBefore_3(kept, rows, language) {
  const at = _lastAt(rows, ['alarm'])
  const call = rows.at(_lastAt(rows.slice(0, at), ['call']))
  const stands = at > _lastAt(rows, ['dismiss', 'recovered'])
  const shape = analyseCommand(
    textOf(py.get(call, 'full', null)) || textOf(py.get(call, 'text', null)),
  ).shape
  const shown = oldDismissal(
    stands ? [fingerprint(shape)] : [],
    textOf(py.get(rows.at(at), 'text', null)),
    language,
  )
  const own = oldDismissal(
    listOf(py.get(kept, 'dismissed', null)).map((it) => wholeOf(it)),
    '',
    language,
  )
  return { own: own ? [own] : [], shown: shown ? [shown] : [] }
}

/**
 * The journal does not tell which calls belong to it, so it only waits for its end.
 * @param {State} state
 * @param {Row} status
 */
function _reopenSpin(state, status) {
  const [shown, reminders] = [state.dismissals.shown, state.history.latest]
  const trigger = knownTrigger(reminders.length ? reminders.at(-1).trigger : '')
  const spin = newSpin(state.totals.spins, trigger, state.totals.calls, state.times.now)
  _take(spin, status)
  const meant =
    numbered(shown, wholeOf(py.get(status, 'dismissible', null))) ||
    (shown.length ? shown.at(-1) : null)
  spin.calls = wholeOf(py.get(status, 'evidence_calls', null))
  spin.alarms = spin.level
  spin.cover = meant ? meant.keys : []
  state.stretch.spins.open = [spin]
  state.stretch.spins.current = spin.id
  state.stretch.brake = textOf(py.get(status, 'brake', null))
}

/**
 * Of a journal with no such row, only the totals are known.
 * @param {Array<Row>} rows
 * @returns {Session}
 */
export function sessionInJournal(rows) {
  let row
  const at = Math.max(0, _lastAt(rows, ['status']))
  const [header, status, times] = [
    rows[0],
    rows.at(at),
    rows.filter((it) => Object.hasOwn(it, 't')).map((it) => wholeOf(py.get(it, 't', null))),
  ]
  const kept = tableOf(py.get(status, 'kept', null))
  const session = newSession(
    '',
    '',
    textOf(py.get(header, 'project', null)),
    times.length ? times[0] : 0,
  )
  const state = session.state
  _take(session, header)
  _take(session, {
    recounted: py.get(status, 'recounted', null),
    problems: py.get(status, 'problems', null),
  })
  // A host that was killed leaves calls after its last status.
  for (row of rows.slice(at)) {
    _take(state.totals, row)
  }
  for (row of rows) {
    _take(state.ledger, row)
  }
  _take(state.totals, kept)
  _take(state.times, {
    began: py.get(kept, 'began', null),
    now: times.length ? times.at(-1) : 0,
    resting: true,
  })
  _take(state.history, {
    count: py.get(status, 'reminded', null),
    latest: py.get(status, 'reminders', null),
  })
  _take(state.reviews, {
    ...tableOf(py.get(kept, 'reviews', null)),
    verdicts: py.get(status, 'verdicts', null),
  })
  _take(state.turn, py.get(kept, 'turn', null))
  notePrompt(state.goal, textOf(py.get(status, 'goal', null)))
  _take(state.goal, py.get(kept, 'goal', null))
  _take(
    state.dismissals,
    Object.hasOwn(kept, 'shown') ? kept : _dismissalsBefore_3(kept, rows, state.goal.language),
  )
  adopt(state, state.dismissals.own, [])
  const children = listOf(py.get(status, 'children', null))
    .map((each) => tableOf(each))
    .map((it) => ({
      name: py.get(it, 'name', null),
      told: true,
      alert: {
        event: py.get(it, 'event', null),
        what: py.get(it, 'evidence', null),
        subagent: py.get(it, 'name', null),
      },
    }))
  state.children = children
  if (wholeOf(py.get(status, 'level', null))) {
    _reopenSpin(state, status)
  }
  return completed(session)
}
