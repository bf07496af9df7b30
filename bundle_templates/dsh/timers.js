// One timer for all sessions. It runs only while some turn may yet need a notice.
/** @import { Vigil } from '../session/types.js' */
/** @import { Watched } from './agent.js' */
import { guarded } from '../runtime/failures.js'
import { newVigil, noteQuiet, overdue, timed } from '../session/quiet.js'
import { TURNS } from '../spec.js'
import { resumers, watchers } from './companions.js'

/** @type {WeakMap<Watched, Vigil>} */
const vigils = new WeakMap()
/** @type {NodeJS.Timeout | undefined} */
let timer
let lastTick = 0

/** The agent and all that descend from it. @param {Watched} watched @returns {Watched[]} */
export function withSubagents(watched) {
  const children = [...watchers.values()].filter(
    (it) => it.core.session.parent === watched.agent.id,
  )
  return [watched, ...children.flatMap(withSubagents)]
}

/** Whether the family still needs the timer. @param {Watched} head @param {number} elapsed */
function tickFor(head, elapsed) {
  const family = withSubagents(head).map((each) => each.core)
  if (!timed(family).length) return false
  if (resumers.get(head.agent.id)?.coming()) return true
  const vigil = vigils.get(head) ?? newVigil()
  vigils.set(head, vigil)
  for (const agent of overdue(vigil, family, elapsed)) noteQuiet(agent, Date.now())
  head.writeWill()
  return true
}

function tick() {
  const elapsed = Date.now() - lastTick
  lastTick += elapsed
  const heads = [...watchers.values()].filter((it) => !watchers.has(it.core.session.parent))
  let isNeeded = false
  for (const head of heads) guarded(() => (isNeeded = tickFor(head, elapsed) || isNeeded))()
  if (isNeeded) return
  clearInterval(timer)
  timer = undefined
}

export function keepTime() {
  if (timer) return
  lastTick = Date.now()
  timer = setInterval(guarded(tick), TURNS.tick_ms).unref()
}
