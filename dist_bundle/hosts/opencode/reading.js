// Generated from python/ai_look_up/hosts/opencode/reading.py. Do not edit.
// @ts-nocheck
// What opencode reports, as engine events, for the plugin inside opencode and for replay.
//
// Its events carry messages and parts in the shape in which it stores them. Those of version 2
// are first put in the shape of version 1's.
import * as py from '../../portable.js'
import {
  blocksText,
  describeCall,
  label,
  listOf,
  oneLine,
  questionIn,
  tableOf,
  textOf,
  tokenCount,
} from '../../engine/index.js'
import { asNumber, asText, findAtStart, replace, sortedKeys, trim } from '../../portable.js'
import { OPENCODE, OPENCODE_TOOLS, QUOTES } from '../../spec.js'
/** @import { Call, Event, Signal } from '../../types/index.js' */

/**
 * An assistant message, which is one request to the model.
 * @typedef {object} Reply
 * @property {string} id
 * @property {boolean} is_summary
 * @property {boolean} is_planning
 * @property {boolean} is_streaming The model has begun it, and it has not failed. The user's own shell command is stored as an assistant message too, but never begins.
 * @property {Array<string>} seen A part is sent again whenever it changes, so these are the parts and states already read.
 * @property {string} words
 * @property {boolean} has_calls
 * @property {string} refusal The error of its last call that failed.
 * @property {string} finish
 */

/**
 * @typedef {object} Reading
 * @property {Reply} reply
 * @property {boolean} is_in_turn
 * @property {Signal | null} failure How the turn will end, unless the host goes on by itself, as it does after an overflow.
 * @property {Array<[string, string]>} questions The id and the text of each approval or question that has had no answer.
 */

/**
 * @param {Record<string, unknown>} info
 * @returns {Reply}
 */
function _newReply(info) {
  return {
    id: textOf(py.get(info, 'id', null)),
    is_summary: py.get(info, 'summary', null) === true,
    is_planning: textOf(py.get(info, 'agent', null)) === OPENCODE.plan_agent,
    is_streaming: false,
    seen: [],
    words: '',
    has_calls: false,
    refusal: '',
    finish: '',
  }
}

/**
 * @returns {Reading}
 */
export function newReading() {
  return { reply: _newReply({}), is_in_turn: false, failure: null, questions: [] }
}

/**
 * @param {Reply} reply
 * @returns {boolean}
 */
export function isVisible(reply) {
  return reply.has_calls || Boolean(oneLine(reply.words))
}

/**
 * @param {Reply} reply
 * @returns {boolean}
 */
export function completesTurn(reply) {
  const isAnswer = OPENCODE.answer_reasons.includes(reply.finish) && !reply.has_calls
  return isAnswer && reply.is_streaming
}

/**
 * For the report and for a budget. What was read from the cache is left out.
 * @param {unknown} counts
 * @returns {number}
 */
export function tokensIn(counts) {
  const written = tokenCount(py.get(tableOf(counts), 'cache', null), ['write'])
  return tokenCount(counts, ['input', 'output', 'reasoning']) + written
}

/**
 * @param {string} text
 * @returns {string}
 */
export function unquoted(text) {
  const found = findAtStart(OPENCODE.quoted_prompt, text)
  return found.length && found[0] === text ? py.replaceText(found[1], '\\"', '"') : text
}

/**
 * @param {string} preface
 * @param {string} text
 * @returns {string}
 */
function _without(preface, text) {
  return text.startsWith(preface) ? py.slice(text, py.size(preface)) : text
}

/**
 * A message of version 2 that is no prompt. The one that begins a /goal is a person's.
 * @param {unknown} given
 * @returns {Record<string, unknown>}
 */
export function syntheticPart(given) {
  const message = tableOf(given)
  const [meta, shown] = [
    tableOf(py.get(message, 'metadata', null)),
    textOf(py.get(message, 'description', null)),
  ]
  if (py.get(meta, 'source', null) === 'goal' && shown.startsWith(OPENCODE.goal_preface)) {
    return { type: 'text', text: _without(OPENCODE.goal_preface, shown) }
  }
  return { type: 'text', text: py.get(message, 'text', null), synthetic: true, metadata: meta }
}

/**
 * A call of version 2.
 * @param {unknown} given
 * @returns {Record<string, unknown>}
 */
