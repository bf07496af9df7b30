// Generated from python/ai_look_up/session/agent.py. Do not edit.
// @ts-nocheck
// A session in the hands of an adapter: its settings, its status and its waiting messages.
import * as py from '../portable.js'
import {
  blank,
  brakeReason,
  cutOff,
  followSettings,
  goalText,
  newState,
  say,
  stamped,
  summarise,
} from '../engine/index.js'
import { keepLast, sortedKeys } from '../portable.js'
import { COMMANDS, DEFAULTS, FORMATS, MEMORY } from '../spec.js'
/** @import { Agent, Host, Message, Ports, Row, Session, State, Summary } from '../types/index.js' */
import { charge } from './metering.js'

/**
 * @param {string} host
 * @param {string} session
 * @param {string} root
 * @param {number} t
 * @returns {Session}
 */
export function newSession(host, session, root, t) {
  const fresh = blank('Session')
  return { ...fresh, host, session, root, state: newState(t) }
}

/**
 * @param {string} key
 * @param {Session} session
 * @param {Host} host
 * @param {Ports} ports
 * @returns {Agent}
 */
export function newAgent(key, session, host, ports) {
  const agent = {
    id: key,
    session,
    host,
    ports,
    settled: ports.settings(session.state.goal.language, session.night.chosen),
    settings: DEFAULTS,
    backlog: [],
  }
  applySettings(agent)
  return agent
}

/**
 * Reads the settings anew, which may release the brake. `feed` does so before each event.
 * @param {Agent} agent
 */
export function applySettings(agent) {
  const [state, parent] = [agent.session.state, agent.ports.parent()]
  const night = agent.session.night
  if (parent) {
    night.chosen = parent.night.chosen
    night.since = parent.night.since
  }
  agent.settled = agent.ports.settings(state.goal.language, night.chosen)
  night.run = agent.settled.run
  const inherited = (parent ? parent.night.meter : '') || night.meter
  night.meter = inherited || agent.session.parent || agent.id
  agent.settings = followSettings(state, agent.settled, parent ? parent.state : null)
  agent.session.overrides = agent.settled.overrides
}

/**
 * A host that cannot end a turn cannot end a /goal either, so the person has to.
 * @param {Agent} agent
 * @returns {string}
 */
export function goalAdvice(agent) {
  const state = agent.session.state
  if (agent.host.ends_turns || !(state.goal.objective && brakeReason(state, agent.settings))) {
    return ''
  }
  return say(agent.settings.language, 'brake.pause-goal')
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
  const reason = brakeReason(agent.session.state, agent.settings)
  return reason && forPerson(agent, reason)
}

/**
 * @param {Agent} agent
 * @returns {Array<string>}
 */
export function problemsOf(agent) {
  const problems = [...agent.settled.problems, ...agent.session.problems]
  return problems.map((each) => withCommandPrefix(each, agent.host))
}

/**
 * @param {Agent} agent
 * @returns {Summary}
 */
export function summaryOf(agent) {
  const [session, problems] = [agent.session, [...problemsOf(agent), ...agent.ports.failures()]]
  const [state, spent] = [session.state, charge(agent)]
  // Other agents may have drawn on the budget since this one's last event.
  const current = spent ? { ...state, budget: { ...state.budget, spent } } : state
  const summary = summarise(current, agent.settings, problems)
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

/**
 * The last row before a host exits, for when the turn has been closed.
 * @param {Agent} agent
 * @param {number} t
 * @returns {Row}
 */
export function exitRow(agent, t) {
  return stamped({ type: 'exit', text: '' }, agent.session.state, t, agent.settings)
}

/**
 * @param {Session} session
 * @param {Message} message
 */
export function holdMessage(session, message) {
  session.to_model.push(message)
  keepLast(session.to_model, MEMORY.messages)
}

/**
 * All of them, for a model call that is about to happen anyway.
 * @param {Session} session
 * @returns {Array<string>}
 */
export function takeMessages(session) {
  const texts = session.to_model.map((each) => each.text)
  session.to_model = []
  return texts
}

/**
 * @param {Session} session
 * @returns {boolean}
 */
export function isAwaited(session) {
  return session.to_model.some((each) => each.wakes)
}

/**
 * @param {Session} session
 * @returns {Array<string>}
 */
export function takeAwaited(session) {
  const texts = session.to_model.filter((each) => each.wakes).map((each) => each.text)
  session.to_model = session.to_model.filter((each) => !each.wakes)
  return texts
}

/**
 * The user has written or pressed Stop, so advice on what went before is no longer wanted.
 * @param {Session} session
 */
export function dropOutdated(session) {
  session.to_model = session.to_model.filter((each) => each.lasts)
}

/**
 * A host that runs the bundle has ended, and with it the turn, its jobs and its reviews.
 * @param {Session} session
 */
export function noteHostGone(session) {
  const state = session.state
  cutOff(state.turn)
  state.jobs = []
  state.times.resting = true
  state.times.uptime = null
  const pending = state.reviews.pending
  state.reviews.pending = pending.filter((each) => each.route === 'watcher')
  session.problems = []
  dropOutdated(session)
}
