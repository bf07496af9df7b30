// Generated from python/ai_look_up/session/closing.py. Do not edit.
// @ts-nocheck
// The end of a turn that the continuer has left alone, and the wait after a provider's failure.
//
// The adapter calls `review_ending`, waits while `awaits_verdict` for at most `NIGHT.verdict_ms`,
// and then calls `send_back`. Only if that gives no message does it feed the stop.
import {
  askAboutEnding,
  awaitsVerdict,
  checkMessage,
  endOfWait,
  journalRows,
  shortMessage,
} from '../engine/index.js'
/** @import { Agent, Ending, Failure } from '../types/index.js' */
import { applySettings } from './agent.js'
import { carryOut, feed } from './feeding.js'

/**
 * A subagent's work is its parent's to check.
 * @param {Agent} agent
 * @returns {boolean}
 */
export function maySendBack(agent) {
  applySettings(agent)
  const settings = agent.settings
  return !agent.session.parent && (settings.night || Boolean(settings.check))
}

/**
 * Others may have drawn on the budget.
 * @param {Agent} agent
 * @param {number} t
 * @returns {boolean}
 */
function _isConcerned(agent, t) {
  if (!maySendBack(agent)) {
    return false
  }
  feed(agent, { type: 'glance', t })
  return true
}

/**
 * True if a reviewer has been asked, and its verdict is to be waited for.
 * @param {Agent} agent
 * @param {Ending} ending
 * @param {number} t
 * @returns {boolean}
 */
export function reviewEnding(agent, ending, t) {
  const state = agent.session.state
  if (!_isConcerned(agent, t)) {
    return false
  }
  const effects = askAboutEnding(state, ending, t, agent.settings)
  if (effects.length && agent.settings.journal) {
    const rows = journalRows(state, { type: 'glance', t }, effects, agent.settings)
    agent.ports.write_rows(rows)
  }
  for (const effect of effects) {
    carryOut(agent, effect, agent.settings)
  }
  return awaitsVerdict(state)
}

/**
 * The message with which the turn goes on, or "". It counts as sent.
 * @param {Agent} agent
 * @param {Ending} ending
 * @param {number} t
 * @param {number} mostResumes
 * @returns {string}
 */
export function sendBack(agent, ending, t, mostResumes) {
  const state = agent.session.state
  if (!_isConcerned(agent, t)) {
    return ''
  }
  let [kind, text] = ['check', checkMessage(state, ending, t, agent.settings)]
  if (!text) {
    ;[kind, text] = ['stopped-short', shortMessage(state, ending, t, agent.settings)]
    if (text && state.stretch.closing.shorts >= mostResumes) {
      if (mostResumes) {
        feed(agent, { type: 'exhausted', t, what: kind })
      }
      return ''
    }
  }
  if (text) {
    feed(agent, { type: 'resume', t, what: kind })
  }
  return text
}

/**
 * When to try again, or 0. The adapter gives it to the stop as `until`.
 * @param {Agent} agent
 * @param {Failure} failure
 * @param {number} t
 * @returns {number}
 */
export function retryTime(agent, failure, t) {
  applySettings(agent)
  if (!agent.settings.night) {
    return 0
  }
  feed(agent, { type: 'glance', t })
  return endOfWait(agent.session.state, failure, t, agent.settings)
}
