// Generated from bundle_templates/runtime/reviews.js. Do not edit.
// Who takes a review: the session's own model, or the watcher through the mailbox.
/** @import { Watching } from './watching.js' */
/** @import { Pending, Received, Request } from '../types/index.js' */
import { excerpt, parseVerdict, say } from '../engine/index.js'
import { replace } from '../portable.js'
import { PATTERNS, QUOTES } from '../spec.js'
import { discard, fileRequest, readAnswer, requestName } from '../storage/mailbox.js'
import { guarded } from './failures.js'

/**
 * @typedef {{code: string, status?: number, message: string}} Failure
 * @typedef {{reply: string, limit?: string, failure?: Failure}} ModelAnswer `limit` cut it short
 * @typedef {{ask(review: Request, signal: AbortSignal): Promise<ModelAnswer>, ms: number}} Model
 */

/** Why the answer is of no use, or ''. @param {ModelAnswer} answer @param {string} language */
function errorIn({ reply, limit, failure }, language) {
  // A verdict may be whole although the tokens ran out after it.
  if (limit && parseVerdict(reply).error)
    return say(language, 'review.error-finish', { reason: limit })
  if (!failure) return ''
  // The provider may quote the session's key, which we do not know, so whatever could be one goes.
  const { code, status, message } = failure
  const text = replace(PATTERNS.possible_key, excerpt(String(message), QUOTES.failure), '***')
  return status ? say(language, 'review.error-refusal', { status, text }) : `${code}: ${text}`
}

/** Its first three methods are ports. */
export class Reviews {
  /** By the review's id. @type {Map<string, Received>} */
  #arrived = new Map()
  /** One for each review, since Node holds on to a signal made by `AbortSignal.any`.
   * @type {Set<AbortController>} */
  #running = new Set()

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
    const { core, model } = this.watched
    const stop = new AbortController()
    const timer = setTimeout(() => stop.abort(), model.ms).unref()
    this.#running.add(stop)
    const answer = await model.ask(review, stop.signal).catch((thrown) => {
      const { name: code = 'Error', message = thrown } = Object(thrown)
      return { reply: '', failure: { code, message } }
    })
    clearTimeout(timer)
    if (!this.#running.delete(stop)) return
    const error =
      answer.failure && stop.signal.aborted
        ? say(core.settings.language, 'review.error-timeout', { seconds: model.ms / 1000 })
        : errorIn(answer, core.settings.language)
    this.#arrived.set(review.id, { reply: error ? '' : answer.reply, error })
    const pending = core.session.state.reviews.pending.find((each) => each.id === review.id)
    if (pending?.overtaken || pending?.cause === 'asked' || error) this.watched.collect()
  }

  dispose() {
    for (const stop of this.#running) stop.abort()
    this.#running.clear()
  }
}
