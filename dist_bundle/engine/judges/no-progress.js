// Generated from python/ai_look_up/engine/judges/no_progress.py. Do not edit.
// @ts-nocheck
// The trigger `no-progress`, which turns a high score into an alarm.
import * as py from '../../portable.js'
import { SCORE } from '../../spec.js'
import { keyOfKind } from '../signals/activity.js'
import { finding } from './finding.js'
import { allReasons, strongestReasons } from './reasons.js'
import { hasEnoughCalls, isNear, margin } from './score.js'
import { isSure } from './sure.js'
/** @import { Finding, Reason } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * @param {State} state
 * @param {Array<Reason>} reasons
 * @param {Settings} settings
 * @returns {boolean}
 */
function _mayReport(state, reasons, settings) {
  const dismissed = reasons.some((each) => state.dismissals.activity.includes(keyOfKind(each.kind)))
  return (
    Boolean(reasons.length) && !dismissed && !settings.disabled_triggers.includes('no-progress')
  )
}

/**
 * True if the score is near enough to its threshold, or past it, to ask a reviewer.
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isSuspect(state, settings) {
  const near = settings.evidence && isNear(state, settings)
  return near && _mayReport(state, strongestReasons(state), settings)
}

/**
 * True if the latest calls show progress.
 *
 * Any one of these is enough: a failure was just mended or a new file edited, the last call
 * made progress, or enough of the last few did. An error among those few asks for one more.
 * @param {State} state
 * @returns {boolean}
 */
function _isGoingWell(state) {
  const lately = state.stretch.memory.recent.slice(-SCORE.lately_calls)
  const needed = SCORE.lately_progressing + lately.some((each) => each.error)
  const mended = state.stretch.trend.inputs.since_mend < SCORE.mended_calls
  return (
    mended ||
    lately.at(-1).made_progress ||
    py.sum(lately.map((each) => each.made_progress)) >= needed
  )
}

/**
 * True if the score may raise an alarm now, provided that it is high enough.
 *
 * Its averages stay high for a while after the agent has recovered, so it is silent while the
 * work is going well. The exception is a count, such as of identical results, that is high
 * enough to show a spin by itself (`sure.py`).
 * @param {State} state
 * @returns {boolean}
 */
export function maySpeak(state) {
  if (
    !(hasEnoughCalls(state, 0) && state.stretch.memory.recent.length && allReasons(state).length)
  ) {
    return false
  }
  return isSure(state) || !_isGoingWell(state)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function noProgress(state, settings) {
  if (margin(state, settings) < 0 || !maySpeak(state)) {
    return null
  }
  const reasons = strongestReasons(state)
  if (!_mayReport(state, reasons, settings)) {
    return null
  }
  const noEdits = SCORE.editless_kinds.includes(reasons[0].kind)
  const found = finding(reasons[0].count, reasons[0].window, undefined, noEdits)
  return { ...found, reasons }
}
