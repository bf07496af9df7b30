// Generated from python/ai_look_up/engine/signals/trend.py. Do not edit.
// @ts-nocheck
// The score: running averages and counts, and the small trees that weigh them.
import * as py from '../../portable.js'
import { keepLast } from '../../portable.js'
import { AVERAGES, COUNTS, KINDS, LIKENESS, MEMORY, SCORE, TREES } from '../../spec.js'
/** @import { Facts, Measurement, Memory, Tree, Trend } from '../../types/index.js' */
import { blank } from '../text/index.js'
import {
  beginsAPiece,
  editsNewFile,
  editsSource,
  finishesAPiece,
  grades,
  passesACheck,
} from './grades.js'
import { isDocument } from './paths.js'

/**
 * @param {Tree} tree
 * @param {number} node
 * @param {Record<string, number>} inputs
 * @returns {number}
 */
function _child(tree, node, inputs) {
  return 2 * node + (inputs[tree.inputs.at(node)] <= tree.cuts.at(node) ? 1 : 2)
}

/**
 * @param {Tree} tree
 * @param {number} node
 * @returns {boolean}
 */
function _isLeaf(tree, node) {
  return node >= tree.inputs.length || !tree.inputs.at(node)
}

/**
 * It runs for every call, so it spells out the two functions above.
 * @param {Array<Tree>} trees
 * @param {Record<string, number>} inputs
 * @returns {number}
 */
export function weigh(trees, inputs) {
  let score = 0
  for (const tree of trees) {
    let [names, cuts, node] = [tree.inputs, tree.cuts, 0]
    const branches = names.length
    while (node < branches && names.at(node)) {
      node = node + (node + (inputs[names.at(node)] <= cuts.at(node) ? 1 : 2))
    }
    score = score + tree.values.at(node)
  }
  return score
}

/**
 * Returns what each kind of signal added to the score, crediting each branch to its input.
 * @param {Array<Tree>} trees
 * @param {Record<string, number>} inputs
 * @returns {Record<string, number>}
 */
export function shares(trees, inputs) {
  const added = {}
  for (const tree of trees) {
    let node = 0
    while (!_isLeaf(tree, node)) {
      const [child, kind] = [_child(tree, node, inputs), KINDS[tree.inputs.at(node)]]
      py.put(added, kind, py.get(added, kind, 0) + tree.values.at(child) - tree.values.at(node))
      node = child
    }
  }
  return added
}

/**
 * @returns {Trend}
 */
export function newTrend() {
  const counts = Object.fromEntries(
    [...COUNTS, ...AVERAGES.map((each) => each.name)].map((name) => [name, 0]),
  )
  const fresh = blank('Trend')
  return { ...fresh, inputs: counts, score: SCORE.start }
}

/**
 * Zeroes the counts that run from the last edit, or from a change seen only on the disk.
 * @param {Record<string, number>} counts
 */
export function restartCounts(counts) {
  for (const name of [
    'since_edit',
    'after_fix',
    'probes',
    'since_pass',
    'passes',
    'rechecks',
    'repeats',
  ]) {
    py.put(counts, name, 0)
  }
}

/**
 * @param {Trend} trend
 */
function _restartScore(trend) {
  for (const average of AVERAGES) {
    py.put(trend.inputs, average.name, 0)
  }
  trend.calls = 0
  trend.score = SCORE.start
}

/**
 * True if the call ends a run of failures that would count against the work after it.
 * @param {Trend} trend
 * @param {Facts} facts
 * @returns {boolean}
 */
function _mendsALongFailure(trend, facts) {
  return (
    !facts.error &&
    trend.failing.some(
      (each) => each.shape === facts.shape && each.count >= SCORE.limits.never_passed,
    )
  )
}

/**
 * Starts the counts again, so that many tasks do not look like one long one.
 *
 * If the last piece was marked as finished, the score starts afresh too.
 * @param {Trend} trend
 */
function _beginNextPiece(trend) {
  const counts = trend.inputs
  for (const name of ['calls', 'edits', 'working', 'all_probes']) {
    py.put(counts, name, 0)
  }
  restartCounts(counts)
  if (trend.finished) {
    _restartScore(trend)
    trend.finished = false
  }
}

/**
 * @param {Record<string, number>} counts
 * @param {Memory} memory
 * @param {Measurement} measured
 */
function _countSinceEdit(counts, memory, measured) {
  const facts = measured.facts
  const [edits, probe, looks] = [editsSource(measured), facts.probe, facts.role === 'look']
  counts.calls = counts.calls + 1
  counts.edits = counts.edits + edits
  const begun = counts.edits > 0
  counts.working = counts.working + begun
  counts.all_probes = counts.all_probes + probe
  counts.since_edit = counts.since_edit + 1
  counts.after_fix = counts.after_fix + begun
  counts.probes = counts.probes + probe
  counts.since_pass = counts.since_pass + (counts.passes > 0)
  const passes = begun && passesACheck(measured)
  counts.passes = counts.passes + passes
  const unedited = [...memory.recent, facts].slice(-counts.since_edit, -1)
  counts.rechecks = counts.rechecks + (passes && unedited.some((it) => it.target === facts.target))
  counts.repeats = counts.repeats + (looks && measured.reading.repeated)
  if (edits) {
    restartCounts(counts)
  }
}

