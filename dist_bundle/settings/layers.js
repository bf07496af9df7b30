// Generated from python/ai_look_up/settings/layers.py. Do not edit.
// @ts-nocheck
// Layers of settings as people write them, to checked values and plain complaints.
import * as py from '../portable.js'
import { excerpt, flatten, listOf, say, splitCommand, textOf } from '../engine/index.js'
import {
  asNumber,
  asText,
  find,
  fingerprint,
  lower,
  matchesWhole,
  parseJson,
  parseNumber,
  sortedKeys,
  trim,
  wellFormed,
} from '../portable.js'
import {
  MEMORY,
  NIGHT,
  PACKAGE,
  PATTERNS,
  QUOTES,
  SETTINGS,
  SETTINGS_FILES,
  WORDS,
} from '../spec.js'
/** @import { Fault, Layer, Resolved, Rule } from '../types/index.js' */

/**
 * @param {string} name
 * @returns {string}
 */
function _bare(name) {
  return py.replaceText(py.replaceText(lower(trim(wellFormed(name))), '_', ''), '-', '')
}

/**
 * Case, underscores and hyphens do not matter.
 * @param {string} name
 * @param {Array<Rule>} rules
 * @returns {Rule | null}
 */
export function findRule(name, rules) {
  const bare = _bare(name)
  return py.first(rules, (rule) => lower(py.replaceText(rule.key, '_', '')) === bare, null)
}

/**
 * @param {string} name
 * @param {Rule} rule
 * @returns {number}
 */
function _distance(name, rule) {
  let above
  const key = _bare(rule.key)
  let row = [...py.range(0, py.size(key) + 1)]
  for (const [index, letter] of [
    ...[...py.slice(_bare(name), 0, SETTINGS_FILES.compared_chars)].entries(),
  ]) {
    ;[above, row] = [row, [index + 1]]
    for (const [column, other] of [...[...key].entries()]) {
      row.push(
        Math.min(
          row.at(-1) + 1,
          above.at(column + 1) + 1,
          above.at(column) + Math.trunc(letter !== other),
        ),
      )
    }
  }
  return row.at(-1)
}

/**
 * @param {string} name
 * @param {Array<Rule>} rules
 * @returns {Rule}
 */
export function nearestRule(name, rules) {
  const holders = rules.filter((rule) => _bare(rule.key).includes(_bare(name)))
  let [best, least] = [rules[0], -1]
  for (const rule of holders.length ? holders : rules) {
    const distance = _distance(name, rule)
    if (least < 0 || distance < least) {
      ;[best, least] = [rule, distance]
    }
  }
  return best
}

/**
 * @param {string} name
 * @param {Rule} rule
 * @returns {boolean}
 */
export function isMisspelling(name, rule) {
  return _distance(name, rule) <= SETTINGS_FILES.misspelling_letters
}

/**
 * From a count such as `2m`, `500k` or `1,000,000`.
 * @param {string} text
 * @returns {number}
 */
function _toTokens(text) {
  const [_whole, digits, unit] = find(NIGHT.amount, text)
  const number = parseNumber(py.replaceText(py.replaceText(digits, ',', ''), '_', ''))
  return Math.trunc(number * (unit === 'm' ? 1000000.0 : unit ? 1000.0 : 1.0) + 0.5)
}

/**
 * @param {Rule} rule
 * @param {unknown} raw
 * @returns {number | null}
 */
function _toNumber(rule, raw) {
  if (rule.key === 'budget_tokens' && matchesWhole(NIGHT.amount, lower(trim(textOf(raw))))) {
    raw = _toTokens(lower(trim(textOf(raw))))
  }
  if (typeof raw === 'string' && matchesWhole(PATTERNS.decimal, trim(raw))) {
    raw = parseNumber(trim(raw))
  }
  const number = asNumber(raw)
  if (number === null || !(rule.range[0] <= number && number <= rule.range[1])) {
    return null
  }
  return number === Math.trunc(number) || rule.type === 'number' ? number : null
}

/**
 * @param {Rule} rule
 * @param {unknown} raw
 * @returns {string | null}
 */
function _toText(rule, raw) {
  if (!(typeof raw === 'string')) {
    return null
  }
  const text = trim(wellFormed(raw))
  if (rule.choices.length) {
    const choice = py.replaceText(lower(text), '_', '-')
    return rule.choices.includes(choice) ? choice : null
  }
  return !rule.pattern || matchesWhole(rule.pattern, text) ? text : null
}

/**
 * A line is split into words as a shell would, unless it needs a shell for more than that.
 * @param {unknown} raw
 * @returns {Array<string> | null}
 */
