// The twin of settings/files.py: reads and writes one file of settings.
/** @import { Edit, Layer } from '../types/index.js' */
import { chmodSync, lstatSync, readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { guarded } from '../runtime/failures.js'
import { PACKAGE, SETTINGS_FILES } from '../spec.js'
import { expandHome, realPath, writeAtomically } from '../storage/files.js'
import { writeChoices } from '../storage/projects.js'
import { faultyLayer, layerOf } from './layers.js'

/** @param {string} folder */
export const settingsPath = (folder) => join(expandHome(folder), PACKAGE.settings_file)

/** @param {string} name */
export const realFolder = (name) => (isAbsolute(expandHome(name)) ? realPath(expandHome(name)) : '')

/**
 * Node says where most errors are, and Bun where none is. Their own words may quote a key.
 * @param {SyntaxError} error @param {string} text @returns {[string, string]}
 */
function syntaxFault({ message }, text) {
  const at = / at position (\d+)/.exec(message)
  const lines = text.slice(0, Number(at?.[1])).split('\n')
  return at
    ? ['file.syntax', `${lines.length}:${String(lines.at(-1)).length + 1}`]
    : ['file.invalid', '']
}

/** @param {string} name @param {string} path @returns {Layer} */
export function readLayer(name, path) {
  const layer = layerOf(name, path, {})
  let text = ''
  try {
    // A link that leads nowhere, or a folder that is closed to us, may hide an opt-out.
    if (!lstatSync(path, { throwIfNoEntry: false })) return layer
    const file = statSync(path)
    // Opening a pipe or a device would hang the host.
    if (!file.isFile() || file.size > SETTINGS_FILES.bytes) {
      return faultyLayer(name, path, 'file.size', String(SETTINGS_FILES.bytes))
    }
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))
    return text.trim() ? layerOf(name, path, JSON.parse(text)) : layer
  } catch (error) {
    if (Object(error).code === 'ENOTDIR') return layer
    if (error instanceof TypeError || text.includes('\0'))
      return faultyLayer(name, path, 'file.encoding', '')
    if (error instanceof SyntaxError)
      return { ...faultyLayer(name, path, ...syntaxFault(error, text)), content: text }
    return faultyLayer(name, path, 'file.unreadable', String(Object(error).code))
  }
}

/** @param {string} file @param {Layer['values']} before @param {Edit} edit @param {boolean} isShared */
export function writeSettings(file, before, { removed, added }, isShared) {
  const kept = Object.entries(before).filter(([name]) => !removed.includes(name))
  const text = JSON.stringify({ ...Object.fromEntries(kept), ...added }, null, 2)
  const mode = lstatSync(file, { throwIfNoEntry: false })?.mode
  writeAtomically(realPath(file), `${text}\n`)
  if (mode && isShared) chmodSync(file, mode)
}

/** @param {string} file */
export const isLinked = (file) =>
  [file, dirname(file)].some((it) => lstatSync(it, { throwIfNoEntry: false })?.isSymbolicLink())

export const noteChoices = guarded(writeChoices)
