// Generated from python/ai_look_up/engine/policy/turn.py. Do not edit.
// @ts-nocheck
// Where the turn stands, and whether the person is to hear that it has stopped.
import * as py from '../../portable.js'
import { fingerprint, replace } from '../../portable.js'
import { QUOTES, TURNS } from '../../spec.js'
/** @import { Effect, Event, Settings, Signal, State, Turn, TurnState } from '../../types/index.js' */
import { brakeReason, isFinalAtOnce } from '../signals/spins.js'
import { bothEnds, excerpt } from '../text/index.js'
import { stopNotice } from '../wording/notices.js'
import { blockingSpin, endingOf, whyEnding } from './ending.js'

/**
 * @param {Turn} turn
 * @returns {boolean}
 */
export function isOpen(turn) {
  const hasEnded = ['exit', 'question'].includes(turn.cause)
  return ['working', 'waiting', 'silent'].includes(turn.state) && !hasEnded
}

/**
 * True if the subagent has shown no life since its parent was known to have none running.
 * @param {Turn} subagent
 * @param {Turn} parent
 * @returns {boolean}
 */
export function hasGone(subagent, parent) {
  return subagent.since <= parent.alone_at
}

/**
 * There is no more to tell of it.
 * @param {Turn} turn
 */
export function dropTurn(turn) {
  turn.state = 'idle'
  turn.due = false
  turn.until = 0
}

/**
 * The host has gone. The person has been told of that by other means, or cannot be.
 * @param {Turn} turn
 */
export function cutOff(turn) {
  if (isOpen(turn)) {
    turn.state = 'silent'
    turn.cause = 'exit'
  }
  turn.due = false
}

/**
 * The person has dismissed the spin that the turn ended on. A failed check still stands.
 * @param {Turn} turn
 */
export function unblock(turn) {
  if (['blocked', 'unverified'].includes(turn.state) && !turn.patient) {
    turn.patient = turn.state === 'unverified'
    turn.state = turn.patient ? 'unverified' : 'finished'
    turn.what = ''
    turn.due = false
  }
}

/**
 * @param {Turn} turn
 * @param {number} t
 */
export function noteLife(turn, t) {
  turn.since = t
  turn.moves = turn.moves + 1
}

/**
 * @param {Turn} turn
 * @param {TurnState} state
 * @param {string} what
 * @param {number} t
 */
function _enter(turn, state, what, t) {
  turn.state = state
  turn.what = what && excerpt(what, QUOTES.failure)
  turn.cause = ''
  turn.because = ''
  turn.due = state !== 'idle'
  turn.patient = false
  turn.awaits = false
  turn.until = 0
  turn.braked = turn.braked && state !== 'working'
  noteLife(turn, t)
}

/**
 * A brake, or resumes that ran out, have had a notice of their own.
 * @param {State} state
 * @param {Signal} stop
 * @param {Settings} settings
 * @returns {TurnState}
 */
function _outcome(state, stop, settings) {
  const cause = py.get(stop, 'cause', '')
  if (stop.type === 'cancel' || state.turn.braked) {
    return 'idle'
  }
  if (py.get(stop, 'until', 0)) {
    return 'working'
  }
  if (!['', 'other', 'relay'].includes(cause)) {
    return cause === 'exit' ? 'silent' : 'error'
  }
  if (py.get(stop, 'delegated', false)) {
    return 'working'
  }
  if (cause || state.totals.out_of_resumes) {
    return 'idle'
  }
  return endingOf(state, stop, settings)
}

/**
 * @param {State} state
 * @param {Signal} stop
 * @param {Settings} settings
 */
