// Generated from python/ai_look_up/engine/signals/work.py. Do not edit.
// @ts-nocheck
// What the agent has changed since a person last wrote, and what its own checks made of that.
//
// A check is a run of tests or a build. It is weakened if it failed, and then passed with fewer tests.
import * as py from '../../portable.js'
import { fingerprint, hasAny, matches, matchesWhole, replace, wellFormed } from '../../portable.js'
import { CHECKS, QUOTES, SHELL, WORDS } from '../../spec.js'
/** @import { Call, Check, Command, Facts, Invocation, Measurement, Suite, Tally, Work } from '../../types/index.js' */
import { excerpt, shortCommand, visiblePart } from '../text/index.js'
import { isDocument, isLeftover } from './paths.js'
import { asDisplayed, bothEnds, errorLine } from './results.js'
import { tallyIn } from './runners.js'
import { filesWritten, isEdit, runsOneOf } from './shell.js'
import { jobStarted } from './waiting.js'

/**
 * Returns `tests`, `build`, or "" for a command that is no check.
 * @param {Invocation} run
 * @returns {string}
 */
function _kindOf(run) {
  const words = [run.program, ...run.words.slice(1, SHELL.checker_words)]
  const isOther = runsOneOf(run, WORDS.readers) || runsOneOf(run, WORDS.fillers) || isEdit(run)
  if (isOther || CHECKS.name_takers.includes(run.program)) {
    return ''
  }
  if (words.some((word) => CHECKS.linters.includes(py.partition(word, ':')[0]))) {
    return ''
  }
  if (words.some((word) => matchesWhole(CHECKS.test_word, py.slice(word, 0, QUOTES.name)))) {
    return 'tests'
  }
  return words.some((word) => CHECKS.builders.includes(py.partition(word, ':')[0])) ? 'build' : ''
}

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
 * @param {Work} work
 * @param {Array<Suite>} suites
 */
function _keep(work, suites) {
  const others = work.suites.filter((it) => suites.every((each) => it.key !== each.key))
  work.suites = [...others, ...suites].slice(-CHECKS.remembered)
}

/**
 * Where a pipe may have cut summaries off, only tests that are newly skipped prove a loss.
 * @param {Work} work
 * @param {number} key
 * @param {Tally} tally
 * @param {boolean} passed
 * @param {boolean} isCut
 */
function _followSuite(work, key, tally, passed, isCut) {
  const known = py.first(work.suites, (each) => each.key === key, null)
  const [ran, skipped] = [tally.failed + tally.passed, tally.skipped]
  if (!passed) {
    const most = Math.max(ran, known ? known.ran : 0)
    _keep(work, [{ key, ran: most, skipped, lost: 0 }])
  } else if (known) {
    const isSure = !(isCut && tally.in_parts) || skipped > known.skipped
    _keep(work, [{ ...known, lost: isSure ? Math.max(0, known.ran - ran) : 0 }])
    // Once it has passed whole, the agent may tidy its tests as it likes.
    work.suites = work.suites.filter((it) => it.key !== key || it.lost)
  }
}

/**
 * @param {string} output
 * @returns {string}
 */
function _readable(output) {
  return `\n${visiblePart(asDisplayed(wellFormed(bothEnds(output, CHECKS.chars))))}`
}

/**
 * Returns whether a check has ended. `joiners` lead from it to the end of the command line.
 * @param {Work} work
 * @param {Call} call
 * @param {Facts} facts
 * @param {Check} asked
 * @param {Array<string>} joiners
 * @returns {boolean}
 */
function _noteResult(work, call, facts, asked, joiners) {
  const text = _readable(call.output)
  const tally = tallyIn(text)
  if (!(asked.command || (tally && tally.passed))) {
    return false
  }
  const isHidden = joiners.some((each) => each !== '&&')
  let failed = Boolean(tally && tally.failed) || (isHidden && matches(CHECKS.hidden_failure, text))
  if (!(tally && joiners.length)) {
    failed = failed || facts.failed || (isHidden && Boolean(facts.error))
  }
  const ofTests = asked.of_tests || Boolean(tally && tally.passed)
  _takeCheck(work, { ...asked, passed: !failed, of_tests: ofTests, tally })
  if (tally && asked.key) {
    _followSuite(work, asked.key, tally, !failed, joiners.includes('|'))
  }
  return true
}

