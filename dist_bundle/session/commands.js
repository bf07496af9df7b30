// Generated from python/ai_look_up/session/commands.py. Do not edit.
// @ts-nocheck
// The slash commands. None of them is a human message to the engine.
import { withoutKey } from '../engine/signals/concealing.js'
import { statusText } from '../engine/wording/status.js'
import { oneLine, quote, say } from '../engine/wording/text.js'
import { lower, trim } from '../portable.js'
import { parseChange } from '../settings/changes.js'
import { COMMANDS, GOALS } from '../spec.js'
import { grant, parseWish } from './dismissing.js'
import { collectAnswers, feed } from './feeding.js'
import { goalAdvice, settingsOf, settledFor, summaryOf, withCommandPrefix } from './standing.js'
/** @import { Settings } from '../engine/types/settings.js' */
/** @import { Agent, Outcome } from './types.js' */

/**
 * @param {boolean} done
 * @param {string} text
 * @returns {Outcome}
 */
function _outcome(done, text) {
  return { done, text, watch: '' }
}

/**
 * @param {Agent} agent
 * @param {string} name
 * @param {string} language
 * @returns {Outcome}
 */
function _usage(agent, name, language) {
  const text = say(language, 'command.usage', { name, hint: COMMANDS[name] })
  return _outcome(false, withCommandPrefix(text, agent.host))
}

/**
 * The model's messages hold the self-review afterwards, and the adapter sends them at once.
 * @param {Agent} agent
 * @param {string} question
 * @param {number} t
 * @param {string} language
 * @returns {Outcome}
 */
function _review(agent, question, t, language) {
  feed(agent, { type: 'self-review', t })
  question = withoutKey(question, settingsOf(agent).llm_api_key)
  for (const message of oneLine(question) ? agent.session.to_model.slice(-1) : []) {
    const asked = say(language, 'command.question', {
      question: quote(question, GOALS.stored_chars),
    })
    message.text = `${message.text} ${asked}`
  }
  collectAnswers(agent, t)
  return _outcome(true, say(language, 'command.reviewing'))
}

/**
 * @param {Agent} agent
 * @param {Settings} settings
 * @returns {Outcome}
 */
function _status(agent, settings) {
  const [host, language] = [agent.host, settings.language]
  let isOnOffer = host.lends_a_model && settings.enabled && !settings.llm_review
  // A reviewer that the user has switched on may be withheld, and the problems then say why.
  isOnOffer = isOnOffer && settledFor(agent).sources.llm_review !== 'withheld'
  const offer = isOnOffer ? say(language, 'status.reviewer-off', { host: host.title }) : ''
  const text = withCommandPrefix(trim(`${statusText(summaryOf(agent), language)}\n${offer}`), host)
  return _outcome(true, trim(`${text}\n${goalAdvice(agent)}`))
}

/**
 * @param {Agent} agent
 * @param {string} line
 * @param {number} t
 * @param {string} language
 * @returns {Outcome}
 */
function _dismiss(agent, line, t, language) {
  const wish = parseWish(line)
  if (!wish) {
    return _usage(agent, 'dismiss', language)
  }
  const [done, text] = grant(agent, wish, t)
  return _outcome(done, withCommandPrefix(text, agent.host))
}

/**
 * @param {Agent} agent
 * @param {string} line
 * @param {string} language
 * @returns {Outcome}
 */
function _config(agent, line, language) {
  const change = parseChange(line)
  if (!change) {
    return _usage(agent, 'config', language)
  }
  const [done, text] = agent.ports.change_setting(change, language)
  return _outcome(done, text)
}

/**
 * @param {Agent} agent
 * @param {string} line
 * @param {string} language
 * @returns {Outcome}
 */
function _watch(agent, line, language) {
  const action = lower(oneLine(line)) || 'status'
  if (!COMMANDS.watch.split('|').includes(action)) {
    return _usage(agent, 'watch', language)
  }
  return { done: true, text: '', watch: action }
}

/**
 * `line` is what was typed after the command's name.
 * @param {Agent} agent
 * @param {string} name
 * @param {string} line
 * @param {number} t
 * @returns {Outcome}
 */
export function runCommand(agent, name, line, t) {
  const settings = settingsOf(agent)
  const language = settings.language
  if (['review', 'dismiss'].includes(name) && !settings.enabled) {
    return _outcome(false, say(language, 'status.off'))
  }
  if (name === 'review') {
    return _review(agent, line, t, language)
  }
  feed(agent, { type: 'glance', t })
  collectAnswers(agent, t)
  if (name === 'status') {
    return _status(agent, settings)
  }
  if (name === 'dismiss') {
    return _dismiss(agent, line, t, language)
  }
  return name === 'config' ? _config(agent, line, language) : _watch(agent, line, language)
}
