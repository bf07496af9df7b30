// Generated from python/ai_look_up/engine/signals/grades.py. Do not edit.
// @ts-nocheck
// One call's signals for the score, each from 0 to 100. spec/signals.py says what they mean.
import * as py from '../../portable.js'
import { GRADES, MEMORY } from '../../spec.js'
import { editsSource, passesACheck } from './purpose.js'
import { ownScript } from './scripts.js'
/** @import { Facts, Measurement } from '../types/facts.js' */
/** @import { Memory } from '../types/state.js' */

/**
 * @param {number} count
 * @param {number} most
 * @returns {number}
 */
function _graded(count, most) {
  return Math.floor((Math.min(count, most) * 100) / most)
}

/**
 * @param {Array<Facts>} earlier
 * @param {Measurement} measured
 * @param {boolean} edits
 * @returns {Record<string, number>}
 */
function _ofNovelty(earlier, measured, edits) {
  const [facts, reading] = [measured.facts, measured.reading]
  const [looks, runs, unseen] = [facts.role === 'look', facts.role === 'run', reading.unseen_words]
  const named = Boolean(facts.file_name)
  const onFile = earlier.filter((each) => each.file_name === facts.file_name)
  const reads = looks && named ? py.sum(onFile.map((each) => each.role === 'look')) : 0
  const had = earlier.some((each) => each.outcome === facts.outcome)
  return {
    repeats_result: 100 * facts.repeats_result,
    has_new_lines: 100 * facts.has_new_lines,
    old_words: reading.old_words,
    old_lines: reading.old_lines,
    learned: _graded(reading.learned, GRADES.learned_words),
    new_words: _graded(unseen.length, GRADES.new_words),
    little: 100 * (reading.learned <= GRADES.few_words && (looks || runs)),
    nothing_new: 100 * (unseen.length < GRADES.few_words && !edits),
    same_file: _graded(reads, GRADES.times),
    new_file: 100 * (named && (looks || edits) && !onFile.length),
    same_outcome: 100 * (had && !reading.silent),
    like_input: reading.like_input,
    like_result: reading.like_result,
    like_results: _graded(reading.like_results, GRADES.times),
  }
}

/**
 * @param {Array<Facts>} earlier
 * @param {Measurement} measured
 * @returns {Record<string, number>}
 */
function _ofOutcome(earlier, measured) {
  const [facts, reading, error] = [measured.facts, measured.reading, measured.facts.error]
  const met = error ? py.sum(earlier.map((each) => each.error === error)) : 0
  const lately = earlier.slice(-GRADES.mending_calls)
  const hadFailed = lately.some((each) => each.error && each.shape === facts.shape)
  return {
    error_met: 100 * reading.error_met,
    error_again: _graded(met, GRADES.errors),
    cause_met: _graded(reading.cause_met, GRADES.errors),
    like_error: reading.like_error,
    edit_failed: 100 * (facts.role === 'edit' && Boolean(error)),
    mended: 100 * (facts.role === 'run' && !error && hadFailed),
    check_passed: 100 * passesACheck(measured),
  }
}

/**
 * @param {Memory} memory
 * @param {Measurement} measured
 * @returns {Record<string, number>}
 */
export function grades(memory, measured) {
  const [facts, reading, command] = [measured.facts, measured.reading, measured.command]
  const earlier = memory.recent.slice(-MEMORY.sketches)
  const [probe, edits] = [facts.probe, editsSource(measured)]
  const edited = facts.file ? py.sum(earlier.map((each) => each.file === facts.file)) : 0
  const writesScript = measured.scripts.some((it) => !ownScript(memory.scripts, it.name))
  return {
    ..._ofNovelty(earlier, measured, edits),
    ..._ofOutcome(earlier, measured),
    new_result: 100 * (facts.progress.kind === 'new-result'),
    new_target: 100 * (facts.progress.kind === 'new-target'),
    new_error: 100 * ['new-error', 'moving-error'].includes(facts.progress.kind),
    probe_passed: 100 * (probe && facts.passed),
    new_script: 100 * (writesScript || Boolean(command && command.inline)),
    like_probe: probe ? reading.like_input : 0,
    stale_probe: probe ? reading.old_words : 0,
    scratch: 100 * (facts.role === 'edit' && !edits),
    edit: 100 * edits,
    edit_again: _graded(edited, GRADES.times),
    like_edit: facts.modified ? reading.like_input : 0,
    undo: 100 * (facts.reverted || Boolean(command && command.undoes)),
  }
}
