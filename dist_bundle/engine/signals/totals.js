// Generated from python/ai_look_up/engine/signals/totals.py. Do not edit.
// @ts-nocheck
// The session's counts.
import * as py from '../../portable.js'
/** @import { Event } from '../types/events.js' */
/** @import { Facts } from '../types/facts.js' */
/** @import { Totals } from '../types/state.js' */

/**
 * @returns {Totals}
 */
export function newTotals() {
  return {
    calls: 0,
    modifications: 0,
    failures: 0,
    resumes: 0,
    spins: 0,
    out_of_resumes: false,
    stall: 'reasoning',
    last_mark: '',
  }
}

/**
 * @param {Facts} facts
 * @returns {string}
 */
function _journalMark(facts) {
  if (facts.waiting) {
    return 'waiting'
  }
  if (facts.repeats_result || facts.reverted) {
    return 'repeat'
  }
  return facts.error ? 'failure' : 'progress'
}

/**
 * @param {Totals} totals
 * @param {Facts} facts
 */
export function countCall(totals, facts) {
  totals.calls = totals.calls + 1
  totals.failures = totals.failures + facts.failed
  totals.modifications = totals.modifications + facts.modified
  totals.last_mark = _journalMark(facts)
}

/**
 * @param {Totals} totals
 * @param {number} more
 */
export function countModifications(totals, more) {
  totals.modifications = totals.modifications + more
}

/**
 * @param {Totals} totals
 */
export function countSpin(totals) {
  totals.spins = totals.spins + 1
}

/**
 * @param {Totals} totals
 * @param {Event} event
 */
export function countEvent(totals, event) {
  if (event.type === 'exhausted') {
    totals.out_of_resumes = true
    totals.stall = py.get(event, 'what', 'reasoning')
  } else if (['call', 'prompt'].includes(event.type)) {
    totals.out_of_resumes = false
  } else if (event.type === 'resume') {
    totals.resumes = totals.resumes + 1
  }
}
