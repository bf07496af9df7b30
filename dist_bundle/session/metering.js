// Generated from python/ai_look_up/session/metering.py. Do not edit.
// @ts-nocheck
// Keeps an agent's budget on a meter, which its family shares, or all of one night's run.
import { isMetered } from '../engine/index.js'
/** @import { Agent, Charge, Spent } from '../types/index.js' */

/**
 * The name of the meter for all that one `ai-look-up night` starts.
 * @param {string} run
 * @returns {string}
 */
export function runMeter(run) {
  return `night-${run}`
}

/**
 * @param {string} name
 * @param {number} since
 * @returns {Charge}
 */
export function noCharge(name, since) {
  return { name, since, calls: 0, tokens: 0, told: 0, refused: 0, agent: '' }
}

/**
 * @param {Agent} agent
 * @returns {Charge}
 */
function _forAgent(agent) {
  const [night, began] = [agent.session.night, agent.session.state.times.began]
  if (night.run) {
    return noCharge(runMeter(night.run), 0)
  }
  return noCharge(night.meter, night.since || began)
}

/**
 * Returns what has now been spent, or None if nothing is being counted.
 * @param {Agent} agent
 * @param {number} calls
 * @param {number} tokens
 * @param {boolean} isActive
 * @returns {Spent | null}
 */
export function charge(agent, calls = 0, tokens = 0, isActive = false) {
  const session = agent.session
  if (!isMetered(agent.settings)) {
    return null
  }
  const isShared = Boolean(session.night.run)
  const name = isActive && isShared && !session.parent ? agent.id : ''
  const added = { ..._forAgent(agent), calls, tokens, agent: name }
  const before = agent.ports.meter(added)
  if (!before) {
    return null
  }
  return {
    since: before.t || session.state.times.began,
    calls: before.calls + calls,
    tokens: before.tokens + tokens,
    is_shared: isShared,
  }
}

/**
 * True for only one of the agents that meet the end of a budget.
 * @param {Agent} agent
 * @returns {boolean}
 */
export function isFirstToTell(agent) {
  const limits = agent.session.state.budget.limits
  const before = agent.ports.meter({ ..._forAgent(agent), told: limits })
  return !before || before.told !== limits
}

/**
 * By this `ai-look-up night` learns that its command's loop can get no further.
 * @param {Agent} agent
 */
export function noteRefusal(agent) {
  agent.ports.meter({ ..._forAgent(agent), refused: 1, agent: agent.id })
}

/**
 * A clock that was set back must not keep the old meter running.
 * @param {Agent} agent
 * @param {number} t
 */
export function restartMeter(agent, t) {
  const night = agent.session.night
  night.since = Math.max(t, night.since + 1)
}
