// Generated from bundle_templates/engine/settings.js. Do not edit.
// Layers of settings as people write them, to checked values and plain complaints.
/** @import { Layer, Resolved, Rule } from './types.js' */
import { LIMITS, PACKAGE, PATTERNS, SETTINGS, WORDS } from '../spec.js'
import { byCodePoint, head, last, strip } from './builtins.js'
import { excerpt, lower, regex, say, trim, wellFormed } from './text.js'

/** @typedef {Record<string, Rule>} Rules */

/** @param {string} name */
const bare = (name) => lower(trim(wellFormed(name))).replace(/[_-]/g, '')

/** @param {string} source @param {string} text */
const matchesWhole = (source, text) => regex(`^(?:${source})$`).test(text)

/** Case, underscores and hyphens do not matter. @param {string} name @param {Rules} rules */
export function findKey(name, rules) {
  const wanted = bare(name)
  return Object.keys(rules).find((key) => bare(key) === wanted)
}

/** @param {string} left @param {string} right */
function distance(left, right) {
  let row = Array.from({ length: right.length + 1 }, (_, column) => column)
  for (const [index, letter] of [...left].entries()) {
    const above = row
    row = [index + 1]
    for (const [column, other] of [...right].entries()) {
      row.push(
        Math.min(last(row) + 1, above[column + 1] + 1, above[column] + Number(letter !== other)),
      )
    }
  }
  return last(row)
}

/** @param {string} name @param {Rules} rules */
export function nearestKey(name, rules) {
  const wanted = head(bare(name), LIMITS.key_chars)
  const holders = Object.keys(rules).filter((key) => bare(key).includes(wanted))
  return (holders.length ? holders : Object.keys(rules)).reduce((best, key) =>
    distance(wanted, bare(key)) < distance(wanted, bare(best)) ? key : best,
  )
}

/** @param {Rule} rule @param {unknown} raw */
function toNumber(rule, raw) {
  const typed = typeof raw === 'string' && matchesWhole(PATTERNS.decimal, trim(raw))
  const value = typed ? Number(raw) : raw
  if (typeof value !== 'number' || !(value >= rule.range[0] && value <= rule.range[1])) return null
  return Number.isInteger(value) || rule.type === 'number' ? value : null
}

/** @param {Rule} rule @param {unknown} raw */
function toText(rule, raw) {
  if (typeof raw !== 'string') return null
  const text = trim(wellFormed(raw))
  if (rule.choices.length) {
    const choice = lower(text).replaceAll('_', '-')
    return rule.choices.includes(choice) ? choice : null
  }
  return !rule.pattern || matchesWhole(rule.pattern, text) ? text : null
}

/** @param {Rule} rule @param {unknown} raw */
function toList(rule, raw) {
  const parts =
    typeof raw === 'string'
      ? raw
          .split(',')
          .map((part) => strip(part, ' \t\r\n[]"\''))
          .filter(Boolean)
      : raw
  if (!Array.isArray(parts)) return null
  const items = parts.map((item) => toText(rule, item))
  return items.includes(null) ? null : items.filter(Boolean)
}

/** Null if the value is not allowed. @param {Rule} rule @param {unknown} raw */
export function coerce(rule, raw) {
  if (rule.type === 'boolean') {
    if (typeof raw === 'boolean' || raw === 0 || raw === 1) return Boolean(raw)
    const word = typeof raw === 'string' ? lower(trim(raw)) : ''
    return WORDS.yes.includes(word) ? true : WORDS.no.includes(word) ? false : null
  }
  if (rule.type === 'array') return toList(rule, raw)
  return rule.type === 'string' ? toText(rule, raw) : toNumber(rule, raw)
}

/** @param {Rule} rule @param {string} language */
export function allowed(rule, language) {
  const kind = rule.type + (rule.choices.length ? '-choice' : rule.pattern ? '-pattern' : '')
  const [low, high] = rule.range
  return say(language, `allowed.${kind}`, { low, high, choices: rule.choices.join(', ') })
}

/**
 * The key of the text that says why the layer cannot take this value, or ''.
 * @param {Rule} rule @param {unknown} value @param {string} layer
 */
