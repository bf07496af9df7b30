// Generated from python/ai_look_up/session/commands.py. Do not edit.
// @ts-nocheck
// The slash commands. None of them is a human message to the engine.
import * as py from '../portable.js'
import {
  described,
  meantDismissal,
  numberOf,
  numbered,
  oneLine,
  quote,
  say,
  statusText,
  toUndo,
  withoutKey,
} from '../engine/index.js'
import { lower, matches, matchesWhole, parseNumber, trim } from '../portable.js'
import { parseChange } from '../settings/editor.js'
import { COMMANDS, DISMISSING, GOALS, PATTERNS } from '../spec.js'
/** @import { Agent, Dismissal, Lasting, Outcome, Settings, Wish } from '../types/index.js' */
import { applySettings, goalAdvice, summaryOf, withCommandPrefix } from './agent.js'
import { collectAnswers, feed } from './feeding.js'
import { nightObjection, parseNight, setNight } from './night.js'

/**
 * None for a line that makes no sense. A remark after the command is ignored.
 * @param {string} line
 * @returns {Wish | null}
 */
export function parseWish(line) {
  const words = py.replaceText(py.replaceText(lower(oneLine(line)), '—', '--'), '=', ' ').split(' ')
  const isNumber = words.map((each) => matchesWhole(DISMISSING.number, each))
  const isRemark = !words.some((it) => it.startsWith('-')) && words.length > 2 && !isNumber[0]
  if (isRemark) {
    return { action: 'dismiss', number: 0 }
  }
  const actions = words
    .filter((each) => each.startsWith('-') || DISMISSING.actions.includes(each))
    .map((each) => py.stripStart(each, '-'))
  const numbers = [...words.entries()]
    .filter(([at, each]) => isNumber.at(at))
    .map(([at, each]) => py.strip(each, '#.'))
  if ([...words.entries()].some(([at, it]) => matches(PATTERNS.number, it) && !isNumber.at(at))) {
    return null
  }
  if (
    actions.length > 1 ||
    numbers.length > 1 ||
    actions.some((it) => !DISMISSING.actions.includes(it))
  ) {
    return null
  }
  const number = numbers.length ? Math.trunc(parseNumber(numbers[0])) : 0
  return { action: actions.length ? actions[0] : 'dismiss', number }
}

/**
 * @param {Array<Dismissal>} own
 * @param {Array<Dismissal>} lasting
 * @param {string} language
 * @returns {string}
 */
export function listing(own, lasting, language) {
  const lines = [
    ...lasting.map((it) => say(language, 'dismiss.listed-lasting', described(it, language))),
    ...own.map((it) => say(language, 'dismiss.listed-own', described(it, language))),
  ]
  return lines.join('\n') || say(language, 'dismiss.none')
}

/**
 * @param {Lasting} lasting
 * @param {string} language
 * @returns {string}
 */
export function obstacleToKeeping(lasting, language) {
  if (lasting.damaged) {
    return say(language, 'dismiss.damaged', { file: lasting.damaged })
  }
  const isFull = lasting.dismissals.length >= DISMISSING.lasting
  return isFull ? say(language, 'dismiss.full', { count: DISMISSING.lasting }) : ''
}

/**
 * @param {Agent} agent
 * @param {number} number
 * @param {boolean} always
 * @param {number} t
 * @returns {[boolean, string]}
 */
function _dismiss(agent, number, always, t) {
  const [state, settings] = [agent.session.state, agent.settings]
  const [lasting, own] = [agent.settled.lasting, state.dismissals.own]
  let meant = meantDismissal(state, number, settings)
  // What has just been dismissed for the session can be kept for good.
  meant = meant || number || !(always && own.length) ? meant : own.at(-1)
  if (meant && always) {
    const obstacle = obstacleToKeeping(lasting, settings.language)
    if (obstacle) {
      return [false, obstacle]
    }
    agent.ports.keep_dismissal(numberOf(meant.keys), { ...meant, t })
  }
  const wanted = meant ? numberOf(meant.keys) : number
  const effects = feed(agent, { type: 'dismiss', t, number: wanted, lasts: always })
  const text = effects
    .filter((each) => each.type === 'dismissed')
    .map((each) => each.text)
    .join('')
  return [Boolean(meant) || !number, text]
}

/**
 * @param {Agent} agent
 * @param {number} number
 * @param {number} t
 * @returns {[boolean, string]}
 */
function _undo(agent, number, t) {
  const [language, lasting] = [agent.settings.language, agent.settled.lasting.dismissals]
  const both = [...lasting, ...agent.session.state.dismissals.own]
  const meant = toUndo(both, number)
  if (!meant) {
    return [false, say(language, number ? 'dismiss.not-dismissed' : 'dismiss.none', { number })]
  }
  const wanted = numberOf(meant.keys)
  if (numbered(lasting, wanted)) {
    agent.ports.keep_dismissal(wanted, null)
  }
  feed(agent, { type: 'undo', t, number: wanted, lasts: false })
  return [true, say(language, 'dismiss.undone', described(meant, language))]
}

/**
 * Whether it was done, and what to say.
 * @param {Agent} agent
 * @param {Wish} wish
 * @param {number} t
 * @returns {[boolean, string]}
 */
export function grant(agent, wish, t) {
  if (wish.action === 'undo') {
    return _undo(agent, wish.number, t)
  }
  if (wish.action !== 'list') {
    return _dismiss(agent, wish.number, wish.action === 'always', t)
  }
  const [own, lasting] = [agent.session.state.dismissals.own, agent.settled.lasting]
  return [true, listing(own, lasting.dismissals, agent.settings.language)]
}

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
  question = withoutKey(question, agent.settings.llm_api_key)
  if (oneLine(question)) {
    const message = agent.session.to_model.at(-1)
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
  let isOnOffer = host.has_keyless_review && settings.enabled && !settings.llm_review
  // A reviewer that the user has switched on may be withheld, and the problems then say why.
  isOnOffer = isOnOffer && agent.settled.sources.llm_review !== 'withheld'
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
function _dismissCommand(agent, line, t, language) {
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
  applySettings(agent)
  return _outcome(done, text)
}

/**
 * @param {Agent} agent
 * @param {string} line
 * @param {number} t
 * @param {string} language
 * @returns {Outcome}
 */
function _night(agent, line, t, language) {
  const typed = parseNight(line)
  if (typed === null) {
    return _usage(agent, 'night', language)
  }
  const objection = nightObjection(typed, language)
  const text = objection || setNight(agent, typed, t)
  return _outcome(!objection, withCommandPrefix(text, agent.host))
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
  applySettings(agent)
  const settings = agent.settings
  const language = settings.language
  if (['review', 'dismiss', 'night'].includes(name) && !settings.enabled) {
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
  if (name === 'night') {
    return _night(agent, line, t, language)
  }
  if (name === 'dismiss') {
    return _dismissCommand(agent, line, t, language)
  }
  return name === 'config' ? _config(agent, line, language) : _watch(agent, line, language)
}
