// Generated from python/ai_look_up/session/attempts.py. Do not edit.
// @ts-nocheck
// The project's memory of agents that ended on a failure, so that a spin can outlive its agent.
import * as py from '../portable.js'
import {
  countedCall,
  flatten,
  hasActed,
  isFirstMeeting,
  likeness,
  listOf,
  runsOn,
  tableOf,
  textOf,
  wholeOf,
  wordsOf,
} from '../engine/index.js'
import { fingerprint, lower, parseJson, replace } from '../portable.js'
import { ATTEMPTS, FORMATS, LIKENESS, PATTERNS } from '../spec.js'
/** @import { Agent, Attempt, Call, Earlier, Effect, Event, Facts, Spin } from '../types/index.js' */

/**
 * @param {Array<Facts>} recent
 * @param {number} failure
 * @returns {number}
 */
function _gauge(recent, failure) {
  const met = recent.filter((each) => each.error === failure).slice(-1)
  return fingerprint(flatten(met.map((each) => each.progress.gauge)))
}

/**
 * @param {Agent} agent
 * @param {string} standing
 * @param {number} failure
 * @param {number} shape
 * @param {number} t
 * @returns {Attempt}
 */
function _attempt(agent, standing, failure, shape, t) {
  const state = agent.session.state
  const [task, series] = [lower(state.goal.latest), state.stretch.series]
  return {
    version: FORMATS.attempts,
    t,
    standing,
    agent: agent.id,
    parent: agent.session.parent,
    task: fingerprint(task),
    words: wordsOf(replace(PATTERNS.number, task, '')).slice(0, LIKENESS.saying_words),
    failure,
    shape,
    gauge: _gauge(state.stretch.memory.recent, failure),
    level: 0,
    wasted: 0,
    tried: series.tried.slice(0),
    told: series.told,
    told_brake: series.told_brake,
  }
}

/**
 * Returns the lines that hold the key. A killed writer may have left half of one.
 * @param {Agent} agent
 * @param {number} key
 * @returns {Array<Attempt>}
 */
function _read(agent, key) {
  let found = []
  for (const line of agent.ports
    .read_attempts()
    .split('\n')
    .filter((it) => it.includes(`:${key},`))) {
    const row = tableOf(parseJson(line))
    const attempt = {
      version: wholeOf(py.get(row, 'version', null)),
      t: wholeOf(py.get(row, 't', null)),
      standing: textOf(py.get(row, 'standing', null)),
      agent: textOf(py.get(row, 'agent', null)),
      parent: textOf(py.get(row, 'parent', null)),
      task: wholeOf(py.get(row, 'task', null)),
      words: listOf(py.get(row, 'words', null)).map((each) => wholeOf(each)),
      failure: wholeOf(py.get(row, 'failure', null)),
      shape: wholeOf(py.get(row, 'shape', null)),
      gauge: wholeOf(py.get(row, 'gauge', null)),
      level: wholeOf(py.get(row, 'level', null)),
      wasted: wholeOf(py.get(row, 'wasted', null)),
      tried: listOf(py.get(row, 'tried', null)).map((each) => textOf(each)),
      told: py.get(row, 'told', null) === true,
      told_brake: py.get(row, 'told_brake', null) === true,
    }
    found.push(...(attempt.version === FORMATS.attempts ? [attempt] : []))
  }
  return found
}

/**
 * Returns each agent's last word on the failure, since it was last over or long unmet.
 * @param {Array<Attempt>} attempts
 * @param {number} failure
 * @param {number} t
 * @returns {Array<Attempt>}
 */
function _stillStuck(attempts, failure, t) {
  let stuck = []
  for (const attempt of attempts.filter((each) => each.failure === failure)) {
    const isCold = stuck.slice(-1).some((it) => attempt.t - it.t > ATTEMPTS.soon_ms)
    if (isCold || attempt.standing === 'over') {
      stuck = []
    }
    stuck = stuck.filter((each) => each.agent !== attempt.agent)
    stuck.push(...(attempt.standing === 'stuck' ? [attempt] : []))
  }
  return stuck.some((each) => t - each.t <= ATTEMPTS.soon_ms) ? stuck : []
}

/**
 * A parent words the same task a little differently for each subagent.
 * @param {Attempt} own
 * @param {Attempt} other
 * @returns {boolean}
 */
function _isSameTask(own, other) {
  const areSiblings = Boolean(own.parent) && own.parent === other.parent
  const isAlike = likeness(own.words, other.words) >= LIKENESS.saying_percent
  return own.task === other.task || (areSiblings && isAlike)
}

