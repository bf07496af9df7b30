// Generated from python/ai_look_up/engine/policy/family.py. Do not edit.
// @ts-nocheck
// What passes between an agent and its subagents.
import * as py from '../../portable.js'
import { fingerprint, keepLast, replace } from '../../portable.js'
import { MEMORY, QUOTES, TURNS } from '../../spec.js'
/** @import { Alert, Child, Effect, Settings, State } from '../../types/index.js' */
import { takeOver } from '../signals/work.js'
import { excerpt } from '../text/index.js'
import { childNote, noticeOf } from '../wording/notices.js'
import { adopt, noteDismissible } from './dismissal.js'

/**
 * Gives a subagent its parent's language and dismissals: the user writes only to the parent.
 * @param {State} child
 * @param {State} parent
 */
export function inherit(child, parent) {
  child.goal.language = parent.goal.language
  adopt(child, parent.dismissals.own, child.dismissals.lasting)
}

/**
 * True if the subagent is braked and the user has written to its parent since.
 * @param {State} child
 * @param {State} parent
 * @returns {boolean}
 */
export function isReleasedByMessage(child, parent) {
  return Boolean(child.stretch.brake) && parent.times.human_at > child.times.now
}

/**
 * @param {Alert} alert
 * @returns {number}
 */
function _causeOf(alert) {
  if (['waiting', 'silent'].includes(alert.event)) {
    return fingerprint(alert.event)
  }
  return fingerprint(replace(TURNS.particulars, alert.error || alert.what, ''))
}

/**
 * One cause has one notice, however many subagents meet it.
 *
 * A subagent that is alone with its cause is also told of when the brake stops it. A wait or a
 * silence that began after the last notice is another one.
 * @param {State} state
 * @param {Alert} alert
 * @param {number} t
 * @returns {boolean}
 */
function _isNews(state, alert, t) {
  const [key, name] = [_causeOf(alert), alert.subagent]
  const known = py.first(state.causes, (each) => each.key === key, null)
  if (!known) {
    const first = `${alert.event} ${name}`
    state.causes.push({ key, first, reports: 1, told_at: t })
    keepLast(state.causes, TURNS.causes)
    return true
  }
  known.reports = known.reports + 1
  if (['waiting', 'silent'].includes(alert.event) && alert.since > known.told_at) {
    known.told_at = t
    return true
  }
  return alert.event === 'brake' && known.reports === 2 && known.first === `final ${name}`
}

/**
 * @param {State} state
 * @param {Alert} alert
 */
function _noteStuck(state, alert) {
  const name = alert.subagent
  const told = state.children.some((each) => each.name === name && each.told)
  state.children = state.children.filter((each) => each.name !== name)
  state.children.push({ name, alert, told })
  keepLast(state.children, MEMORY.children)
}

/**
 * @param {State} state
 * @param {Child} child
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onChild(state, child, settings) {
  const name = child.alert.subagent || excerpt(child.name, QUOTES.name) || '?'
  const alert = { ...child.alert, subagent: name }
  if (alert.dismissal) {
    noteDismissible(state, alert.dismissal, null)
  }
  if (!['waiting', 'silent', 'final', 'limit'].includes(alert.event)) {
    takeOver(state.stretch.work, alert.work)
  }
  // The host itself tells a parent how its subagent's turn has ended.
  if (![...TURNS.stops, 'budget', 'limit'].includes(alert.event)) {
    _noteStuck(state, alert)
  }
  // A report that sends no notice must not stand in for a later one that would.
  const isSent = settings.notify_on.includes(alert.event)
  const isForParent = ['finished', 'unverified', 'stalled', 'budget'].includes(alert.event)
  if (isForParent || (isSent && !_isNews(state, alert, child.t))) {
    return []
  }
  return [noticeOf(alert, settings.language)]
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function tellOfChildren(state, settings) {
  const notes = []
  for (const child of state.children.filter((each) => !each.told)) {
    child.told = true
    const text = childNote(child.alert, settings.language)
    notes.push({ type: 'notice', audience: 'model', text, awaited: false })
  }
  return notes
}
