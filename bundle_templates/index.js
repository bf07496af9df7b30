// The `ai-look-up` row. It exports no Config: a schema's defaults would hide the user's file.
/** @import { Agent, Chunk, Context, Execution, Message, RequestError, Result } from './dsh/types.js' */
import { Watched } from './dsh/agent.js'
import { keepMenu, registerCommands } from './dsh/commands.js'
import { roster, watchers } from './dsh/roster.js'
import { registerRoutes } from './dsh/routes.js'
import { hostWith, noteLaunch } from './dsh/setup.js'
import { awaited, guarded, report } from './runtime/failures.js'
import { leaveNotices } from './runtime/notify.js'
import { loadSettings } from './settings/loading.js'
import { PACKAGE } from './spec.js'
import { cleanUp } from './storage/folders.js'

export const name = PACKAGE.name
export const inject = ['agents']

/**
 * A step that begins with messages calls the model anyway, so ours can go with them.
 * @param {{agent: Agent}} step @param {() => Promise<{kind: string, messages: Message[]}>} next
 */
async function addHeldNotes({ agent }, next) {
  const decision = await next()
  try {
    const outbox = decision.kind === 'enter' ? watchers.get(agent.id)?.outbox : undefined
    const notes = outbox?.accompany(decision.messages) ?? []
    return notes.length ? { ...decision, messages: [...decision.messages, ...notes] } : decision
  } catch (error) {
    report(error)
    return decision
  }
}

/**
 * A request for a title or a summary has a purpose, and is no reply of the agent's.
 * @param {{sessionId: string, purpose?: string}} request @param {() => AsyncIterable<Chunk>} next
 */
function watchStream({ sessionId, purpose }, next) {
  const watched = purpose ? undefined : watchers.get(sessionId)
  return watched ? watched.newStream().pass(next()) : next()
}

/**
 * The host and other plugins are asked first.
 * @param {RequestError} error @param {() => Promise<{kind: string} | undefined>} next
 */
async function retryAtNight(error, next) {
  const decision = await next()
  if (decision) return decision
  const retries = await awaited(() => watchers.get(error.agent.id)?.onRequestError(error))()
  return retries ? { kind: 'retry' } : decision
}

/** A host that exits has no time to wait and see whether a turn stays ended. */
function leave() {
  for (const watched of watchers.values()) guarded(() => watched.tellOfEnding())()
  return leaveNotices().catch(report)
}

/** @param {Context} ctx @param {unknown} row */
function mount(ctx, row) {
  noteLaunch(ctx)
  const host = hostWith(row)
  const watch = roster(ctx, name, watchers, (agent) => new Watched(ctx, agent, host))
  /** @param {Execution} exec @param {Result} result */
  const onResult = (exec, result) => exec.agent && watch(exec.agent).onResult(exec, result)

  ctx.on('tools/result', guarded(onResult))
  ctx.on('agent/pre-step', addHeldNotes)
  ctx.on('agent/request-error', retryAtNight)
  ctx.on(
    'agent/turn-stopping',
    awaited(({ agent, signal }) => watch(agent).onStopping(signal)),
  )
  ctx.on('llm/stream', watchStream)
  ctx.effect(() => leave)
  const { enabled, language } = loadSettings('', host).values
  ctx.inject(
    ['commands'],
    guarded(({ commands }) =>
      keepMenu((shown) => registerCommands(commands, watch, shown), language),
    ),
  )
  ctx.inject(
    ['connection'],
    guarded(({ connection }) => registerRoutes(connection, ctx, watch, host)),
  )
  if (enabled) cleanUp()
}

/** @param {Context} ctx @param {unknown} row */
export function apply(ctx, row) {
  guarded(mount)(ctx, row)
}
