// Generated from python/ai_look_up/session/dismissing.py. Do not edit.
// @ts-nocheck
// /lookup-dismiss: for the session or for the project, and listing and undoing.
import * as py from '../portable.js'
import { meantDismissal, numbered, toUndo } from '../engine/policy/dismissible.js'
import { numberOf } from '../engine/signals/cover.js'
import { described } from '../engine/wording/dismissals.js'
import { oneLine, say } from '../engine/wording/text.js'
import { lower, matches, matchesWhole, parseNumber } from '../portable.js'
import { DISMISSING, PATTERNS } from '../spec.js'
import { feed } from './feeding.js'
import { settingsOf, settledFor } from './standing.js'
/** @import { Dismissal, Lasting, Wish } from '../engine/types/dismissals.js' */
/** @import { Agent } from './types.js' */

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
  const [state, settings] = [agent.session.state, settingsOf(agent)]
  const [lasting, own] = [settledFor(agent).lasting, state.dismissals.own]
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
  const [language, lasting] = [settingsOf(agent).language, settledFor(agent).lasting.dismissals]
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
  const [own, lasting] = [agent.session.state.dismissals.own, settledFor(agent).lasting]
  return [true, listing(own, lasting.dismissals, settingsOf(agent).language)]
}
