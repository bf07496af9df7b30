// Generated from python/ai_look_up/session/feeding.py. Do not edit.
// @ts-nocheck
// Gives an event to the engine, carries out the effects, and passes news within a family.
import * as py from '../portable.js'
import {
  addToBacklog,
  inherit,
  isFromAPerson,
  isReleasedByMessage,
  journalRows,
  maskKey,
  noteHuman,
  noteJudged,
  noteTold,
  observe,
  requestFor,
  say,
  tellOfChildren,
} from '../engine/index.js'
import { REVIEWS } from '../spec.js'
/** @import { Agent, Answer, Effect, Event, Message, Notice, Pending, Received, Review, Settings } from '../types/index.js' */
import { applySettings, dropOutdated, holdMessage } from './agent.js'
import { recall, remember } from './attempts.js'
import { charge, isFirstToTell, noteRefusal, restartMeter } from './metering.js'
import { sendsNotice, tellPerson } from './telling.js'

/**
 * If the review cannot be started, that is its answer.
 * @param {Agent} agent
 * @param {Review} review
 * @param {string} language
 */
function _ask(agent, review, language) {
  const state = agent.session.state
  const error = agent.ports.ask(requestFor(state, agent.backlog, review, language))
  const t = state.times.now
  if (error) {
    feed(agent, { type: 'answer', t, id: review.id, reply: '', error })
  }
}

/**
 * @param {Agent} agent
 * @param {Effect} effect
 * @param {Settings} settings
 * @param {boolean} lasts
 */
export function carryOut(agent, effect, settings, lasts = false) {
  const ports = agent.ports
  if (effect.audience === 'person') {
    const isSent = sendsNotice(settings, effect.type)
    if (isSent && effect.alert.dismissal && !effect.alert.subagent) {
      noteTold(agent.session.state.stretch.series, effect.type)
    }
    if (ports.parent()) {
      ports.tell_parent(effect)
    } else {
      if (effect.type === 'budget') {
        effect.alert.is_repeat = !isFirstToTell(agent)
      }
      tellPerson(agent, effect, settings.notify_command, settings)
    }
    return
  }
  if (effect.audience === 'model') {
    const message = { text: effect.text, wakes: effect.awaited, lasts }
    holdMessage(agent.session, message)
  } else if (effect.type === 'review') {
    _ask(agent, effect, settings.language)
  }
  ports.present(effect)
}

/**
 * True if the agent's prompts come from a command that `ai-look-up night` has started.
 * @param {Agent} agent
 * @returns {boolean}
 */
export function isScripted(agent) {
  const session = agent.session
  return Boolean(session.night.run) && !session.parent && agent.ports.is_headless()
}

/**
 * Adds what the session knows of the event, and its adapter need not.
 * @param {Agent} agent
 * @param {Event} event
 */
function _complete(agent, event) {
  const [session, settings] = [agent.session, agent.settings]
  agent.ports.stamp(event)
  if (event.type === 'goal') {
    maskKey(event, settings.llm_api_key)
  }
  if (event.type === 'stop') {
    event.to_parent = Boolean(session.parent)
    // An answer that came with the last call is an answer, although an empty reply follows.
    if (session.continuer.answer_calls && !py.get(event, 'closing', null)) {
      event.closing = null
    }
  }
  if ((event.type === 'prompt' || event.type === 'goal') && isScripted(agent)) {
    event.by_script = true
  }
  if (event.type === 'call' && settings.check) {
    event.root = session.root
  }
}

/**
 * @param {Agent} agent
 * @param {Event} event
 * @returns {Array<Effect>}
 */
export function feed(agent, event) {
  applySettings(agent)
  const [session, ports, before] = [agent.session, agent.ports, agent.settings]
  const state = session.state
  _complete(agent, event)
  const isHuman = isFromAPerson(state.goal, event)
  if (isHuman) {
    noteHuman(session.continuer)
  }
  if (isHuman && !session.parent) {
    restartMeter(agent, event.t)
  }
  const isActive = ['prompt', 'goal', 'wake', 'stop'].includes(event.type)
  const spent = charge(agent, Math.trunc(event.type === 'call'), 0, isActive)
  if (spent) {
    event.spent = spent
  }
  if (isHuman || ['cancel', 'dismiss'].includes(event.type)) {
    dropOutdated(session)
  }
  const openBefore = state.stretch.spins.open.slice(0)
  const effects = observe(state, event, before, ports.changed_since)
  const isRequest = ['prompt', 'goal'].includes(event.type)
  if (isRequest && effects.some((it) => it.type === 'halt') && isScripted(agent)) {
    noteRefusal(agent)
  }
  noteJudged(session.continuer, state, event)
  addToBacklog(agent.backlog, state, event, before)
  if (isRequest) {
    applySettings(agent)
  }
  const settings = agent.settings
  if (before.enabled && before.journal) {
    ports.write_rows(journalRows(state, event, effects, settings))
  }
  for (const effect of effects) {
    carryOut(agent, effect, settings, event.type === 'dismiss')
  }
  if (!(before.enabled && before.journal)) {
    return effects
  }
  remember(agent, event, effects, openBefore)
  const earlier = event.type === 'call' ? recall(agent, event) : null
  return earlier ? [...effects, ...feed(agent, earlier)] : effects
}

/**
 * None while it may still come.
 * @param {Pending} pending
 * @param {Received | null} found
 * @param {number} t
 * @param {string} language
 * @returns {Answer | null}
 */
export function answerTo(pending, found, t, language) {
  const answer = { type: 'answer', t, id: pending.id, reply: '', error: '' }
  if (found) {
    return { ...answer, reply: found.reply, error: found.error }
  }
  const givenUp = t - pending.t >= REVIEWS.stale_ms
  return givenUp ? { ...answer, error: say(language, 'review.error-unanswered') } : null
}

/**
 * @param {Agent} agent
 * @param {number} t
 */
export function collectAnswers(agent, t) {
  for (const pending of agent.session.state.reviews.pending.slice(0)) {
    const settings = agent.settings
    const found = agent.ports.find_answer(pending, settings.language)
    const answer = answerTo(pending, found, t, settings.language)
    if (answer && settings.enabled) {
      feed(agent, answer)
      agent.ports.forget_answer(pending)
    }
  }
}

/**
 * The user speaks to the parent alone, so their dismissals and messages count for it too.
 * @param {Agent} child
 * @param {number} t
 */
export function followParent(child, t) {
  const [state, parent] = [child.session.state, child.ports.parent()]
  if (!parent) {
    return
  }
  if (isReleasedByMessage(state, parent.state)) {
    feed(child, { type: 'prompt', t, text: '' })
  }
  inherit(state, parent.state)
  applySettings(child)
}

/**
 * @param {Agent} parent
 * @param {string} name
 * @param {Notice} notice
 * @param {number} t
 */
export function hearOfChild(parent, name, notice, t) {
  const now = Math.max(t, parent.session.state.times.now)
  feed(parent, { type: 'child', t: now, name, alert: notice.alert })
}

/**
 * For when no call need follow, as when a subagent in the background has ended.
 * @param {Agent} parent
 */
export function tellOfStuckChildren(parent) {
  const settings = parent.settings
  for (const effect of tellOfChildren(parent.session.state, settings)) {
    carryOut(parent, effect, settings)
  }
}
