// Generated from python/ai_look_up/engine/judges/no_call.py. Do not edit.
// @ts-nocheck
// The triggers for an agent that goes round without a call.
import { CIRCLING, LOOPS, MEMORY } from '../../spec.js'
import { isKindDismissed } from '../signals/activity.js'
import { patience } from './circling.js'
import { finding } from './finding.js'
/** @import { Finding } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function repeatedText(state, settings) {
  const sayings = state.stretch.sayings
  const needed = Math.min(CIRCLING.saying_count + patience(settings), MEMORY.sayings)
  if (sayings.alike < needed || isKindDismissed(state, 'repeated-text')) {
    return null
  }
  return finding(sayings.alike, sayings.sketches.length)
}

/**
 * @param {State} state
 * @param {Settings} _settings
 * @returns {Finding | null}
 */
export function loopingReply(state, _settings) {
  const loop = state.stretch.sayings.loop
  return loop && !isKindDismissed(state, 'looping-reply') ? finding(loop.times) : null
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function compactionLoop(state, settings) {
  const count = state.stretch.sayings.compactions
  if (count < LOOPS.compactions + patience(settings) || isKindDismissed(state, 'compaction-loop')) {
    return null
  }
  return finding(count)
}