function _toCommand(raw) {
  if (typeof raw === 'string') {
    const parts = splitCommand(wellFormed(raw))
    const plain = parts.length <= 1 && !parts.some((it) => it.outputs.length || trim(it.joiner))
    return plain && !trim(raw).startsWith('[') ? (parts.length ? parts[0].words : []) : null
  }
  const whole = Array.isArray(raw) && raw.every((item) => typeof item === 'string')
  return whole ? listOf(raw).map((item) => textOf(item)) : null
}

/**
 * @param {Rule} rule
 * @param {unknown} given
 * @returns {Array<string> | null}
 */
function _toList(rule, given) {
  const parsed = typeof given === 'string' ? parseJson(given) : null
  let raw = Array.isArray(parsed) ? parsed : given
  if (WORDS.command_settings.includes(rule.key)) {
    return _toCommand(raw)
  }
  if (typeof raw === 'string') {
    const parts = raw.split(',').map((part) => py.strip(part, ' \t\r\n[]"\''))
    raw = parts.filter((part) => part)
  }
  if (!Array.isArray(raw)) {
    return null
  }
  const items = raw.map((item) => _toText(rule, item))
  return items.includes(null) ? null : items.filter((item) => item)
}

/**
 * None if the value is not allowed.
 * @param {Rule} rule
 * @param {unknown} raw
 * @returns {unknown}
 */
export function coerce(rule, raw) {
  if (rule.type === 'boolean') {
    const word = lower(trim(asText(raw)))
    return WORDS.yes.includes(word) ? true : WORDS.no.includes(word) ? false : null
  }
  if (rule.type === 'array') {
    return _toList(rule, raw)
  }
  return rule.type === 'string' ? _toText(rule, raw) : _toNumber(rule, raw)
}

/**
 * @param {Rule} rule
 * @param {string} language
 * @returns {string}
 */
export function allowed(rule, language) {
  let kind = rule.type + (rule.choices.length ? '-choice' : rule.pattern ? '-pattern' : '')
  kind = WORDS.command_settings.includes(rule.key) ? 'command' : kind
  kind = rule.key === 'check' ? 'check' : kind
  const [low, high] = rule.range.length ? rule.range : [0.0, 0.0]
  const values = { low, high, choices: rule.choices.join(', ') }
  return say(language, `allowed.${kind}`, values)
}

/**
 * Such a quote takes in the end of the line, which would otherwise end the last command.
 * @param {Rule} rule
 * @param {unknown} raw
 * @returns {boolean}
 */
export function hasOpenQuote(rule, raw) {
  const line = typeof raw === 'string' && WORDS.command_settings.includes(rule.key) ? raw : ''
  if (!line || Array.isArray(parseJson(line))) {
    return false
  }
  // The space keeps a backslash at the end of a path from escaping the end of the line.
  return splitCommand(`${line} `).some((part) => !part.joiner)
}

/**
 * The key of the text that says why the layer cannot take this value, or "".
 * @param {Rule} rule
 * @param {unknown} raw
 * @param {string} layer
 * @returns {string}
 */
export function refusal(rule, raw, layer) {
  if (layer === 'project' && rule.project === 'never') {
    return 'settings.user-only'
  }
  if (hasOpenQuote(rule, raw)) {
    return 'settings.open-quote'
  }
  const value = coerce(rule, raw)
  if (value === null) {
    return 'settings.bad'
  }
  const isOn = rule.project === 'off-only' && value === true
  return layer === 'project' && isOn ? 'settings.off-only' : ''
}

/**
 * @param {Fault} fault
 * @param {string} origin
 * @param {Array<Rule>} rules
 * @param {string} language
 * @returns {string}
 */
export function complaint(fault, origin, rules, language) {
  const name = fault.detail
  const rule = findRule(name, rules)
  const values = {
    name: excerpt(name, QUOTES.name),
    allowed: rule ? allowed(rule, language) : '',
    nearest: fault.text === 'settings.unknown' ? nearestRule(name, rules).key : '',
  }
  const problem = say(language, fault.text, values)
  const located = { origin: excerpt(origin, QUOTES.path), problem }
  return origin ? say(language, 'settings.from', located) : problem
}

/**
 * The settings that a faulty layer or entry may have been meant to set.
 * @param {Fault} fault
 * @param {Array<Rule>} rules
 * @returns {Array<Rule>}
 */
function _doubted(fault, rules) {
  if (fault.text.startsWith('file.')) {
    return rules
  }
  if (!['settings.bad', 'settings.unknown', 'settings.twice'].includes(fault.text)) {
    return []
  }
  const rule = nearestRule(fault.detail, rules)
  return isMisspelling(fault.detail, rule) ? [rule] : []
}

