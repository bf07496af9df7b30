// Generated from bundle_templates/runtime/recovery.js. Do not edit.
// The bundle's state is in memory. After a restart, the journal gives back what outlasts a turn.
/** @import { State } from '../engine/types/state.js' */
import { existsSync, readFileSync } from 'node:fs'
import { adopt, oldDismissal } from '../engine/policy/dismissal.js'
import { isOpen } from '../engine/policy/turn.js'
import { analyseCommand } from '../engine/signals/command.js'
import { notePrompt } from '../engine/signals/goal.js'
import { fingerprint, parseJson } from '../portable.js'
import { FORMATS } from '../spec.js'

/** What a status row holds beside the summary. @param {State} state */
export const keptOf = ({ goal, times, totals, dismissals, turn, reviews }) => ({
  goal,
  turn,
  reviews: { requests: reviews.requests, spent: reviews.spent, tokens: reviews.tokens },
  began: times.began,
  spins: totals.spins,
  own: dismissals.own,
  shown: dismissals.shown,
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

/**
 * 0.2.0 kept the keys of what was dismissed, and none of the latest alarm. That one's command is
 * in the row before it.
 * @param {any} kept @param {any[]} rows
 */
function oldDismissals(kept, rows) {
  const at = rows.findLastIndex((row) => row.type === 'alarm')
  const call = rows.slice(0, Math.max(0, at)).findLast((row) => row.type === 'call')
  const stands = call && !rows.slice(at).some((row) => ['dismiss', 'recovered'].includes(row.type))
  const keys = stands ? [fingerprint(analyseCommand(String(call.full || call.text)).shape)] : []
  return {
    own: [oldDismissal([kept?.dismissed ?? []].flat(), '')].filter(Boolean),
    shown: [oldDismissal(keys, String(rows[at]?.text))].filter(Boolean),
  }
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
  fill(state.dismissals, kept?.shown ? kept : oldDismissals(kept, rows))
  adopt(state, state.dismissals.own, [])
  fill(state.history, { count: status.reminded })
  fill(state.times, { began: kept?.began ?? rows.find((row) => row.t)?.t })
  fill(state.reviews, kept?.reviews)
  fill(state.turn, { ...kept?.turn, due: false })
  if (isOpen(state.turn)) Object.assign(state.turn, { state: 'silent', cause: 'exit' })
  if (kept) fill(state.goal, kept.goal)
  else notePrompt(state.goal, String(status.goal ?? ''))
  return status.recounted !== true
}
