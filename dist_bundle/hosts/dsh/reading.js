// Generated from python/ai_look_up/hosts/dsh/reading.py. Do not edit.
// @ts-nocheck
// What DSH reports, as engine events, for the plugin inside DSH and for replay.
//
// Results are read from their text, which is all that a log has.
import * as py from '../../portable.js'
import {
  beginningOf,
  blocksText,
  describeCall,
  listOf,
  oneLine,
  tableOf,
  textOf,
  tokenCount,
} from '../../engine/index.js'
import { asText, find, matches, parseJson, parseNumber, trim } from '../../portable.js'
import { DSH, DSH_TOOLS, WORDS } from '../../spec.js'
/** @import { Call, Event } from '../../types/index.js' */

/**
 * @typedef {object} Reading
 * @property {string} parent The session id of a subagent's parent, whose word is a person's to it.
 * @property {number} step The number of the model reply whose calls are coming in.
 * @property {string} script The id of the last script that made calls of its own.
 * @property {boolean} in_goal_call The agent is running a tool that can change the goal.
 * @property {string | null} closing The turn's last reply so far, as a stop has it.
 * @property {boolean} is_live The session is running, and not being replayed.
 */

/**
 * @typedef {object} Execution
 * @property {string} name
 * @property {unknown} arguments
 * @property {string} root The id of the call that the model made.
 * @property {boolean} scripted That call was a script, which made this one.
 */

/**
 * @param {string} parent
 * @param {boolean} isLive
 * @returns {Reading}
 */
export function newReading(parent, isLive = true) {
  return { parent, step: 0, script: '', in_goal_call: false, closing: null, is_live: isLive }
}

/**
 * @param {unknown} content
 * @returns {boolean}
 */
export function callsTools(content) {
  return listOf(content).some((block) => py.get(tableOf(block), 'type', null) === 'tool-call')
}

/**
 * @param {unknown} content
 * @returns {boolean}
 */
export function isVisible(content) {
  return callsTools(content) || Boolean(oneLine(blocksText(content)))
}

/**
 * @param {unknown} content
 * @returns {string}
 */
export function closingWords(content) {
  return callsTools(content) ? '' : blocksText(content)
}

/**
 * For the report and for a budget. What was read from the cache is left out.
 * @param {unknown} usage
 * @returns {number}
 */
export function tokensIn(usage) {
  return tokenCount(usage, ['inputTokens', 'cacheWriteTokens', 'outputTokens'])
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
  const own = output.startsWith(DSH.no_output) ? py.slice(output, py.size(DSH.no_output)) : output
  call.output = py.replaceText(own, DSH.stderr_heading, '')
}

/**
 * @param {string} name
 * @param {unknown} arguments_
 * @param {unknown} result
 * @param {number} t
 * @returns {Call}
 */
