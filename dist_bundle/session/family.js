// Generated from python/ai_look_up/session/family.py. Do not edit.
// @ts-nocheck
// What passes between an agent and its subagents, each of which has a session of its own.
import { inherit, isReleasedByMessage, tellOfChildren } from '../engine/policy/family.js'
import { carryOut, feed } from './feeding.js'
import { settingsOf } from './standing.js'
/** @import { Notice } from '../engine/types/effects.js' */
/** @import { Agent } from './types.js' */

/**
 * The user speaks to the parent alone, so their dismissals and messages count for it too.
 * @param {Agent} child
 * @param {number} t
 */
export function followParent(child, t) {
  const [state, parent] = [child.session.state, child.ports.parent()]
  if (!parent) {
    return
  }
  if (isReleasedByMessage(state, parent.state)) {
    feed(child, { type: 'prompt', t, text: '' })
  }
  inherit(state, parent.state)
}

/**
 * @param {Agent} parent
 * @param {string} name
 * @param {Notice} notice
 * @param {number} t
 */
export function hearOfChild(parent, name, notice, t) {
  const now = Math.max(t, parent.session.state.times.now)
  feed(parent, { type: 'child', t: now, name, alert: notice.alert })
}

/**
 * For when no call need follow, as when a subagent in the background has ended.
 * @param {Agent} parent
 */
export function tellOfStuckChildren(parent) {
  const settings = settingsOf(parent)
  for (const effect of tellOfChildren(parent.session.state, settings)) {
    carryOut(parent, effect, settings)
  }
}
