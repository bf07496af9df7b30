// Generated from python/ai_look_up/engine/signals/waiting.py. Do not edit.
// @ts-nocheck
// Is the agent waiting for something that is alive?
import * as py from '../../portable.js'
import { hasAny, lower, matches, trim } from '../../portable.js'
import { MEMORY, PATTERNS, WAITING, WORDS } from '../../spec.js'
/** @import { Call, Command, Facts, Job, Measurement, Settings, State, Wait } from '../../types/index.js' */
import { blank } from '../text/index.js'
import { isCovered } from './activity.js'
import { splitPath } from './paths.js'
import { showsFailure } from './results.js'

const _DETACHED = '&'

/**
 * @param {Call} call
 * @param {Command | null} command
 * @returns {string}
 */
export function jobStarted(call, command) {
  return call.started || (command && command.detaches ? _DETACHED : '')
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Command | null} command
 * @returns {Array<Job>}
 */
function _jobsAfter(state, call, command) {
  const ended = call.kind === 'kill' || call.running === false ? call.job : ''
  const started = jobStarted(call, command)
  const jobs = state.jobs.filter((job) => ![ended, started].includes(job.id))
  if (started) {
    jobs.push({ id: started, since: state.times.awake })
  }
  return jobs.slice(-MEMORY.jobs)
}

/**
 * @param {Array<Job>} jobs
 * @param {number} awake
 * @param {Facts} facts
 * @returns {boolean}
 */
function _hasLiveJob(jobs, awake, facts) {
  const failing = facts.role === 'run' && Boolean(facts.error)
  const life = failing ? WAITING.startup_ms : WAITING.job_life_ms
  return jobs.some((job) => job.since >= awake - life)
}

/**
 * @param {Array<Job>} jobs
 * @param {Call} call
 * @param {Command | null} command
 * @returns {boolean}
 */
function _readsAJob(jobs, call, command) {
  const subject = call.command || call.path
  if (jobs.some((job) => job.id !== _DETACHED && subject.includes(job.id))) {
    return true
  }
  const ending = splitPath(command ? command.operand : call.path)[2]
  const watches = call.kind === 'poll' || Boolean(command && command.watches)
  return watches || WORDS.output_endings.includes(ending)
}

/**
 * @param {Facts} facts
 * @param {string} text
 * @returns {boolean}
 */
export function saysPending(facts, text) {
  const signs = facts.failed ? PATTERNS.sure_pending : PATTERNS.pending
  const maySaySo = py.size(text) <= WAITING.status_chars && hasAny(text, WORDS.pending_hints)
  return maySaySo && matches(signs, text) && !showsFailure(text)
}

/**
 * True for a listed poller, a dismissed activity, or a sleep that follows either.
 * @param {State} state
 * @param {Call} call
 * @param {Facts} facts
 * @param {Settings} settings
 * @returns {boolean}
 */
function _isExcused(state, call, facts, settings) {
  const subject = lower(call.command || call.tool)
  const listed = settings.pollers.some((poller) => subject.includes(lower(poller)))
  const dismissed = isCovered(facts, state.dismissals.activity)
  return listed || dismissed || (facts.role === 'sleep' && state.stretch.wait.excused)
}

/**
 * Returns the state of the polling after this call, before deciding whether it is a wait.
 * @param {Wait} last
 * @param {Facts} facts
 * @param {number} pause
 * @param {number} awake
 * @returns {Wait}
 */
function _followed(last, facts, pause, awake) {
  if (facts.role === 'sleep') {
    return { ...last, slept: true, pause, moved: false }
  }
  const again = last.shape === facts.shape
  const same = again && last.outcome === facts.outcome
  const paused = pause + (last.slept ? last.pause : 0)
  // Pauses that have grown may level off, once they are long.
  const level = last.backs_off && paused === last.retry_pause && paused >= WAITING.long_pause_sec
  const retries = Boolean(facts.error) && last.outcome === facts.outcome
  const fresh = blank('Wait')
  return {
    ...fresh,
    pause: paused,
    retry_pause: paused,
    backs_off: retries && (paused > last.retry_pause || level),
    shape: facts.shape,
    outcome: facts.outcome,
    moved: again && !same && !facts.error,
    unchanged: same ? last.unchanged + 1 : 0,
    since: same ? last.since : awake,
  }
}

/**
 * @param {Wait} wait
 * @param {number} awake
 * @returns {boolean}
 */
function _pollsTooFast(wait, awake) {
  const hasty = awake - wait.since < wait.unchanged * WAITING.busy_gap_ms
  return hasty && wait.unchanged >= WAITING.busy_polls
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Command | null} command
 * @param {Facts} facts
 * @param {string} text
 * @param {Settings} settings
 * @returns {Wait}
 */
export function waitAfter(state, call, command, facts, text, settings) {
  const [last, role, awake] = [state.stretch.wait, facts.role, state.times.awake]
  const jobs = _jobsAfter(state, call, command)
  const wait = _followed(last, facts, command ? command.pause : 0, awake)
  const paused = last.slept || Boolean(command && command.sleeps)
  wait.gave_up = role === 'kill' && last.alive && last.unchanged > 0
  wait.excused = _isExcused(state, call, facts, settings)
  if (role === 'edit' || facts.modified || call.running === false) {
    wait.alive = false
  } else if (
    call.running ||
    (_hasLiveJob(jobs, awake, facts) &&
      (paused || (role !== 'run' && _readsAJob(jobs, call, command))))
  ) {
    wait.alive = paused || !_pollsTooFast(wait, awake)
  } else if (role !== 'sleep' && (paused || call.kind === 'poll')) {
    const quiet = call.kind === 'poll' && !trim(text) && !_pollsTooFast(wait, awake)
    const underWay = wait.moved || wait.backs_off || quiet || saysPending(facts, text)
    const sound = !(facts.error || matches(PATTERNS.halted, text))
    wait.only_watching = !underWay && sound && wait.pause >= WAITING.long_pause_sec
    wait.alive = underWay || wait.only_watching
  }
  return wait
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Measurement} measured
 */
export function noteWait(state, call, measured) {
  state.jobs = _jobsAfter(state, call, measured.command)
  state.stretch.wait = measured.wait
  // A job whose output still grows is alive, however long ago it began.
  if (measured.wait.alive && measured.wait.moved && state.jobs.length) {
    const job = state.jobs.at(-1)
    job.since = Math.max(job.since, state.times.awake - WAITING.startup_ms)
  }
}

/**
 * True if a job may still end and wake the agent, which one that a shell detached cannot.
 * @param {State} state
 * @returns {boolean}
 */
export function awaitsAJob(state) {
  const oldest = state.times.awake - WAITING.job_life_ms
  return state.jobs.some((job) => job.id !== _DETACHED && job.since >= oldest)
}

/**
 * @param {State} state
 * @param {string} job
 */
export function endJob(state, job) {
  state.jobs = state.jobs.filter((each) => each.id !== job)
}
