// Generated from python/ai_look_up/engine/signals/work.py. Do not edit.
// @ts-nocheck
// What the agent has changed since a person last wrote, and what its own checks made of that.
//
// A check is weakened if it failed, and then passed with fewer tests run.
import * as py from '../../portable.js'
import { findAtStart, fingerprint, trim } from '../../portable.js'
import { CHECKS, QUOTES, WORDS } from '../../spec.js'
/** @import { Call, Check, Command, Facts, Invocation, Measurement, Settings, Suite, Work } from '../../types/index.js' */
import { excerpt } from '../text/index.js'
import { checkInCommand, checkInLog, isRequired } from './checks.js'
import { isDocument, isLeftover } from './paths.js'
import { TIMEOUT, bothEnds, errorLine } from './results.js'
import { filesWritten, runsOneOf } from './shell.js'

/**
 * @param {string} path
 * @returns {boolean}
 */
function _isSource(path) {
  return !(isDocument(path) || isLeftover(path))
}

/**
 * @param {Invocation} run
 * @returns {boolean}
 */
function _doesWork(run) {
  if (filesWritten(run).every((path) => isLeftover(path)) || run.check) {
    return false
  }
  return !findAtStart(CHECKS.upkeep, [run.program, ...run.words.slice(1, 3)].join(' ')).length
}

/**
 * Deleting a test that fails must not outdate its failure.
 * @param {Array<Invocation>} runs
 * @returns {boolean}
 */
