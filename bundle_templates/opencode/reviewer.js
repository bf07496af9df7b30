// Asks the session's own model for a verdict, in a child session that has no tools and is deleted.
/** @import { Client } from './types.js' */
/** @import { Voice } from './voice.js' */
/** @import { Request } from '../types/index.js' */
import { blocksText } from '../engine/index.js'
import { report } from '../runtime/failures.js'
import { ENDPOINT, OPENCODE, PACKAGE } from '../spec.js'

/** As a primary agent it is not offered to the `task` tool. */
export const reviewerAgent = () => ({
  mode: 'primary',
  hidden: true,
  prompt: PACKAGE.name,
  permission: { '*': 'deny' },
})

/** @param {AbortSignal} signal @returns {Promise<never>} */
export const rejection = (signal) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))

export class Reviewer {
  /** The system prompt of each review that is running, by its session. @type {Map<string, string>} */
  #systems = new Map()
  /** @type {Set<Promise<unknown>>} */
  #running = new Set()

  /** @param {Client} client */
  constructor(client) {
    this.client = client
  }

  /** @param {Voice} voice @param {Request} review @param {AbortSignal} signal */
  async ask(voice, review, signal) {
    const asking = this.request(voice, review, signal)
    this.#running.add(asking)
    const { info, parts } = await asking.finally(() => this.#running.delete(asking))
    const { name: code, data } = info.error ?? {}
    const failure = code && { code, status: data?.statusCode, message: data?.message ?? '' }
    const limit = info.finish === OPENCODE.output_limit ? info.finish : ''
    return { reply: blocksText(parts), limit, failure }
  }

  /** @param {Voice} voice @param {Request} review @param {AbortSignal} signal */
  async request(voice, review, signal) {
    const { session } = this.client
    const about = { parentID: voice.path.id, title: PACKAGE.name, agent: OPENCODE.reviewer }
    const { data } = await session.create({ body: about, throwOnError: true })
    const path = { id: data.id }
    this.#systems.set(path.id, review.system)
    try {
      signal.throwIfAborted()
      const parts = [{ type: 'text', text: review.prompt }]
      const body = { agent: OPENCODE.reviewer, model: voice.model, parts }
      const answer = session.prompt({ path, body, throwOnError: true })
      return (await Promise.race([answer, rejection(signal)])).data
    } finally {
      if (signal.aborted) await session.abort({ path }).catch(report)
      await session.delete({ path }).catch(report)
      this.#systems.delete(path.id)
    }
  }

  /**
   * The host would add the project's instructions, which are a stranger's text.
   * @param {string} session @param {string[]} system changed in place
   */
  setSystem(session, system) {
    const own = this.#systems.get(session)
    if (own) system.splice(0, system.length, own)
  }

  /** @param {string} session @param {{maxOutputTokens?: number}} params changed in place */
  limit(session, params) {
    if (this.#systems.has(session) && params.maxOutputTokens)
      params.maxOutputTokens = Math.min(params.maxOutputTokens, ENDPOINT.long_thinking_tokens)
  }

  /** Waits until the sessions of the reviews have been deleted. */
  settle() {
    return Promise.allSettled(this.#running)
  }
}
