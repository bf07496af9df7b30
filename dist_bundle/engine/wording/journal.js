// Generated from python/ai_look_up/engine/wording/journal.py. Do not edit.
// @ts-nocheck
// What happened, as the rows of the activity journal. All text in them is masked.
import * as py from '../../portable.js'
import { clip, fingerprint } from '../../portable.js'
import { JOURNAL, QUOTES, TURNS } from '../../spec.js'
/** @import { Call, Effect, Event, Goal, Row, Settings, State } from '../../types/index.js' */
import { goalText } from '../signals/goal.js'
import { beganAStretch, isAlarm } from '../signals/ledger.js'
import { isFinal } from '../signals/spins.js'
import { excerpt, shortCommand } from '../text/index.js'
import { scorePercent } from '../triggers/no-progress.js'
import { figures } from './status.js'

/**
 * @param {Call} call
 * @returns {string}
 */
export function callInFull(call) {
  const other = `${call.tool} ${call.path || call.arguments}`
  return excerpt(call.kind === 'shell' ? call.command : other, JOURNAL.command_chars)
}

/**
 * The words of a call's row. One that is cut gets a fingerprint, and perhaps its full text.
 * @param {Call} call
 * @param {boolean} isWantedWhole
 * @returns {Row}
 */
export function callTexts(call, isWantedWhole) {
  const full = callInFull(call)
  const text = shortCommand(full, QUOTES.call)
  if (text === full) {
    return { text }
  }
  return { text, print: fingerprint(full), full: isWantedWhole ? full : '' }
}

/**
 * Each part is cut by itself, so that a long task does not hide the latest instruction.
 * @param {Goal} goal
 * @returns {string}
 */
function _task(goal) {
  const earlier = goal.earlier.map((each) => clip(each, QUOTES.call))
  return goalText({ ...goal, earlier, latest: clip(goal.latest, QUOTES.goal) })
}

/**
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 * @returns {Array<Row>}
 */
function _eventRows(state, event, settings) {
  let mark, ms, until
  if (event.type === 'call') {
    ;[mark, ms] = [state.totals.last_mark, state.ledger.latest.ms]
    const score = scorePercent(state, settings)
    return [{ type: 'call', mark, text: '', ms, score }]
  }
  if (beganAStretch(state, event)) {
    return [{ type: 'prompt', text: _task(state.goal) }]
  }
  if (event.type === 'prompt') {
    return [{ type: 'turn', text: _task(state.goal) }]
  }
  if (event.type === 'resume') {
    return [{ type: 'resume', text: py.get(event, 'what', '') }]
  }
  if (event.type === 'stop' || event.type === 'cancel') {
    const cause = event.type === 'stop' ? py.get(event, 'cause', '') : 'cancel'
    ;[ms, until] = [state.ledger.latest.ms, state.turn.until]
    return [{ type: 'stop', text: '', cause, ms, until }]
  }
  const turn = state.turn
  const isAStart = event.type === 'busy' && !turn.what
  const fallsSilent = event.type === 'quiet' && turn.state === 'silent' && !turn.cause
  const movesTurn = isAStart || fallsSilent || ['asking', 'answered', 'undo'].includes(event.type)
  return movesTurn ? [{ type: 'turn', text: '' }] : []
}

/**
 * Adds to a step's row what was booked to its spin. A step with no row gets one for that.
 * @param {State} state
 * @param {Event} event
 * @param {Array<Row>} rows
 * @returns {Array<Row>}
 */
function _withClaim(state, event, rows) {
  const claim = state.ledger.latest.claim
  if (!claim) {
    return rows
  }
  const said = event.type === 'say' ? excerpt(event.text, QUOTES.call) : ''
  const row = rows.length ? rows[0] : { type: 'spin', text: said }
  return [{ ...row, claim }]
}

/**
 * @param {State} state
 * @param {Effect} effect
 * @returns {Array<Row>}
 */
function _effectRows(state, effect) {
  if (effect.type === 'reminder') {
    return [
      {
        type: effect.level,
        trigger: effect.trigger,
        text: effect.evidence,
        reminder: effect.text,
        spin: effect.spin,
      },
    ]
  }
  if (effect.type === 'recovered') {
    return [{ type: 'recovered', text: '', spin: effect.spin }]
  }
  if (effect.type === 'dismissed') {
    const left = state.stretch.spins.open.map((each) => each.id)
    return effect.found ? [{ type: 'dismiss', text: effect.text, open: left }] : []
  }
  if (effect.type === 'review') {
    return [{ type: 'review', text: '' }]
  }
  if (effect.type === 'verdict') {
    return [{ type: 'verdict', text: effect.text, review_tokens: state.reviews.tokens }]
  }
  if (TURNS.stops.includes(effect.type)) {
    // the event's own row tells of it
    return []
  }
  if (effect.audience === 'person' || effect.type === 'clock') {
    return [{ type: effect.type, text: effect.text }]
  }
  return []
}

/**
 * Adds the session's totals to a row, so that they are known when earlier rows are gone.
 * @param {Row} row
 * @param {State} state
 * @param {number} t
 * @param {Settings} settings
 * @returns {Row}
 */
export function stamped(row, state, t, settings) {
  const ledger = state.ledger
  return {
    ...row,
    t,
    ...figures(state, settings),
    final: isFinal(state, settings),
    alarms: ledger.alarms,
    spin_calls: ledger.spin_calls,
    spin_ms: ledger.spin_ms,
  }
}

/**
 * Returns the rows for the event that the engine has just judged.
 * @param {State} state
 * @param {Event} event
 * @param {Array<Effect>} effects
 * @param {Settings} settings
 * @returns {Array<Row>}
 */
export function journalRows(state, event, effects, settings) {
  if (event.type === 'child') {
    // the subagent's own journal tells of it
    return []
  }
  let rows = _withClaim(state, event, _eventRows(state, event, settings))
  if (event.type === 'call') {
    py.put(rows, 0, {
      ...rows[0],
      ...callTexts(
        event,
        effects.some((effect) => isAlarm(effect)),
      ),
    })
  }
  for (const effect of effects) {
    rows.push(..._effectRows(state, effect))
  }
  return rows.map((row) => stamped(row, state, event.t, settings))
}
