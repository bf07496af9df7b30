// Who takes a review: the session's own model, or the watcher through the mailbox.
/** @import { Watching } from './watching.js' */
/** @import { Pending, Received, Request } from '../types/index.js' */
import { excerpt, say } from '../engine/index.js'
import { replace } from '../portable.js'
import { PATTERNS, QUOTES } from '../spec.js'
import { discard, fileRequest, readAnswer, requestName } from '../storage/mailbox.js'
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

/** Its first three methods are ports. */
export class Reviews {
  /** By the review's id. @type {Map<string, Received>} */
  #arrived = new Map()
  #disposal = new AbortController()

  /** @param {Watching} watched */
  constructor(watched) {
    this.watched = watched
  }

  /** @param {Request} review */
  ask(review) {
    try {
      if (review.route === 'watcher') fileRequest(this.#inMailbox(review), review, Date.now())
      else guarded(() => this.#ask(review))()
      return ''
    } catch (error) {
      return String(error)
    }
  }

  /** @param {Pending} pending @param {string} language */
  find(pending, language) {
    if (pending.route === 'watcher') return readAnswer(this.#inMailbox(pending), language)
    return this.#arrived.get(pending.id) ?? null
  }

  /** @param {Pending} pending */
  forget(pending) {
    if (!this.#arrived.delete(pending.id)) discard(this.#inMailbox(pending))
  }

  /** @param {{id: string}} review */
  #inMailbox({ id }) {
    return requestName(this.watched.store.key, id)
  }

  /** @param {Request} review */
  async #ask(review) {
    const { core } = this.watched
    const { signal } = this.#disposal
    const received = await this.watched.askModel(review, signal, core.settings.language)
    if (signal.aborted) return
    this.#arrived.set(review.id, received)
    const pending = core.session.state.reviews.pending.find((each) => each.id === review.id)
    if (pending?.overtaken || pending?.cause === 'asked' || received.error) this.watched.collect()
  }

  dispose() {
    this.#disposal.abort()
  }
}
