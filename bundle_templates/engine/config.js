// What /lookup-config shows, and what a request to change a setting means.
/** @import { Change, Resolved } from './types.js' */
import { LIMITS, SETTINGS } from '../spec.js'
import { own } from './builtins.js'
import { coerce, complaint, findKey, refusal } from './settings.js'
import { problemLines } from './status.js'
import { excerpt, lower, oneLine, say } from './text.js'

/**
 * Null for a line that makes no sense. An empty line asks to show the settings.
 * @param {string} line @returns {Change | null}
 */
export function parseChange(line) {
  const words = oneLine(line).split(' ')
  const layer = words.includes('--user') ? 'user' : 'project'
  let [action = '', name = '', ...rest] = words.filter((word) => word !== '--user')
  let value = rest.join(' ')
  if (!value && name.includes('=')) {
    value = name.slice(name.indexOf('=') + 1)
    name = name.slice(0, name.indexOf('='))
  }
  if (value.length > 1 && `"'`.includes(value[0]) && value.endsWith(value[0]))
    value = value.slice(1, -1)
  action = lower(action) || 'show'
  const wellFormed = { show: !name, set: name, unset: name && !value }
  return own(wellFormed, action) ? { action, name, value, layer } : null
}

/** @param {string} key @param {unknown} value @param {string} language */
export function shown(key, value, language) {
  if (SETTINGS[key].secret && value) return say(language, 'config.hidden')
  const text = Array.isArray(value) ? `[${value.join(', ')}]` : String(value)
  return excerpt(text, LIMITS.digest_chars) || '""'
}

/** @param {Resolved} resolved */
export function settingsText({ values, sources, problems }) {
  const { language } = values
  const lines = Object.entries(values).map(([key, value]) =>
    say(language, 'config.line', { key, value: shown(key, value, language), layer: sources[key] }),
  )
  return [...lines, ...problemLines(problems, language)].join('\n')
}

/**
 * Why the change cannot be made to a file that holds `values`, or ''.
 * @param {Change} change @param {Record<string, unknown>} values @param {string} file
 * @param {string} language
 */
export function objection(change, values, file, language) {
  const key = findKey(change.name, SETTINGS)
  let text = 'settings.unknown'
  if (change.action === 'unset') text = key || Object.hasOwn(values, change.name) ? '' : text
  else if (key) text = refusal(SETTINGS[key], coerce(SETTINGS[key], change.value), change.layer)
  return text && complaint(text, file, change.name, SETTINGS, language)
}

/**
 * Every other spelling of the key goes, and every other key stays.
 * @param {Change} change @param {Record<string, unknown>} values
 */
export function changed(change, values) {
  const key = findKey(change.name, SETTINGS)
  const kept = Object.entries(values).filter(
    ([name]) => name === key || (findKey(name, SETTINGS) ?? name) !== (key ?? change.name),
  )
  if (key && change.action === 'set') {
    return { ...Object.fromEntries(kept), [key]: coerce(SETTINGS[key], change.value) }
  }
  return Object.fromEntries(kept.filter(([name]) => name !== key))
}

/** @param {Change} change @param {string} file @param {Resolved} resolved */
export function confirmation(change, file, { values, sources }) {
  const { language } = values
  const key = findKey(change.name, SETTINGS)
  if (!key || change.action === 'unset') {
    return say(language, 'config.unset', {
      key: key ?? excerpt(change.name, LIMITS.key_chars),
      file,
    })
  }
  const wanted = coerce(SETTINGS[key], change.value)
  const lines = [say(language, 'config.set', { key, value: shown(key, wanted, language), file })]
  if (sources[key] !== change.layer) {
    const now = { key, value: shown(key, values[key], language), layer: sources[key] }
    lines.push(say(language, 'config.overridden', now))
  }
  return lines.join('\n')
}
