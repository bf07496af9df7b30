// A session's side of the mailbox. storage/mailbox.py says how the two sides work together.
/** @import { Request } from '../engine/types/effects.js' */
import { existsSync, readFileSync } from 'node:fs'
import { ANSWER, parseAnswer, REQUEST, requestContent } from '../storage/formats.js'
import { remove, statePath, writeAtomically } from './files.js'

/** Says why it could not be filed, or else nothing. @param {string} name @param {Request} review */
export function fileRequest(name, review) {
  try {
    const content = JSON.stringify(requestContent(review, Date.now()))
    writeAtomically(statePath('mailbox', name + REQUEST), content)
    return ''
  } catch (error) {
    return String(error)
  }
}

/** @param {string} name @param {string} language */
export function readAnswer(name, language) {
  const path = statePath('mailbox', name + ANSWER)
  return existsSync(path) ? parseAnswer(readFileSync(path, 'utf8'), language) : null
}

/** @param {string} name */
export function discard(name) {
  for (const ending of [REQUEST, ANSWER]) remove(statePath('mailbox', name + ending))
}
