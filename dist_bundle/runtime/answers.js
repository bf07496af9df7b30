// Generated from bundle_templates/runtime/answers.js. Do not edit.
// Reviews by the session's own model. An answer waits for the next tool result, because a message
// that lands while the model writes its last reply would force one more model call.
/** @import { Request } from '../engine/types/effects.js' */
/** @import { Received } from '../session/types.js' */
/** @import { Watching } from './watching.js' */
import { excerpt, say } from '../engine/wording/text.js'
import { replace } from '../portable.js'
import { settingsOf } from '../session/standing.js'
import { PATTERNS, QUOTES } from '../spec.js'
import { guarded } from './failures.js'

/** It never rejects. @typedef {(review: Request, disposed: AbortSignal, language: string) => Promise<Received>} AskModel */

/**
 * The provider's own words. They may quote the session's key, which we do not know, so whatever
 * could be one is hidden as well.
 * @param {{code: string, status?: number, message: string}} failure @param {string} language
 */
export function describeFailure({ code, status, message }, language) {
  const text = replace(PATTERNS.possible_key, excerpt(String(message), QUOTES.failure), '***')
  return status ? say(language, 'review.error-refusal', { status, text }) : `${code}: ${text}`
}

export class Answers {
  /** By the review's id. @type {Map<string, Received>} */
  #arrived = new Map()
  #disposal = new AbortController()

  /**
   * Takes over the reviewer's route, and leaves the watcher's to the mailbox.
   * @param {Watching} watched @param {AskModel} askModel
   */
  constructor(watched, askModel) {
    const { ports } = watched.core
    const mailbox = { ...ports }
    this.watched = watched
    this.askModel = askModel
    ports.ask = (review) => {
      if (review.route !== 'reviewer') return mailbox.ask(review)
      guarded(() => this.#ask(review))()
      return ''
    }
    ports.find_answer = (pending, language) =>
      pending.route === 'reviewer'
        ? (this.#arrived.get(pending.id) ?? null)
        : mailbox.find_answer(pending, language)
    ports.forget_answer = (pending) =>
      this.#arrived.delete(pending.id) || mailbox.forget_answer(pending)
  }

  /** @param {Request} review */
  async #ask(review) {
    const { core } = this.watched
    const { signal } = this.#disposal
    const received = await this.askModel(review, signal, settingsOf(core).language)
    if (signal.aborted) return
    this.#arrived.set(review.id, received)
    const pending = core.session.state.reviews.pending.find((each) => each.id === review.id)
    if (pending?.overtaken || pending?.cause === 'asked' || received.error) this.watched.collect()
  }

  dispose() {
    this.#disposal.abort()
  }
}
