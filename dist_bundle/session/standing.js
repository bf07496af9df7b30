// Generated from python/ai_look_up/session/standing.py. Do not edit.
// @ts-nocheck
// What can be asked of a session at any time.
import * as py from '../portable.js'
import { brakeReason } from '../engine/policy/brake.js'
import { newContinuer } from '../engine/policy/resuming.js'
import { goalText, inLanguage } from '../engine/signals/goal.js'
import { newState } from '../engine/state.js'
import { summarise } from '../engine/wording/status.js'
import { say } from '../engine/wording/text.js'
import { sortedKeys } from '../portable.js'
import { applySettings } from '../settings/night.js'
import { COMMANDS, FORMATS } from '../spec.js'
/** @import { Settled } from '../engine/types/layers.js' */
/** @import { Row, Summary } from '../engine/types/reports.js' */
/** @import { Settings } from '../engine/types/settings.js' */
/** @import { Host } from '../engine/types/spec.js' */
/** @import { Agent, Session } from './types.js' */

/**
 * @param {string} session
 * @param {string} root
 * @param {number} t
 * @returns {Session}
 */
export function newSession(session, root, t) {
  return {
    session,
    root,
    parent: '',
    name: '',
    problems: [],
    said: [],
    recounted: false,
    to_model: [],
    continuer: newContinuer(),
    state: newState(t),
  }
}

/**
 * @param {Agent} agent
 * @returns {Settled}
 */
export function settledFor(agent) {
  return agent.ports.settings(agent.session.state.goal.language)
}

/**
 * Those in force now, with `language` settled.
 * @param {Agent} agent
 * @returns {Settings}
 */
export function settingsOf(agent) {
  const [state, parent] = [agent.session.state, agent.ports.parent()]
  const settings = applySettings(state, settledFor(agent), parent ? parent.state : null)
  return inLanguage(settings, state)
}

/**
 * A host that cannot end a turn cannot end a /goal either, so the person has to.
 * @param {Agent} agent
 * @returns {string}
 */
export function goalAdvice(agent) {
  const state = agent.session.state
  if (agent.host.ends_turns || !(state.goal.objective && state.stretch.brake)) {
    return ''
  }
  return say(settingsOf(agent).language, 'brake.pause-goal')
}

/**
 * Spells each of our slash commands as it is typed on that host.
 * @param {string} text
 * @param {Host} host
 * @returns {string}
 */
export function withCommandPrefix(text, host) {
  let spelt = text
  for (const name of sortedKeys(COMMANDS)) {
    spelt = py.replaceText(spelt, `/lookup-${name}`, `${host.command_prefix}lookup-${name}`)
  }
  return spelt
}

/**
 * With what the person can do put as it is done on this host.
 * @param {Agent} agent
 * @param {string} notice
 * @returns {string}
 */
export function forPerson(agent, notice) {
  const text = withCommandPrefix(notice, agent.host)
  const advice = goalAdvice(agent)
  return advice ? `${text} ${advice}` : text
}

/**
 * Why the brake holds. Empty if it does not.
 * @param {Agent} agent
 * @returns {string}
 */
export function brakeOf(agent) {
  const reason = brakeReason(agent.session.state, settingsOf(agent))
  return reason && forPerson(agent, reason)
}

/**
 * @param {Agent} agent
 * @returns {Array<string>}
 */
export function problemsOf(agent) {
  const problems = [...settledFor(agent).problems, ...agent.session.problems]
  return problems.map((each) => withCommandPrefix(each, agent.host))
}

/**
 * @param {Agent} agent
 * @returns {Summary}
 */
export function summaryOf(agent) {
  const [session, problems] = [agent.session, [...problemsOf(agent), ...agent.ports.failures()]]
  const summary = summarise(session.state, settingsOf(agent), problems)
  return { ...summary, recounted: session.recounted }
}

/**
 * @param {Agent} agent
 * @returns {Row}
 */
export function journalHeader(agent) {
  const session = agent.session
  const header = {
    type: 'session',
    version: FORMATS.journal,
    host: agent.host.id,
    session: agent.id,
    project: session.root,
    goal: goalText(session.state.goal),
  }
  return session.parent ? { ...header, parent: session.parent, name: session.name } : header
}