/**
 * @param {Trend} trend
 * @param {Memory} memory
 * @param {Measurement} measured
 */
function _countFailures(trend, memory, measured) {
  const [counts, facts] = [trend.inputs, measured.facts]
  const own = trend.failing.filter((each) => each.shape === facts.shape)
  const mended = Boolean(own.length) && !facts.error
  const newFile = editsNewFile(memory, measured)
  counts.since_mend = mended || newFile ? 0 : counts.since_mend + 1
  const last = memory.recent.length ? memory.recent.at(-1) : null
  const again = Boolean(last && last.error && last.program === facts.program)
  const kind = facts.progress.kind
  // Guesses change a value too, but one that keeps falling may be a time or a count of faults.
  const falls = kind === 'moving-value' && facts.progress.heading < 0
  const moved = falls || ['moving-error', 'moving-gauge', 'new-error'].includes(kind)
  const alike = again && !moved && measured.reading.like_error >= LIKENESS.alike_percent
  counts.refusals = facts.error ? (alike ? counts.refusals : 0) + 1 : 0
  trend.failing = trend.failing.filter((each) => each.shape !== facts.shape)
  if (facts.role === 'run' && facts.error) {
    const alikeRuns = own.filter((each) => each.what_fails === facts.what_fails)
    const count = 1 + (moved ? 0 : py.sum(alikeRuns.map((each) => each.count)))
    trend.failing.push({ shape: facts.shape, what_fails: facts.what_fails, count, n: facts.n })
    keepLast(trend.failing, MEMORY.failing)
  }
  counts.never_passed = 0
  for (const streak of trend.failing.filter((it) => facts.n - it.n < SCORE.failing_calls)) {
    counts.never_passed = Math.max(counts.never_passed, streak.count)
  }
}

/**
 * @param {Trend} trend
 * @param {Facts} facts
 */
function _countRewrites(trend, facts) {
  const counts = trend.inputs
  if (facts.file && facts.modified) {
    const again = facts.file === trend.rewritten && facts.whole
    counts.rewrites = (again ? counts.rewrites : 0) + facts.whole
    trend.rewritten = facts.file
  }
}

/**
 * @param {Record<string, number>} counts
 * @param {Measurement} measured
 */
function _countSinceNews(counts, measured) {
  const [facts, wait] = [measured.facts, measured.wait]
  const news = !['', 'new-target'].includes(facts.progress.kind)
  const document = facts.modified && facts.whole && isDocument(measured.path)
  counts.since_progress = news ? 0 : counts.since_progress + 1
  if (news || (facts.modified && !document)) {
    counts.documents = 0
    counts.restarts = 0
  }
  counts.documents = counts.documents + (document && (counts.documents > 0 || counts.passes > 0))
  counts.restarts = counts.restarts + wait.gave_up
}

/**
 * True for a call that acts on one more thing, such as a branch or a ticket.
 *
 * It changes no source and teaches nothing, so counting it would make housekeeping a spin.
 * @param {Facts} facts
 * @returns {boolean}
 */
function _isErrand(facts) {
  const isSweep = facts.may_act && facts.progress.kind === 'new-target'
  return isSweep && !(facts.modified || facts.many_lines)
}

/**
 * @param {Trend} trend
 * @param {Memory} memory
 * @param {Measurement} measured
 * @param {boolean} tickedOff
 */
export function noteTrend(trend, memory, measured, tickedOff) {
  if (beginsAPiece(trend, memory, measured)) {
    _beginNextPiece(trend)
  }
  if (_mendsALongFailure(trend, measured.facts)) {
    _restartScore(trend)
  }
  const [inputs, graded] = [trend.inputs, grades(memory, measured)]
  for (const average of AVERAGES) {
    const before = inputs[average.name]
    py.put(
      inputs,
      average.name,
      before + Math.floor((graded[average.signal] * 100 - before) / average.calls),
    )
  }
  trend.calls = trend.calls + 1
  trend.finished = trend.finished || finishesAPiece(trend, measured, tickedOff)
  if (!_isErrand(measured.facts)) {
    _countSinceNews(inputs, measured)
    _countSinceEdit(inputs, memory, measured)
  }
  _countFailures(trend, memory, measured)
  _countRewrites(trend, measured.facts)
  trend.score = smoothed(trend.score, weigh(TREES, inputs))
}

/**
 * True if the last counted call is the first of a piece of work.
 * @param {Trend} trend
 * @returns {boolean}
 */
export function beganAPiece(trend) {
  return trend.inputs.calls === 1
}

/**
 * Moves the score only part of the way, so that one odd call cannot raise an alarm.
 * @param {number} score
 * @param {number} weighed
 * @returns {number}
 */
export function smoothed(score, weighed) {
  return score + Math.floor((weighed - score) / SCORE.smoothing_calls)
}
