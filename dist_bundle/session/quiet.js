// Generated from python/ai_look_up/session/quiet.py. Do not edit.
// @ts-nocheck
// Decides when a turn has been quiet for long enough that the person should hear of it.
//
// The adapter supplies ticks. A family is the agent that a person began, followed by its subagents.
import * as py from '../portable.js'
import { hasGone, isOpen, isUsedUp, stopNotice } from '../engine/index.js'
import { TURNS } from '../spec.js'
/** @import { Agent, Notification, QuietTimes, Turn } from '../types/index.js' */
import { brakeOf } from './agent.js'
import { feed } from './feeding.js'
import { notificationOf, sendsNotice } from './telling.js'

/**
 * @param {Agent} agent
 * @returns {Turn}
 */
export function turnOf(agent) {
  return agent.session.state.turn
}

/**
 * Leaves out the subagents that have gone without a word, as on an interruption.
 * @param {Array<Agent>} family
 * @returns {Array<Agent>}
 */
function _present(family) {
  const head = family[0]
  return [head, ...family.slice(1).filter((it) => !hasGone(turnOf(it), turnOf(head)))]
}

/**
 * Those whose quiet counts. While a parent's turn is open, a subagent's silence is its own.
 * @param {Array<Agent>} family
 * @returns {Array<Agent>}
 */
export function timed(family) {
  const isCovered = isOpen(turnOf(family[0]))
  return _present(family).filter(
    (it) => turnOf(it).due && (it === family[0] || turnOf(it).state !== 'working' || !isCovered),
  )
}

/**
 * True if `notify_command` will be run should nothing more happen.
 * @param {Agent} agent
 * @returns {boolean}
 */
export function mayNotify(agent) {
  const [turn, settings] = [turnOf(agent), agent.settings]
  const event = turn.state === 'working' ? 'silent' : turn.state
  return turn.due && sendsNotice(settings, event)
}

/**
 * @param {QuietTimes} counted
 * @param {Agent} agent
 * @param {number} elapsed
 * @returns {number}
 */
function _count(counted, agent, elapsed) {
  const [name, moves] = [agent.id, turnOf(agent).moves]
  const isStill = py.get(counted.moves, name, -1) === moves
  py.put(counted.quiet, name, isStill ? counted.quiet[name] + elapsed : 0)
  py.put(counted.moves, name, moves)
  return counted.quiet[name]
}

/**
 * @param {Turn} turn
 * @returns {boolean}
 */
function _isAsking(turn) {
  return turn.state === 'waiting' && isOpen(turn)
}

/**
 * By day the person may be there, and is given time to answer before they are told.
 * @param {Agent} agent
 * @returns {boolean}
 */
export function isPatient(agent) {
  return turnOf(agent).patient && !agent.settings.night
}

/**
 * True if the budget's hours have run out in the middle of a turn. Then feed a `deadline`.
 * @param {Agent} agent
 * @param {number} t
 * @returns {boolean}
 */
export function isOutOfTime(agent, t) {
  const [spent, settings] = [agent.session.state.budget.spent, agent.settings]
  const isTimed = Boolean(settings.budget_hours && spent.since) && isOpen(turnOf(agent))
  return isTimed && isUsedUp(spent, t, settings) && !brakeOf(agent)
}

/**
 * Counts one tick. Quiet is a sum of ticks and not a span of the clock, so sleep adds none.
 *
 * While one agent asks, the others are not silent if the host is known to be alive. If it may have
 * died, they are after a longer time.
 * @param {QuietTimes} counted
 * @param {Array<Agent>} family
 * @param {number} elapsed
 * @param {number} t
 * @param {boolean} isAlive
 * @returns {Array<Agent>}
 */
export function overdue(counted, family, elapsed, t, isAlive) {
  let agent, isOverdue
  if (family.some((it) => turnOf(it).until > t)) {
    // the wait for a usage limit is no silence
    return []
  }
  const limit = family[0].settings.silence_minutes * 60000
  const longest = limit * TURNS.silences_beside_question
  let together = longest
  for (agent of family) {
    together = Math.min(
      together,
      _count(counted, agent, Math.max(0, Math.min(elapsed, TURNS.longest_tick_ms))),
    )
  }
  const isAsking = _present(family).some((it) => _isAsking(turnOf(it)))
  const isStill = together >= (isAsking ? longest : limit) && !(isAsking && isAlive)
  let found = []
  for (agent of timed(family)) {
    const [turn, own] = [turnOf(agent), counted.quiet[agent.id]]
    const mayWake = turn.awaits && turn.state !== 'error'
    if (_isAsking(turn)) {
      isOverdue = own >= (agent.settings.night ? Math.min(limit, TURNS.error_ms) : limit)
    } else if (turn.state === 'working' || isPatient(agent) || mayWake) {
      isOverdue = isStill
    } else {
      isOverdue = own >= (turn.state === 'error' ? TURNS.error_ms : TURNS.ended_ms)
    }
    found.push(...(isOverdue ? [agent] : []))
  }
  return found
}

/**
 * @param {Agent} agent
 * @param {number} t
 */
export function noteQuiet(agent, t) {
  if (turnOf(agent).due) {
    feed(agent, { type: 'quiet', t })
  }
}

/**
 * Without waiting any longer, for a turn that has ended and that nothing can follow.
 * @param {Agent} agent
 * @param {number} t
 */
export function tellOfEnding(agent, t) {
  if (!isOpen(turnOf(agent))) {
    noteQuiet(agent, t)
  }
}

/**
 * What the person is to be sent if the host dies now.
 * @param {Agent} agent
 * @returns {Notification | null}
 */
export function crashNotice(agent) {
  const [state, settings, turn] = [agent.session.state, agent.settings, turnOf(agent)]
  const isCutOff = isOpen(turn) && turn.state !== 'silent'
  const lost = isCutOff ? { ...turn, state: 'silent', cause: 'exit' } : turn
  const [ending, isUntold] = [lost.state, isCutOff || (turn.patient && turn.due)]
  if (!isUntold || ending === 'idle' || ending === 'working' || brakeOf(agent)) {
    return null
  }
  if (!sendsNotice(settings, ending)) {
    return null
  }
  const notice = stopNotice({ ...state, turn: lost }, ending, turn.since, settings.language)
  return notificationOf(agent, notice, settings.language)
}
