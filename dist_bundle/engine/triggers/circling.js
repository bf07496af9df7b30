// Generated from python/ai_look_up/engine/triggers/circling.py. Do not edit.
// @ts-nocheck
// The triggers that fire on evidence alone, always as an alarm.
import * as py from '../../portable.js'
import { product } from '../../portable.js'
import { CIRCLING, LOOPS, MEMORY } from '../../spec.js'
/** @import { Facts, Finding, Settings, State } from '../../types/index.js' */
import { isAdvancing, isRealEdit } from '../signals/progress.js'
import { finding, patience } from './finding.js'

/**
 * @param {State} state
 * @param {number} size
 * @param {Settings} settings
 * @returns {Array<Facts>}
 */
function _window(state, size, settings) {
  return state.stretch.memory.recent.slice(-size - patience(settings))
}

/**
 * True if plain repeats of this call are for the five counting triggers, not short-cycle.
 * @param {Facts} facts
 * @returns {boolean}
 */
function _leftToOthers(facts) {
  const isPlainCommand = facts.is_command && !facts.modified
  return facts.failed || facts.role === 'move' || isPlainCommand
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function shortCycle(state, settings) {
  const [recent, rounds] = [state.stretch.memory.recent, CIRCLING.cycle_rounds + patience(settings)]
  for (const period of py.range(1, CIRCLING.cycle_max_period + 1)) {
    const size = product(period, rounds)
    const tail = recent.slice(-size)
    if (
      tail.length === size &&
      py
        .zip(tail, tail.slice(period))
        .every(([each, later]) => each.key === later.key && each.outcome === later.outcome)
    ) {
      return period === 1 && _leftToOthers(tail.at(-1)) ? null : finding(rounds, period)
    }
  }
  return null
}

/**
 * Returns the calls whose errors still stand.
 *
 * An error is mended when a call of the same shape succeeds or, unless it came from running a
 * program, when any edit succeeds.
 * @param {Array<Facts>} window
 * @returns {Array<Facts>}
 */
function _unmended(window) {
  let errors = []
  for (const facts of window) {
    if (facts.error) {
      errors.push(facts)
    } else {
      errors = errors.filter(
        (each) => each.shape !== facts.shape && (each.role === 'run' || !facts.modified),
      )
    }
  }
  return errors
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function sameError(state, settings) {
  const window = _window(state, CIRCLING.outcome_window, settings)
  const [last, errors] = [window.at(-1), _unmended(window)]
  const alike = py.sum(errors.map((each) => each.error === last.error))
  if (alike < 2) {
    return null
  }
  const needed = CIRCLING.same_error_count + patience(settings)
  const own = errors.filter((each) => each.shape === last.shape).map((each) => each.error)
  // One return to an earlier error may be an undone attempt, so it takes two to be circling.
  const returns = py.sum(
    py
      .range(1, own.length)
      .map((at) => own.at(at) !== own.at(at - 1) && own.slice(0, at).includes(own.at(at))),
  )
  const cameBack = own.length >= needed && own.at(-2) !== own.at(-1) && returns >= 2
  return alike >= needed || cameBack ? finding(errors.length, window.length) : null
}

/**
 * Finds a program that keeps printing the same non-success.
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function sameResult(state, settings) {
  const window = _window(state, CIRCLING.outcome_window, settings)
  const last = window.at(-1)
  if (last.role !== 'run' || last.error || last.passed) {
    return null
  }
  const alike = py.sum(
    window
      .filter((each) => each.folder === last.folder && each.verbatim === last.verbatim)
      .map((each) => last.many_lines || each.shape === last.shape),
  )
  const plain = last.many_lines && !window.some((each) => isRealEdit(each))
  const needed = plain ? CIRCLING.same_result_count : CIRCLING.doubtful_result_count
  const often = alike >= needed + patience(settings)
  return often && !isAdvancing(window, last) ? finding(alike, window.length) : null
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function revertLoop(state, settings) {
  const window = _window(state, CIRCLING.revert_window, settings)
  const reverts = py.sum(window.map((each) => each.reverted && each.file === window.at(-1).file))
  const often = reverts >= CIRCLING.revert_count + patience(settings)
  return window.at(-1).reverted && often ? finding(reverts) : null
}

/**
 * After a real edit there is reason to look at everything once more.
 *
 * So there is for one closer look at a file, as when the agent cites its lines.
 * @param {Array<Facts>} unedited
 * @param {Facts} facts
 * @param {boolean} afterEdit
 * @returns {boolean}
 */
function _isSeenAgain(unedited, facts, afterEdit) {
  if (!facts.repeats_result) {
    return false
  }
  const before = unedited.filter((it) => it.n < facts.n)
  const looks = py.sum(before.map((it) => it.file_name === facts.file_name))
  const isSame = before.some((it) => it.outcome === facts.outcome)
  const isCloser = Boolean(facts.file_name) && looks === 1
  return isSame || !(isCloser || (afterEdit && !looks))
}

/**
 * A subagent's edits are not seen, but its report is new.
 * @param {Facts} facts
 * @returns {boolean}
 */
function _mayHaveEdited(facts) {
  return isRealEdit(facts) || (facts.role === 'other' && facts.has_new_lines)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function reread(state, settings) {
  const recent = state.stretch.memory.recent
  const edits = recent.filter((each) => _mayHaveEdited(each)).map((each) => each.n)
  const unedited = recent.filter((each) => !edits.length || each.n > edits.at(-1))
  const window = unedited.slice(-CIRCLING.reread_window - patience(settings))
  const repeats = window.filter((each) => _isSeenAgain(unedited, each, Boolean(edits.length)))
  if (
    repeats.length < CIRCLING.reread_count + patience(settings) ||
    repeats.at(-1) !== recent.at(-1)
  ) {
    return null
  }
  return finding(repeats.length, window.length)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function repeatedText(state, settings) {
  const sayings = state.stretch.sayings
  const needed = Math.min(CIRCLING.saying_count + patience(settings), MEMORY.sayings)
  return sayings.alike >= needed ? finding(sayings.alike, sayings.sketches.length) : null
}

/**
 * @param {State} state
 * @param {Settings} _settings
 * @returns {Finding | null}
 */
export function loopingReply(state, _settings) {
  const loop = state.stretch.sayings.loop
  return loop ? finding(loop.times) : null
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Finding | null}
 */
export function compactionLoop(state, settings) {
  const count = state.stretch.sayings.compactions
  return count >= LOOPS.compactions + patience(settings) ? finding(count) : null
}