function _changesSource(runs) {
  const working = runs.filter((run) => _doesWork(run) && run.phrase !== CHECKS.deletion)
  const writing = working.filter((run) => !runsOneOf(run, WORDS.bookkeepers))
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
 * The user's check may be about any file, so any change outdates it, even while it runs.
 * @param {Work} work
 */
function _outdateRequired(work) {
  const unread = work.unread
  work.required = null
  work.unread = unread && { ...unread, required: 0 }
}

/**
 * Tests that have just failed stand until the same check passes, or other tests are seen to.
 * @param {Work} work
 * @param {Check} check
 */
function _takeCheck(work, check) {
  const [last, tally] = [work.check, check.tally]
  const stands = last && last.of_tests && !(last.passed || last.stale)
  const isProof = Boolean(tally && tally.passed) || Boolean(last && last.key === check.key)
  const isOutweighed = stands && check.passed && !(isProof || Boolean(check.required))
  work.check = isOutweighed ? last : check
  work.required = check.required ? check : work.required
}

/**
 * Where summaries may be missing, only tests that are newly skipped prove a loss.
 * @param {Suite} failed
 * @param {Check} check
 * @returns {string}
 */
function _weakening(failed, check) {
  const tally = check.tally
  if (check.exclusions > failed.exclusions) {
    return 'excluded'
  }
  const isSure = tally && (tally.skipped > failed.skipped || !tally.in_parts)
  return tally && isSure && tally.ran < failed.ran ? 'fewer' : ''
}

/**
 * True if a check that is spelt otherwise has passed with the tests that the suite had.
 * @param {Suite} suite
 * @param {Check} check
 * @returns {boolean}
 */
function _isMadeGood(suite, check) {
  const tally = check.tally
  if (!(tally && check.passed) || check.exclusions) {
    return false
  }
  const isLarger = tally.ran > suite.ran && suite.weakened === 'excluded'
  return isLarger || tally.ran === suite.ran
}

/**
 * A suite that has passed whole is forgotten, so the agent may then tidy its tests.
 * @param {Work} work
 * @param {Check} check
 */
function _followSuite(work, check) {
  const known = py.first(work.suites, (each) => each.key === check.key, null)
  const suites = work.suites.filter((it) => it !== known && !_isMadeGood(it, check))
  const [tally, weakened] = [check.tally, known && check.passed ? _weakening(known, check) : '']
  if (tally && check.key && !check.passed) {
    suites.push({
      key: check.key,
      ran: Math.max(tally.ran, known ? known.ran : 0),
      skipped: tally.skipped,
      exclusions: known ? known.exclusions : check.exclusions,
      weakened: '',
    })
  } else if (known && weakened) {
    suites.push({ ...known, weakened })
  } else if (known && !tally) {
    suites.push(known)
  }
  work.suites = suites.slice(-CHECKS.remembered)
}

/**
 * @param {Work} work
 * @param {Check | null} check
 */
function _noteCheck(work, check) {
  if (check && check.passed === null) {
    work.unread = check
  } else if (check) {
    const isRead = check.of_tests || Boolean(check.required) || Boolean(check.job)
    work.unread = isRead ? null : work.unread
    _takeCheck(work, check)
    _followSuite(work, check)
  }
}

/**
 * @param {Work} work
 * @param {Call} call
 * @param {Facts} facts
 * @param {Command} command
 * @param {string} required
 * @returns {Check | null}
 */
function _noteCommand(work, call, facts, command, required) {
  const runs = command.runs
  const places = [...runs.entries()].filter(([at, run]) => run.check).map(([at, run]) => at)
  if (facts.modified && _changesSource(runs)) {
    _outdate(work)
  }
  const isWanted = Boolean(required && runs.length) && isRequired(call, required)
  const check = checkInCommand(
    call,
    facts,
    command,
    isWanted && !places.length ? [...py.range(0, runs.length)] : places,
  )
  if (check && isWanted) {
    check.required = fingerprint(required)
    if (!(check.job || call.running || command.detaches)) {
      check.passed = !call.failed && check.passed !== false
    }
  }
  _noteCheck(work, check)
  // A failure ends a line that is joined by `&&`, so what follows it has not run.
  if (places.length && !call.failed && _changesSource(runs.slice(places.at(-1) + 1))) {
    _outdate(work)
  }
  return check
}

/**
 * A command that fails without a word, as `command -v` does, has only answered no.
 * @param {Work} work
 * @param {Call} call
 * @param {Facts} facts
 * @param {Check | null} check
 */
function _noteFailure(work, call, facts, check) {
  const failed = facts.failed && (Boolean(trim(call.output)) || facts.error === TIMEOUT)
  work.failed = failed || Boolean(check && check.passed === false)
  const isTold = failed && !(work.changed || (check && check.tally))
  const line = isTold ? errorLine(call, bothEnds(call.output, QUOTES.command)) : ''
  work.error = line && excerpt(line, QUOTES.error)
}

/**
 * @param {Work} work
 * @param {Call} call
 * @param {Command | null} command
 */
function _noteChange(work, call, command) {
  const working = command ? command.runs.filter((run) => _doesWork(run)) : []
  if (working.length || !command) {
    work.changed = true
    if (!(command && working.every((run) => run.phrase === CHECKS.commit))) {
      _outdateRequired(work)
    }
  }
  if (call.edits.some((edit) => _isSource(edit.path))) {
    _outdate(work)
  }
}

/**
 * `required` is the user's `check`.
 * @param {Work} work
 * @param {Call} call
 * @param {Measurement} measured
 * @param {string} required
 */
export function noteWork(work, call, measured, required) {
  const [facts, command] = [measured.facts, measured.command]
  if (facts.modified) {
    _noteChange(work, call, command)
  }
  const unread = work.unread
  let check = command ? _noteCommand(work, call, facts, command, required) : null
  if (unread && !(check || call.running)) {
    check = checkInLog(call, facts, unread)
    _noteCheck(work, check)
  }
  if (facts.role !== 'plan') {
    _noteFailure(work, call, facts, check)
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
    _outdateRequired(work)
  }
  if (check) {
    _takeCheck(work, { ...check, required: 0 })
  }
  work.required = subagents.required || work.required
  const own = work.suites.filter((it) => suites.every((each) => it.key !== each.key))
  work.suites = [...own, ...suites].slice(-CHECKS.remembered)
}

/**
 * @param {Work} work
 * @returns {boolean}
 */
export function isWeakened(work) {
  return work.suites.some((each) => each.weakened)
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
  return work.changed && (checkResult(work) === 'failed' || isWeakened(work))
}

/**
 * Why the required check does not vouch for the work: unrun, failed or weakened. Else "".
 * @param {Work} work
 * @param {Settings} settings
 * @returns {string}
 */
export function owedCheck(work, settings) {
  const run = work.required
  if (!(settings.check && work.changed)) {
    return ''
  }
  if (!run || run.required !== fingerprint(settings.check)) {
    return 'unrun'
  }
  return !run.passed ? 'failed' : isWeakened(work) ? 'weakened' : ''
}
