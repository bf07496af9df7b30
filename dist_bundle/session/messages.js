// Generated from python/ai_look_up/session/messages.py. Do not edit.
// @ts-nocheck
// The messages that wait for the model. Only what the user asked for may cause a model call.
import { keepLast } from '../portable.js'
import { MEMORY } from '../spec.js'
/** @import { Message, Session } from './types.js' */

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
