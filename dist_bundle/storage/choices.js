// Generated from bundle_templates/storage/choices.js. Do not edit.
// What the user has set through our commands or card. storage/choices.py says why it is kept.
/** @import { Choices } from '../engine/types/layers.js' */
import { readFileSync } from 'node:fs'
import { FORMATS } from '../spec.js'
import { statePath, writeAtomically } from './files.js'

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

/** @param {string[]} files real paths @returns {Choices[]} */
export function readChoices(files) {
  const all = stored()
  return files.map((file) => ({
    values: Object(all[file]?.values),
    released: Number(all[file]?.released) || 0,
  }))
}

/** @param {string} file a real path @param {Choices} choices */
export function writeChoices(file, choices) {
  const files = { ...stored(), [file]: choices }
  writeAtomically(choicesPath(), JSON.stringify({ version: FORMATS.choices, files }))
}
