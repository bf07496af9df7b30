// Generated from python/ai_look_up/session/night.py. Do not edit.
// @ts-nocheck
// /lookup-night, which keeps its values in the session's record.
import * as py from '../portable.js'
import { masked, nightLines, oneLine, problemLines, say } from '../engine/index.js'
import { findAll, lower, replace, trim } from '../portable.js'
import { allowed, coerce, nearestRule } from '../settings/layers.js'
import { NIGHT, SETTINGS } from '../spec.js'
/** @import { Agent } from '../types/index.js' */
import { feed } from './feeding.js'
import { restartMeter } from './metering.js'

/**
 * Empty if words follow the closing quote, which are a typo or a prompt.
 * @param {string} value
 * @returns {string}
 */
function _unquoted(value) {
  const closing = py.get(NIGHT.quotes, py.slice(value, 0, 1), '')
  const inner = py.slice(value, 1, -1)
  if (!closing) {
    return value
  }
  return value.endsWith(closing) && !inner.includes(closing) ? trim(inner) : ''
}

/**
 * The settings that it names, as typed. A check ends at the next option, quoted or not.
 * @param {string} line
 * @returns {Record<string, string> | null}
 */
export function parseNight(line) {
  const padded = ` ${trim(line)} `
  const parts = replace(NIGHT.option, padded, '\u0000').split('\u0000')
  const action = lower(oneLine(parts[0]))
  if (!['', 'on', 'off'].includes(action)) {
    return null
  }
  const values = { night: action || 'on' }
  for (const [option, value] of py.zip(findAll(NIGHT.option, padded), parts.slice(1))) {
    const name = py.strip(option, ' -—–=')
    if (!_unquoted(trim(value))) {
      return null
    }
    py.put(values, name === 'check' ? 'check' : `budget_${name}`, _unquoted(trim(value)))
  }
  return values
}

/**
 * Why the values cannot be taken, or "".
 * @param {Record<string, string>} typed
 * @param {string} language
 * @returns {string}
 */
export function nightObjection(typed, language) {
  for (const key of NIGHT.keys.filter((each) => Object.hasOwn(typed, each))) {
    const rule = nearestRule(key, SETTINGS)
    if (coerce(rule, typed[key]) === null) {
      const values = {
        option: py.replaceText(key, 'budget_', ''),
        allowed: allowed(rule, language),
      }
      return say(language, 'night.bad', values)
    }
  }
  const check = py.get(typed, 'check', '')
  return masked(check) === check ? '' : say(language, 'night.secret')
}

/**
 * Values that are not given stay as they were, until `off`. Says what is now in force.
 * @param {Agent} agent
 * @param {Record<string, string>} typed
 * @param {number} t
 * @returns {string}
 */
export function setNight(agent, typed, t) {
  const [night, wasOn] = [agent.session.night, agent.settings.night]
  const given = Object.fromEntries(
    NIGHT.keys
      .filter((it) => Object.hasOwn(typed, it))
      .map((it) => [it, coerce(nearestRule(it, SETTINGS), typed[it])]),
  )
  night.chosen = given.night === true ? { ...night.chosen, ...given } : given
  if (!wasOn) {
    restartMeter(agent, t)
  }
  feed(agent, { type: 'glance', t })
  const problems = problemLines(agent.settled.problems, agent.settings.language)
  return [...nightLines(agent.settings), ...problems].join('\n')
}
