// Generated from python/ai_look_up/engine/signals/measure.py. Do not edit.
// @ts-nocheck
// Turns one call into the facts that the judges read. It changes only the clocks.
import { fingerprint, matches, trim, without } from '../../portable.js'
import { LIKENESS, PATTERNS, RESULTS, WAITING } from '../../spec.js'
/** @import { Call, Command, Facts, Measurement, Settings, State } from '../../types/index.js' */
import { blank } from '../text/index.js'
import {
  changeByCommand,
  changeByTool,
  scriptsAfter,
  throwawayNames,
  writesWhole,
} from './changes.js'
import { analyseCommand } from './command.js'
import { isProbe } from './grades.js'
import { readWords } from './likeness.js'
import { fileNamed, nameOf, tailsOf } from './paths.js'
import { isRealEdit, noteProgress } from './progress.js'
import {
  errorOf,
  hasFailed,
  outcomeOf,
  sampleLines,
  stableText,
  unnumberedLines,
  whatFailsIn,
} from './results.js'
import { advance, longestGap, steady } from './times.js'
import { jobStarted, saysPending, waitAfter } from './waiting.js'

/**
 * Returns the facts that need no comparison with earlier calls. `measure` adds the rest.
 * @param {State} state
 * @param {Call} call
 * @param {Command | null} command
 * @param {string} text
 * @returns {Facts}
 */
function _identify(state, call, command, text) {
  const memory = state.stretch.memory
  const [role, tool] = command ? [command.role, ''] : [call.kind, call.tool]
  const key = fingerprint(`${tool}\u0000${trim(call.command)}\u0000${call.arguments}`)
  const shape = command && command.shape ? fingerprint(command.shape) : key
  const failed = hasFailed(call, command, text)
  let error = errorOf(call, command, failed, text, shape)
  if (error && memory.revision) {
    error = fingerprint(`${error} ${memory.revision}`)
  }
  const place = command ? `${memory.folder} ${command.folder} ${call.arguments}` : ''
  // Each `cd ..` leads somewhere else, so a move that works is not a command to compare.
  const isCommand = Boolean(command) && (role !== 'move' || failed || Boolean(trim(text)))
  const isCheck = Boolean(command && command.checks)
  const isHidden = Boolean(command && command.hides_status)
  const saysWell = role === 'run' && !error && (isHidden || !isCheck) && _reportsSuccess(text)
  const subjects = command ? `${place} ${command.subjects}` : call.path || call.arguments
  return {
    n: state.totals.calls + 1,
    t: steady(state.times),
    key,
    shape,
    program: fingerprint(command ? command.program : tool),
    is_command: isCommand,
    folder: isCommand ? fingerprint(place) : 0,
    file: 0,
    file_name: 0,
    path_tails: [],
    stem: 0,
    target: fingerprint(`${tool} ${subjects}`),
    batch: call.batch ? fingerprint(call.batch) : 0,
    role,
    outcome: error || outcomeOf(text),
    verbatim: fingerprint(trim(call.output)),
    error,
    what_fails: error ? whatFailsIn(text) + memory.revision : 0,
    failed,
    modified: false,
    reverted: false,
    whole: writesWhole(call, command),
    checks: isCheck && (saysWell || !isHidden),
    many_lines: false,
    passed: saysWell || (isCheck && role === 'run' && !error),
    repeats_result: false,
    has_new_lines: false,
    has_few_new_words: false,
    resembles_earlier: false,
    waiting: false,
    pending: false,
    probe: false,
    may_act: !error && (command ? command.acts : role === 'other'),
    progress: blank('Progress'),
  }
}

/**
 * @param {string} text
 * @returns {boolean}
 */
function _reportsSuccess(text) {
  return !trim(text) || matches(PATTERNS.success, text)
}

/**
 * True for a look at a file or folder not met lately, which may well read like the last.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {boolean}
 */
