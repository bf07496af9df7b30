// Generated from bundle_templates/storage/mailbox.js. Do not edit.
// A session's side of the mailbox. storage/mailbox.py describes the format.
/** @import { Review } from '../engine/types/effects.js' */
/** @import { Answer } from '../engine/types/events.js' */
/** @import { Pending } from '../engine/types/state.js' */
import { existsSync, readFileSync } from 'node:fs'
import { say } from '../engine/wording/text.js'
import { FORMATS, REVIEWS } from '../spec.js'
import { remove, statePath, writeAtomically } from './files.js'

const [REQUEST, ANSWER] = ['.request.json', '.answer.json']

/** @param {string} name @param {string} ending */
const pathOf = (name, ending) => statePath('mailbox', name + ending)

/** @param {string} agentKey @param {string} reviewId */
export const requestName = (agentKey, reviewId) => `r-${agentKey}.${reviewId}`

/** @param {string} name @param {Review} review @param {number} t */
export function fileRequest(name, { route, system, prompt }, t) {
  const request = { version: FORMATS.mailbox, t, route, system, prompt }
  writeAtomically(pathOf(name, REQUEST), JSON.stringify(request))
}

/** Null if it is damaged or of another version. @param {string} name */
function readAnswer(name) {
  try {
    const { version, reply, error } = JSON.parse(readFileSync(pathOf(name, ANSWER), 'utf8'))
    const usable = typeof reply === 'string' && typeof error === 'string'
    return usable && version === FORMATS.mailbox ? { reply, error } : null
  } catch {
    return null
  }
}

/**
 * @param {string} name @param {Pending} pending @param {number} t @param {string} language
 * @returns {Answer | null}
 */
export function findAnswer(name, pending, t, language) {
  const answer = /** @type {const} */ ({ type: 'answer', t, id: pending.id, reply: '' })
  if (!existsSync(pathOf(name, ANSWER))) {
    const givenUp = t - pending.t >= REVIEWS.stale_ms
    return givenUp ? { ...answer, error: say(language, 'review.error-unanswered') } : null
  }
  return { ...answer, ...(readAnswer(name) ?? { error: say(language, 'review.error-mailbox') }) }
}

/** @param {string} name */
export function discard(name) {
  remove(pathOf(name, REQUEST))
  remove(pathOf(name, ANSWER))
}
