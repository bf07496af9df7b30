// Generated from bundle_templates/index.js. Do not edit.
// The `ai-look-up` row. It exports no Config: a schema's defaults would hide the user's file.
/** @import { Agent, Context, Execution, Result, Session, SessionEvent } from './dsh/types.js' */
import { Watched } from './dsh/agent.js'
import { guarded } from './dsh/failures.js'
import { PACKAGE } from './spec.js'

export const name = PACKAGE.name
export const inject = ['agents']

/** @param {Context} ctx @param {unknown} row */
function mount(ctx, row) {
  /** @type {Map<string, Watched>} */
  const agents = new Map()
  /** @param {Agent} agent */
  const watch = (agent) => {
    const watched = agents.get(agent.id) ?? new Watched(ctx, agent, row)
    agents.set(agent.id, watched)
    return watched
  }
  /** @param {Execution} exec @param {Result} result */
  const onResult = (exec, result) => exec.agent && watch(exec.agent).onResult(exec, result)
  /** @param {Session} session @param {SessionEvent} event */
  const onSessionEvent = (session, event) => {
    const agent = ctx.agents.get(session.id)
    if (agent) watch(agent).onSessionEvent(event)
  }
  /** @param {{agent: Agent}} disposed */
  const forget = ({ agent }) => agents.delete(agent.id)

  ctx.on('tools/result', guarded(onResult))
  ctx.on('session/event', guarded(onSessionEvent))
  ctx.on('agent/disposed', guarded(forget))
}

/** @param {Context} ctx @param {unknown} row */
export function apply(ctx, row) {
  guarded(mount)(ctx, row)
}
