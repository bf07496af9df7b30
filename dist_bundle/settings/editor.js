// Generated from python/ai_look_up/settings/editor.py. Do not edit.
// @ts-nocheck
// /lookup-config: shows the settings, and changes one in the user's or the project's file.
import * as py from '../portable.js'
import {
  excerpt,
  flatten,
  mayBrake,
  oneLine,
  problemLines,
  say,
  term,
  textOf,
} from '../engine/index.js'
import { asText, fingerprint, lower, sortedKeys } from '../portable.js'
import { CONTINUER, NIGHT, PACKAGE, QUOTES, SETTINGS, WORDS } from '../spec.js'
import { editShared, home, now, readText, realPath } from '../storage/files.js'
import { readChoices } from '../storage/projects.js'
/** @import { Asker, Change, Choices, Edit, Host, Layer, Resolved, Rule, Settings } from '../types/index.js' */
import { isLinked, noteChoices, readLayer, settingsPath, writeSettings } from './files.js'
import {
  coerce,
  complaint,
  faultyLayer,
  findRule,
  isProjectsKey,
  languageOf,
  refusal,
} from './layers.js'
import { loadSettings } from './loading.js'

/**
 * @param {Rule | null} rule
 * @returns {boolean}
 */
export function isCommand(rule) {
  return rule !== null && WORDS.command_settings.includes(rule.key)
}

/**
 * None for a line that makes no sense. An empty line asks to show the settings.
 * @param {string} line
 * @returns {Change | null}
 */
export function parseChange(line) {
  let _sign
  const given = oneLine(line).split(' ')
  // Inside a value, --user belongs to the command that is being set.
  const own = [...given.entries()]
    .filter(([at, it]) => it !== '--user' || (2 < at && at < given.length - 1))
    .map(([at, it]) => it)
  const words = [...own, '', '']
  let [action, name] = [lower(words[0]) || 'show', words[1]]
  let value = words
    .slice(2)
    .filter((word) => word)
    .join(' ')
  if (!value && name.includes('=')) {
    ;[name, _sign, value] = py.partition(name, '=')
  }
  const quoted =
    py.size(value) > 1 &&
    '"\''.includes(py.slice(value, 0, 1)) &&
    value.endsWith(py.slice(value, 0, 1))
  if (quoted && !isCommand(findRule(name, SETTINGS))) {
    value = py.slice(value, 1, -1)
  }
  const sensible = { show: !name, set: Boolean(name), unset: Boolean(name && !value) }
  const layer = own.length < given.length ? 'user' : 'project'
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
    // A command's arguments may hold tokens.
    const items = isCommand(rule) && value.length > 1 ? [textOf(value[0]), '…'] : value
    return excerpt(`[${items.join(', ')}]`, QUOTES.value)
  }
  return excerpt(asText(value), QUOTES.value) || '""'
}

/**
 * @param {Rule} rule
 * @param {Resolved} resolved
 * @param {string} language
 * @returns {Record<string, string>}
 */
function _inForce(rule, resolved, language) {
  const key = rule.key
  const value = shown(rule, resolved.values[key], language)
  return { key, value, layer: term(resolved.sources[key], language) }
}

/**
 * @param {Resolved} resolved
 * @param {string} spoken
 * @returns {string}
 */
export function settingsText(resolved, spoken = 'en') {
  const language = languageOf(resolved, spoken)
  const changed = SETTINGS.filter((rule) => resolved.sources[rule.key] !== 'default').map(
    (rule) => rule.key,
  )
  const heading = say(language, changed.length ? 'config.heading' : 'config.defaults', {
    keys: changed.join(', '),
  })
  const lines = SETTINGS.map((it) => say(language, 'config.line', _inForce(it, resolved, language)))
  return [...problemLines(resolved.problems, language), heading, ...lines].join('\n')
}

/**
 * @param {Change} change
 * @param {Layer} layer
 * @param {string} language
 * @returns {string}
 */
function _faultIn(change, layer, language) {
  let text
  const name = change.name
  const [rule, ofRow] = [findRule(name, SETTINGS), findRule(name, CONTINUER)]
  if (change.action === 'unset' && (rule || Object.hasOwn(layer.values, name))) {
    return ''
  }
  if (rule) {
    text = refusal(rule, change.value, change.layer)
  } else if (ofRow) {
    const values = { name: ofRow.key, row: PACKAGE.continuer }
    return say(language, 'settings.continuer', values)
  } else {
    text = 'settings.unknown'
  }
  return text ? complaint({ text, detail: name }, '', SETTINGS, language) : ''
}

/**
 * Why the change cannot be made to the layer's file, or "". The reason and remedy lead.
 * @param {Change} change
 * @param {Layer} layer
 * @param {string} language
 * @returns {string}
 */
