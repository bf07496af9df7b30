// Generated from bundle_templates/dsh/setup.js. Do not edit.
// What DSH adds to the settings: the config of our row, and where each variable came from.
/** @import { Context } from './types.js' */
/** @import { Host } from '../types/index.js' */
import { homedir } from 'node:os'
import { dirname } from 'node:path'
import { noteOrigins } from '../settings/environment.js'
import { layerOf } from '../settings/layers.js'
import { HOSTS, PACKAGE } from '../spec.js'

/** @param {unknown} row @param {string} name */
export const rowLayer = (row, name) => layerOf('row', `cordis.patch.yml (${name})`, row ?? {})

/** @param {unknown} row @returns {Host} */
export const hostWith = (row) => ({ ...HOSTS.dsh, row: rowLayer(row, PACKAGE.name) })

/**
 * DSH loads the `.env` of the folder that it starts in. One in the home folder is the user's.
 * @param {Context} ctx
 */
export function noteLaunch(ctx) {
  const launch = ctx.get('launchEnvironment')
  noteOrigins({
    projectFile(name) {
      const found = launch?.get(name)
      return found?.source === 'project-env' && dirname(found.path) !== homedir() ? found.path : ''
    },
    hiddenValue: (name) => launch?.getFrom(name, ['user-env'])?.value,
  })
}
