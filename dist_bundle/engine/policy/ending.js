// Generated from python/ai_look_up/engine/policy/ending.py. Do not edit.
// @ts-nocheck
// How a turn has ended that the agent itself ended. What it claims counts for nothing.
import * as py from '../../portable.js'
/** @import { Signal, Spin, State, TurnState } from '../../types/index.js' */
import { closesWithAQuestion, wordsBeforeACall } from '../signals/replies.js'
import { isALoop, leadingSpin } from '../signals/spins.js'
import { checkResult, isUnverified } from '../signals/work.js'
import { oneLine } from '../text/index.js'

/**
 * Calls that only repeated a success block nothing, once the last check has passed.
 * @param {State} state
 * @returns {Spin | null}
 */
export function blockingSpin(state) {
  const spins = state.stretch.spins.open
  const isHarmless = !spins.some((each) => each.error || isALoop(each.trigger))
  const hasPassed = checkResult(state.stretch.work) === 'passed'
  return isHarmless && hasPassed ? null : leadingSpin(state)
}

/**
 * With no call in the turn, a call's markup may well be the answer.
 * @param {State} state
 * @param {string} closing
 * @returns {boolean}
 */
function _isNoAnswer(state, closing) {
  const isMarkup = wordsBeforeACall(closing, state.goal.latest) !== null
  return !oneLine(closing) || (isMarkup && Boolean(state.stretch.memory.recent.length))
}

/**
 * A subagent's question or failure is its parent's to deal with, but its spin is told.
 * @param {State} state
 * @param {Signal} stop
 * @returns {TurnState}
 */
export function endingByFacts(state, stop) {
  const [work, closing] = [state.stretch.work, py.get(stop, 'closing', null)]
  const [isStuck, toParent] = [Boolean(blockingSpin(state)), py.get(stop, 'to_parent', false)]
  if (isUnverified(work) && !(isStuck && toParent)) {
    return 'unverified'
  }
  if (isStuck) {
    return 'blocked'
  }
  if (closing !== null && _isNoAnswer(state, closing)) {
    return 'stalled'
  }
  if (work.changed || toParent) {
    return 'finished'
  }
  if (closing && closesWithAQuestion(closing)) {
    return 'waiting'
  }
  return work.failed ? 'blocked' : 'finished'
}