function _toCall(name, arguments_, result, t) {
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
 * None for a script that has been counted through the calls that it made.
 * @param {Reading} reading
 * @param {Execution} execution
 * @param {unknown} result
 * @param {number} t
 * @returns {Call | null}
 */
export function readResult(reading, execution, result, t) {
  const root = execution.root
  if (execution.scripted) {
    reading.script = root
  } else if (root && root === reading.script) {
    return null
  }
  const call = _toCall(execution.name, execution.arguments, result, t)
  call.scripted = execution.scripted
  call.batch = reading.step ? `${reading.step}` : ''
  return call
}

/**
 * Without the blocks that DSH puts round what a parent tells its subagent.
 * @param {unknown} content
 * @returns {string}
 */
function _instruction(content) {
  const own = listOf(content).filter((it) => !matches(DSH.boilerplate, blocksText([it])))
  return textOf(content) || blocksText(own)
}

/**
 * @param {Record<string, unknown>} message
 * @param {number} t
 * @param {string} parent
 * @returns {Event | null}
 */
function _message(message, t, parent) {
  const [sender, source] = [senderOf(message), tableOf(py.get(message, 'source', null))]
  const fromParent =
    py.get(source, 'form', null) === 'relay' &&
    textOf(py.get(source, 'senderSessionId', null)) === parent
  if (sender === 'user' || (parent && fromParent)) {
    return { type: 'prompt', t, text: _instruction(py.get(message, 'content', null)) }
  }
  if (sender === 'goal') {
    const quoted = find(DSH.goal_round, blocksText(py.get(message, 'content', null)))
    const objective = quoted.length ? textOf(parseJson(quoted[1])) : ''
    return objective ? { type: 'goal', t, text: objective } : null
  }
  if (sender === DSH.settled) {
    return { type: 'job-end', t, job: textOf(py.get(source, 'senderSessionId', null)) }
  }
  if (sender === DSH.scheduler) {
    return { type: 'wake', t }
  }
  return DSH.host_clocks.includes(sender) ? { type: 'host-clock', t } : null
}

/**
 * After this session event: whether the agent is running a tool that can change the goal.
 * @param {boolean} before
 * @param {string} kind
 * @param {unknown} data
 * @returns {boolean}
 */
function _isInGoalCall(before, kind, data) {
  if (kind === 'tool/call') {
    return before || DSH.goal_tools.includes(textOf(py.get(tableOf(data), 'name', null)))
  }
  return before && !['step/end', 'step/start', 'turn/end'].includes(kind)
}

/**
 * @param {Record<string, unknown>} change
 * @param {number} t
 * @param {boolean} byAgent
 * @returns {Event | null}
 */
function _goalChange(change, t, byAgent) {
  const operation = textOf(py.get(change, 'operation', null))
  if (['create', 'edit'].includes(operation)) {
    const objective = textOf(py.get(tableOf(py.get(change, 'goal', null)), 'objective', null))
    return { type: 'goal', t, text: objective, by_agent: byAgent }
  }
  if (['complete', 'clear'].includes(operation)) {
    return { type: 'goal', t, text: '' }
  }
  return operation === 'resume' && !byAgent ? { type: 'prompt', t, text: '' } : null
}

/**
 * Only timers need to hear that an ordinary call has begun, and replay has none.
 * @param {Record<string, unknown>} given
 * @param {number} t
 * @param {boolean} isLive
 * @returns {Event | null}
 */
function _callBegins(given, t, isLive) {
  const known = py.get(DSH_TOOLS.tools, textOf(py.get(given, 'name', null)), {})
  if (!(isLive || py.get(known, 'kind', null) === 'ask')) {
    return null
  }
  const written = py.get(given, 'arguments', null)
  const arguments_ = typeof written === 'string' ? parseJson(written) : written
  const call = describeCall(DSH_TOOLS, textOf(py.get(given, 'name', null)), arguments_, t)
  return beginningOf(call, arguments_)
}

/**
 * @param {Record<string, unknown>} reason
 * @param {string | null} closing
 * @param {number} t
 * @returns {Event}
 */
function _turnEnd(reason, closing, t) {
  const [kind, by] = [
    textOf(py.get(reason, 'kind', null)),
    textOf(py.get(tableOf(py.get(reason, 'reason', null)), 'kind', null)),
  ]
  if (by === 'user') {
    return { type: 'cancel', t }
  }
  if (['error', 'max-tokens'].includes(kind)) {
    const error = tableOf(py.get(reason, 'error', null))
    const what = `${asText(py.get(error, 'status', null))} ${textOf(py.get(error, 'message', null))}`
    return { type: 'stop', t, cause: kind, what: trim(what) || kind }
  }
  if (kind && !WORDS.resumable_reasons.includes(kind)) {
    return { type: 'stop', t, cause: by === 'disposed' ? 'exit' : 'other' }
  }
  return { type: 'stop', t, closing: kind === 'no-visible-output' ? '' : closing }
}

/**
 * For each of the session's events, in order.
 * @param {Reading} reading
 * @param {string} kind
 * @param {unknown} data
 * @param {number} t
 * @returns {Event | null}
 */
export function readEvent(reading, kind, data, t) {
  const given = tableOf(data)
  reading.step = reading.step + Math.trunc(kind === 'step/start')
  reading.in_goal_call = _isInGoalCall(reading.in_goal_call, kind, data)
  if (kind === 'turn/start') {
    reading.closing = null
    return { type: 'busy', t }
  }
  if (kind === 'tool/call') {
    return _callBegins(given, t, reading.is_live)
  }
  if (kind === 'user/message') {
    return _message(given, t, reading.parent)
  }
  if (kind === 'assistant/message') {
    const content = py.get(tableOf(py.get(given, 'message', null)), 'content', null)
    const said = blocksText(content)
    reading.closing = callsTools(content) ? null : trim(said)
    return trim(said) ? { type: 'say', t, text: said } : null
  }
  if (kind === 'goal/change') {
    return _goalChange(given, t, reading.in_goal_call)
  }
  if (kind === 'approval/asked') {
    const what = `${textOf(py.get(given, 'toolName', null))}: ${textOf(py.get(given, 'reason', null))}`
    return { type: 'asking', t, what: py.strip(what, ': ') }
  }
  if (kind === 'approval/decided') {
    return { type: 'answered', t }
  }
  if (kind === 'job/settled') {
    return { type: 'job-end', t, job: textOf(py.get(given, 'jobId', null)) }
  }
  if (kind === 'compaction/summary') {
    return { type: 'compaction', t }
  }
  const reason = tableOf(py.get(given, 'reason', null))
  return kind === 'turn/end' ? _turnEnd(reason, reading.closing, t) : null
}
