// Generated from python/ai_look_up/engine/signals/patches.py. Do not edit.
// @ts-nocheck
// Reads the edits out of a patch in the format of `apply_patch`.
import * as py from '../../portable.js'
import { findAtStart, trim } from '../../portable.js'
import { ARGUMENTS, PATTERNS } from '../../spec.js'
/** @import { FileEdit } from '../types/events.js' */

/**
 * @param {Array<string>} lines
 * @param {Array<string>} signs
 * @returns {string}
 */
function _side(lines, signs) {
  return lines
    .filter((line) => signs.includes(py.slice(line, 0, 1)))
    .map((line) => py.slice(line, 1))
    .join('\n')
}

/**
 * @param {string} section
 * @returns {Array<FileEdit>}
 */
function _editOf(section) {
  const [heading, _break, body] = py.partition(section, '\n')
  const found = findAtStart(PATTERNS.patch_heading, heading)
  if (!found.length) {
    return []
  }
  const [action, path, lines] = [found[1], trim(found[2]), body.split('\n')]
  const old = action === 'Update' ? _side(lines, [' ', '-']) : null
  const new_ = action === 'Delete' ? null : _side(lines, [' ', '+'])
  return [{ path, old, 'new': new_ }]
}

/**
 * Returns one edit for each file. A renamed file is known by its old name.
 * @param {string} patch
 * @returns {Array<FileEdit>}
 */
export function editsInPatch(patch) {
  const text = '\n' + py.replaceText(py.replaceText(patch, '\r\n', '\n'), '\n*** Move to:', '\n@@')
  let edits = []
  for (const section of text.split('\n*** ').slice(0, ARGUMENTS.patched_files)) {
    edits.push(..._editOf(section))
  }
  return edits
}
