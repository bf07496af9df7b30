// Generated from bundle_templates/dsh/session-model.js. Do not edit.
// Asks the session's own model for a verdict, in a context of its own.
/** @import { Review } from '../engine/types/effects.js' */
/** @import { Agent, Context } from './types.js' */
import { say } from '../engine/wording/text.js'
import { ENDPOINT, PACKAGE } from '../spec.js'
import { message } from './messages.js'

/** @param {Context} ctx @param {object} request */
async function stream(ctx, request) {
  let reply = ''
  for await (const chunk of ctx.get('llm').stream(request)) {
    if (chunk.type === 'text-delta') reply += chunk.text
    // A failed call does not throw.
    if (chunk.type === 'finish') return { reply, failure: chunk.reason.failure }
    if (reply.length > ENDPOINT.reply_bytes) break
  }
  return { reply, failure: undefined }
}

/**
 * Never rejects.
 * @param {Context} ctx @param {Agent} agent @param {Review} review @param {AbortSignal} disposed
 * @param {string} language @returns {Promise<{reply: string, error: string}>}
 */
export async function askModel(ctx, agent, review, disposed, language) {
  const timeout = AbortSignal.timeout(ENDPOINT.dsh_timeout_ms)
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
    let { reply, failure } = await stream(ctx, { ...request, reasoningEffort: 'off' })
    if (failure?.code === 'UNSUPPORTED_REASONING_EFFORT') {
      ;({ reply, failure } = await stream(ctx, {
        ...request,
        maxTokens: ENDPOINT.thinking_tokens,
      }))
    }
    if (!failure) return { reply, error: '' }
    const seconds = ENDPOINT.dsh_timeout_ms / 1000
    if (timeout.aborted)
      return { reply: '', error: say(language, 'review.error-timeout', { seconds }) }
    // A provider's message about a refused key may quote the key.
    if (failure.status) return { reply: '', error: say(language, 'review.error-status', failure) }
    return { reply: '', error: `${failure.code}: ${failure.message}` }
  } catch (error) {
    return { reply: '', error: String(error) }
  }
}
