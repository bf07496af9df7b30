// A host may fill our environment from a project's files. Those variables are a stranger's.
/** @import { Layer } from '../types/index.js' */
import { NIGHT } from '../spec.js'
import { environmentLayer } from './layers.js'

/**
 * `projectFile` gives the project's file that supplied a variable, or ''. `hiddenValue` gives the
 * user's own value that it replaced, if the host knows one.
 * @typedef {{projectFile(name: string): string, hiddenValue(name: string): string | undefined}} Origins
 */

/** @type {Origins} */
let origins = { projectFile: () => '', hiddenValue: () => undefined }

/** @param {Origins} known */
export function noteOrigins(known) {
  origins = known
}

/** As it would be without the project's file. @param {string} name */
export const userVariable = (name) =>
  origins.projectFile(name) ? origins.hiddenValue(name) : process.env[name]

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
  const names = Object.keys(process.env).filter(origins.projectFile)
  const supplied = Object.fromEntries(names.map((name) => [name, process.env[name] ?? '']))
  const theirs = names.length ? [environmentLayer(supplied, origins.projectFile(names[0]))] : []
  return [...theirs, environmentLayer(userEnvironment(), '')]
}

export const nightRun = () => userVariable(NIGHT.variable) ?? ''
