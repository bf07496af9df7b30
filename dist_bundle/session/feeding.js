// Generated from python/ai_look_up/session/feeding.py. Do not edit.
// @ts-nocheck
// Gives an event to the engine, and carries out the effects.
import { observe } from '../engine/core.js'
import { noteHuman, noteJudged } from '../engine/policy/resuming.js'
import { noteTold } from '../engine/policy/series.js'
import { maskKey } from '../engine/signals/concealing.js'
import { isFromAPerson } from '../engine/signals/goal.js'
import { addToBacklog, requestFor } from '../engine/wording/digest.js'
import { journalRows } from '../engine/wording/journal.js'
import { say } from '../engine/wording/text.js'
import { REVIEWS } from '../spec.js'
import { recall, remember } from './attempts.js'
import { dropOutdated, holdMessage } from './messages.js'
import { settingsOf } from './standing.js'
import { sendsNotice, tellPerson } from './telling.js'
/** @import { Effect, Review } from '../engine/types/effects.js' */
/** @import { Answer, Event } from '../engine/types/events.js' */
/** @import { Settings } from '../engine/types/settings.js' */
/** @import { Pending } from '../engine/types/state.js' */
/** @import { Agent, Received } from './types.js' */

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
      noteTold(agent.session.state.stretch.series)
    }
    if (ports.parent()) {
      ports.tell_parent(effect)
    } else {
      tellPerson(agent, effect, settings.notify_command, settings)
    }
    return
  }
  if (effect.audience === 'model') {
    const wakes = effect.type !== 'reminder' && effect.awaited
    holdMessage(agent.session, { text: effect.text, wakes, lasts })
  } else if (effect.type === 'review') {
    _ask(agent, effect, settings.language)
  }
  ports.present(effect)
}

/**
 * @param {Agent} agent
 * @param {Event} event
 * @returns {Array<Effect>}
 */
export function feed(agent, event) {
  const [session, ports, before] = [agent.session, agent.ports, settingsOf(agent)]
  const state = session.state
  ports.stamp(event)
  if (event.type === 'goal') {
    maskKey(event, before.llm_api_key)
  }
  const isHuman = isFromAPerson(state.goal, event)
  if (isHuman) {
    noteHuman(session.continuer)
  }
  if (isHuman || ['cancel', 'dismiss'].includes(event.type)) {
    dropOutdated(session)
  }
  const openBefore = state.stretch.spins.open.slice(0)
  const effects = observe(state, event, before, ports.changed_since)
  noteJudged(session.continuer, state, event)
  addToBacklog(agent.backlog, state, event, before)
  // A prompt may have changed the language.
  const settings = isHuman ? settingsOf(agent) : before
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
    const settings = settingsOf(agent)
    const found = agent.ports.find_answer(pending, settings.language)
    const answer = answerTo(pending, found, t, settings.language)
    if (answer && settings.enabled) {
      feed(agent, answer)
      agent.ports.forget_answer(pending)
    }
  }
}
