// What DSH reports, as engine events. Results are read from their text, as replay must read them.
/** @import { Call, Event } from '../engine/types.js' */
/** @import { Execution, Result, SessionEvent } from './types.js' */
import { tail } from '../engine/builtins.js'
import { describeCall } from '../engine/calls.js'
import { pattern, wellFormed } from '../engine/text.js'
import { LIMITS, VOCABULARIES, WORDS } from '../spec.js'
import { isHuman, textOf } from './messages.js'

/** @param {Call} call @param {string} ending @param {any} value */
function readShell(call, ending, value) {
  const code = pattern('dsh_exit_code').exec(ending)
  const killed = pattern('dsh_killed').test(ending)
  call.exit_code = value?.exitCode ?? (code ? Number(code[1]) : null)
  call.failed ||= Boolean(call.exit_code) || killed
  // The marker is the host's and not the command's: it must not make silent failures alike.
  if (code) call.output = call.output.slice(0, call.output.length - ending.length + code.index)
  call.output = call.output.replace(pattern('dsh_decoration', 'g'), '')
}

/** @param {Execution} exec @param {Result} result @param {number} t */
export function toCall(exec, result, t) {
  const call = describeCall(VOCABULARIES.dsh, exec.name, exec.arguments, t)
  call.output = wellFormed(textOf(result.content))
  call.failed = result.isError
  call.scripted = exec.parent !== undefined
  const ending = tail(call.output, LIMITS.dsh_marker_chars)
  if (call.kind === 'shell' || call.kind === 'other') {
    call.started = pattern('dsh_job').exec(ending)?.[1] ?? ''
  }
  if (call.kind === 'shell') readShell(call, ending, result.value)
  if (call.kind === 'poll') {
    const status = pattern('dsh_job_status').exec(ending)
    call.running = status ? WORDS.live_job_states.includes(status[1]) : null
  }
  const { before, after } = result.value ?? {}
  call.unchanged = call.kind === 'edit' && typeof before === 'string' && before === after
  return call
}

/** @param {SessionEvent} event @param {number} t @returns {Event | null} */
export function toEvent({ type, data }, t) {
  if (type === 'user/message') {
    if (isHuman(data)) return { type: 'prompt', t, text: textOf(data.content) }
    const sender = data.source?.plugin ?? data.source?.kind
    return WORDS.host_clocks.includes(sender) ? { type: 'host-clock', t } : null
  }
  if (type === 'job/settled') return { type: 'job-end', t, job: data.jobId }
  if (type === 'compaction/summary') return { type: 'compaction', t }
  return type === 'turn/end' ? { type: 'stop', t } : null
}
