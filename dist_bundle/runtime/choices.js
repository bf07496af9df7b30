// Generated from bundle_templates/runtime/choices.js. Do not edit.
// What the user has set through our commands or card. storage/choices.py says why it is kept.
/** @import { Choices } from '../engine/types/layers.js' */
import { existsSync, readFileSync, statSync } from 'node:fs'
import { FORMATS } from '../spec.js'
import { statePath, whileLocked, writeAtomically } from './files.js'

export const choicesPath = () => statePath('choices.json')

/** Nothing if it is damaged. @returns {Record<string, Choices>} */
function stored() {
  try {
    const { version, files } = JSON.parse(readFileSync(choicesPath(), 'utf8'))
    return version === FORMATS.choices ? Object(files) : {}
  } catch {
    return {}
  }
}

/** @param {string} file */
export const timeModified = (file) =>
  existsSync(file) ? Number(statSync(file, { bigint: true }).mtimeMs) : 0

/** Without the values of a file that something else has changed. @param {string[]} files real paths @returns {Choices[]} */
export function readChoices(files) {
  const all = stored()
  return files.map((file) => ({
    values: all[file] && all[file].modified === timeModified(file) ? Object(all[file].values) : {},
    modified: Number(all[file]?.modified) || 0,
    released: Number(all[file]?.released) || 0,
  }))
}

/** @param {string} file a real path @param {Choices} choices */
export function writeChoices(file, choices) {
  whileLocked(choicesPath(), () => {
    const files = { ...stored(), [file]: choices }
    writeAtomically(choicesPath(), JSON.stringify({ version: FORMATS.choices, files }))
  })
}
