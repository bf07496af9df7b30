// Generated from python/ai_look_up/engine/triggers/table.py. Do not edit.
// @ts-nocheck
// Runs the triggers that spec/triggers.py lists. Each reads the state, with the new event in it.
import { TRIGGER_ORDER, TRIGGERS } from '../../spec.js'
/** @import { Finding, Settings, State } from '../../types/index.js' */
import { isKindDismissed } from '../signals/activity.js'
import { RULES } from './rules.js'

/**
 * @param {string} trigger
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isOn(trigger, settings) {
  const hasItsEvidence = settings.evidence || TRIGGERS[trigger].is_basic
  return hasItsEvidence && !settings.disabled_triggers.includes(trigger)
}

/**
 * @param {string} occasion
 * @returns {Array<string>}
 */
export function triggersOn(occasion) {
  return TRIGGER_ORDER.filter((each) => TRIGGERS[each].runs_on.includes(occasion))
}

/**
 * @param {State} state
 * @param {string} occasion
 * @param {Settings} settings
 * @returns {Array<Finding>}
 */
export function judge(state, occasion, settings) {
  const findings = []
  for (const trigger of triggersOn(occasion)) {
    // No call stands for such a trigger, so it is dismissed as a kind.
    const isDismissed = !['call', 'wait'].includes(occasion) && isKindDismissed(state, trigger)
    const isWanted = isOn(trigger, settings) && !isDismissed
    const found = isWanted ? RULES[trigger](state, settings) : null
    if (found) {
      const circling = found.circling || !settings.evidence
      findings.push({ ...found, trigger, circling })
    }
  }
  return findings
}
