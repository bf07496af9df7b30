// Generated from python/ai_look_up/settings/named.py. Do not edit.
// @ts-nocheck
// The settings that the user's own file holds for named projects.
import * as py from '../portable.js'
import { lower, sortedKeys, trim } from '../portable.js'
import { PACKAGE } from '../spec.js'
import { faultyLayer, layerOf } from './layers.js'
/** @import { Layer } from '../engine/types/layers.js' */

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
