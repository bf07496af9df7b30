// Generated from python/ai_look_up/engine/signals/work.py. Do not edit.
// @ts-nocheck
// What the agent has changed since a person last wrote, and what its own checks made of that.
//
// A check is weakened if it failed, and then passed with fewer tests run.
import * as py from '../../portable.js'
import { CHECKS, QUOTES, WORDS } from '../../spec.js'
/** @import { Call, Check, Command, Facts, Invocation, Measurement, Suite, Tally, Work } from '../../types/index.js' */
import { excerpt } from '../text/index.js'
import { begunCheck, checkInCommand, checkInJob, kindOfCheck } from './checks.js'
import { isDocument, isLeftover } from './paths.js'
import { bothEnds, errorLine } from './results.js'
import { filesWritten, runsOneOf } from './shell.js'
import { jobStarted } from './waiting.js'

/**
 * @param {string} path
 * @returns {boolean}
 */
function _isSource(path) {
  return !(isDocument(path) || isLeftover(path))
}

/**
 * @param {Array<Invocation>} runs
 * @returns {boolean}
 */
function _changesSource(runs) {
  const writing = runs.filter((run) => !runsOneOf(run, WORDS.bookkeepers))
  return writing.some((run) => filesWritten(run).some((path) => _isSource(path)))
}

/**
 * @param {Work} work
 */
function _outdate(work) {
  const check = work.check
  work.check = check && { ...check, stale: true }
}

/**
 * A build that passes says nothing of tests that have just failed.
 * @param {Work} work
 * @param {Check} check
 */
function _takeCheck(work, check) {
  const last = work.check
  const stands = last && last.of_tests && !(last.passed || last.stale)
  work.check = stands && check.passed && !check.of_tests ? last : check
}

/**
 * Where summaries may be missing, only tests that are newly skipped prove a loss.
 *
 * A suite that has passed whole is forgotten, so the agent may then tidy its tests.
 * @param {Work} work
 * @param {Check} check
 * @param {Tally} tally
 */
function _followSuite(work, check, tally) {
  const known = py.first(work.suites, (each) => each.key === check.key, null)
  const suites = work.suites.filter((each) => each !== known)
  const most = Math.max(tally.ran, known ? known.ran : 0)
  const suite = { key: check.key, ran: most, skipped: tally.skipped, lost: 0 }
  if (!check.passed) {
    suites.push(suite)
  } else if (known && most > tally.ran && (suite.skipped > known.skipped || !tally.in_parts)) {
    suites.push({ ...known, lost: most - tally.ran })
  }
  work.suites = suites.slice(-CHECKS.remembered)
}

/**
 * @param {Work} work
 * @param {Check} check
 */
function _noteCheck(work, check) {
  const tally = check.tally
  _takeCheck(work, check)
  if (tally) {
    _followSuite(work, check, tally)
  }
}

/**
 * @param {Work} work
 * @param {Call} call
 * @param {Facts} facts
 * @param {Command} command
 * @returns {Check | null}
 */
function _noteCommand(work, call, facts, command) {
  const runs = command.runs
  const places = [...runs.entries()].filter(([at, run]) => kindOfCheck(run)).map(([at, run]) => at)
  if (facts.modified && _changesSource(runs)) {
    _outdate(work)
  }
  if (places.length && (jobStarted(call, command) || call.running)) {
    work.running = begunCheck(
      places.map((at) => runs.at(at)),
      command.folder,
    )
    return null
  }
  const check = checkInCommand(call, facts, command, places)
  if (check) {
    _noteCheck(work, check)
  }
  // A failure ends a line that is joined by `&&`, so what follows it has not run.
  if (places.length && !call.failed && _changesSource(runs.slice(places.at(-1) + 1))) {
    _outdate(work)
  }
  return check
}

/**
 * @param {Work} work
 * @param {Call} call
 * @param {Measurement} measured
 */
export function noteWork(work, call, measured) {
  const [facts, command, running] = [measured.facts, measured.command, work.running]
  work.changed = work.changed || facts.modified
  if (facts.modified && call.edits.some((edit) => _isSource(edit.path))) {
    _outdate(work)
  }
  let check = command ? _noteCommand(work, call, facts, command) : null
  if (running && !(check || call.running)) {
    check = checkInJob(call, facts, running)
    if (check) {
      _noteCheck(work, check)
      work.running = null
    }
  }
  if (facts.role !== 'plan') {
    work.failed = facts.failed || Boolean(check && !check.passed)
    const isTold = facts.failed && !(work.changed || (check && check.tally))
    const line = isTold ? errorLine(call, bothEnds(call.output, QUOTES.command)) : ''
    work.error = line && excerpt(line, QUOTES.error)
  }
}

/**
 * What a subagent has done is its parent's work too.
 * @param {Work} work
 * @param {Work} subagents
 */
export function takeOver(work, subagents) {
  const [check, suites] = [subagents.check, subagents.suites]
  if (subagents.changed) {
    work.changed = true
    _outdate(work)
  }
  if (check) {
    _takeCheck(work, check)
  }
  const own = work.suites.filter((it) => suites.every((each) => it.key !== each.key))
  work.suites = [...own, ...suites].slice(-CHECKS.remembered)
}

/**
 * How many tests the weakened checks have left out.
 * @param {Work} work
 * @returns {number}
 */
export function testsLost(work) {
  return py.sum(work.suites.map((each) => each.lost))
}

/**
 * @param {Work} work
 * @returns {string}
 */
export function checkResult(work) {
  const check = work.check
  if (!check) {
    return 'none'
  }
  return check.stale ? 'stale' : check.passed ? 'passed' : 'failed'
}

/**
 * @param {Work} work
 * @returns {boolean}
 */
export function isUnverified(work) {
  return work.changed && (checkResult(work) === 'failed' || testsLost(work) > 0)
}
