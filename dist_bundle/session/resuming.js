// Generated from python/ai_look_up/session/resuming.py. Do not edit.
// @ts-nocheck
// Resumes a turn that ended unfinished. The adapter waits, and sends the message.
import { decide, noteDelivered, resumeText, stallToResume } from '../engine/index.js'
/** @import { Agent, ContinuerRow, Decision, Ending, Resume } from '../types/index.js' */
import { applySettings, brakeOf } from './agent.js'
import { feed } from './feeding.js'

/**
 * @param {Agent} agent
 * @param {string} kind
 * @returns {boolean}
 */
export function mayResume(agent, kind) {
  const settings = agent.settings
  const isWanted = settings.auto_continue && settings.resume_on.includes(kind)
  return settings.enabled && isWanted && !brakeOf(agent)
}

/**
 * The kind of unfinished turn, and what to do about it. Nobody is told yet.
 * @param {Agent} agent
 * @param {Ending} ending
 * @param {number} t
 * @param {ContinuerRow} config
 * @returns {[string, Decision]}
 */
export function judgeEnding(agent, ending, t, config) {
  applySettings(agent)
  const session = agent.session
  const asked = session.state.goal.latest
  const kind = stallToResume(session.continuer, ending, asked, agent.settings)
  const decision = decide(session.continuer, ending.reason, kind, t, config)
  return [kind, mayResume(agent, kind) ? decision : { action: 'none', delay: 0 }]
}

/**
 * @param {Agent} agent
 * @param {Ending} ending
 * @param {number} t
 * @param {ContinuerRow} config
 * @returns {Resume | null}
 */
export function resumeFor(agent, ending, t, config) {
  const [kind, decision] = judgeEnding(agent, ending, t, config)
  if (decision.action === 'none') {
    return null
  }
  if (decision.action === 'exhausted') {
    // An agent that only announces is not left waiting while the host pursues a goal.
    if (!(kind === 'announced' && agent.session.state.goal.objective)) {
      feed(agent, { type: 'exhausted', t, what: kind })
    }
    return null
  }
  return { kind, delay: decision.delay }
}

/**
 * @param {Agent} agent
 * @param {string} kind
 * @param {ContinuerRow} config
 * @returns {string}
 */
export function resumeMessage(agent, kind, config) {
  return resumeText(config, kind, agent.settings.language)
}

/**
 * Only once the message has been sent, since one that could not be does not count.
 * @param {Agent} agent
 * @param {string} kind
 * @param {number} t
 */
export function noteResumed(agent, kind, t) {
  noteDelivered(agent.session.continuer, kind, t)
  feed(agent, { type: 'resume', t, what: kind })
}
