// Generated from python/ai_look_up/engine/wording/night.py. Do not edit.
// @ts-nocheck
// A night in words: what is in force, what is missing, and what has been spent.
import { asText, replace } from '../../portable.js'
import { PATTERNS, QUOTES } from '../../spec.js'
/** @import { Settings, Spent } from '../../types/index.js' */
import { amounts, hasBudget } from '../signals/budget.js'
import { quote, say } from '../text/index.js'
import { shownProgram } from './notices.js'

/**
 * @param {string} unit
 * @param {number} amount
 * @returns {string}
 */
function _number(unit, amount) {
  const whole = unit === 'ms' ? Math.floor((amount + 30000) / 60000) : amount
  return replace(PATTERNS.thousands, asText(whole), ',')
}

/**
 * @param {string} unit
 * @param {string} amount
 * @param {string} language
 * @returns {string}
 */
function _inUnit(unit, amount, language) {
  if (unit === 'calls' && amount === '1') {
    return say(language, 'one.call', { count: amount })
  }
  return say(language, `amount.${(unit === 'ms') ? 'minutes' : unit}`, { amount })
}

/**
 * @param {Spent} spent
 * @param {number} t
 * @param {Settings} settings
 * @returns {string}
 */
export function spending(spent, t, settings) {
  const language = settings.language
  const parts = []
  for (const [unit, used, limit] of amounts(spent, t, settings)) {
    const values = { used: _number(unit, used), limit: _number(unit, limit) }
    const amount = limit ? say(language, 'amount.of', values) : values.used
    parts.push(_inUnit(unit, amount, language))
  }
  return say(language, 'budget.spent', { amounts: parts.join(say(language, 'check.comma')) })
}

/**
 * @param {Spent} spent
 * @param {string} language
 * @returns {string}
 */
export function howToGoOn(spent, language) {
  return say(language, spent.is_shared ? 'budget.release-shared' : 'budget.release')
}

/**
 * By day, only a budget and a check are worth a line.
 * @param {Settings} settings
 * @returns {Array<string>}
 */
export function nightLines(settings) {
  const [language, command] = [settings.language, settings.notify_command]
  const nothing = { since: 0, calls: 0, tokens: 0, is_shared: false }
  const limits = amounts(nothing, 0, settings)
    .filter(([unit, _used, limit]) => limit)
    .map(([unit, _used, limit]) => _inUnit(unit, _number(unit, limit), language))
  const values = {
    stop_after_calls: settings.stop_after_calls,
    amounts: limits.join(say(language, 'check.comma')),
    check: quote(settings.check, QUOTES.check, 'person'),
    program: command.length ? shownProgram(command) : '',
  }
  let parts = [
    ['budget', hasBudget(settings)],
    ['check', Boolean(settings.check)],
  ]
  if (!settings.night) {
    const kept = parts
      .filter(([name, isOn]) => isOn)
      .map(([name, isOn]) => say(language, `night.${name}`, values))
    return [say(language, 'night.off'), ...kept]
  }
  parts.push(
    ...[
      ['brake', Boolean(settings.stop_after_calls)],
      ['reviewer', settings.llm_review],
      ['notice', Boolean(command.length)],
    ],
  )
  return [
    say(language, 'night.on'),
    ...parts
      .filter(([name, isOn]) => isOn)
      .map(([name, isOn]) => say(language, `night.${name}`, values)),
    ...parts
      .filter(([name, isOn]) => !isOn)
      .map(([name, isOn]) => say(language, `night.no-${name}`)),
  ]
}
