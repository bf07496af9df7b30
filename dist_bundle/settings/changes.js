// Generated from python/ai_look_up/settings/changes.py. Do not edit.
// @ts-nocheck
// What /lookup-config shows, and what a request to change a setting means.
import * as py from '../portable.js'
import { flatten } from '../engine/signals/values.js'
import { problemLines } from '../engine/wording/status.js'
import { excerpt, oneLine, say } from '../engine/wording/text.js'
import { asText, lower, sortedKeys } from '../portable.js'
import { QUOTES, SETTINGS } from '../spec.js'
import { findRule } from './keys.js'
import { coerce, complaint, refusal } from './layers.js'
/** @import { Change, Edit, Fault, Layer, Resolved } from '../engine/types/layers.js' */
/** @import { Rule } from '../engine/types/spec.js' */

/**
 * None for a line that makes no sense. An empty line asks to show the settings.
 * @param {string} line
 * @returns {Change | null}
 */
export function parseChange(line) {
  let _sign
  const given = oneLine(line).split(' ')
  const words = [...given.filter((word) => word !== '--user'), '', '']
  let [action, name] = [lower(words[0]) || 'show', words[1]]
  let value = words
    .slice(2)
    .filter((word) => word)
    .join(' ')
  if (!value && name.includes('=')) {
    ;[name, _sign, value] = py.partition(name, '=')
  }
  if (
    py.size(value) > 1 &&
    '"\''.includes(py.slice(value, 0, 1)) &&
    value.endsWith(py.slice(value, 0, 1))
  ) {
    value = py.slice(value, 1, -1)
  }
  const sensible = { show: !name, set: Boolean(name), unset: Boolean(name && !value) }
  const layer = given.includes('--user') ? 'user' : 'project'
  const change = { action, name, value, layer }
  return py.get(sensible, action, null) ? change : null
}

/**
 * @param {Rule} rule
 * @param {unknown} value
 * @param {string} language
 * @returns {string}
 */
export function shown(rule, value, language) {
  if (rule.secret && flatten(value)) {
    return say(language, 'config.hidden')
  }
  if (Array.isArray(value)) {
    return excerpt(`[${value.join(', ')}]`, QUOTES.value)
  }
  return excerpt(asText(value), QUOTES.value) || '""'
}

/**
 * @param {Rule} rule
 * @param {Resolved} resolved
 * @returns {Record<string, string>}
 */
function _inForce(rule, resolved) {
  const [key, values] = [rule.key, resolved.values]
  const value = shown(rule, values[key], values.language)
  return { key, value, layer: resolved.sources[key] }
}

/**
 * @param {Resolved} resolved
 * @returns {string}
 */
export function settingsText(resolved) {
  const language = resolved.values.language
  const lines = SETTINGS.map((rule) => say(language, 'config.line', _inForce(rule, resolved)))
  return [...lines, ...problemLines(resolved.problems, language)].join('\n')
}

/**
 * Why the change cannot be made to the layer's file, or "".
 * @param {Change} change
 * @param {Layer} layer
 * @param {string} language
 * @returns {string}
 */
export function objection(change, layer, language) {
  let text
  const name = change.name
  const rule = findRule(name, SETTINGS)
  if (change.action === 'unset') {
    text = rule || Object.hasOwn(layer.values, name) ? '' : 'settings.unknown'
  } else if (rule) {
    text = refusal(rule, coerce(rule, change.value), change.layer)
  } else {
    text = 'settings.unknown'
  }
  if (!(text || layer.fault)) {
    return ''
  }
  const fault = layer.fault || { text, detail: name }
  const refused = complaint(fault, layer.origin, SETTINGS, language)
  return `${refused} ${say(language, 'config.untouched')}`
}

/**
 * Every other spelling of the key goes, and every other key stays.
 * @param {Change} change
 * @param {Record<string, unknown>} values
 * @returns {Edit}
 */
export function editFor(change, values) {
  const rule = findRule(change.name, SETTINGS)
  if (!rule) {
    return { removed: [change.name], added: {} }
  }
  const added = change.action === 'set' ? { [rule.key]: coerce(rule, change.value) } : {}
  const spellings = sortedKeys(values).filter((name) => findRule(name, SETTINGS) === rule)
  return { removed: spellings.filter((name) => !Object.hasOwn(added, name)), added }
}

/**
 * @param {Change} change
 * @param {string} file
 * @param {Resolved} resolved
 * @returns {string}
 */
export function confirmation(change, file, resolved) {
  const language = resolved.values.language
  const rule = findRule(change.name, SETTINGS)
  if (!rule || change.action === 'unset') {
    const name = rule ? rule.key : excerpt(change.name, QUOTES.name)
    return say(language, 'config.unset', { key: name, file })
  }
  const value = shown(rule, coerce(rule, change.value), language)
  const lines = [say(language, 'config.set', { key: rule.key, value, file })]
  if (resolved.sources[rule.key] !== change.layer) {
    lines.push(say(language, 'config.overridden', _inForce(rule, resolved)))
  }
  return lines.join('\n')
}