export function refusal(rule, value, layer) {
  if (layer === 'project' && rule.project === 'never') return 'settings.user-only'
  if (value === null) return 'settings.bad'
  return layer === 'project' && rule.project === 'off-only' && value ? 'settings.off-only' : ''
}

/**
 * @param {string} text @param {string} origin @param {string} name @param {Rules} rules
 * @param {string} language
 */
export function complaint(text, origin, name, rules, language) {
  const key = findKey(name, rules)
  return say(language, text, {
    origin: excerpt(origin, LIMITS.digest_chars),
    name: excerpt(name, LIMITS.key_chars),
    allowed: key ? allowed(rules[key], language) : '',
    nearest: text === 'settings.unknown' ? nearestKey(name, rules) : '',
  })
}

/** @param {string[]} fault @param {Rules} rules */
function doubted([text, name], rules) {
  if (text.startsWith('file.')) return Object.keys(rules)
  if (!['settings.bad', 'settings.unknown', 'settings.twice'].includes(text)) return []
  const key = nearestKey(name, rules)
  return distance(head(bare(name), LIMITS.key_chars), bare(key)) <= LIMITS.misspelling_letters
    ? [key]
    : []
}

/** @param {string[]} fault @param {string} layer @param {Resolved} resolved @param {Rules} rules */
function close(fault, layer, resolved, rules) {
  const closed = doubted(fault, rules).filter(
    (key) =>
      rules[key].closed !== null &&
      (layer !== 'project' || rules[key].project !== 'never') &&
      resolved.values[key],
  )
  for (const key of closed)
    [resolved.values[key], resolved.sources[key]] = [rules[key].closed, layer]
  return closed.join(', ')
}

/** @param {Layer} layer @param {Resolved} resolved @param {Rules} rules */
function apply(layer, resolved, rules) {
  const faults = layer.fault.length ? [layer.fault] : []
  const taken = new Map()
  for (const name of Object.keys(layer.values).sort(byCodePoint)) {
    const [raw, key] = [layer.values[name], findKey(name, rules)]
    if (raw == null || name === '$schema') continue
    if (!key) {
      faults.push([name === PACKAGE.state_env ? 'settings.folder' : 'settings.unknown', name])
      continue
    }
    const value = coerce(rules[key], raw)
    const text = refusal(rules[key], value, layer.name)
    if (text) {
      faults.push([text, name])
      continue
    }
    if (!taken.has(key)) taken.set(key, JSON.stringify(value))
    if (taken.get(key) !== JSON.stringify(value)) faults.push(['settings.twice', name])
    resolved.values[key] = value
    resolved.sources[key] = layer.name
  }
  return faults
    .slice(0, LIMITS.history)
    .map((fault) => [...fault, close(fault, layer.name, resolved, rules)])
}

/**
 * Later layers win. A value that is refused leaves the earlier one in force.
 * @param {Layer[]} layers @param {string} host
 */
export function resolve(layers, host, rules = SETTINGS) {
  /** @type {Resolved} */
  const resolved = { values: {}, sources: {}, problems: [] }
  for (const [key, rule] of Object.entries(rules)) {
    resolved.values[key] = rule.hosts[host] ?? rule.default
    resolved.sources[key] = 'default'
  }
  const faults = layers.map((layer) => apply(layer, resolved, rules))
  const language = resolved.values.language ?? SETTINGS.language.default
  resolved.problems = layers.flatMap((layer, index) =>
    faults[index].map(
      ([text, name, keys]) =>
        complaint(text, layer.origin, name, rules, language) +
        (keys ? ` ${say(language, 'settings.closed', { keys })}` : ''),
    ),
  )
  return resolved
}

/** @param {Record<string, string | undefined>} environment @returns {Layer} */
export function environmentLayer(environment, file = '') {
  const [prefix, folder] = [PACKAGE.env_prefix, PACKAGE.state_env]
  const pairs = Object.entries(environment)
    .filter(([name, value]) => name.startsWith(prefix) && value && (file || name !== folder))
    .map(([name, value]) => [name === folder ? name : name.slice(prefix.length), value])
  const [name, origin] = file ? ['project', file] : ['env', `${prefix}*`]
  return { name, origin, values: Object.fromEntries(pairs), fault: [] }
}
