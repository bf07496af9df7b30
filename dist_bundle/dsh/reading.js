// Generated from python/ai_look_up/dsh/reading.py. Do not edit.
// @ts-nocheck
// What DSH reports, as engine events. Results are read from their text, which is all a log has.
import * as py from '../portable.js'
import { describeCall } from '../engine/signals/calls.js'
import { listOf, tableOf, textOf } from '../engine/signals/values.js'
import { oneLine } from '../engine/wording/text.js'
import { find, matches, parseNumber, replace } from '../portable.js'
import { DSH, DSH_TOOLS, WORDS } from '../spec.js'
/** @import { Call, Event } from '../engine/types/events.js' */

/**
 * A message's content is either text or a list of blocks.
 * @param {unknown} content
 * @returns {string}
 */
export function blocksText(content) {
  const blocks = listOf(content).map((block) => tableOf(block))
  const texts = blocks
    .filter((block) => py.get(block, 'type', null) === 'text')
    .map((block) => textOf(py.get(block, 'text', null)))
  return textOf(content) || texts.join('\n')
}

/**
 * @param {unknown} content
 * @returns {boolean}
 */
export function isVisible(content) {
  const calls = listOf(content).some(
    (block) => py.get(tableOf(block), 'type', null) === 'tool-call',
  )
  return calls || Boolean(oneLine(blocksText(content)))
}

/**
 * `user` for a person and also for a subagent's task, which is that agent's goal.
 * @param {unknown} message
 * @returns {string}
 */
export function senderOf(message) {
  const source = tableOf(py.get(tableOf(message), 'source', null))
  return py.partitionLast(
    textOf(py.get(source, 'plugin', null)) || textOf(py.get(source, 'kind', null)),
    'plugin:',
  )[2]
}

/**
 * @param {Call} call
 * @param {string} ending
 */
function _readShell(call, ending) {
  const code = find(DSH.exit_code, ending)
  call.exit_code = code.length ? Math.trunc(parseNumber(code[1])) : null
  const killed = matches(DSH.killed, ending)
  call.failed = call.failed || Boolean(call.exit_code) || killed
  // The marker is the host's and not the command's: it must not make silent failures alike.
  const output = code.length ? py.slice(call.output, 0, -py.size(code[0])) : call.output
  call.output = replace(DSH.decoration, output, '')
}

/**
 * @param {string} name
 * @param {unknown} arguments_
 * @param {unknown} result
 * @param {number} t
 * @returns {Call}
 */
export function toCall(name, arguments_, result, t) {
  const [call, given] = [describeCall(DSH_TOOLS, name, arguments_, t), tableOf(result)]
  call.output = blocksText(py.get(given, 'content', null))
  call.failed = py.get(given, 'isError', null) === true
  const ending = py.slice(call.output, -DSH.marker_chars)
  const job = ['shell', 'other'].includes(call.kind) ? find(DSH.job, ending) : []
  call.started = job.length ? job[1] : ''
  if (call.kind === 'shell') {
    _readShell(call, ending)
  }
  const status = call.kind === 'poll' ? find(DSH.job_status, ending) : []
  call.running = status.length ? WORDS.live_job_states.includes(status[1]) : null
  // A live result has both texts, and a log has only their differences.
  const [value, meta] = [
    tableOf(py.get(given, 'value', null)),
    tableOf(py.get(given, 'meta', null)),
  ]
  const [before, diffs] = [py.get(value, 'before', null), py.get(meta, 'diffs', null)]
  const noDiffs =
    py.get(meta, 'operation', null) === 'update' && Array.isArray(diffs) && !diffs.length
  const same = typeof before === 'string' && before === py.get(value, 'after', null)
  call.unchanged = call.kind === 'edit' && (same || noDiffs)
  return call
}

/**
 * @param {string} kind
 * @param {unknown} data
 * @param {number} t
 * @returns {Event | null}
 */
export function toEvent(kind, data, t) {
  const given = tableOf(data)
  if (kind === 'user/message') {
    if (senderOf(data) === 'user') {
      return { type: 'prompt', t, text: blocksText(py.get(given, 'content', null)) }
    }
    return DSH.host_clocks.includes(senderOf(data)) ? { type: 'host-clock', t } : null
  }
  if (kind === 'job/settled') {
    return { type: 'job-end', t, job: textOf(py.get(given, 'jobId', null)) }
  }
  if (kind === 'compaction/summary') {
    return { type: 'compaction', t }
  }
  return kind === 'turn/end' ? { type: 'stop', t } : null
}
