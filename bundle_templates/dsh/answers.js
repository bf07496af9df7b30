// One agent's reviews in flight. An answer waits for the next tool result, because a message that
// lands while the model writes its last reply would force one more model call.
/** @import { Review } from '../engine/types/effects.js' */
/** @import { Answer } from '../engine/types/events.js' */
/** @import { Watched } from './agent.js' */
import { safeName } from '../storage/files.js'
import { discard, fileRequest, findAnswer, requestName } from '../storage/mailbox.js'
import { guarded } from './failures.js'
import { askModel } from './session-model.js'

export class Answers {
  /** @type {Answer[]} */
  #arrived = []
  #disposal = new AbortController()

  /** @param {Watched} watched */
  constructor(watched) {
    this.watched = watched
  }

  /** @param {string} id */
  #name(id) {
    return requestName(safeName(this.watched.agent.id), id)
  }

  /** @param {Review} review */
  ask(review) {
    if (review.route === 'reviewer') return guarded(() => this.#askModel(review))()
    try {
      fileRequest(this.#name(review.id), review, Date.now())
    } catch (error) {
      this.#arrived.push({ type: 'answer', t: 0, id: review.id, reply: '', error: String(error) })
    }
  }

  /** @param {Review} review */
  async #askModel(review) {
    const { ctx, agent, state, settings } = this.watched
    const outcome = await askModel(ctx, agent, review, this.#disposal.signal, settings.language)
    if (this.#disposal.signal.aborted) return
    this.#arrived.push({ type: 'answer', t: 0, id: review.id, ...outcome })
    const pending = state.reviews.pending.find((each) => each.id === review.id)
    if (pending?.overtaken || pending?.cause === 'asked' || outcome.error) this.collect()
  }

  collect() {
    const { watched } = this
    for (const answer of this.#arrived.splice(0)) watched.feed({ ...answer, t: Date.now() })
    for (const pending of watched.state.reviews.pending.filter(
      (each) => each.route === 'watcher',
    )) {
      const name = this.#name(pending.id)
      const answer = findAnswer(name, pending, Date.now(), watched.settings.language)
      if (!answer) continue
      watched.feed(answer)
      discard(name)
    }
  }

  dispose() {
    this.#disposal.abort()
  }
}
