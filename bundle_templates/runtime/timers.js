// One timer for all sessions. It runs only while some turn may yet need a notice.
/** @import { Vigil } from '../session/types.js' */
/** @import { Watching } from './watching.js' */
import { newVigil, noteQuiet, overdue, timed } from '../session/quiet.js'
import { TURNS } from '../spec.js'
import { guarded } from './failures.js'

/** @type {WeakMap<Watching, Vigil>} */
const vigils = new WeakMap()
/** @type {NodeJS.Timeout | undefined} */
let timer
let lastTick = 0

/** Whether the family still needs the timer. @param {Watching} head @param {number} elapsed */
function tickFor(head, elapsed) {
  const family = head.family.map((each) => each.core)
  if (!timed(family).length) return false
  if (head.isResuming) return true
  const vigil = vigils.get(head) ?? newVigil()
  vigils.set(head, vigil)
  for (const agent of overdue(vigil, family, elapsed)) noteQuiet(agent, Date.now())
  head.writeWill()
  return true
}

/** @param {Map<string, Watching>} watchers */
function tick(watchers) {
  const elapsed = Date.now() - lastTick
  lastTick += elapsed
  const heads = [...watchers.values()].filter((it) => !watchers.has(it.core.session.parent))
  let isNeeded = false
  for (const head of heads) guarded(() => (isNeeded = tickFor(head, elapsed) || isNeeded))()
  if (isNeeded) return
  clearInterval(timer)
  timer = undefined
}

/** @param {Map<string, Watching>} watchers all of the host's */
export function keepTime(watchers) {
  if (timer) return
  lastTick = Date.now()
  timer = setInterval(guarded(tick), TURNS.tick_ms, watchers).unref()
}