/**
 * @param {Rule} rule
 * @param {unknown} value
 * @returns {number}
 */
function _amount(rule, value) {
  for (const [at, choice] of [...rule.choices.entries()]) {
    if (choice === value) {
      return at
    }
  }
  return asNumber(value) || Math.trunc(value === true)
}

/**
 * True if a guarded layer would keep a spin from being acted on, unless the user chose that.
 * @param {Rule} rule
 * @param {unknown} value
 * @param {unknown} before
 * @param {Layer} layer
 * @returns {boolean}
 */
function _weakens(rule, value, before, layer) {
  const chosen = py.get(layer, 'chosen', null)
  if (chosen === null || !rule.weaker) {
    return false
  }
  if (py.get(chosen, rule.key, 0) === fingerprint(flatten(value))) {
    return false
  }
  if (rule.type === 'array') {
    return _shared(value, before).length < listOf(value).length
  }
  const more = _amount(rule, value) - _amount(rule, before)
  return rule.weaker === 'more' ? more > 0 : more < 0
}

/**
 * An opt-out that cannot be read must not fail open. Names the keys that were on.
 * @param {Fault} fault
 * @param {Layer} layer
 * @param {Resolved} resolved
 * @param {Array<Rule>} rules
 * @returns {Array<string>}
 */
function _close(fault, layer, resolved, rules) {
  const values = resolved.values
  const closed = []
  for (const rule of _doubted(fault, rules)) {
    const [key, off] = [rule.key, rule.closed]
    const inReach = layer.name !== 'project' || rule.project !== 'never'
    const isOn = off !== null && flatten(values[key]) !== flatten(off)
    if (isOn && inReach && !_weakens(rule, off, values[key], layer)) {
      py.put(values, key, off)
      py.put(resolved.sources, key, layer.name)
      closed.push(key)
    }
  }
  return closed
}

/**
 * @param {unknown} wanted
 * @param {unknown} allowedSoFar
 * @returns {Array<string>}
 */
function _shared(wanted, allowedSoFar) {
  const known = listOf(allowedSoFar).map((each) => textOf(each))
  return listOf(wanted)
    .filter((each) => known.includes(textOf(each)))
    .map((each) => textOf(each))
}

/**
 * @param {Layer} layer
 * @param {Resolved} resolved
 * @param {Array<Rule>} rules
 * @returns {Array<Fault>}
 */
function _apply(layer, resolved, rules) {
  let text
  const values = resolved.values
  const faults = layer.fault ? [layer.fault] : []
  const taken = []
  for (const name of sortedKeys(layer.values)) {
    const [raw, rule] = [layer.values[name], findRule(name, rules)]
    if (raw === null || name === '$schema') {
      continue
    }
    if (!rule) {
      text = name === PACKAGE.state_env ? 'settings.folder' : 'settings.unknown'
      faults.push({ text, detail: name })
      continue
    }
    let [key, value] = [rule.key, coerce(rule, raw)]
    text = refusal(rule, raw, layer.name)
    if (text || _weakens(rule, value, values[key], layer)) {
      faults.push({ text: text || 'settings.weakens', detail: text ? name : key })
      continue
    }
    if (layer.name === 'project' && rule.project === 'fewer-only') {
      value = _shared(value, values[key])
    }
    if (taken.includes(key) && flatten(values[key]) !== flatten(value)) {
      faults.push({ text: 'settings.twice', detail: name })
    }
    taken.push(key)
    py.put(values, key, value)
    py.put(resolved.sources, key, layer.name)
  }
  return faults.slice(0, MEMORY.problems)
}

/**
 * `spoken` is the session's language, where there is a session.
 * @param {Resolved} resolved
 * @param {string} spoken
 * @returns {string}
 */
export function languageOf(resolved, spoken) {
  const values = resolved.values
  const chosen = textOf(py.get(values, 'language', 'auto'))
  return chosen === 'auto' ? spoken : chosen
}

/**
 * Later layers win. A value that is refused leaves the earlier one in force.
 *
 * `defaults` are the host's own. With `language: auto`, problems are worded in `spoken`.
 * @param {Array<Layer>} layers
 * @param {Record<string, unknown>} defaults
 * @param {Array<Rule>} rules
 * @param {string} spoken
 * @returns {Resolved}
 */
