// Generated from python/ai_look_up/engine/signals/grades.py. Do not edit.
// @ts-nocheck
// What a call means for the score: its signals from 0 to 100, and whether it begins new work.
//
// spec/signals.py says what each signal means.
import * as py from '../../portable.js'
import { GRADES, MEMORY, PIECES } from '../../spec.js'
/** @import { Command, Facts, Measurement, Memory, Script, Trend } from '../../types/index.js' */
import { ownScript } from './changes.js'
import { nameOf } from './paths.js'
import { isRealEdit } from './progress.js'

/**
 * @param {Command | null} command
 * @param {Array<Script>} scripts
 * @param {boolean} modified
 * @returns {boolean}
 */
export function isProbe(command, scripts, modified) {
  if (!command) {
    return false
  }
  const own = command.scripts.some((path) => ownScript(scripts, nameOf(path)))
  return own || (command.inline && !modified)
}

/**
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function passesACheck(measured) {
  const facts = measured.facts
  return facts.checks && facts.passed && !facts.probe
}

/**
 * True for a new change to a file other than a script that the agent wrote to run.
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function editsSource(measured) {
  const [facts, command] = [measured.facts, measured.command]
  if (command && (command.tidies || command.undoes)) {
    return false
  }
  const own = ownScript(measured.scripts, facts.stem)
  const scratch = Boolean(own && (own.ran || own.hinted))
  return isRealEdit(facts) && !scratch
}

/**
 * @param {Memory} memory
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function editsNewFile(memory, measured) {
  const file = measured.facts.file
  return editsSource(measured) && !memory.recent.some((each) => each.file === file)
}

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

/**
 * True if the agent ticks off a to-do item, or commits, after edits that left nothing failing.
 *
 * A commit between two runs of a failing check is only the next attempt.
 * @param {Trend} trend
 * @param {Measurement} measured
 * @param {boolean} tickedOff
 * @returns {boolean}
 */
export function finishesAPiece(trend, measured, tickedOff) {
  const [command, counts] = [measured.command, trend.inputs]
  const commits = Boolean(command && command.commits) && !measured.facts.error
  return (tickedOff || commits) && counts.edits > 0 && !counts.never_passed
}

/**
 * True for a look at a file not met lately, which shows something wholly new.
 * @param {Array<Facts>} earlier
 * @param {Facts} facts
 * @returns {boolean}
 */
function _opensNewGround(earlier, facts) {
  const isNews = facts.role === 'look' && facts.progress.kind === 'new-result'
  return (
    isNews &&
    Boolean(facts.file_name) &&
    !earlier.some((it) => it.n < facts.n && it.file_name === facts.file_name)
  )
}

/**
 * True if an agent that has been editing turns to new files.
 *
 * After a finished piece, one new file is enough. Until it comes, further checks still count
 * against that piece.
 * @param {Trend} trend
 * @param {Memory} memory
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function beginsAPiece(trend, memory, measured) {
  const [counts, recent, facts] = [trend.inputs, memory.recent, measured.facts]
  if (!counts.edits) {
    return false
  }
  if (trend.finished) {
    return _opensNewGround(recent, facts) || editsNewFile(memory, measured)
  }
  const lately = [...recent, facts].slice(-PIECES.window_calls)
  const newFiles = py.sum(lately.map((each) => _opensNewGround(recent, each)))
  return counts.calls >= PIECES.least_calls && newFiles >= PIECES.new_files
}