/**
 * Agents that run side by side with this one do not count, nor those that got less far.
 * @param {Agent} agent
 * @param {Call} call
 * @param {Facts} facts
 * @returns {Earlier | null}
 */
function _earlier(agent, call, facts) {
  const times = agent.session.state.times
  const [own, began] = [
    _attempt(agent, '', facts.error, 0, call.t),
    times.human_at - times.set_back,
  ]
  const stuck = _stillStuck(_read(agent, facts.error), facts.error, call.t)
  let others = stuck.filter((it) => it.agent !== own.agent && it.t <= began && _isSameTask(own, it))
  others = others.filter((each) => each.gauge === own.gauge)
  const earlier = {
    type: 'earlier',
    t: call.t,
    call,
    attempts: others.length,
    level: 0,
    wasted: 0,
    tried: [],
    told: others.some((each) => each.told),
    told_brake: others.some((each) => each.told_brake),
  }
  for (const attempt of others) {
    earlier.level = Math.max(earlier.level, attempt.level)
    earlier.wasted = Math.max(earlier.wasted, attempt.wasted)
    const before = earlier.tried.filter((each) => !attempt.tried.includes(each))
    earlier.tried = [...before, ...attempt.tried].slice(-ATTEMPTS.tried)
  }
  return others.length ? earlier : null
}

/**
 * For a call that has just been judged. A success ends the series of its failures.
 * @param {Agent} agent
 * @param {Call} call
 * @returns {Earlier | null}
 */
export function recall(agent, call) {
  const state = agent.session.state
  const facts = countedCall(state)
  if (!facts) {
    return null
  }
  if (facts.error) {
    const isNew = isFirstMeeting(state.stretch.series, facts.error)
    return isNew && state.goal.latest ? _earlier(agent, call, facts) : null
  }
  let failures = []
  for (const attempt of _read(agent, facts.shape)) {
    failures = failures.filter((each) => each !== attempt.failure)
    failures.push(...(attempt.standing === 'over' ? [] : [attempt.failure]))
  }
  for (const failure of failures) {
    agent.ports.add_attempt(_attempt(agent, 'over', failure, facts.shape, call.t))
  }
  return null
}

/**
 * The failure that an agent has ended on with no spin, if it has changed nothing either.
 * @param {Agent} agent
 * @returns {Facts | null}
 */
function _lastFailure(agent) {
  const recent = agent.session.state.stretch.memory.recent
  const last = recent.slice(-ATTEMPTS.last_calls)
  const failed = py.first(last.toReversed(), (it) => it.failed && it.error, null)
  if (!failed || recent.some((each) => hasActed(each))) {
    return null
  }
  const isMended = last.some((it) => it.shape === failed.shape && it.n > failed.n)
  return isMended ? null : failed
}

/**
 * @param {Event} event
 * @param {Array<Effect>} effects
 * @returns {boolean}
 */
function _hasNews(event, effects) {
  const isTold = effects.some(
    (it) => ['reminder', 'recovered'].includes(it.type) || it.audience === 'person',
  )
  return isTold || ['stop', 'dismiss'].includes(event.type)
}

/**
 * An agent may be killed at any time, so each alarm is written down, and not only its end.
 * @param {Agent} agent
 * @param {Event} event
 * @param {Array<Effect>} effects
 * @param {Array<Spin>} openBefore
 */
export function remember(agent, event, effects, openBefore) {
  let spin
  const [state, add, t] = [agent.session.state, agent.ports.add_attempt, event.t]
  if (!(state.goal.latest && _hasNews(event, effects))) {
    return
  }
  const spins = state.stretch.spins.open.filter((each) => each.failure)
  for (spin of openBefore) {
    if (spin.failure && spins.every((each) => each.failure !== spin.failure)) {
      const isOutgrown = event.type === 'stop' && runsOn(spin.trigger, 'earlier')
      const standing = event.type === 'dismiss' || isOutgrown ? 'over' : 'left'
      add(_attempt(agent, standing, spin.failure, spin.shape, t))
    }
  }
  for (spin of spins) {
    const attempt = _attempt(agent, 'stuck', spin.failure, spin.shape, t)
    add({ ...attempt, level: spin.level, wasted: spin.after_final })
  }
  const hasEnded = event.type === 'stop' && state.turn.state === 'finished'
  const facts = hasEnded ? _lastFailure(agent) : null
  if (facts) {
    add(_attempt(agent, 'stuck', facts.error, facts.shape, t))
  }
}
