// The `stalled-turn-continue` row. It exports no Config: a rejected one stops an old DSH booting.
/** @import { Context } from './dsh/types.js' */
import { Resumer } from './dsh/resumer.js'
import { resumers, roster } from './dsh/roster.js'
import { noteLaunch, rowLayer } from './dsh/setup.js'
import { say } from './engine/index.js'
import { guarded, log, report } from './runtime/failures.js'
import { resolve } from './settings/layers.js'
import { CONTINUER, DEFAULTS, PACKAGE } from './spec.js'

export const name = PACKAGE.continuer
export const inject = ['agents']

/** @param {Context} ctx @param {unknown} row */
function mount(ctx, row) {
  noteLaunch(ctx)
  const { values: config, problems } = resolve([rowLayer(row, name)], {}, CONTINUER)
  for (const problem of problems) report(problem, name)
  if (!config.enabled) return
  const resumerOf = roster(ctx, name, resumers, (agent) => new Resumer(ctx, agent, config))
  ctx.on(
    'agent/turn-stopping',
    guarded(({ agent }) => resumerOf(agent).onStopping(), name),
  )
  log(say(DEFAULTS.language, 'continue.watching', config), name)
}

/** @param {Context} ctx @param {unknown} row */
export function apply(ctx, row) {
  guarded(mount, name)(ctx, row)
}