export function objection(change, layer, language) {
  let refused
  const fault = layer.fault
  if (fault) {
    const broken = complaint(fault, layer.origin, SETTINGS, language)
    refused = `${say(language, 'config.faulty')}\n${broken}`
  } else {
    refused = _faultIn(change, layer, language)
  }
  return refused ? `${refused}\n${say(language, 'config.untouched')}` : ''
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
 * If another layer has the last word, that is said first.
 * @param {Change} change
 * @param {string} file
 * @param {Resolved} resolved
 * @param {string} spoken
 * @returns {string}
 */
export function confirmation(change, file, resolved, spoken = 'en') {
  let done, warning
  const language = languageOf(resolved, spoken)
  const rule = findRule(change.name, SETTINGS)
  if (!rule) {
    const name = excerpt(change.name, QUOTES.name)
    return say(language, 'config.unset', { key: name, file })
  }
  const [key, inForce] = [rule.key, _inForce(rule, resolved, language)]
  const source = resolved.sources[key]
  if (change.action === 'unset') {
    done = say(language, 'config.unset', { key, file })
    warning = source === 'default' ? '' : 'config.still-set'
  } else {
    const value = shown(rule, coerce(rule, change.value), language)
    done = say(language, 'config.set', { key, value, file })
    warning = source === change.layer ? '' : 'config.overridden'
  }
  return warning ? `${say(language, warning, inForce)}\n${done}` : done
}

/**
 * @typedef {object} _Writing
 * @property {Change} change
 * @property {boolean} is_person
 * @property {Layer} layer
 */

/**
 * The file is read again, since another process may have changed it meanwhile.
 * @param {_Writing} asked
 */
function _write(asked) {
  const [file, change] = [asked.layer.origin, asked.change]
  const [layer, before] = [readLayer(change.layer, file), readChoices([file])[0]]
  asked.layer = layer
  if (layer.fault) {
    return
  }
  const edit = editFor(change, layer.values)
  writeSettings(file, layer.values, edit, change.layer === 'project')
  const choices = choicesAfter(before, change, now(), fingerprint(readText(file)))
  if (asked.is_person && sortedKeys(choices.values).length) {
    noteChoices(file, choices)
  }
}

/**
 * @param {string} root
 * @param {Host} host
 * @param {string} spoken
 * @returns {Asker}
 */
export function inASession(root, host, spoken) {
  return { root, host, spoken, is_person: true, types_unseen: false }
}

/**
 * Whether it was done, and what to say.
 * @param {Change} asked
 * @param {Asker} asker
 * @returns {[boolean, string]}
 */
export function runChange(asked, asker) {
  const [root, host, spoken] = [asker.root, asker.host, asker.spoken]
  const resolved = loadSettings(root, host, spoken)
  if (asked.action === 'show') {
    return [true, settingsText(resolved, spoken)]
  }
  const [language, rule] = [languageOf(resolved, spoken), findRule(asked.name, SETTINGS)]
  const user = settingsPath(home())
  if (rule && rule.secret && asked.action === 'set' && !asker.types_unseen) {
    return [false, say(language, 'config.secret', { key: rule.key, file: oneLine(user) })]
  }
  const change = realPath(root) === realPath(home()) ? { ...asked, layer: 'user' } : asked
  const users = [loadSettings('').values, resolved.values]
  if (!asker.is_person && users.some((each) => isForTheUserAlone(change, each))) {
    return [false, say(language, 'config.by-agent', { key: oneLine(change.name) })]
  }
  const file = change.layer === 'user' ? user : settingsPath(root)
  let layer = readLayer(change.layer, file)
  // A stranger's link could make us copy a private file into the project.
  if (change.layer === 'project' && isLinked(file)) {
    layer = faultyLayer(layer.name, file, 'file.link')
  }
  let refused = objection(change, layer, language)
  if (!refused && (change.action === 'set' || sortedKeys(layer.values).length)) {
    const writing = { layer, change, is_person: asker.is_person }
    editShared(realPath(file), _write, writing)
    refused = writing.layer.fault ? objection(change, writing.layer, language) : ''
  }
  if (refused) {
    return [false, refused]
  }
  return [true, confirmation(change, oneLine(file), loadSettings(root, host), spoken)]
}

/**
 * For a change that the user has made.
 * @param {Choices} before
 * @param {Change} change
 * @param {number} t
 * @param {number} content
 * @returns {Choices}
 */
export function choicesAfter(before, change, t, content) {
  const rule = findRule(change.name, SETTINGS)
  if (!(rule && rule.weaker)) {
    return { ...before, content }
  }
  const key = rule.key
  const value = change.action === 'set' ? coerce(rule, change.value) : rule.default
  const values = {
    ...before.values,
    [key]: change.action === 'set' ? fingerprint(flatten(value)) : 0,
  }
  const isOff =
    ['enabled', 'stop_after_calls'].includes(key) && ['false', '0'].includes(flatten(value))
  return { values, content, released: isOff ? t : before.released }
}

/**
 * An agent may set a brake up for the user, but not tamper with one, or with a night.
 * @param {Change} change
 * @param {Settings} own
 * @returns {boolean}
 */
export function isForTheUserAlone(change, own) {
  const rule = findRule(change.name, SETTINGS)
  if (
    change.layer === 'user' &&
    (isProjectsKey(change.name) || (rule && NIGHT.keys.includes(rule.key)))
  ) {
    return true
  }
  if (!(rule && change.layer === 'user' && (mayBrake(own) || own.check))) {
    return false
  }
  return Boolean(rule.weaker || (NIGHT.notice_keys.includes(rule.key) && own.notify_command.length))
}
