// Generated from bundle_templates/index.js. Do not edit.
// The `ai-look-up` row. It exports no Config: a schema's defaults would hide the user's file.
/** @import { Agent, Context, Execution, Result } from './dsh/types.js' */
import { Watched } from './dsh/agent.js'
import { registerCommands } from './dsh/commands.js'
import { guarded } from './dsh/failures.js'
import { RESUMER_EVENT } from './dsh/resumer.js'
import { roster } from './dsh/roster.js'
import { noteLaunch } from './settings/environment.js'
import { loadSettings } from './settings/files.js'
import { PACKAGE } from './spec.js'
import { cleanUp } from './storage/clean-up.js'

export const name = PACKAGE.name
export const inject = ['agents']

/** @param {Context} ctx @param {unknown} row */
function mount(ctx, row) {
  noteLaunch(ctx.get('launchEnvironment'))
  /** @type {(agent: Agent) => Watched} */
  const watch = roster(ctx, name, (agent) => new Watched(ctx, agent, row, watch))
  /** @param {Execution} exec @param {Result} result */
  const onResult = (exec, result) => exec.agent && watch(exec.agent).onResult(exec, result)
  /** @param {Agent} agent @param {'resume' | 'exhausted'} type */
  const onResumer = (agent, type) => watch(agent).feed({ type, t: Date.now() })

  ctx.on('tools/result', guarded(onResult))
  ctx.on(RESUMER_EVENT, guarded(onResumer))
  const { enabled, language } = loadSettings('', row).values
  ctx.inject(
    ['commands'],
    guarded(({ commands }) => registerCommands(commands, watch, language)),
  )
  if (enabled) cleanUp()
}

/** @param {Context} ctx @param {unknown} row */
export function apply(ctx, row) {
  guarded(mount)(ctx, row)
}
