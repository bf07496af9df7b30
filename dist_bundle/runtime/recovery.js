// Generated from bundle_templates/runtime/recovery.js. Do not edit.
// The bundle's state is in memory. After a restart, the journal gives back what outlasts a turn.
/** @import { State } from '../engine/types/state.js' */
import { existsSync, readFileSync } from 'node:fs'
import { isOpen } from '../engine/policy/turn.js'
import { notePrompt } from '../engine/signals/goal.js'
import { parseJson } from '../portable.js'
import { FORMATS } from '../spec.js'

/** What a status row holds beside the summary. @param {State} state */
export const keptOf = ({ goal, times, totals, dismissals, turn, reviews }) => ({
  goal,
  turn,
  reviews: { requests: reviews.requests, spent: reviews.spent, tokens: reviews.tokens },
  began: times.began,
  spins: totals.spins,
  dismissed: dismissals.activity,
})

/** A stored value is taken only in the shape that it has today. @param {any} target @param {any} stored */
function fill(target, stored) {
  for (const [key, fresh] of Object.entries(target)) {
    const value = stored?.[key]
    const alike = typeof value === typeof fresh && Array.isArray(value) === Array.isArray(fresh)
    if (alike && value !== null) target[key] = value
  }
}

/** @param {string} path @returns {any[]} */
function readRows(path) {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : []
  const rows = lines.map((line) => Object(parseJson(line)))
  return rows[0]?.version === FORMATS.journal ? rows : []
}

/** Whether the journal knew the whole session. @param {State} state @param {string} path */
export function recover(state, path) {
  const rows = [...readRows(`${path}.old`), ...readRows(path)]
  const last = rows.findLastIndex((row) => row.type === 'status')
  if (last < 0) return false
  const { kept, ...status } = rows[last]
  // A host that was killed leaves calls after its last status.
  for (const row of rows.slice(last)) fill(state.totals, row)
  fill(
    state.ledger,
    rows.findLast((row) => 'spin_calls' in row),
  )
  fill(state.totals, { spins: kept?.spins, out_of_resumes: false })
  fill(state.dismissals, { activity: kept?.dismissed })
  fill(state.history, { count: status.reminded })
  fill(state.times, { began: kept?.began ?? rows.find((row) => row.t)?.t })
  fill(state.reviews, kept?.reviews)
  fill(state.turn, { ...kept?.turn, due: false })
  if (isOpen(state.turn)) Object.assign(state.turn, { state: 'silent', cause: 'exit' })
  if (kept) fill(state.goal, kept.goal)
  else notePrompt(state.goal, String(status.goal ?? ''))
  return status.recounted !== true
}
