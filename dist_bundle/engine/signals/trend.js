// Generated from python/ai_look_up/engine/signals/trend.py. Do not edit.
// @ts-nocheck
// The running averages and counts that the score weighs. spec/signals.py says what each means.
import * as py from '../../portable.js'
import { keepLast } from '../../portable.js'
import { AVERAGES, COUNTS, MEMORY } from '../../spec.js'
import { weigh } from './forest.js'
import { nameOf } from './paths.js'
import { ownScript } from './scripts.js'
/** @import { Measurement } from '../types/facts.js' */
/** @import { Memory, Trend } from '../types/state.js' */

/**
 * @returns {Trend}
 */
export function newTrend() {
  return {
    inputs: Object.fromEntries(COUNTS.map((name) => [name, 0])),
    score: 0,
    failing: [],
    rewritten: 0,
  }
}

/**
 * @param {Measurement} measured
 * @returns {boolean}
 */
function _isProbe(measured) {
  const command = measured.command
  if (!command) {
    return false
  }
  const own = command.scripts.some((path) => ownScript(measured.scripts, nameOf(path)))
  return own || (command.inline && !measured.facts.modified)
}

/**
 * @param {Measurement} measured
 * @returns {boolean}
 */
function _isCheck(measured) {
  const command = measured.command
  return Boolean(command && command.checks) && !_isProbe(measured)
}

/**
 * A change to something other than a script that the agent wrote to run.
 * @param {Measurement} measured
 * @returns {boolean}
 */
function _editsSource(measured) {
  const [facts, command] = [measured.facts, measured.command]
  if (command && (command.tidies || command.undoes)) {
    return false
  }
  const own = ownScript(measured.scripts, facts.file)
  const scratch = Boolean(own && (own.ran || own.hinted))
  return facts.modified && !facts.reverted && !scratch
}

/**
 * Each from 0 to 100.
 * @param {Memory} memory
 * @param {Measurement} measured
 * @returns {Record<string, number>}
 */
function _signals(memory, measured) {
  const [facts, reading, command] = [measured.facts, measured.reading, measured.command]
  const [looks, runs, edits] = [facts.role === 'look', facts.role === 'run', _editsSource(measured)]
  const [probe, checks] = [_isProbe(measured), _isCheck(measured)]
  const earlier = memory.recent.slice(-MEMORY.sketches)
  const sameFile = py.sum(
    earlier.map((it) => it.role === 'look' && it.file_name === facts.file_name),
  )
  const named = facts.file_name !== nameOf('')
  const edited = facts.file ? py.sum(earlier.map((each) => each.file === facts.file)) : 0
  return {
    old_words: reading.old_words,
    old_words_read: looks ? reading.old_words : 0,
    old_words_run: runs ? reading.old_words : 0,
    old_lines: reading.old_lines,
    old_lines_read: looks ? reading.old_lines : 0,
    old_input: reading.old_input,
    nothing_new: 100 * (reading.unseen_words.length <= 2 && !edits),
    new_words: Math.min(reading.unseen_words.length, 50) * 2,
    like_input: reading.like_input,
    like_result: reading.like_result,
    like_both: reading.like_both,
    like_error: reading.like_error,
    like_edit: facts.modified ? reading.like_input : 0,
    like_probe: probe ? reading.like_input : 0,
    stale_probe: probe ? reading.old_words : 0,
    seen_before: 100 * facts.seen_before,
    informative: 100 * facts.informative,
    error: 100 * Boolean(facts.error),
    error_met: 100 * reading.error_met,
    silent: 100 * (reading.silent && (looks || runs)),
    edit: 100 * edits,
    first_edit: 100 * (edits && !edited),
    edit_again: Math.min(edited, 5) * 20,
    undo: 100 * (facts.reverted || Boolean(command && command.undoes)),
    probe: 100 * probe,
    look: 100 * looks,
    same_file: looks && named ? Math.min(sameFile, 5) * 20 : 0,
    check_passed: 100 * (checks && facts.passed),
    check_failed: 100 * (checks && Boolean(facts.error)),
    cause_met: Math.min(reading.cause_met, 4) * 25,
    error_again: facts.error
      ? Math.min(py.sum(earlier.map((e) => e.error === facts.error)), 4) * 25
      : 0,
    gist_run: 100 * (runs && !facts.error && reading.old_words >= 85),
    probe_ok: 100 * (probe && !facts.error),
    probe_err: 100 * (probe && Boolean(facts.error)),
    mended:
      100 *
      (runs && !facts.error && earlier.slice(-10).some((e) => e.error && e.shape === facts.shape)),
    reread: 100 * (looks && reading.old_lines >= 50),
    old_search: looks ? reading.like_input : 0,
    fresh_error: 100 * (Boolean(facts.error) && !reading.cause_met),
    same_shape: 100 * earlier.some((e) => e.shape === facts.shape),
    same_outcome: 100 * (earlier.some((e) => e.outcome === facts.outcome) && !reading.silent),
    new_script:
      100 * (measured.scripts.length > memory.scripts.length || Boolean(command && command.inline)),
    crowd: Math.min(reading.crowd, 5) * 20,
    crowd_got: Math.min(reading.crowd_got, 5) * 20,
    plan: 100 * (facts.role === 'plan'),
  }
}

