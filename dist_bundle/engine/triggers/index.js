// Generated from bundle_templates/engine/triggers/index.js. Do not edit.
// One function a trigger. Each reads the recent entries, of which the last is the new call.
/** @import { Finding, Settings, State } from '../types.js' */
import { TRIGGERS } from '../../spec.js'
import { reread, revertLoop, sameError, sameResult, shortCycle } from './circling.js'
import { denseIdle, exactRepeat, failureLoop, longIdle, similarRepeat } from './counted.js'

/** @typedef {Record<string, (state: State, settings: Settings) => Finding | null>} Rules */

/** @type {Rules} */
const BY_COUNT = {
  'exact-repeat': exactRepeat,
  'similar-repeat': similarRepeat,
  'failure-loop': failureLoop,
  'long-idle': longIdle,
  'dense-idle': denseIdle,
}
/** @type {Rules} */
const ALL = {
  ...BY_COUNT,
  'short-cycle': shortCycle,
  'same-error': sameError,
  'same-result': sameResult,
  'revert-loop': revertLoop,
  reread,
}

/**
 * In the spec's order. A call that was not counted, such as a wait, is judged by time alone.
 * @param {State} state @param {Settings} settings @param {boolean} counted @returns {Finding[]}
 */
export function findAll(state, settings, counted) {
  const rules = settings.evidence ? ALL : BY_COUNT
  return (counted ? TRIGGERS : ['long-idle']).flatMap((trigger) => {
    const active = trigger in rules && !settings.disabled_triggers.includes(trigger)
    const found = active ? rules[trigger](state, settings) : null
    return found ? [{ ...found, trigger, circling: found.circling || !settings.evidence }] : []
  })
}
