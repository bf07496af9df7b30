// Generated from python/ai_look_up/engine/policy/family.py. Do not edit.
// @ts-nocheck
// What passes between an agent and its subagents.
import { keepLast, without } from '../../portable.js'
import { MEMORY, QUOTES } from '../../spec.js'
import { childNote, noticeOf } from '../wording/notices.js'
import { excerpt } from '../wording/text.js'
import { leaveAlone, noteDismissible } from './dismissal.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Child } from '../types/events.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Alert, State } from '../types/state.js' */

/**
 * Gives a subagent its parent's language and dismissals: the user writes only to the parent.
 * @param {State} child
 * @param {State} parent
 */
export function inherit(child, parent) {
  child.goal.language = parent.goal.language
  const activity = without(parent.dismissals.activity, child.dismissals.activity)
  if (activity.length) {
    leaveAlone(child, activity)
  }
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
 * @param {State} state
 * @param {Child} child
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onChild(state, child, settings) {
  const name = child.alert.subagent || excerpt(child.name, QUOTES.name) || '?'
  const alert = { ...child.alert, subagent: name }
  const told = state.children.some((each) => each.name === name && each.told)
  state.children = state.children.filter((each) => each.name !== name)
  state.children.push({ name, alert, told })
  keepLast(state.children, MEMORY.children)
  if (alert.activity.length) {
    noteDismissible(state, alert.activity, alert.what)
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
