// Generated from python/ai_look_up/engine/signals/checks.py. Do not edit.
// @ts-nocheck
// Which commands are checks, which are runs of tests or builds, and how one came out.
import * as py from '../../portable.js'
import {
  find,
  fingerprint,
  hasAny,
  lower,
  matches,
  matchesWhole,
  parseNumber,
  replace,
  wellFormed,
} from '../../portable.js'
import { CHECKS, PATTERNS, QUOTES, SHELL, WORDS } from '../../spec.js'
/** @import { Call, Check, Command, Facts, Invocation, Tally } from '../../types/index.js' */
import { excerpt, shortCommand, visiblePart } from '../text/index.js'
import { asDisplayed, bothEnds } from './results.js'
import { tallyIn } from './runners.js'
import { isEdit, runsOneOf } from './shell.js'

/**
 * @param {Invocation} run
 * @returns {boolean}
 */
function _takesNames(run) {
  return run.words.slice(0, 2).some((word) => CHECKS.name_takers.includes(word))
}

/**
 * Returns `tests`, `build`, or "" for a command that is no check.
 * @param {Invocation} run
 * @returns {string}
 */
export function kindOfCheck(run) {
  const words = [run.program, ...run.words.slice(1, SHELL.checker_words)]
  const verbs = words.map((word) => py.partition(word, ':')[0])
  const typed = py.first(run.segment.words, (it) => !CHECKS.keywords.includes(it), '')
  const isOther = runsOneOf(run, WORDS.readers) || runsOneOf(run, WORDS.fillers) || isEdit(run)
  const isLint = verbs.some((verb) => CHECKS.linters.includes(verb))
  if (isOther || isLint || typed === 'test' || _takesNames(run)) {
    return ''
  }
  if (words.some((word) => matchesWhole(CHECKS.test_word, py.slice(word, 0, QUOTES.name)))) {
    return 'tests'
  }
  return verbs.some((verb) => CHECKS.builders.includes(verb)) ? 'build' : ''
}

/**
 * A script of any name may run tests, and so may the hooks of a commit that goes through.
 * @param {Call} call
 * @param {Command} command
 * @returns {boolean}
 */
function _mayHideTests(call, command) {
  const isScript = command.role === 'run' && !command.runs.some((run) => _takesNames(run))
  const commits = command.commits && !call.failed
  return (isScript || commits) && hasAny(call.output, CHECKS.hints)
}

/**
 * @param {Array<Invocation>} runs
 * @returns {string}
 */
function _shown(runs) {
  const line = runs.map((run) => run.segment.words.join(' ')).join(' && ')
  return shortCommand(excerpt(line, QUOTES.command), QUOTES.call)
}

/**
 * The check that these commands make, before its result is known.
 * @param {Array<Invocation>} runs
 * @param {string} folder
 * @returns {Check}
 */
export function begunCheck(runs, folder) {
  const lines = runs.map((run) => replace(CHECKS.incidental, run.words.join('\n'), ''))
  return {
    key: fingerprint(folder + lines.join('\u0000')),
    command: _shown(runs),
    of_tests: runs.some((run) => kindOfCheck(run) === 'tests'),
    passed: false,
    stale: false,
    tally: null,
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
 * True if each is `tee`, or a `head` or `tail` with room for more lines than there are.
 * @param {Array<Invocation>} filters
 * @param {string} text
 * @returns {boolean}
 */
function _showsAll(filters, text) {
  for (const run of filters) {
    const room = find(PATTERNS.number, run.words.join(' ')).join('') || '10'
    const isRoomy = run.program === 'tee' || text.split('\n').length < parseNumber(room)
    if (!(runsOneOf(run, WORDS.trimmers) && isRoomy)) {
      return false
    }
  }
  return true
}

/**
 * `joiners` lead from the check to the end of the line, whose exit status the host gives.
 * @param {Facts} facts
 * @param {string} text
 * @param {Tally | null} tally
 * @param {Array<string>} joiners
 * @returns {boolean}
 */
function _hasFailed(facts, text, tally, joiners) {
  const isHidden = joiners.some((each) => each !== '&&')
  if (isHidden && matches(CHECKS.failed_suite, text)) {
    return true
  }
  if (tally) {
    return tally.failed > 0 || (facts.failed && !joiners.length)
  }
  const shows = isHidden && (Boolean(facts.error) || matches(CHECKS.failed_build, text))
  return facts.failed || shows
}

/**
 * `places` are those of the line's commands that are known to be checks.
 * @param {Call} call
 * @param {Facts} facts
 * @param {Command} command
 * @param {Array<number>} places
 * @returns {Check | null}
 */
export function checkInCommand(call, facts, command, places) {
  if (!(places.length || _mayHideTests(call, command))) {
    return null
  }
  const [runs, text] = [command.runs, _readable(call.output)]
  const [tally, checks] = [
    tallyIn(text),
    places.length ? places.map((at) => runs.at(at)) : runs.slice(0, 1),
  ]
  if (!(places.length || (tally && tally.passed))) {
    return null
  }
  const rest = runs.slice(places.length ? places.at(-1) : 0)
  const [check, joiners] = [
    begunCheck(checks, command.folder),
    rest.slice(0, -1).map((it) => it.segment.joiner),
  ]
  if (tally && (!joiners.includes('|') || _showsAll(rest.slice(1), text))) {
    tally.in_parts = false
  }
  // Tests that have passed say nothing of a build that follows them.
  const decides =
    checks.length === 1 || kindOfCheck(rest[0]) === 'tests' || Boolean(tally && tally.failed)
  const failed = _hasFailed(facts, text, decides ? tally : null, joiners)
  if (joiners.every((each) => each === '&&')) {
    check.command = _shown([...checks, ...rest.slice(1)])
  } else if (!(tally || failed || matches(PATTERNS.success, lower(text)))) {
    // a filter may have dropped their failures
    check.of_tests = false
  }
  check.of_tests = check.of_tests || Boolean(tally && tally.passed)
  return { ...check, passed: !failed, tally }
}

/**
 * A check in the background has ended once the agent reads its summary.
 * @param {Call} call
 * @param {Facts} facts
 * @param {Check} running
 * @returns {Check | null}
 */
export function checkInJob(call, facts, running) {
  const text = ['poll', 'look'].includes(facts.role) ? _readable(call.output) : ''
  const tally = tallyIn(text)
  const passed = !_hasFailed(facts, text, tally, ['|'])
  return tally ? { ...running, passed, of_tests: true, tally } : null
}
