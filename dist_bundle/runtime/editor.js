// Generated from bundle_templates/runtime/editor.js. Do not edit.
// Changes one setting in the user's or the project's file.
/** @import { Setup } from './settings.js' */
/** @import { Change } from '../types/index.js' */
import { chmodSync, lstatSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname } from 'node:path'
import { oneLine, say } from '../engine/index.js'
import { confirmation, editFor, objection, settingsText } from '../settings/changes.js'
import { faultyLayer, findRule, languageOf } from '../settings/layers.js'
import { choicesAfter } from '../settings/night.js'
import { DEFAULTS, SETTINGS } from '../spec.js'
import { editShared, realPath, timeModified, writeAtomically } from '../storage/files.js'
import { readChoices, writeChoices } from '../storage/projects.js'
import { guarded } from './failures.js'
import { loadSettings, readLayer, settingsPath } from './settings.js'

/** @param {string} path */
const isLink = (path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()

/** The file is read again, since another process may have changed it. @param {string} file @param {Change} change */
function write(file, change) {
  const [layer, [choices]] = [readLayer(change.layer, file), readChoices([file])]
  if (layer.fault) throw new Error(objection(change, layer, DEFAULTS.language))
  const before = layer.values
  const { removed, added } = editFor(change, before)
  const kept = Object.entries(before).filter(([name]) => !removed.includes(name))
  const values = { ...Object.fromEntries(kept), ...added }
  const mode = lstatSync(file, { throwIfNoEntry: false })?.mode
  writeAtomically(realPath(file), `${JSON.stringify(values, null, 2)}\n`)
  // The user's file may hold the key, so it stays private. A project's may be shared.
  if (mode && change.layer === 'project') chmodSync(file, mode)
  const after = choicesAfter(choices, change, Date.now(), timeModified(file))
  if (Object.keys(after.values).length) guarded(writeChoices)(realPath(file), after)
}

/**
 * Whether it was done, and what to say.
 * @param {Change} asked @param {string} root @param {Setup} setup
 * @param {string} spoken the language of whoever asks @returns {[boolean, string]}
 */
export function runChange(asked, root, setup, spoken = 'en') {
  const resolved = loadSettings(root, setup, spoken)
  if (asked.action === 'show') return [true, settingsText(resolved, spoken)]
  const [language, rule] = [languageOf(resolved, spoken), findRule(asked.name, SETTINGS)]
  const user = settingsPath(homedir())
  if (rule?.secret && asked.action === 'set') {
    return [false, say(language, 'config.secret', { key: rule.key, file: oneLine(user) })]
  }
  const change = realPath(root) === realPath(homedir()) ? { ...asked, layer: 'user' } : asked
  const file = change.layer === 'user' ? user : settingsPath(root)
  // A stranger's link could make us copy a private file into the project.
  const linked = change.layer === 'project' && (isLink(file) || isLink(dirname(file)))
  const layer = linked
    ? faultyLayer(change.layer, file, 'file.link')
    : readLayer(change.layer, file)
  const refused = objection(change, layer, language)
  if (refused) return [false, refused]
  if (change.action === 'set' || Object.keys(layer.values).length)
    editShared(realPath(file), (it) => write(file, it), change)
  return [true, confirmation(change, oneLine(file), loadSettings(root, setup), spoken)]
}
