// Changes one setting in the user's or the project's file.
/** @import { Change } from '../engine/types.js' */
import { chmodSync, lstatSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname } from 'node:path'
import { changed, confirmation, objection, settingsText } from '../engine/config.js'
import { complaint, findKey } from '../engine/settings.js'
import { oneLine, say } from '../engine/text.js'
import { SETTINGS } from '../spec.js'
import { writeAtomically } from './files.js'
import { loadSettings, readLayer, realPath, settingsPath } from './settings-files.js'

/** @param {string} path */
const isLink = (path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()

/**
 * Whether it was done, and what to say.
 * @param {Change} asked @param {string} root @param {unknown} row @returns {[boolean, string]}
 */
export function runChange(asked, root, row) {
  const resolved = loadSettings(root, row)
  if (asked.action === 'show') return [true, settingsText(resolved)]
  const [{ language }, key] = [resolved.values, findKey(asked.name, SETTINGS)]
  const user = settingsPath(homedir())
  if (key && SETTINGS[key].secret && asked.action === 'set') {
    return [false, say(language, 'config.secret', { key, file: oneLine(user) })]
  }
  const change = realPath(root) === realPath(homedir()) ? { ...asked, layer: 'user' } : asked
  const file = change.layer === 'user' ? user : settingsPath(root)
  const layer = readLayer(change.layer, file)
  // A stranger's link could make us copy a private file into the project.
  if (change.layer === 'project' && (isLink(file) || isLink(dirname(file)))) {
    layer.fault = ['file.link', '']
  }
  const refused = layer.fault.length
    ? complaint(layer.fault[0], file, layer.fault[1], SETTINGS, language)
    : objection(change, layer.values, file, language)
  if (refused) return [false, `${refused} ${say(language, 'config.untouched')}`]
  const values = changed(change, layer.values)
  if (Object.keys(values).length || Object.keys(layer.values).length) {
    const mode = lstatSync(file, { throwIfNoEntry: false })?.mode
    writeAtomically(realPath(file), `${JSON.stringify(values, null, 2)}\n`)
    // The user's file may hold the key, so it stays private. A project's may be shared.
    if (mode && change.layer === 'project') chmodSync(file, mode)
  }
  return [true, confirmation(change, oneLine(file), loadSettings(root, row))]
}
