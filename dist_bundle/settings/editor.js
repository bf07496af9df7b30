// Generated from python/ai_look_up/settings/editor.py. Do not edit.
// @ts-nocheck
// Changes one setting in the user's or the project's file.
import { flatten, oneLine, say } from '../engine/index.js'
import { fingerprint, sortedKeys } from '../portable.js'
import { SETTINGS } from '../spec.js'
import { editShared, home, now, readText, realPath } from '../storage/files.js'
import { readChoices } from '../storage/projects.js'
/** @import { Asker, Change, Choices, Host, Layer, Settings } from '../types/index.js' */
import { confirmation, editFor, objection, settingsText } from './changes.js'
import { isLinked, noteChoices, readLayer, settingsPath, writeSettings } from './files.js'
import { coerce, faultyLayer, findRule, isProjectsKey, languageOf } from './layers.js'
import { loadSettings } from './loading.js'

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

const _NOTICE_KEYS = ['notify_command', 'notify_on', 'silence_minutes']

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
 * An agent may set a night up for the user, but not tamper with a brake that is set.
 * @param {Change} change
 * @param {Settings} own
 * @returns {boolean}
 */
export function isForTheUserAlone(change, own) {
  const rule = findRule(change.name, SETTINGS)
  if (change.layer === 'user' && isProjectsKey(change.name)) {
    return true
  }
  if (!(rule && change.layer === 'user' && own.stop_after_calls)) {
    return false
  }
  return Boolean(rule.weaker || (_NOTICE_KEYS.includes(rule.key) && own.notify_command.length))
}
