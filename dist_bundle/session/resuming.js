// Generated from python/ai_look_up/session/resuming.py. Do not edit.
// @ts-nocheck
// Resumes a turn that ended with reasoning only. The adapter waits, and sends the message.
import { decide, noteDelivered, resumeText } from '../engine/policy/resuming.js'
import { feed } from './feeding.js'
import { brakeOf, settingsOf } from './standing.js'
/** @import { ContinuerRow } from '../engine/types/settings.js' */
/** @import { Agent } from './types.js' */

/**
 * @param {Agent} agent
 * @returns {boolean}
 */
export function mayResume(agent) {
  const settings = settingsOf(agent)
  return settings.enabled && settings.auto_continue && !brakeOf(agent)
}

/**
 * For a turn that has ended for that reason: how long to wait, or None for no resume.
 * @param {Agent} agent
 * @param {string} reason
 * @param {boolean} visible
 * @param {number} t
 * @param {ContinuerRow} config
 * @returns {number | null}
 */
export function resumeDelay(agent, reason, visible, t, config) {
  const decision = decide(agent.session.continuer, reason, visible, t, config)
  if (decision.action === 'none' || !mayResume(agent)) {
    return null
  }
  if (decision.action === 'exhausted') {
    feed(agent, { type: 'exhausted', t })
    return null
  }
  return decision.delay
}

/**
 * @param {Agent} agent
 * @param {ContinuerRow} config
 * @returns {string}
 */
export function resumeMessage(agent, config) {
  return resumeText(config, settingsOf(agent).language)
}

/**
 * Only once the message has been sent, since one that could not be does not count.
 * @param {Agent} agent
 * @param {number} t
 */
export function noteResumed(agent, t) {
  noteDelivered(agent.session.continuer, t)
  feed(agent, { type: 'resume', t })
}
