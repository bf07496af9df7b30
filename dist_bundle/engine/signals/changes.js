// Generated from python/ai_look_up/engine/signals/changes.py. Do not edit.
// @ts-nocheck
// Did a call really change something, or put back what was there before?
import { fingerprint, trim } from '../../portable.js'
import { isThrowaway } from './paths.js'
/** @import { Call } from '../types/events.js' */
/** @import { Command, FileChange } from '../types/facts.js' */
/** @import { Memory } from '../types/state.js' */

/**
 * @returns {FileChange}
 */
function _unchanged() {
  return { kind: 'none', versions: [] }
}

/**
 * `before` and `after` are fingerprints of text, with 0 for none.
 * @param {Memory} memory
 * @param {number} file
 * @param {number} before
 * @param {number} after
 * @returns {FileChange}
 */
function _compare(memory, file, before, after) {
  const earlier = memory.versions.filter((each) => each.file === file).map((each) => each.text)
  // Text that replaces other text is a change even if the last edit wrote it too.
  if (earlier.length && earlier.at(-1) === after && !before) {
    return _unchanged()
  }
  return {
    kind: file && earlier.includes(after) ? 'revert' : 'new',
    versions: [before, after].filter((text) => text).map((text) => ({ file, text })),
  }
}

/**
 * 0 where the name of the changed file is not known.
 * @param {Call} call
 * @param {Command | null} command
 * @returns {number}
 */
export function fileOf(call, command) {
  const path = command && command.targets.length ? command.targets[0] : call.path
  return path ? fingerprint(path) : 0
}

/**
 * @param {Memory} memory
 * @param {Call} call
 * @param {Command} command
 * @param {number} key
 * @returns {FileChange}
 */
export function changeByCommand(memory, call, command, key) {
  const onlyEdits = command.role === 'edit'
  // A failure further along the line does not undo an edit at its start.
  if (!command.targets.length || (call.failed && onlyEdits)) {
    return _unchanged()
  }
  const change = _compare(memory, fileOf(call, command), 0, key)
  return command.appends && onlyEdits ? { ...change, kind: 'new' } : change
}

/**
 * @param {Memory} memory
 * @param {Call} call
 * @param {number} key
 * @returns {FileChange}
 */
export function changeByTool(memory, call, key) {
  const [old, new_, file] = [call.old, call.new, fileOf(call, null)]
  if (call.kind !== 'edit' || call.failed || call.unchanged) {
    return _unchanged()
  }
  if (old !== null && old === new_) {
    return _unchanged()
  }
  // A name such as debug_utils.py marks a throwaway only if the agent wrote the file itself.
  const own = old === null || memory.versions.some((each) => each.file === file)
  const throwaway = isThrowaway(call.path)
  if (throwaway && !own) {
    return { kind: 'new', versions: [] }
  }
  const before = old === null ? 0 : fingerprint(old)
  const change = _compare(memory, file, before, new_ && trim(new_) ? fingerprint(new_) : key)
  return throwaway ? { ...change, kind: 'none' } : change
}
