// Generated from bundle_templates/engine/triggers/counted.js. Do not edit.
// The five triggers that fire on a count. The results decide how each speaks.
/** @import { Entry, Settings, State } from '../types.js' */
import { LIMITS } from '../../spec.js'
import { count, last } from '../builtins.js'
import { finding } from './finding.js'

/** @param {Entry[]} recent @param {Entry} first */
const since = (recent, first) => recent.slice(recent.indexOf(first) + 1)

/** @param {Entry[]} entries */
const hasEdit = (entries) => entries.some((each) => each.modified && !each.reverted)

/** @param {State} state @param {Settings} settings @param {boolean} exact */
function repeat(state, settings, exact) {
  const [{ recent }, needed] = [state.stretch, settings.repeat_cmd_count]
  const call = last(recent)
  const window = recent
    .filter((each) => each.place)
    .slice(-Math.max(settings.repeat_window, needed))
  const runs = window.filter((each) => (exact ? each.key === call.key : each.shape === call.shape))
  if (!call.place || runs.length < needed) return null
  if (!exact && runs.every((each) => each.key === call.key)) return null
  if (!settings.evidence) return finding(true, runs.length, window.length)
  // A failure starts its count again after a run that passed.
  const unmended = runs.slice(runs.findLastIndex((each) => call.error && each.passed) + 1)
  const alike = count(unmended, (each) => each.outcome === call.outcome)
  const elsewhere = !call.error && new Set(runs.map((each) => each.place)).size === runs.length
  const same = !elsewhere && alike >= needed
  const between = since(recent, runs[runs.length - needed])
  // Edits explain a repeat, unless it keeps failing in the same way in spite of them.
  if (hasEdit(between) && !(same && call.error)) return null
  // A formatter, a script or a subagent in between may have been an edit too.
  const others = between.filter((each) => each.shape !== call.shape)
  const doubtful = !call.error && others.some((each) => ['run', 'other'].includes(each.role))
  return finding(same, runs.length, window.length, doubtful)
}

/** @param {State} state @param {Settings} settings */
export const exactRepeat = (state, settings) => repeat(state, settings, true)

/** @param {State} state @param {Settings} settings */
export const similarRepeat = (state, settings) => repeat(state, settings, false)

/** @param {State} state @param {Settings} settings */
export function failureLoop(state, settings) {
  const [{ recent }, needed] = [state.stretch, settings.fail_streak_threshold]
  const streak = recent.slice(recent.findLastIndex((each) => !each.failed) + 1).reverse()
  if (streak.length < needed) return null
  const same = count(streak, (each) => each.error === streak[0].error) >= needed
  if (settings.evidence && !same && hasEdit(streak.slice(0, needed - 1))) return null
  return finding(same, streak.length)
}

/** @param {State} state @param {Settings} settings */
function mostlyStale(state, settings) {
  const window = state.stretch.recent.slice(-settings.call_nudge_interval)
  const stale = count(window, (each) => each.stale)
  return stale >= LIMITS.reread_count && stale * 100 >= window.length * LIMITS.circling_percent
}

/** @param {State} state @param {Settings} settings */
export function longIdle(state, settings) {
  const { stretch } = state
  const idle = state.awake - stretch.idle_since
  if (idle - stretch.idle_fired_at <= settings.long_run_minutes * 60_000) return null
  const circling = stretch.idle_fired_at > 0 || mostlyStale(state, settings)
  return finding(circling, Math.floor(idle / 60_000), 0, true)
}

/** @param {State} state @param {Settings} settings */
export function denseIdle(state, settings) {
  const calls = state.stretch.idle_calls
  return calls < settings.call_nudge_interval
    ? null
    : finding(mostlyStale(state, settings), calls, 0, true)
}
