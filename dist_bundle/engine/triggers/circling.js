// Generated from bundle_templates/engine/triggers/circling.js. Do not edit.
// The triggers that fire on evidence alone, always as an alarm.
/** @import { Entry, Settings, State } from '../types.js' */
import { LIMITS, SETTINGS } from '../../spec.js'
import { count, last } from '../builtins.js'
import { finding } from './finding.js'

/**
 * Someone who raises a basic threshold wants patience from these triggers too.
 * @param {string} name @param {Settings} settings
 */
function limit(name, settings) {
  const repeats = settings.repeat_cmd_count - SETTINGS.repeat_cmd_count.default
  const failures = settings.fail_streak_threshold - SETTINGS.fail_streak_threshold.default
  return LIMITS[name] + Math.max(0, repeats, failures)
}

/** @param {State} state @param {string} name @param {Settings} settings */
const windowOf = (state, name, settings) => state.stretch.recent.slice(-limit(name, settings))

/**
 * A plain repeat of a failure or a command is for the basic triggers to judge.
 * @param {Entry} entry
 */
const leftToOthers = (entry) =>
  entry.failed || entry.role === 'move' || (entry.place > 0 && !entry.modified)

/** @param {State} state @param {Settings} settings */
export function shortCycle(state, settings) {
  const rounds = limit('cycle_rounds', settings)
  for (let period = 1; period <= LIMITS.cycle_max_period; period++) {
    const tail = state.stretch.recent.slice(-period * rounds)
    const repeats =
      tail.length === period * rounds &&
      tail
        .slice(period)
        .every((later, at) => tail[at].key === later.key && tail[at].outcome === later.outcome)
    if (repeats)
      return period === 1 && leftToOthers(last(tail)) ? null : finding(true, rounds, period)
  }
  return null
}

/**
 * A command's failure stands until it succeeds, and a tool's refusal until an edit lands.
 * @param {Entry[]} window
 */
function unmended(window) {
  /** @type {Entry[]} */
  let errors = []
  for (const entry of window) {
    if (entry.error) errors.push(entry)
    else {
      errors = errors.filter(
        (each) => each.shape !== entry.shape && (each.role === 'run' || !entry.modified),
      )
    }
  }
  return errors
}

/** @param {State} state @param {Settings} settings */
export function sameError(state, settings) {
  const window = windowOf(state, 'outcome_window', settings)
  const [call, errors] = [last(window), unmended(window)]
  const alike = count(errors, (each) => each.error === call.error)
  if (alike < 2) return null
  const needed = limit('same_error_count', settings)
  const before = errors
    .filter((each) => each.shape === call.shape)
    .map((each) => each.error)
    .slice(0, -1)
  const cameBack =
    before.length + 1 >= needed && last(before) !== call.error && before.includes(call.error)
  const recurs = alike >= needed || cameBack
  return recurs ? finding(true, errors.length, window.length) : null
}

/**
 * A shell edit reports success even when it matches nothing. Reading the file back tells.
 * @param {Entry[]} window @param {Settings} settings
 */
function editsWithoutEffect(window, settings) {
  const call = last(window)
  let [reads, edited] = [0, true]
  for (const each of window) {
    if (each.key === call.key) {
      reads = each.outcome === call.outcome ? reads + Number(edited) : 0
      edited = !reads
    } else if (each.modified && each.place && each.name === call.name) {
      edited = true
    }
  }
  return reads >= limit('same_result_count', settings) ? finding(true, reads, window.length) : null
}

/**
 * Whatever is edited or varied, the program prints the same, and it is no success.
 * @param {State} state @param {Settings} settings
 */
export function sameResult(state, settings) {
  const window = windowOf(state, 'outcome_window', settings)
  const call = last(window)
  if (call.role === 'look' && !call.error) return editsWithoutEffect(window, settings)
  if (call.role !== 'run' || call.error || call.passed) return null
  const alike = count(
    window.filter((each) => each.place === call.place),
    (each) => each.verbatim === call.verbatim && (call.long || each.shape === call.shape),
  )
  const needed = limit(call.long ? 'same_result_count' : 'short_result_count', settings)
  return alike >= needed ? finding(true, alike, window.length) : null
}

/** @param {State} state @param {Settings} settings */
export function revertLoop(state, settings) {
  const window = windowOf(state, 'revert_window', settings)
  const reverts = count(window, (each) => each.reverted && each.file === last(window).file)
  if (!last(window).reverted || reverts < limit('revert_count', settings)) return null
  return finding(true, reverts)
}

/** @param {State} state @param {Settings} settings */
export function reread(state, settings) {
  const latest = windowOf(state, 'reread_window', settings)
  // After a real edit there is reason to look again.
  const window = latest.slice(latest.findLastIndex((each) => each.modified && !each.reverted) + 1)
  const stale = count(window, (each) => each.stale)
  if (stale < limit('reread_count', settings) || !last(window).stale) return null
  return finding(true, stale, window.length)
}
