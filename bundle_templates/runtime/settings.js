// Reads the layers of settings.
/** @import { Host, Layer, Settled } from '../types/index.js' */
import { lstatSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { faultyLayer, layerOf, splitUserLayer } from '../settings/layers.js'
import { settle } from '../settings/night.js'
import { PACKAGE, SETTINGS_FILES } from '../spec.js'
import { expandHome, realPath } from '../storage/files.js'
import { choicesPath, dismissalsPath, readChoices, readDismissals } from '../storage/projects.js'
import { environmentLayers } from './environment.js'

/** `layers` are the host's own, and come after the user's file. @typedef {{host: Host, layers: Layer[]}} Setup */

/** @param {string} folder */
export const settingsPath = (folder) => join(folder, PACKAGE.settings_file)

/** @param {string} name */
const realFolder = (name) => (isAbsolute(expandHome(name)) ? realPath(expandHome(name)) : '')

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

/** @param {string} root @param {Setup} setup */
export function readLayers(root, setup) {
  const [user, project] = [settingsPath(homedir()), settingsPath(root)]
  const [general, ...named] = splitUserLayer(readLayer('user', user), realPath(root), realFolder)
  const layers = [general, ...setup.layers, ...named]
  // A session started in the home folder must not take the user's file for a stranger's.
  if (root && realPath(project) !== realPath(user)) {
    layers.push(readLayer('project', project))
  }
  return [...layers, ...environmentLayers()]
}

/** @param {string} root @param {Setup} setup */
export function loadSettings(root, setup, spoken = 'en') {
  const files = (root ? [homedir(), root] : [homedir()]).map(settingsPath)
  return settle(
    readLayers(root, setup),
    readChoices(files),
    readDismissals(root),
    setup.host.defaults,
    spoken,
  )
}

/** @param {string} path */
function stamp(path) {
  try {
    const file = statSync(path, { throwIfNoEntry: false })
    return file ? `${file.ino} ${file.size} ${file.ctimeMs}` : ''
  } catch (error) {
    return String(error)
  }
}

/**
 * The settings in force, read again only when a file has changed.
 * @param {string} root @param {Setup} setup
 */
export function liveSettings(root, setup) {
  const paths = [...[homedir(), root].map(settingsPath), choicesPath(), dismissalsPath(root)]
  let seen = ''
  /** @type {Settled | undefined} */
  let resolved
  return (/** @type {string} */ spoken) => {
    const current = [spoken, ...paths.map(stamp)].join()
    if (!resolved || current !== seen) resolved = loadSettings(root, setup, spoken)
    seen = current
    return resolved
  }
}
