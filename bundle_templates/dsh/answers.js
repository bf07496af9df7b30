// Reviews by the session's own model. An answer waits for the next tool result, because a message
// that lands while the model writes its last reply would force one more model call.
/** @import { Request } from '../engine/types/effects.js' */
/** @import { Received } from '../session/types.js' */
/** @import { Watched } from './agent.js' */
import { guarded } from '../runtime/failures.js'
import { settingsOf } from '../session/standing.js'
import { askModel } from './session-model.js'

export class Answers {
  /** By the review's id. @type {Map<string, Received>} */
  #arrived = new Map()
  #disposal = new AbortController()

  /** Takes over the reviewer's route, and leaves the watcher's to the mailbox. @param {Watched} watched */
  constructor(watched) {
    const { ports } = watched.core
    const mailbox = { ...ports }
    this.watched = watched
    ports.ask = (review) => {
      if (review.route !== 'reviewer') return mailbox.ask(review)
      guarded(() => this.#askModel(review))()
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
  async #askModel(review) {
    const { ctx, agent, core } = this.watched
    const { signal } = this.#disposal
    const received = await askModel(ctx, agent, review, signal, settingsOf(core).language)
    if (signal.aborted) return
    this.#arrived.set(review.id, received)
    const pending = core.session.state.reviews.pending.find((each) => each.id === review.id)
    if (pending?.overtaken || pending?.cause === 'asked' || received.error) this.watched.collect()
  }

  dispose() {
    this.#disposal.abort()
  }
}
