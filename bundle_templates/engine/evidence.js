// Turns one call into the entry that triggers read. A new signal belongs here.
/** @import { Call, Command, Entry, Settings, State, Stretch } from './types.js' */
import { LIMITS } from '../spec.js'
import { fileOf, judgeChange } from './changes.js'
import { analyseCommand } from './command.js'
import { splitPath } from './paths.js'
import { absorb, bounded, errorSignature, showsFailure, stableText } from './result.js'
import { fingerprint, hasAny, trim } from './text.js'
import { isWaiting, trackJobs } from './waiting.js'

/** The error of every command that ran out of time. */
export const TIMEOUT = 1

/** @param {Call} call @param {Command | null} command @param {string} text */
function hasFailed(call, command, text) {
  if (!(call.failed && command?.searches)) return call.failed
  const answered = call.exit_code === 1 || (call.exit_code === null && !trim(text))
  return !answered || (command.role !== 'look' && showsFailure(text))
}

/** @param {number | null} code @param {string} text */
function timedOut(code, text) {
  const killed = code === null || code > LIMITS.signal_exit_code
  return code === LIMITS.timeout_exit_code || (killed && hasAny(text, 'timeout_signs'))
}

/**
 * @param {Call} call @param {string} role @param {boolean} failed @param {string} text
 * @param {number} shape
 */
function errorOf(call, role, failed, text, shape) {
  if (!(failed || (role === 'run' && showsFailure(text)))) return 0
  // How far a command got before its time ran out does not make the error new.
  if (failed && timedOut(call.exit_code, text)) return TIMEOUT
  // Silent failures are alike only if the command is.
  return fingerprint(errorSignature(text) || `${shape} ${call.exit_code ?? 0}`)
}

/** @param {Stretch} stretch @param {Entry} entry @param {string} text @param {boolean} checks */
function judgeNovelty(stretch, entry, text, checks) {
  const [{ recent }, { role }] = [stretch, entry]
  const [lines, unseen] = role === 'edit' && !entry.failed ? [0, 0] : absorb(stretch, text)
  entry.long = lines >= LIMITS.stale_min_lines
  entry.passed = !entry.error && (checks || !lines || hasAny(text, 'success_signs'))
  const familiar = entry.long && unseen * 100 <= lines * LIMITS.stale_percent
  const repeated = recent.some(
    (each) => each.outcome === entry.outcome && (entry.error || each.shape === entry.shape),
  )
  const afterEdit = recent.slice(-LIMITS.recheck_calls).some((each) => each.modified)
  const recheck = role === 'run' && entry.passed && afterEdit
  const work = role === 'edit' && entry.modified && !entry.reverted
  entry.stale = (repeated || (familiar && role === 'look')) && !(recheck || work)
  entry.fresh = unseen > 0 && !familiar && !repeated
}

/**
 * Each `cd ..` leads somewhere else, so a move that works is not a command to compare.
 * @param {Stretch} stretch @param {Call} call @param {Command} command @param {boolean} failed
 */
function placeOf(stretch, call, command, failed) {
  if (command.role === 'move' && !failed) {
    stretch.folder = fingerprint(command.place)
    return 0
  }
  return fingerprint(`${stretch.folder} ${command.place} ${call.arguments}`)
}

/** @param {State} state @param {Call} call @param {Settings} settings */
export function weigh(state, call, settings) {
  const { stretch } = state
  const command = call.kind === 'shell' ? analyseCommand(call.command) : null
  const role = command?.role ?? call.kind
  const key = fingerprint(`${command ? '' : call.tool}\0${trim(call.command)}\0${call.arguments}`)
  const shape = command?.shape ? fingerprint(command.shape) : key
  const output = bounded(call.output)
  const text = stableText(output)
  const failed = hasFailed(call, command, text)
  const error = errorOf(call, role, failed, text, shape)
  const earlier = call.unchanged ? stretch.recent.findLast((each) => each.key === key) : undefined
  const file = fileOf(call, command)
  const change = judgeChange(stretch, call, command, key, file)
  /** @type {Entry} */
  const entry = {
    key,
    shape,
    place: command ? placeOf(stretch, call, command, failed) : 0,
    name: fingerprint(splitPath(command?.operand ?? call.path)[1]),
    file,
    batch: call.batch ? fingerprint(call.batch) : 0,
    role,
    outcome: earlier?.outcome ?? (error || fingerprint(text)),
    verbatim: fingerprint(trim(output)),
    error,
    failed,
    modified: change !== 'none',
    reverted: change === 'revert',
    long: false,
    passed: false,
    stale: false,
    fresh: false,
    waiting: false,
  }
  judgeNovelty(stretch, entry, text, Boolean(command?.checks))
  const started = trackJobs(state, call, command)
  const waiting = isWaiting(state, call, command, entry, text, settings)
  entry.waiting = waiting && !started && settings.evidence
  return entry
}
