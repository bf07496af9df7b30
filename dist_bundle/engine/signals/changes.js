// Generated from python/ai_look_up/engine/signals/changes.py. Do not edit.
// @ts-nocheck
// Did a call really change something, or put back what was there before?
import { fingerprint, trim } from '../../portable.js'
import { isThrowaway } from './scripts.js'
/** @import { Call, FileEdit } from '../types/events.js' */
/** @import { Command, FileChange } from '../types/facts.js' */
/** @import { Memory } from '../types/state.js' */

/**
 * @returns {FileChange}
 */
function _unchanged() {
  return { kind: 'none', path: '', versions: [] }
}

/**
 * Classifies a write. `path` is "" if unknown; the texts are fingerprints, or 0 for none.
 * @param {Memory} memory
 * @param {string} path
 * @param {number} before
 * @param {number} after
 * @returns {FileChange}
 */
function _compare(memory, path, before, after) {
  const file = path ? fingerprint(path) : 0
  const earlier = memory.versions.filter((each) => each.file === file).map((each) => each.text)
  // Text that replaces other text is a change even if the last edit wrote it too.
  if (earlier.length && earlier.at(-1) === after && !before) {
    return _unchanged()
  }
  // Putting one constant in place of several texts takes nothing back.
  const takesBack = earlier.includes(after) && (!before || earlier.includes(before))
  return {
    kind: file && takesBack ? 'revert' : 'new',
    path,
    versions: [before, after].filter((text) => text).map((text) => ({ file, text })),
  }
}

/**
 * @param {Memory} memory
 * @param {Call} call
 * @param {Command} command
 * @param {number} key
 * @param {Array<number>} throwaways
 * @returns {FileChange}
 */
export function changeByCommand(memory, call, command, key, throwaways) {
  const onlyEdits = command.role === 'edit'
  const targets = command.targets.filter((path) => !isThrowaway(path, throwaways))
  if (command.steps && !call.failed) {
    return { ..._unchanged(), kind: 'new' }
  }
  // A failure further along the line does not undo an edit at its start.
  if (!targets.length || (call.failed && onlyEdits)) {
    return _unchanged()
  }
  const change = _compare(memory, targets[0], 0, key)
  return command.appends && onlyEdits ? { ...change, kind: 'new' } : change
}

/**
 * @param {Memory} memory
 * @param {FileEdit} edit
 * @param {number} key
 * @param {Array<number>} throwaways
 * @returns {FileChange}
 */
function _changeByEdit(memory, edit, key, throwaways) {
  const [old, new_] = [edit.old, edit.new]
  if ((old !== null && old === new_) || isThrowaway(edit.path, throwaways)) {
    return _unchanged()
  }
  const before = old === null ? 0 : fingerprint(old)
  return _compare(memory, edit.path, before, new_ && trim(new_) ? fingerprint(new_) : key)
}

/**
 * A call with several edits is new work if any is, and a revert only if all that change are.
 * @param {Memory} memory
 * @param {Call} call
 * @param {number} key
 * @param {Array<number>} throwaways
 * @returns {FileChange}
 */
export function changeByTool(memory, call, key, throwaways) {
  const whole = _unchanged()
  for (const edit of call.failed || call.unchanged ? [] : call.edits) {
    const change = _changeByEdit(memory, edit, key, throwaways)
    whole.versions.push(...change.versions)
    if (whole.kind === 'none' || (whole.kind === 'revert' && change.kind === 'new')) {
      whole.kind = change.kind
      whole.path = change.path
    }
  }
  return whole
}
