// Generated from python/ai_look_up/engine/judges/triggers.py. Do not edit.
// @ts-nocheck
// One function a trigger. Each reads the recent facts, of which the last are the new call's.
import { TRIGGERS } from '../../spec.js'
import { reread, revertLoop, sameError, sameResult, shortCycle } from './circling.js'
import { denseIdle, exactRepeat, failureLoop, longIdle, similarRepeat } from './counted.js'
/** @import { Finding } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

const _BY_COUNT = {
  'exact-repeat': exactRepeat,
  'similar-repeat': similarRepeat,
  'failure-loop': failureLoop,
  'long-idle': longIdle,
  'dense-idle': denseIdle,
}

const _ALL = {
  ..._BY_COUNT,
  'short-cycle': shortCycle,
  'same-error': sameError,
  'same-result': sameResult,
  'revert-loop': revertLoop,
  reread,
}

/**
 * In the spec's order. A call that does not count, such as a wait, is judged by time alone.
 * @param {State} state
 * @param {Settings} settings
 * @param {boolean} counts
 * @returns {Array<Finding>}
 */
export function judge(state, settings, counts) {
  const rules = settings.evidence ? _ALL : _BY_COUNT
  const findings = []
  for (const trigger of counts ? TRIGGERS : ['long-idle']) {
    const active = Object.hasOwn(rules, trigger) && !settings.disabled_triggers.includes(trigger)
    const found = active ? rules[trigger](state, settings) : null
    if (found) {
      const circling = found.circling || !settings.evidence
      findings.push({ ...found, trigger, circling })
    }
  }
  return findings
}