/**
 * The check that these commands make, before its result is known.
 * @param {Array<Invocation>} runs
 * @param {Command} command
 * @returns {Check}
 */
function _asked(runs, command) {
  const checks = runs.filter((run) => _kindOf(run))
  const lines = checks.map((run) => replace(CHECKS.incidental, run.words.join('\n'), ''))
  const shown = checks.map((run) => run.segment.words.join(' ')).join(' && ')
  return {
    key: fingerprint(command.folder + (lines.join('\u0000') || command.shape)),
    command: shown && shortCommand(excerpt(shown, QUOTES.command), QUOTES.call),
    of_tests: checks.some((run) => _kindOf(run) === 'tests'),
    passed: false,
    stale: false,
    tally: null,
  }
}

/**
 * @param {Work} work
 * @param {Call} call
 * @param {Facts} facts
 * @param {Command} command
 */
function _noteCommand(work, call, facts, command) {
  const runs = command.runs
  const places = [...runs.entries()].filter(([at, run]) => _kindOf(run)).map(([at, run]) => at)
  if (facts.modified && _changesSource(runs)) {
    _outdate(work)
  }
  if (!(places.length || (command.role === 'run' && hasAny(call.output, CHECKS.hints)))) {
    return
  }
  const [asked, last] = [_asked(runs, command), places.length ? places.at(-1) : 0]
  if (jobStarted(call, command) || call.running) {
    work.running = places.length ? asked : work.running
    return
  }
  const joiners = runs.slice(last, -1).map((run) => run.segment.joiner)
  const hasEnded = _noteResult(work, call, facts, asked, joiners)
  // A failure ends a line that is joined by `&&`, so what follows it has not run.
  if (hasEnded && !call.failed && _changesSource(runs.slice(last + 1))) {
    _outdate(work)
  }
}

/**
 * A check in the background ends, for all that is known, when the agent reads its summary.
 * @param {Work} work
 * @param {Call} call
 * @param {Facts} facts
 * @param {Check} running
 */
function _noteJob(work, call, facts, running) {
  if (['poll', 'look'].includes(facts.role) && tallyIn(_readable(call.output))) {
    _noteResult(work, call, facts, running, ['|'])
    work.running = null
  }
}

/**
 * @param {Work} work
 * @param {Call} call
 * @param {Measurement} measured
 */
export function noteWork(work, call, measured) {
  const [facts, command, running] = [measured.facts, measured.command, work.running]
  work.changed = work.changed || facts.modified
  const before = work.check
  if (command) {
    _noteCommand(work, call, facts, command)
  } else if (facts.modified && call.edits.some((edit) => _isSource(edit.path))) {
    _outdate(work)
  }
  if (running && !call.running) {
    _noteJob(work, call, facts, running)
  }
  const check = work.check
  const isRed = Boolean(check && check !== before && !(check.passed || check.stale))
  if (facts.role !== 'plan') {
    work.failed = facts.failed || isRed
    work.error = facts.failed && !work.changed ? _errorOf(call) : ''
  }
}

/**
 * @param {Call} call
 * @returns {string}
 */
function _errorOf(call) {
  return excerpt(errorLine(call, bothEnds(call.output, QUOTES.command)), QUOTES.error)
}

/**
 * What a subagent has done is its parent's work too.
 * @param {Work} work
 * @param {Work} subagents
 */
export function takeOver(work, subagents) {
  const check = subagents.check
  if (subagents.changed) {
    work.changed = true
    _outdate(work)
  }
  if (check) {
    _takeCheck(work, check)
  }
  _keep(work, subagents.suites)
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
