// Generated from python/ai_look_up/engine/signals/checks.py. Do not edit.
// @ts-nocheck
// How a run of tests or a build came out.
import * as py from '../../portable.js'
import {
  find,
  findAll,
  fingerprint,
  hasAny,
  lower,
  matches,
  parseNumber,
  replace,
  wellFormed,
} from '../../portable.js'
import { CHECKS, PATTERNS, QUOTES, WORDS } from '../../spec.js'
/** @import { Call, Check, Command, Facts, Invocation, Segment, Tally } from '../../types/index.js' */
import { excerpt, shortCommand, visiblePart } from '../text/index.js'
import { asDisplayed, bothEnds } from './results.js'
import { tallyIn } from './runners.js'
import { runsOneOf, savesOutput, splitCommand } from './shell.js'
import { jobStarted } from './waiting.js'

/**
 * A script of any name may run tests, and so may the hooks of a commit that goes through.
 * @param {Call} call
 * @param {Command} command
 * @returns {boolean}
 */
function _mayHideTests(call, command) {
  const reads = command.runs.some((run) =>
    run.words.slice(0, 2).some((it) => CHECKS.log_readers.includes(it)),
  )
  const commits = command.commits && !call.failed
  const isScript = command.role === 'run' && !reads
  return isScript || commits
}

/**
 * The check that these commands make, before its result is known.
 * @param {Call} call
 * @param {Array<Invocation>} runs
 * @param {number} folder
 * @returns {Check}
 */
function _begun(call, runs, folder) {
  const words = runs.map((run) => [...run.variables, ...run.words].join('\n')).join('\u0000')
  const plain = replace(CHECKS.incidental, replace(CHECKS.exclusion, words, ''), '')
  const varies = runs.some((run) => run.words.some((it) => CHECKS.reruns.includes(it)))
  return {
    key: varies ? 0 : fingerprint(`${folder} ${plain}`),
    command: shortCommand(excerpt(call.command, QUOTES.command), QUOTES.call),
    exclusions: findAll(CHECKS.exclusion, words).length,
    of_tests: runs.some((run) => run.check === 'tests'),
    passed: null,
    stale: false,
    tally: null,
    required: 0,
    job: '',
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
 * True if each filter is `tee`, or a `head` or `tail` with room for more lines.
 * @param {Array<Invocation>} runs
 * @param {string} text
 * @returns {boolean}
 */
function _showsAll(runs, text) {
  for (const run of py
    .zip(runs, runs.slice(1))
    .filter(([last, it]) => last.segment.joiner === '|')
    .map(([last, it]) => it)) {
    const room = find(PATTERNS.number, run.words.join(' ')).join('') || `${CHECKS.trimmed_lines}`
    const isRoomy = run.program === 'tee' || text.split('\n').length < parseNumber(room)
    if (!(runsOneOf(run, WORDS.trimmers) && isRoomy)) {
      return false
    }
  }
  return true
}

/**
 * `rest` is the check and what follows it, which gives the exit status. None if unknown.
 * @param {Facts} facts
 * @param {string} text
 * @param {Array<Invocation>} rest
 * @param {Tally | null} tally
 * @returns {boolean | null}
 */
function _hasPassed(facts, text, rest, tally) {
  const joiners = rest.slice(0, -1).map((run) => run.segment.joiner)
  if (tally && tally.failed) {
    return false
  }
  if (!joiners.length || !(facts.failed || joiners.some((each) => each !== '&&'))) {
    return !facts.failed
  }
  if (tally || hasAny(text, CHECKS.passed_suite)) {
    return !matches(CHECKS.failed_suite, text)
  }
  if (matches(CHECKS.failed_run, text) || (facts.error && !facts.failed)) {
    return false
  }
  // A build that works may print nothing.
  const isQuietBuild = rest[0].check === 'build' && !savesOutput(rest[0])
  const seemsWell = isQuietBuild || matches(PATTERNS.success, lower(text))
  return seemsWell && !facts.failed ? true : null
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
  const runs = command.runs
  const checks = places.length ? places.map((at) => runs.at(at)) : runs.slice(0, 1)
  if (jobStarted(call, command) || call.running) {
    const job = call.started
    return places.length ? { ..._begun(call, checks, facts.folder), job } : null
  }
  const [text, rest] = [_readable(call.output), runs.slice(places.length ? places.at(-1) : 0)]
  const tally = tallyIn(text)
  if (!(places.length || tally)) {
    return null
  }
  const check = _begun(call, checks, facts.folder)
  if (tally && _showsAll(rest, text)) {
    tally.in_parts = false
  }
  // Tests that have passed say nothing of a build that follows them.
  const isLast = places.length < 2 || rest[0].check === 'tests'
  const passed = _hasPassed(facts, text, rest, tally && (isLast || tally.failed) ? tally : null)
  return { ...check, passed, of_tests: check.of_tests || Boolean(tally), tally }
}

/**
 * A check in the background, or into a file, is known once the agent reads its summary, or its
 * exit status.
 * @param {Call} call
 * @param {Facts} facts
 * @param {Check} unread
 * @returns {Check | null}
 */
export function checkInLog(call, facts, unread) {
  const text = ['poll', 'look'].includes(facts.role) ? _readable(call.output) : ''
  const tally = tallyIn(text)
  const isItsJob = Boolean(unread.job) && call.job === unread.job
  const code = isItsJob ? call.exit_code : null
  if (!tally) {
    return code === null ? null : { ...unread, passed: code === 0 }
  }
  const passed = !(code || tally.failed || matches(CHECKS.failed_suite, text))
  return { ...unread, passed, of_tests: true, tally }
}

/**
 * @param {Array<Segment>} segments
 * @returns {string}
 */
function _spelling(segments) {
  const parts = segments.map((it) =>
    [...it.words, '>', ...it.outputs, it.body, py.strip(it.joiner, ';\n')].join('\u0000'),
  )
  return parts.join('\n')
}

/**
 * True for that very command, however spaced and quoted, perhaps after `cd` to the root.
 * @param {Call} call
 * @param {string} required
 * @returns {boolean}
 */
export function isRequired(call, required) {
  const [typed, root] = [splitCommand(call.command), py.stripEnd(py.get(call, 'root', ''), '/\\')]
  const opening = typed.length ? typed[0].words.map((it) => py.stripEnd(it, '/\\')) : []
  const goesHome = opening.length === 2 && opening[0] === 'cd' && opening[1] === root
  const folder = py.stripEnd(find(CHECKS.workdir, call.arguments).slice(1).join(''), '/\\')
  const spellings = [_spelling(typed), _spelling(typed.slice(Math.trunc(goesHome)))]
  return (
    (goesHome || ['', '.', root].includes(folder)) &&
    spellings.includes(_spelling(splitCommand(required)))
  )
}
