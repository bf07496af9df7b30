// Did a call really change something, or put back what was there before?
/** @import { Call, Command, Stretch } from './types.js' */
import { LIMITS } from '../spec.js'
import { keepLast, last } from './builtins.js'
import { isThrowaway } from './paths.js'
import { fingerprint, trim } from './text.js'

/**
 * A version is the fingerprint of text that a file once held. 0 is none.
 * @param {Stretch} stretch @param {number} file @param {number} before @param {number} after
 */
function record(stretch, file, before, after) {
  const versions = stretch.versions.filter(([owner]) => owner === file).map((pair) => pair[1])
  // Text that replaces other text is a change even if the last edit wrote it too.
  if (last(versions) === after && !before) return 'none'
  // After `git checkout` and its like, any file may hold anything.
  if (!file) stretch.versions = []
  stretch.versions.push(...[before, after].filter(Boolean).map((version) => [file, version]))
  keepLast(stretch.versions, LIMITS.file_versions)
  return versions.includes(after) && file ? 'revert' : 'new'
}

/**
 * 0 where the name of the changed file is not known.
 * @param {Call} call @param {Command | null} command
 */
export function fileOf(call, command) {
  const path = command?.targets[0] ?? call.path
  return path ? fingerprint(path) : 0
}

/**
 * One of none, new and revert.
 * @param {Stretch} stretch @param {Call} call @param {Command | null} command @param {number} key
 * @param {number} file
 */
export function judgeChange(stretch, call, command, key, file) {
  if (command) {
    // A failure further along the line does not undo an edit at its start.
    if (!command.targets.length || (call.failed && command.role === 'edit')) return 'none'
    const change = record(stretch, file, 0, key)
    return command.appends && command.role === 'edit' ? 'new' : change
  }
  if (call.kind !== 'edit' || call.failed || call.unchanged) return 'none'
  if (call.old !== null && call.old === call.new) return 'none'
  // A name such as debug_utils.py marks a throwaway only if the agent wrote the file itself.
  const own = call.old === null || stretch.versions.some(([owner]) => owner === file)
  const throwaway = isThrowaway(call.path)
  if (throwaway && !own) return 'new'
  const before = call.old === null ? 0 : fingerprint(call.old)
  const change = record(
    stretch,
    file,
    before,
    call.new && trim(call.new) ? fingerprint(call.new) : key,
  )
  return throwaway ? 'none' : change
}