function _end(state, stop, settings) {
  const [turn, outcome] = [state.turn, _outcome(state, stop, settings)]
  const isUnended = outcome === 'idle' && !turn.braked
  if (py.get(stop, 'cause', '') === 'relay' && (isUnended || turn.state === 'silent')) {
    // Only a command's answer has ended, so the turn before it never did. The person is here.
    turn.state = 'silent'
    turn.due = false
    return
  }
  // A host that exits after a silence has been told of brings no news.
  const isNews = !(outcome === 'silent' && turn.state === 'silent')
  _enter(turn, outcome, outcome === 'silent' ? turn.what : py.get(stop, 'what', ''), stop.t)
  turn.cause = py.get(stop, 'cause', '')
  turn.awaits = py.get(stop, 'awaits', false)
  turn.until = outcome === 'working' ? py.get(stop, 'until', 0) : 0
  turn.alone_at = py.get(stop, 'delegated', false) ? turn.alone_at : stop.t
  turn.due = turn.due && isNews
  const spin = blockingSpin(state)
  if (spin && ['blocked', 'unverified'].includes(outcome)) {
    turn.what = spin.evidence
    turn.because = whyEnding(state, stop, settings)
    // The notice of a reply that looped has only just been sent.
    turn.due = !isFinalAtOnce(spin.trigger)
  } else if (['unverified', 'blocked', 'stalled', 'waiting'].includes(outcome)) {
    turn.patient = true
    turn.because = whyEnding(state, stop, settings)
    turn.what = outcome === 'blocked' ? state.stretch.work.error : ''
    turn.cause = outcome === 'waiting' ? 'question' : ''
  }
}

/**
 * Call it once the event has been judged, since how a turn ends depends on its spins.
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 */
export function followTurn(state, event, settings) {
  const [turn, t, isBraked] = [state.turn, event.t, Boolean(brakeReason(state, settings))]
  turn.braked = turn.braked || isBraked
  if (event.type === 'say') {
    _enter(turn, 'working', '', t)
    turn.words = bothEnds(event.text, QUOTES.words)
  } else if (event.type === 'prompt' && event.text) {
    _enter(turn, 'working', '', t)
    turn.words = ''
  } else if (event.type === 'busy' || event.type === 'asking') {
    _enter(turn, event.type === 'busy' ? 'working' : 'waiting', py.get(event, 'what', ''), t)
  } else if (event.type === 'answered' && isOpen(turn)) {
    _enter(turn, 'working', turn.what, t)
  } else if (
    ['call', 'resume'].includes(event.type) ||
    (event.type === 'compaction' && isOpen(turn))
  ) {
    _enter(turn, 'working', '', t)
  } else if ((event.type === 'stop' || event.type === 'cancel') && isOpen(turn)) {
    _end(state, event, settings)
  } else if (event.type === 'exhausted') {
    dropTurn(turn)
  }
  turn.braked = turn.braked || isBraked
  turn.by_budget = isBraked ? Boolean(state.budget.stop) : turn.by_budget
}

/**
 * Identifies a stop, so that a goal or a timer that runs into it again is not news again.
 * @param {State} state
 * @returns {number}
 */
function _news(state) {
  const [turn, stretch] = [state.turn, state.times.human_at]
  if (turn.patient) {
    return fingerprint(`${turn.state} ${stretch} ${replace(TURNS.particulars, turn.what, '')}`)
  }
  if (['blocked', 'unverified'].includes(turn.state)) {
    return fingerprint(`${turn.state} ${stretch} ${state.totals.spins}`)
  }
  if (['waiting', 'silent'].includes(turn.state)) {
    return fingerprint(`quiet ${turn.moves}`)
  }
  const cause = turn.cause ? replace(TURNS.particulars, turn.what, '') : turn.words
  return fingerprint(`${turn.state} ${stretch} ${state.totals.calls} ${cause}`)
}

/**
 * @param {State} state
 * @param {number} t
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onQuiet(state, t, settings) {
  const turn = state.turn
  if (!turn.due || turn.state === 'idle') {
    return []
  }
  const stopped = turn.state === 'working' ? 'silent' : turn.state
  turn.state = stopped
  turn.due = false
  if (_news(state) === turn.told || brakeReason(state, settings)) {
    return []
  }
  turn.told = _news(state)
  return [stopNotice(state, stopped, t, settings.language)]
}