export function toolPart(given) {
  const call = tableOf(given)
  const [tool, state] = [textOf(py.get(call, 'name', null)), tableOf(py.get(call, 'state', null))]
  const [meta, error] = [
    { ...tableOf(py.get(state, 'metadata', null)) },
    tableOf(py.get(state, 'error', null)),
  ]
  meta.interrupted =
    py.get(meta, 'interrupted', null) === true || py.get(error, 'type', null) === OPENCODE.abort_2
  if (py.get(meta, 'status', null) === 'running') {
    meta.jobId = textOf(py.get(meta, 'shellID', null)) || textOf(py.get(meta, 'sessionID', null))
  } else if (py.get(meta, 'status', null) === 'completed') {
    meta.exit = py.get(meta, 'exit', null)
  }
  const [inputs, path] = [
    tableOf(py.get(state, 'input', null)),
    py.get(py.get(OPENCODE_TOOLS.tools, tool, {}), 'path', null),
  ]
  const named = Object.fromEntries(
    sortedKeys(inputs).map((key) => [path && key === 'path' ? path : key, inputs[key]]),
  )
  const result = {
    output: blocksText(py.get(state, 'content', null)),
    error: py.get(error, 'message', null),
  }
  return {
    type: 'tool',
    id: py.get(call, 'id', null),
    tool,
    metadata: { providerExecuted: py.get(call, 'executed', null) },
    state: { ...result, status: py.get(state, 'status', null), input: named, metadata: meta },
  }
}

/**
 * A user message. What the host or a plugin wrote is marked as synthetic or ignored.
 * @param {Reading} reading
 * @param {unknown} parts
 * @param {number} t
 * @returns {Array<Event>}
 */
export function readPrompt(reading, parts, t) {
  const every = listOf(parts).map((part) => tableOf(part))
  const typed = every.filter(
    (it) => !(py.get(it, 'synthetic', null) === true || py.get(it, 'ignored', null) === true),
  )
  if (typed.some((part) => py.get(part, 'type', null) !== 'compaction')) {
    reading.is_in_turn = true
    const texts = typed.map(
      (part) => textOf(py.get(part, 'text', null)) || textOf(py.get(part, 'prompt', null)),
    )
    const text = _without(OPENCODE.subagent_preface, trim(texts.join('\n')))
    return [{ type: 'prompt', t, text: unquoted(text) }]
  }
  const ended = every.length
    ? findAtStart(OPENCODE.job_end, textOf(py.get(every[0], 'text', null)))
    : []
  return ended.length ? [{ type: 'job-end', t, job: ended[1] }] : []
}

/**
 * @param {Reading} reading
 * @param {unknown} info
 * @param {number} t
 * @returns {Array<Event>}
 */
export function beginReply(reading, info, t) {
  reading.reply = _newReply(tableOf(info))
  reading.failure = null
  return reading.reply.is_summary ? [{ type: 'compaction', t }] : []
}

/**
 * @param {string} tool
 * @param {Record<string, unknown>} state
 * @param {number} t
 * @returns {Call}
 */
function _toCall(tool, state, t) {
  const [call, meta] = [
    describeCall(OPENCODE_TOOLS, tool, py.get(state, 'input', null), t),
    tableOf(py.get(state, 'metadata', null)),
  ]
  const isError = py.get(state, 'status', null) === 'error'
  const output = textOf(py.get(state, isError ? 'error' : 'output', null))
  call.output = replace(OPENCODE.decoration, output, '')
  call.failed = isError || tool === OPENCODE.invalid_tool
  if (call.kind === 'shell' && Object.hasOwn(meta, 'exit')) {
    // A command that was killed has no code.
    const code = asNumber(meta.exit)
    call.exit_code = code === null ? null : Math.trunc(code)
    call.failed = isError || code !== 0
  }
  call.started = textOf(py.get(meta, 'jobId', null))
  return call
}

/**
 * @param {Record<string, unknown>} state
 * @returns {boolean}
 */
function _wasAborted(state) {
  const isMarked = py.get(tableOf(py.get(state, 'metadata', null)), 'interrupted', null) === true
  return isMarked || textOf(py.get(state, 'output', null)).endsWith(OPENCODE.aborted_command)
}

/**
 * @param {Reply} reply
 * @param {Record<string, unknown>} part
 * @param {string} stage
 * @returns {boolean}
 */
function _isNew(reply, part, stage) {
  const key = `${textOf(py.get(part, 'id', null))} ${stage}`
  if (reply.seen.includes(key)) {
    return false
  }
  reply.seen.push(key)
  return true
}

/**
 * @param {Reply} reply
 * @param {Record<string, unknown>} part
 * @param {number} t
 * @returns {Array<Event>}
 */
function _readTool(reply, part, t) {
  const [tool, state] = [textOf(py.get(part, 'tool', null)), tableOf(py.get(part, 'state', null))]
  const status = textOf(py.get(state, 'status', null))
  // The host makes no further request for a call that the provider ran.
  const isRemote =
    py.get(tableOf(py.get(part, 'metadata', null)), 'providerExecuted', null) === true
  reply.has_calls = reply.has_calls || !isRemote
  if (
    ['pending', 'streaming'].includes(status) ||
    _wasAborted(state) ||
    !_isNew(reply, part, status)
  ) {
    return []
  }
  const call = _toCall(tool, state, t)
  if (status === 'running') {
    return [{ type: 'busy', t, what: label(call, QUOTES.call) }]
  }
  call.batch = reply.id
  reply.refusal = status === 'error' ? call.output : reply.refusal
  return [call]
}

