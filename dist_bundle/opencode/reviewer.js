// Generated from bundle_templates/opencode/reviewer.js. Do not edit.
// Asks the session's own model for a verdict, in a child session that has no tools and is deleted.
/** @import { Client } from './types.js' */
/** @import { Voice } from './voice.js' */
/** @import { Received, Request } from '../types/index.js' */
import { blocksText, parseVerdict, say } from '../engine/index.js'
import { report } from '../runtime/failures.js'
import { describeFailure } from '../runtime/reviews.js'
import { ENDPOINT, OPENCODE, PACKAGE } from '../spec.js'

/** As a primary agent it is not offered to the `task` tool. */
export const reviewerAgent = () => ({
  mode: 'primary',
  hidden: true,
  prompt: PACKAGE.name,
  permission: { '*': 'deny' },
})

/** @param {any} answer the assistant's message and its parts @param {string} language */
function readAnswer({ info, parts }, language) {
  const reply = blocksText(parts)
  if (info.error) {
    const { name, data } = info.error
    const failure = { code: name, status: data?.statusCode, message: data?.message ?? '' }
    return { reply: '', error: describeFailure(failure, language) }
  }
  // A verdict may be whole although the tokens ran out after it.
  if (info.finish === OPENCODE.output_limit && parseVerdict(reply).error)
    return { reply: '', error: say(language, 'review.error-finish', { reason: info.finish }) }
  return { reply, error: '' }
}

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

  /**
   * Never rejects.
   * @param {Voice} voice @param {Request} review @param {AbortSignal} disposed
   * @param {string} language @returns {Promise<Received>}
   */
  async ask(voice, review, disposed, language) {
    const timeout = AbortSignal.timeout(OPENCODE.review_timeout_ms)
    const asking = this.request(voice, review, AbortSignal.any([timeout, disposed]))
    this.#running.add(asking)
    try {
      return readAnswer(await asking, language)
    } catch (error) {
      const seconds = OPENCODE.review_timeout_ms / 1000
      const { name: code = 'Error', message = String(error) } = Object(error)
      return {
        reply: '',
        error: timeout.aborted
          ? say(language, 'review.error-timeout', { seconds })
          : describeFailure({ code, message }, language),
      }
    } finally {
      this.#running.delete(asking)
    }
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
