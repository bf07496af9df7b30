// Generated from python/ai_look_up/engine/signals/measure.py. Do not edit.
// @ts-nocheck
// Turns one call into the facts that the judges read. It changes nothing.
import { fingerprint, hasAny, trim, without } from '../../portable.js'
import { RESULTS, WORDS } from '../../spec.js'
import { changeByCommand, changeByTool, fileOf } from './changes.js'
import { analyseCommand } from './command.js'
import { errorOf, hasFailed } from './errors.js'
import { splitPath } from './paths.js'
import { bounded, sampleLines, stableText } from './result.js'
import { awaitsSomethingAlive, jobStarted } from './waiting.js'
/** @import { Call } from '../types/events.js' */
/** @import { Facts, Measurement } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * @param {Facts} facts
 * @param {Array<Facts>} recent
 * @param {number} lines
 * @param {number} unseen
 */
function _addNovelty(facts, recent, lines, unseen) {
  const role = facts.role
  const familiar = facts.many_lines && unseen * 100 <= lines * RESULTS.familiar_percent
  const repeated = recent.some(
    (each) => each.outcome === facts.outcome && (facts.error || each.shape === facts.shape),
  )
  const afterEdit = recent.slice(-RESULTS.recheck_calls).some((each) => each.modified)
  const recheck = role === 'run' && facts.passed && afterEdit
  const work = role === 'edit' && facts.modified && !facts.reverted
  facts.seen_before = (repeated || (familiar && role === 'look')) && !(recheck || work)
  facts.informative = unseen > 0 && !familiar && !repeated
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Settings} settings
 * @returns {Measurement}
 */
export function measure(state, call, settings) {
  const memory = state.stretch.memory
  const command = call.kind === 'shell' ? analyseCommand(call.command) : null
  const [role, tool] = command ? [command.role, ''] : [call.kind, call.tool]
  const key = fingerprint(`${tool}\u0000${trim(call.command)}\u0000${call.arguments}`)
  const shape = command && command.shape ? fingerprint(command.shape) : key
  const output = bounded(call.output)
  const text = stableText(output)
  const failed = hasFailed(call, command, text)
  const error = errorOf(call, role, failed, text, shape)
  const lines = role === 'edit' && !failed ? [] : sampleLines(text)
  const unseen = without(lines, memory.lines)
  const asBefore = call.unchanged ? memory.recent.filter((each) => each.key === key) : []
  const change = command
    ? changeByCommand(memory, call, command, key)
    : changeByTool(memory, call, key)
  const place = command ? `${memory.folder} ${command.folder} ${call.arguments}` : ''
  // Each `cd ..` leads somewhere else, so a move that works is not a command to compare.
  const isCommand = Boolean(command) && (role !== 'move' || failed)
  const checks = Boolean(command && command.checks)
  const facts = {
    key,
    shape,
    is_command: isCommand,
    folder: isCommand ? fingerprint(place) : 0,
    file: fileOf(call, command),
    file_name: fingerprint(splitPath(command ? command.operand : call.path)[1]),
    batch: call.batch ? fingerprint(call.batch) : 0,
    role,
    outcome: asBefore.length ? asBefore.at(-1).outcome : error || fingerprint(text),
    verbatim: fingerprint(trim(output)),
    error,
    failed,
    modified: change.kind !== 'none',
    reverted: change.kind === 'revert',
    many_lines: lines.length >= RESULTS.many_lines,
    passed: !error && (checks || !lines.length || hasAny(text, WORDS.success_signs)),
    seen_before: false,
    informative: false,
    waiting: false,
  }
  _addNovelty(facts, memory.recent, lines.length, unseen.length)
  const alive = awaitsSomethingAlive(state, call, command, facts, text, settings)
  facts.waiting = alive && !jobStarted(call, command) && settings.evidence
  return { facts, command, unseen_lines: unseen, versions: change.versions, alive }
}
