// Generated from python/ai_look_up/engine/judges/triggers.py. Do not edit.
// @ts-nocheck
// Runs the triggers. Each is one function that reads the state, which includes the new call.
import { TRIGGERS } from '../../spec.js'
import { reread, revertLoop, sameError, sameResult, shortCycle } from './circling.js'
import { denseIdle, exactRepeat, failureLoop, longIdle, similarRepeat } from './counted.js'
import { needsNoCall } from './finding.js'
import { compactionLoop, loopingReply, repeatedText } from './no-call.js'
import { noProgress } from './no-progress.js'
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
  'no-progress': noProgress,
  'repeated-text': repeatedText,
  'looping-reply': loopingReply,
  'compaction-loop': compactionLoop,
}

const _FOR_A_CALL = TRIGGERS.filter((each) => !needsNoCall(each) && Object.hasOwn(_ALL, each))

/**
 * Lists the triggers to run, in order. An uncounted call, like a wait, gets only long-idle.
 * @param {boolean} counts
 * @returns {Array<string>}
 */
export function triggersForCall(counts) {
  return counts ? _FOR_A_CALL : ['long-idle']
}

/**
 * @param {State} state
 * @param {Array<string>} triggers
 * @param {Settings} settings
 * @returns {Array<Finding>}
 */
export function judge(state, triggers, settings) {
  const rules = settings.evidence ? _ALL : _BY_COUNT
  const findings = []
  for (const trigger of triggers) {
    const active = Object.hasOwn(rules, trigger) && !settings.disabled_triggers.includes(trigger)
    const found = active ? rules[trigger](state, settings) : null
    if (found) {
      const circling = found.circling || !settings.evidence
      findings.push({ ...found, trigger, circling })
    }
  }
  return findings
}
