// Generated from python/ai_look_up/engine/signals/waiting.py. Do not edit.
// @ts-nocheck
// Is the agent waiting for something that is alive?
import * as py from '../../portable.js'
import { hasAny, lower } from '../../portable.js'
import { MEMORY, WAITING, WORDS } from '../../spec.js'
import { showsFailure } from './errors.js'
import { splitPath } from './paths.js'
/** @import { Call } from '../types/events.js' */
/** @import { Command, Facts, Measurement } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Job, State, Wait } from '../types/state.js' */

const _DETACHED = '&'

/**
 * @returns {Wait}
 */
export function newWait() {
  return { slept: false, alive: false, shape: 0, outcome: 0 }
}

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
  const failing = facts.role === 'run' && facts.error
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
function _saysPending(facts, text) {
  const signs = facts.failed ? WORDS.sure_pending_signs : WORDS.pending_signs
  return py.size(text) <= WAITING.status_chars && hasAny(text, signs) && !showsFailure(text)
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Command | null} command
 * @param {Facts} facts
 * @param {string} text
 * @param {Settings} settings
 * @returns {boolean}
 */
export function awaitsSomethingAlive(state, call, command, facts, text, settings) {
  const [last, role, jobs] = [state.stretch.wait, facts.role, _jobsAfter(state, call, command)]
  const paused = last.slept || Boolean(command && command.sleeps)
  const subject = lower(call.command || call.tool)
  if (call.running || settings.pollers.some((poller) => subject.includes(lower(poller)))) {
    return true
  }
  if (role === 'edit' || facts.modified || call.running === false) {
    return false
  }
  if (
    _hasLiveJob(jobs, state.times.awake, facts) &&
    (paused || (role !== 'run' && _readsAJob(jobs, call, command)))
  ) {
    return true
  }
  if (role === 'sleep') {
    return last.alive
  }
  const moving = last.shape === facts.shape && last.outcome !== facts.outcome
  const polls = call.kind === 'poll' || paused
  return polls && ((moving && !facts.error) || _saysPending(facts, text))
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Measurement} measured
 */
export function noteWait(state, call, measured) {
  const [wait, facts] = [state.stretch.wait, measured.facts]
  state.jobs = _jobsAfter(state, call, measured.command)
  wait.slept = facts.role === 'sleep'
  wait.alive = measured.alive
  if (!wait.slept) {
    wait.shape = facts.shape
    wait.outcome = facts.outcome
  }
}

/**
 * @param {State} state
 * @param {string} job
 */
export function endJob(state, job) {
  state.jobs = state.jobs.filter((each) => each.id !== job)
}
