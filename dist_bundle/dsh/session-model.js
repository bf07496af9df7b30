// Generated from bundle_templates/dsh/session-model.js. Do not edit.
// Asks the session's own model for a verdict, in a context of its own.
/** @import { Agent, Context } from './types.js' */
/** @import { Model, ModelAnswer } from '../runtime/reviews.js' */

import { DSH, ENDPOINT, PACKAGE } from '../spec.js'
import { message } from './outbox.js'

/** @param {Context} ctx @param {object} request @returns {Promise<ModelAnswer>} */
async function stream(ctx, request) {
  let reply = ''
  for await (const chunk of ctx.get('llm').stream(request)) {
    if (chunk.type === 'text-delta') reply += chunk.text
    // A failed call does not throw.
    if (chunk.type === 'finish') {
      const { kind, failure } = chunk.reason
      return { reply, limit: kind === 'max-tokens' ? kind : '', failure }
    }
    if (reply.length > ENDPOINT.reply_bytes) break
  }
  return { reply }
}

/** @param {Context} ctx @param {Agent} agent @returns {Model} */
export const modelOf = (ctx, agent) => ({
  ms: DSH.review_timeout_ms,
  async ask({ system, prompt }, signal) {
    const { provider, model } = agent.session.requestHeader()?.config ?? agent.options
    const messages = [message(agent, PACKAGE.name, prompt)]
    const request = { provider, model, system, messages, signal, maxTokens: ENDPOINT.tokens }
    // Thinking would use up the small budget, but not every model can do without it.
    const answer = await stream(ctx, { ...request, reasoningEffort: 'off' })
    if (answer.failure?.code !== 'UNSUPPORTED_REASONING_EFFORT') return answer
    return stream(ctx, { ...request, maxTokens: ENDPOINT.thinking_tokens })
  },
})