/**
 * @param {Reply} reply
 * @param {Record<string, unknown>} part
 * @param {number} t
 * @returns {Array<Event>}
 */
function _readText(reply, part, t) {
  const text = textOf(py.get(part, 'text', null))
  if (
    !Object.hasOwn(tableOf(py.get(part, 'time', null)), 'end') ||
    !trim(text) ||
    !_isNew(reply, part, '')
  ) {
    return []
  }
  reply.words = trim(`${reply.words}\n${text}`)
  return [{ type: 'say', t, text }]
}

/**
 * @param {Reading} reading
 * @param {number} t
 * @returns {Array<Event>}
 */
function _stillAsking(reading, t) {
  return reading.questions.slice(0, 1).map((each) => ({ type: 'asking', t, what: each[1] }))
}

/**
 * @param {Reading} reading
 * @param {unknown} given
 * @param {number} t
 * @returns {Array<Event>}
 */
export function readPart(reading, given, t) {
  const [reply, part] = [reading.reply, tableOf(given)]
  const kind = textOf(py.get(part, 'type', null))
  if (textOf(py.get(part, 'messageID', null)) !== reply.id || reply.is_summary) {
    return []
  }
  if (kind === 'step-start' && !reading.failure) {
    reply.is_streaming = true
    reading.is_in_turn = true
  }
  if (!reply.is_streaming) {
    return []
  }
  if (kind === 'step-finish') {
    reply.finish = textOf(py.get(part, 'reason', null))
  }
  let events = kind === 'tool' ? _readTool(reply, part, t) : []
  events.push(...(kind === 'text' ? _readText(reply, part, t) : []))
  // One call may wait for a person while the others of its reply go on.
  return events.length ? [...events, ..._stillAsking(reading, t)] : []
}

/**
 * A request for approval, or a question of the agent's.
 * @param {Reading} reading
 * @param {unknown} request
 * @param {number} t
 * @returns {Array<Event>}
 */
export function readQuestion(reading, request, t) {
  const given = tableOf(request)
  const patterns = listOf(py.get(given, 'patterns', null))
    .map((each) => textOf(each))
    .join(' ')
  const approval = py.strip(`${textOf(py.get(given, 'permission', null))}: ${patterns}`, ': ')
  const what = approval || questionIn(describeCall(OPENCODE_TOOLS, 'question', {}, t), given)
  reading.questions.push([textOf(py.get(given, 'id', null)), what])
  return _stillAsking(reading, t)
}

/**
 * @param {Reading} reading
 * @param {string} request
 * @param {number} t
 * @returns {Array<Event>}
 */
export function readAnswer(reading, request, t) {
  reading.questions = reading.questions.filter((each) => each[0] !== request)
  return reading.questions.length ? _stillAsking(reading, t) : [{ type: 'answered', t }]
}

/**
 * @param {Reading} reading
 * @param {unknown} error
 */
export function noteFailure(reading, error) {
  const data = { ...tableOf(error), ...tableOf(py.get(tableOf(error), 'data', null)) }
  const name = textOf(py.get(data, 'name', null)) || textOf(py.get(data, 'type', null))
  const status = asText(py.get(data, 'statusCode', null)) || asText(py.get(data, 'status', null))
  const what = trim(`${status} ${textOf(py.get(data, 'message', null))}`) || name
  const isAbort = [OPENCODE.abort, OPENCODE.abort_2].includes(name)
  const stop = { type: 'stop', t: 0, cause: 'error', what }
  reading.failure = isAbort ? { type: 'cancel', t: 0 } : stop
  reading.reply.is_streaming = false
}

/**
 * None unless a turn ends here, since the host may say so twice.
 * @param {Reading} reading
 * @param {number} t
 * @returns {Signal | null}
 */
export function readIdle(reading, t) {
  const [reply, failure] = [reading.reply, reading.failure]
  if (!reading.is_in_turn) {
    return null
  }
  reading.is_in_turn = false
  reading.questions = []
  if (failure) {
    return { ...failure, t }
  }
  if (reply.finish === OPENCODE.output_limit) {
    return { type: 'stop', t, cause: 'max-tokens', what: 'max-tokens' }
  }
  if (completesTurn(reply)) {
    return { type: 'stop', t, closing: reply.words }
  }
  // A refused approval ends the turn.
  return { type: 'stop', t, cause: 'other', what: reply.refusal }
}