export function resolve(layers, defaults, rules = SETTINGS, spoken = 'en') {
  const values = Object.fromEntries(
    rules.map((rule) => [rule.key, py.get(defaults, rule.key, rule.default)]),
  )
  const sources = Object.fromEntries(rules.map((rule) => [rule.key, 'default']))
  const resolved = { values, sources, problems: [], faults: [] }
  const faults = []
  for (const layer of layers) {
    for (const each of _apply(layer, resolved, rules)) {
      faults.push([layer.origin, each, _close(each, layer, resolved, rules)])
      resolved.faults.push({ layer: layer.name, fault: each })
    }
  }
  const language = languageOf(resolved, spoken)
  for (const [origin, fault, closed] of faults) {
    const held = closed.length
      ? ' ' + say(language, 'settings.closed', { keys: closed.join(', ') })
      : ''
    resolved.problems.push(complaint(fault, origin, rules, language) + held)
  }
  return resolved
}

/**
 * @param {unknown} value
 * @param {number} room
 * @returns {boolean}
 */
function _tooDeep(value, room) {
  const items = py.isTable(value) ? sortedKeys(value).map((key) => value[key]) : listOf(value)
  return room < 0 || items.some((item) => _tooDeep(item, room - 1))
}

/**
 * @param {string} name
 * @param {string} origin
 * @param {string} text
 * @param {string} detail
 * @returns {Layer}
 */
export function faultyLayer(name, origin, text, detail = '') {
  return { name, origin, values: {}, fault: { text, detail } }
}

/**
 * @param {string} name
 * @param {string} origin
 * @param {unknown} values
 * @returns {Layer}
 */
export function layerOf(name, origin, values) {
  if (!py.isTable(values) || _tooDeep(values, SETTINGS_FILES.depth)) {
    return faultyLayer(name, origin, 'file.shape', `${SETTINGS_FILES.depth}`)
  }
  return { name, origin, values, fault: null }
}

/**
 * Variables that a project's `file` supplied have a project's rights.
 * @param {Record<string, string>} environment
 * @param {string} file
 * @returns {Layer}
 */
export function environmentLayer(environment, file = '') {
  const [prefix, folder] = [PACKAGE.env_prefix, PACKAGE.state_env]
  const noSettings = file ? [] : [folder, NIGHT.variable]
  const values = Object.fromEntries(
    sortedKeys(environment)
      .filter((name) => name.startsWith(prefix) && environment[name] && !noSettings.includes(name))
      .map((name) => [name === folder ? name : py.slice(name, py.size(prefix)), environment[name]]),
  )
  return layerOf(file ? 'project' : 'env', file || `${prefix}*`, values)
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function isProjectsKey(name) {
  return lower(trim(name)) === PACKAGE.projects_key
}

/**
 * @param {string} folder
 * @returns {string}
 */
function _withEnding(folder) {
  return py.stripEnd(py.replaceText(folder, '\\', '/'), '/') + '/'
}

/**
 * Those of the folders that hold the root, from the outermost to the innermost.
 * @param {Record<string, unknown>} table
 * @param {string} origin
 * @param {string} root
 * @param {(_0: string) => string} real
 * @returns {Array<Layer>}
 */
function _sections(table, origin, root, real) {
  const inside = _withEnding(root)
  const entries = sortedKeys(table).map((name) => [name, real(trim(name))])
  let layers = entries
    .filter(([name, folder]) => !folder)
    .map(([name, folder]) => faultyLayer('named', origin, 'settings.project-path', name))
  const holders = entries.filter((it) => root && it[1] && inside.startsWith(_withEnding(it[1])))
  for (const depth of py.range(0, inside.split('/').length + 1)) {
    const here = holders
      .filter(([name, folder]) => _withEnding(folder).split('/').length === depth)
      .map(([name, folder]) => name)
    layers.push(...here.map((name) => layerOf('named', `${origin} (${name})`, table[name])))
  }
  return layers
}

/**
 * Returns the file's general settings, and then a layer for each entry that names this project.
 *
 * `root` is a real path. `real` gives a name's real path, or "" if the name is not absolute.
 * @param {Layer} user
 * @param {string} root
 * @param {(_0: string) => string} real
 * @returns {Array<Layer>}
 */
export function splitUserLayer(user, root, real) {
  const values = user.values
  const general = Object.fromEntries(
    sortedKeys(values)
      .filter((name) => !isProjectsKey(name))
      .map((name) => [name, values[name]]),
  )
  let layers = [{ ...user, values: general }]
  for (const name of sortedKeys(values).filter((each) => isProjectsKey(each))) {
    const table = values[name]
    if (py.isTable(table)) {
      layers.push(..._sections(table, user.origin, root, real))
    } else if (table !== null) {
      layers.push(faultyLayer('named', user.origin, 'settings.projects', name))
    }
  }
  return layers
}
