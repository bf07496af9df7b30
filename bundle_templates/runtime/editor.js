// Changes one setting in the user's or the project's file.
/** @import { Change } from '../engine/types/layers.js' */
/** @import { Setup } from './settings.js' */
import { chmodSync, lstatSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname } from 'node:path'
import { oneLine, say } from '../engine/wording/text.js'
import { confirmation, editFor, objection, settingsText } from '../settings/changes.js'
import { findRule } from '../settings/keys.js'
import { faultyLayer, languageOf } from '../settings/layers.js'
import { choicesAfter } from '../settings/night.js'
import { SETTINGS } from '../spec.js'
import { readChoices, timeModified, writeChoices } from './choices.js'
import { guarded } from './failures.js'
import { realPath, whileLocked, writeAtomically } from './files.js'
import { loadSettings, readLayer, settingsPath } from './settings.js'

/** @param {string} path */
const isLink = (path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()

/** @param {string} file @param {Record<string, unknown>} before @param {Change} change */
function write(file, before, change) {
  const [choices] = readChoices([realPath(file)])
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
  let refused = objection(change, layer, language)
  if (!refused && (change.action === 'set' || Object.keys(layer.values).length)) {
    whileLocked(realPath(file), () => {
      // Another process may have changed the file since it was read.
      const fresh = readLayer(change.layer, file)
      refused = objection(change, fresh, language)
      if (!refused) write(file, fresh.values, change)
    })
  }
  if (refused) return [false, refused]
  return [true, confirmation(change, oneLine(file), loadSettings(root, setup), spoken)]
}
