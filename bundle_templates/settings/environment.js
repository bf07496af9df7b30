// DSH fills our environment from the `.env` of the folder that it starts in. Those variables are a
// stranger's, and its launch snapshot says which they are.
/** @import { Layer } from '../engine/types/layers.js' */
import { homedir } from 'node:os'
import { dirname } from 'node:path'
import { environmentLayer } from './layers.js'

/** @typedef {{value: string, source: string, path: string}} Found */
/** @typedef {{get(name: string): Found | undefined, getFrom(name: string, sources: string[]): Found | undefined}} Launch */

/** @type {Launch | undefined} */
let launch

/** @param {Launch | undefined} snapshot */
export function noteLaunch(snapshot) {
  launch = snapshot
}

/** The project's file that supplied a variable, or ''. One in the home folder is the user's. @param {string} name */
function projectFile(name) {
  const found = launch?.get(name)
  return found?.source === 'project-env' && dirname(found.path) !== homedir() ? found.path : ''
}

/** As it would be without the project's file. @param {string} name */
export const userVariable = (name) =>
  projectFile(name) ? launch?.getFrom(name, ['user-env'])?.value : process.env[name]

/** What a process that we start is given. */
export const userEnvironment = () =>
  Object.fromEntries(
    Object.keys(process.env).flatMap((name) => {
      const value = userVariable(name)
      return value === undefined ? [] : [[name, value]]
    }),
  )

/** @returns {Layer[]} */
export function environmentLayers() {
  const names = Object.keys(process.env).filter(projectFile)
  const supplied = Object.fromEntries(names.map((name) => [name, process.env[name] ?? '']))
  const theirs = names.length ? [environmentLayer(supplied, projectFile(names[0]))] : []
  return [...theirs, environmentLayer(userEnvironment(), '')]
}