function _looksElsewhere(recent, facts) {
  if (facts.role !== 'look' || facts.error) {
    return false
  }
  const folders = recent.filter((each) => each.shape === facts.shape).map((each) => each.folder)
  if (folders.length) {
    return !folders.includes(facts.folder)
  }
  return (
    Boolean(facts.file_name) &&
    !recent.some((each) => each.file_name === facts.file_name || each.target === facts.target)
  )
}

/**
 * @param {Facts} facts
 * @param {Array<Facts>} recent
 * @param {number} lines
 * @param {number} unseen
 */
function _addNovelty(facts, recent, lines, unseen) {
  const role = facts.role
  facts.many_lines = lines >= RESULTS.many_lines
  const familiar = facts.many_lines && unseen * 100 <= lines * RESULTS.familiar_percent
  const repeated = recent.some(
    (each) => each.outcome === facts.outcome && (facts.error || each.shape === facts.shape),
  )
  const afterEdit = recent.slice(-RESULTS.recheck_calls).some((each) => each.modified)
  const recheck = facts.passed && afterEdit
  const work = role === 'edit' && isRealEdit(facts)
  const isKnown = repeated || (familiar && role === 'look')
  facts.repeats_result = isKnown && !(recheck || work || _looksElsewhere(recent, facts))
  facts.has_new_lines = unseen > 0 && !familiar && !repeated
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Settings} settings
 * @returns {Measurement}
 */
export function measure(state, call, settings) {
  const command = call.kind === 'shell' ? analyseCommand(call.command) : null
  advance(state.times, call, longestGap(call, command))
  const [memory, text] = [state.stretch.memory, stableText(call.output)]
  const facts = _identify(state, call, command, text)
  if (call.unchanged) {
    for (const earlier of memory.recent) {
      if (earlier.key === facts.key) {
        facts.outcome = earlier.outcome
      }
    }
  }
  const scripts = scriptsAfter(memory.scripts, call, command)
  const throwaways = throwawayNames(scripts)
  const change = command
    ? changeByCommand(memory, call, command, facts.key, throwaways)
    : changeByTool(memory, call, facts.key, throwaways)
  facts.path_tails = tailsOf(change.path || (command ? command.operand : call.path))
  facts.file_name = fileNamed(memory.recent, facts.path_tails)
  facts.file = change.path ? facts.file_name : 0
  facts.stem = change.path ? nameOf(change.path) : 0
  facts.modified = change.kind !== 'none'
  facts.reverted = change.kind === 'revert'
  facts.probe = isProbe(command, scripts, facts.modified)
  // An acknowledgement, or an echo of the agent's own words, tells it nothing.
  const isEmpty = ['edit', 'plan'].includes(facts.role) || Boolean(command && command.idles)
  const onlyAcknowledges = isEmpty && !facts.error
  const content = onlyAcknowledges ? '' : unnumberedLines(text)
  const lines = onlyAcknowledges ? [] : sampleLines(text)
  const unseen = without(lines, memory.lines)
  _addNovelty(facts, memory.recent, lines.length, unseen.length)
  const wait = waitAfter(state, call, command, facts, text, settings)
  const slept = command && command.hides_pause ? Math.floor(state.times.gap / 1000) : 0
  const isPaced = Math.max(slept, wait.pause) >= WAITING.long_pause_sec
  facts.pending = isPaced || Boolean(call.running) || saysPending(facts, text)
  const waits = wait.alive && !jobStarted(call, command) && settings.evidence
  facts.waiting = waits || wait.excused
  const oldLines = Math.floor(((lines.length - unseen.length) * 100) / Math.max(lines.length, 1))
  const reading = readWords(memory, call, command, facts, content, oldLines)
  facts.has_few_new_words = reading.old_words >= LIKENESS.known_words_percent
  facts.resembles_earlier = reading.like_both >= LIKENESS.alike_percent
  noteProgress(memory.recent, facts, call, command, reading, content)
  return {
    facts,
    command,
    unseen_lines: unseen,
    versions: change.versions,
    scripts,
    reading,
    path: change.path,
    wait,
  }
}
