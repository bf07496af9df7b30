// Generated from python/ai_look_up/engine/policy/ending.py. Do not edit.
// @ts-nocheck
// How a turn has ended that the agent itself ended. What it claims counts for nothing.
import * as py from '../../portable.js'
import { QUOTES } from '../../spec.js'
/** @import { Settings, Signal, Spin, State, TurnState } from '../../types/index.js' */
import { closesWithAQuestion, wordsBeforeACall } from '../signals/replies.js'
import { isALoop, leadingSpin } from '../signals/spins.js'
import { checkResult, isUnverified, owedCheck } from '../signals/work.js'
import { oneLine, quote, say } from '../text/index.js'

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
 * @param {Settings} settings
 * @returns {TurnState}
 */
export function endingByFacts(state, stop, settings) {
  const [work, closing] = [state.stretch.work, py.get(stop, 'closing', null)]
  const [isStuck, toParent] = [Boolean(blockingSpin(state)), py.get(stop, 'to_parent', false)]
  const isOwed = Boolean(owedCheck(work, settings)) && !toParent
  if (isOwed || (isUnverified(work) && !(isStuck && toParent))) {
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

/**
 * A reviewer is heard only where the facts find nothing amiss.
 * @param {State} state
 * @param {Signal} stop
 * @param {Settings} settings
 * @returns {TurnState}
 */
export function endingOf(state, stop, settings) {
  const [ending, verdict] = [endingByFacts(state, stop, settings), state.stretch.closing.verdict]
  if (ending !== 'finished' || ['', 'done'].includes(verdict)) {
    return ending
  }
  if (verdict === 'gave-up') {
    return 'blocked'
  }
  if (verdict === 'asks' || closesWithAQuestion(py.get(stop, 'closing', null) || '')) {
    return 'waiting'
  }
  return 'stalled'
}

/**
 * For an ending that needs the person, if the required check or a reviewer has decided it.
 * @param {State} state
 * @param {Signal} stop
 * @param {Settings} settings
 * @returns {string}
 */
export function whyEnding(state, stop, settings) {
  const [closing, language] = [state.stretch.closing, settings.language]
  const owed = py.get(stop, 'to_parent', false) ? '' : owedCheck(state.stretch.work, settings)
  if (owed) {
    const check = quote(settings.check, QUOTES.call, 'person')
    const why = say(language, `required.${owed}`)
    return say(language, 'required.owed', { check, why })
  }
  if (!closing.verdict || endingByFacts(state, stop, settings) !== 'finished') {
    return ''
  }
  const values = {
    verdict: say(language, `term.${closing.verdict}`),
    reason: quote(closing.reason, QUOTES.verdict, 'person'),
  }
  return say(language, 'ending.found', values)
}
