// Generated from bundle_templates/engine/waiting.js. Do not edit.
// Is the agent waiting for something that is alive?
/** @import { Call, Command, Entry, Settings, State } from './types.js' */
import { LIMITS, WORDS } from '../spec.js'
import { fits, keepLast } from './builtins.js'
import { splitPath } from './paths.js'
import { showsFailure } from './result.js'
import { hasAny, lower } from './text.js'

const DETACHED = '&'

/** @param {State} state @param {string} job */
export function endJob(state, job) {
  state.jobs = state.jobs.filter((each) => each.id !== job)
}

/**
 * True if the call started a job.
 * @param {State} state @param {Call} call @param {Command | null} command
 */
export function trackJobs(state, call, command) {
  if (call.job && (call.kind === 'kill' || call.running === false)) endJob(state, call.job)
  const started = call.started || (command?.detaches ? DETACHED : '')
  if (started) {
    endJob(state, started)
    state.jobs.push({ id: started, since: state.awake })
    keepLast(state.jobs, LIMITS.jobs)
  }
  return Boolean(started)
}

/** @param {State} state @param {Entry} entry @param {Settings} settings */
function hasJob(state, entry, settings) {
  // Few hosts say when a job ends, so one is believed alive only for so long.
  let life = settings.long_run_minutes * 60_000
  if (entry.role === 'run' && entry.error) life = Math.min(life, LIMITS.startup_ms)
  return state.jobs.some((job) => job.since >= state.awake - life)
}

/** @param {State} state @param {Call} call @param {Command | null} command */
function readsAJob(state, call, command) {
  const subject = call.command || call.path
  if (state.jobs.some((job) => job.id !== DETACHED && subject.includes(job.id))) return true
  const ending = splitPath(command?.operand ?? call.path)[2]
  return call.kind === 'poll' || Boolean(command?.watches) || WORDS.output_endings.includes(ending)
}

/** @param {Entry} entry @param {string} text */
function saysPending(entry, text) {
  const signs = entry.failed ? 'sure_pending_signs' : 'pending_signs'
  return fits(text, LIMITS.status_chars) && hasAny(text, signs) && !showsFailure(text)
}

/**
 * @param {State} state @param {Call} call @param {Command | null} command @param {Entry} entry
 * @param {string} text @param {Settings} settings
 */
export function isWaiting(state, call, command, entry, text, settings) {
  const { stretch } = state
  const paused = Boolean(command?.sleeps) || stretch.slept
  stretch.slept = entry.role === 'sleep'
  const subject = lower(call.command || call.tool)
  /** @type {string[]} */
  const pollers = settings.pollers
  let alive = false
  if (call.running || pollers.some((poller) => subject.includes(lower(poller)))) {
    alive = true
  } else if (entry.role === 'edit' || entry.modified || call.running === false) {
    alive = false
  } else if (
    hasJob(state, entry, settings) &&
    (paused || (entry.role !== 'run' && readsAJob(state, call, command)))
  ) {
    alive = true
  } else if (entry.role === 'sleep') {
    alive = stretch.waiting
  } else if (call.kind === 'poll' || paused) {
    const [shape, outcome] = stretch.last_poll
    const moving = shape === entry.shape && outcome !== entry.outcome && !entry.error
    alive = moving || saysPending(entry, text)
  }
  if (entry.role !== 'sleep') stretch.last_poll = [entry.shape, entry.outcome]
  stretch.waiting = alive
  return alive
}
