// Generated from python/ai_look_up/session/telling.py. Do not edit.
// @ts-nocheck
// Tells the person what they must know, in the host and through `notify_command`.
import * as py from '../portable.js'
import { excerpt, notification, plainNotice } from '../engine/index.js'
import { fingerprint, matchesWhole } from '../portable.js'
import { HOSTS, MEMORY, NOTIFY, QUOTES, TURNS } from '../spec.js'
/** @import { Agent, Notice, Notification, Session, Settings } from '../types/index.js' */
import { forPerson, problemsOf } from './agent.js'

/**
 * @param {Settings} settings
 * @param {string} event
 * @returns {boolean}
 */
export function sendsNotice(settings, event) {
  return Boolean(settings.notify_command.length) && settings.notify_on.includes(event)
}

/**
 * @param {Session} session
 * @returns {string}
 */
function _ownOrParentsId(session) {
  return session.parent || session.session
}

/**
 * A line to paste into a shell. Empty if the folder or the id would not stay text there, or
 * if the folder cannot be shown whole.
 * @param {Session} session
 * @returns {string}
 */
export function resumeCommand(session) {
  const [name, root] = [_ownOrParentsId(session), session.root]
  const isPlain = matchesWhole(NOTIFY.plain_id, name) && matchesWhole(NOTIFY.plain_folder, root)
  if (!(isPlain && Object.hasOwn(HOSTS, session.host) && excerpt(root, QUOTES.path) === root)) {
    return ''
  }
  const words = py.replaceText(HOSTS[session.host].resume.join(' '), '{session}', name)
  return `cd "${root}" && ${words}`
}

/**
 * It says what the host lacks, since a notice of a stop may otherwise be untrue.
 * @param {Session} session
 * @param {string} host
 * @param {string} machine
 * @param {Notice} notice
 * @param {string} language
 * @returns {Notification}
 */
export function notificationFor(session, host, machine, notice, language) {
  const about = {
    host,
    machine,
    session: _ownOrParentsId(session),
    project: session.root,
    resume: resumeCommand(session),
  }
  const content = notification(notice, about, language)
  return { ...content, message: [content.message, ...session.problems].join('\n') }
}

/**
 * @param {Agent} agent
 * @param {Notice} notice
 * @param {string} language
 * @returns {Notification}
 */
export function notificationOf(agent, notice, language) {
  const [host, machine] = [agent.host.id, agent.ports.machine()]
  return notificationFor(agent.session, host, machine, notice, language)
}

/**
 * @param {Agent} agent
 * @param {Notice} notice
 * @param {Array<string>} command
 * @param {Settings} settings
 */
export function tellPerson(agent, notice, command, settings) {
  const worded = { ...notice, text: forPerson(agent, notice.text) }
  // Someone who looks at the host can see for themselves that a turn has stopped.
  if (!TURNS.stops.includes(notice.type)) {
    agent.ports.present(worded)
  }
  if (command.length && settings.notify_on.includes(notice.type) && !notice.alert.is_repeat) {
    const language = settings.language
    agent.ports.notify(command, notificationOf(agent, worded, language), language)
  }
}

/**
 * @param {Agent} agent
 */
function _tellOfGap(agent) {
  const gap = agent.settled.gap
  if (gap && agent.ports.is_first_time('told-settings')) {
    const settings = agent.settings
    const notice = plainNotice(agent.session.state, 'unwatched', gap.text, settings.language)
    tellPerson(agent, notice, gap.command, settings)
  }
}

/**
 * The problems that the user has not been shown yet, for the adapter to show now.
 *
 * If the brake or the notice will not work as they expect, they are also sent a notice, once.
 * @param {Agent} agent
 * @returns {Array<string>}
 */
export function newsOfSettings(agent) {
  const session = agent.session
  _tellOfGap(agent)
  // What a subagent is shown reaches no one.
  const problems = session.parent ? [] : problemsOf(agent).slice(0, MEMORY.problems)
  const news = problems.filter((each) => !session.said.includes(fingerprint(each)))
  session.said = problems.map((each) => fingerprint(each))
  return news
}
