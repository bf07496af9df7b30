// Asks the session's own model for a verdict, in a context of its own.
/** @import { Agent, Context } from './types.js' */
/** @import { Request } from '../types/index.js' */

import { parseVerdict, say } from '../engine/index.js'
import { describeFailure } from '../runtime/reviews.js'
import { DSH, ENDPOINT, PACKAGE } from '../spec.js'
import { message } from './outbox.js'

/** @param {Context} ctx @param {object} request */
async function stream(ctx, request) {
  let reply = ''
  for await (const chunk of ctx.get('llm').stream(request)) {
    if (chunk.type === 'text-delta') reply += chunk.text
    // A failed call does not throw.
    if (chunk.type === 'finish')
      return { reply, ending: chunk.reason.kind, failure: chunk.reason.failure }
    if (reply.length > ENDPOINT.reply_bytes) break
  }
  return { reply, ending: '', failure: undefined }
}

/**
 * Never rejects.
 * @param {Context} ctx @param {Agent} agent @param {Request} review @param {AbortSignal} disposed
 * @param {string} language @returns {Promise<{reply: string, error: string}>}
 */
export async function askModel(ctx, agent, review, disposed, language) {
  const timeout = AbortSignal.timeout(DSH.review_timeout_ms)
  try {
    const { provider, model } = agent.session.requestHeader()?.config ?? agent.options
    const request = {
      provider,
      model,
      system: review.system,
      messages: [message(agent, PACKAGE.name, review.prompt)],
      maxTokens: ENDPOINT.tokens,
      signal: AbortSignal.any([timeout, disposed]),
    }
    // Thinking would use up the small budget, but not every model can do without it.
    let { reply, ending, failure } = await stream(ctx, { ...request, reasoningEffort: 'off' })
    if (failure?.code === 'UNSUPPORTED_REASONING_EFFORT') {
      ;({ reply, ending, failure } = await stream(ctx, {
        ...request,
        maxTokens: ENDPOINT.thinking_tokens,
      }))
    }
    // A verdict may be whole although the tokens ran out after it.
    if (ending === 'max-tokens' && parseVerdict(reply).error)
      return { reply: '', error: say(language, 'review.error-finish', { reason: ending }) }
    if (!failure) return { reply, error: '' }
    const seconds = DSH.review_timeout_ms / 1000
    if (timeout.aborted)
      return { reply: '', error: say(language, 'review.error-timeout', { seconds }) }
    return { reply: '', error: describeFailure(failure, language) }
  } catch (error) {
    return { reply: '', error: String(error) }
  }
}