/**
 * @param {Trend} trend
 * @param {Measurement} measured
 */
function _count(trend, measured) {
  const [counts, facts, command] = [trend.inputs, measured.facts, measured.command]
  const [edits, checks] = [_editsSource(measured), _isCheck(measured)]
  counts.calls = counts.calls + 1
  counts.since_edit = edits ? 0 : counts.since_edit + 1
  counts.edits = counts.edits + edits
  counts.all_probes = counts.all_probes + _isProbe(measured)
  counts.after_fix = counts.edits ? counts.since_edit : 0
  counts.ok_runs =
    edits || !counts.edits ? 0 : counts.ok_runs + (facts.role === 'run' && !facts.error)
  counts.probes = edits ? 0 : counts.probes + _isProbe(measured)
  const passes = checks && facts.passed && counts.edits > 0
  counts.passes = edits ? 0 : counts.passes + passes
  counts.since_pass = counts.passes ? counts.since_pass + 1 : 0
  counts.idling = command && command.idles ? counts.idling + 1 : 0
  counts.since_news = edits || facts.informative ? 0 : counts.since_news + 1
  counts.undos = counts.undos + (facts.reverted || Boolean(command && command.undoes))
  if (facts.file && facts.modified) {
    const again = facts.file === trend.rewritten
    counts.rewrites = (again ? counts.rewrites : 0) + measured.whole
    trend.rewritten = facts.file
  }
  if (facts.role === 'run') {
    const earlier = trend.failing.filter((each) => each.shape === facts.shape)
    trend.failing = trend.failing.filter((each) => each.shape !== facts.shape)
    if (facts.error) {
      const same = earlier.filter((each) => each.gist === measured.gist)
      const count = same.length ? same[0].count + 1 : 1
      trend.failing.push({ shape: facts.shape, gist: measured.gist, count })
      keepLast(trend.failing, 8)
    }
  }
  counts.never_passed = 0
  for (const streak of trend.failing.slice(-2)) {
    counts.never_passed = Math.max(counts.never_passed, streak.count)
  }
}

/**
 * @param {Trend} trend
 * @param {Memory} memory
 * @param {Measurement} measured
 */
export function noteTrend(trend, memory, measured) {
  const signals = _signals(memory, measured)
  const inputs = trend.inputs
  for (const average of AVERAGES) {
    const before = py.get(inputs, average.name, 0)
    py.put(
      inputs,
      average.name,
      before + Math.floor((signals[average.signal] * 100 - before) / average.calls),
    )
  }
  _count(trend, measured)
  trend.score = weigh(inputs)
}
