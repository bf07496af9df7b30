// Generated from bundle_templates/dsh/roster.js. Do not edit.
// One companion object for each live agent and row, freed with the agent or the plugin.
/** @import { Watched } from './agent.js' */
/** @import { Resumer } from './resumer.js' */
/** @import { Agent, Context, Session, SessionEvent } from './types.js' */
import { guarded } from '../runtime/failures.js'

/** @type {Map<string, Watched>} */
export const watchers = new Map()

/** @type {Map<string, Resumer>} */
export const resumers = new Map()

/**
 * @template {{onSessionEvent(event: SessionEvent): void, dispose(): void}} Companion
 * @param {Context} ctx @param {string} row @param {Map<string, Companion>} companions
 * @param {(agent: Agent) => Companion} create
 */
export function roster(ctx, row, companions, create) {
  /** @param {Agent} agent */
  const companionOf = (agent) => {
    const companion = companions.get(agent.id) ?? create(agent)
    // A late result of an agent that is gone must not bring it back for good.
    if (ctx.agents.get(agent.id)) companions.set(agent.id, companion)
    return companion
  }
  /** @param {Session} session @param {SessionEvent} event */
  const onSessionEvent = (session, event) => {
    const agent = ctx.agents.get(session.id)
    if (agent) companionOf(agent).onSessionEvent(event)
  }
  /** @param {string} id */
  const free = (id) => {
    const companion = companions.get(id)
    companions.delete(id)
    companion?.dispose()
  }

  ctx.on('session/event', guarded(onSessionEvent, row))
  ctx.on(
    'agent/disposed',
    guarded(({ agent }) => free(agent.id), row),
  )
  ctx.effect(() => () => {
    for (const id of companions.keys()) guarded(free, row)(id)
  })
  return companionOf
}
