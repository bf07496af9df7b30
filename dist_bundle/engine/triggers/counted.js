// Generated from python/ai_look_up/engine/triggers/counted.py. Do not edit.
// @ts-nocheck
// The five triggers that fire on a count. The results decide between an alarm and a check-in.
import * as py from '../../portable.js'
/** @import { Facts, Finding, Settings, State } from '../../types/index.js' */
import { isAdvancing, isRealEdit } from '../signals/progress.js'
import { finding } from './finding.js'

/**
 * Counts the runs that ended as the last did. A failure is counted afresh after a pass.
 * @param {Array<Facts>} runs
 * @returns {number}
 */
function _sameOutcomes(runs) {
  let [last, alike] = [runs.at(-1), 0]
  for (const each of runs) {
    const mended = last.error && each.passed
    alike = mended ? 0 : alike + Math.trunc(each.outcome === last.outcome)
  }
  return alike
}

/**
 * @param {Array<Facts>} runs
 * @returns {boolean}
 */
function _allInDifferentFolders(runs) {
  const folders = runs.map((each) => each.folder)
  return [...folders.entries()].every(([at, folder]) => !folders.slice(0, at).includes(folder))
}

/**
 * @param {Array<Facts>} recent
 * @param {Array<Facts>} runs
 * @param {number} window
 * @param {Settings} settings
 * @returns {Finding | null}
 */
function _judgeRepeat(recent, runs, window, settings) {
  const [last, needed] = [recent.at(-1), settings.repeat_cmd_count]
  if (!last.is_command || runs.length < needed) {
    return null
  }
  if (!settings.evidence) {
    return finding(runs.length, window)
  }
  const mayBeWanted = _allInDifferentFolders(runs) || isAdvancing(recent, last)
  const same = _sameOutcomes(runs) >= needed && Boolean(last.error || !mayBeWanted)
  const between = recent.filter((each) => each.n > runs.at(-needed).n)
  // Edits explain a repeat, unless it keeps failing in the same way in spite of them.
  if (between.some((each) => isRealEdit(each)) && !(same && last.error)) {
    return null
  }
  // A formatter, a script or a subagent in between may have been an edit too.
  const mayHaveEdited =
    !last.error &&
    between.some((each) => each.shape !== last.shape && ['run', 'other'].includes(each.role))
  return finding(runs.length, window, same, mayHaveEdited)
}

/**
 * @param {Array<Facts>} recent
 * @param {Settings} settings
 * @returns {Array<Facts>}
 */
function _latestCommands(recent, settings) {
  const size = Math.max(settings.repeat_window, settings.repeat_cmd_count)
  return recent.filter((each) => each.is_command).slice(-size)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function exactRepeat(state, settings) {
  const recent = state.stretch.memory.recent
  const window = _latestCommands(recent, settings)
  const runs = window.filter((each) => each.key === recent.at(-1).key)
  return _judgeRepeat(recent, runs, window.length, settings)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function similarRepeat(state, settings) {
  const recent = state.stretch.memory.recent
  const window = _latestCommands(recent, settings)
  const runs = window.filter((each) => each.shape === recent.at(-1).shape)
  if (runs.every((each) => each.key === recent.at(-1).key)) {
    return null
  }
  return _judgeRepeat(recent, runs, window.length, settings)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function failureLoop(state, settings) {
  const needed = settings.fail_streak_threshold
  const streak = []
  for (const facts of state.stretch.memory.recent.toReversed()) {
    if (!facts.failed) {
      break
    }
    streak.push(facts)
  }
  if (streak.length < needed) {
    return null
  }
  const same = py.sum(streak.map((each) => each.error === streak[0].error)) >= needed
  const edited = streak.slice(0, needed - 1).some((each) => isRealEdit(each))
  if (settings.evidence && edited && !same) {
    return null
  }
  return finding(streak.length, undefined, same)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function longIdle(state, settings) {
  const idleness = state.stretch.idleness
  const [awake, allowed] = [state.times.awake, settings.long_run_minutes * 60000]
  const lasted = awake - idleness.since
  if (lasted - idleness.reported <= allowed) {
    return null
  }
  // Research that learns, or a job that advances, is not circling however long it takes.
  const stalled = idleness.reported > 0 && awake - idleness.learned > allowed
  return finding(Math.floor(lasted / 60000), undefined, stalled, true)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function denseIdle(state, settings) {
  const calls = state.stretch.idleness.calls
  if (calls < settings.call_nudge_interval) {
    return null
  }
  return finding(calls, undefined, false, true)
}
