// Generated from python/ai_look_up/engine/signals/changes.py. Do not edit.
// @ts-nocheck
// Did a call really change something, put back what was there, or only write a throwaway?
//
// A name is only a hint. A script is a throwaway if it also stands beside another so named, which
// the agent wrote and then ran.
import * as py from '../../portable.js'
import { fingerprint, trim } from '../../portable.js'
import { MEMORY } from '../../spec.js'
/** @import { Call, Command, FileChange, FileEdit, Memory, Script } from '../../types/index.js' */
import { isLeftover, isNamedLikeAProbe, isScript, nameOf, splitPath } from './paths.js'

/**
 * @param {Call} call
 * @param {Command | null} command
 * @returns {Array<string>}
 */
function _filesWrittenWhole(call, command) {
  if (command) {
    return command.creates ? command.targets : []
  }
  const edits = call.failed ? [] : call.edits
  return edits.filter((edit) => edit.old === null && edit.new !== null).map((edit) => edit.path)
}

/**
 * @param {Call} call
 * @param {Command | null} command
 * @returns {boolean}
 */
export function writesWhole(call, command) {
  return command ? command.creates : Boolean(_filesWrittenWhole(call, null).length)
}

/**
 * @param {Script} script
 * @param {Script} other
 * @returns {boolean}
 */
function _isProbeBeside(script, other) {
  const bothHinted = script.hinted && other.hinted
  return bothHinted && script.folder === other.folder && script.name !== other.name
}

/**
 * @param {Array<Script>} known
 * @param {Call} call
 * @param {Command | null} command
 * @returns {Array<Script>}
 */
export function scriptsAfter(known, call, command) {
  const written = _filesWrittenWhole(call, command).filter((path) => isScript(path))
  const ran = command ? command.scripts.map((path) => nameOf(path)) : []
  if (!(written.length || ran.length)) {
    return known
  }
  const scripts = known.map((each) => ({ ...each }))
  for (const path of written) {
    if (!ownScript(scripts, nameOf(path))) {
      const new_ = {
        name: nameOf(path),
        folder: fingerprint(splitPath(path)[0]),
        hinted: isNamedLikeAProbe(path),
        ran: false,
        throwaway: isLeftover(path),
      }
      for (const other of scripts) {
        if (other.ran && _isProbeBeside(new_, other)) {
          new_.throwaway = true
          other.throwaway = true
        }
      }
      scripts.push(new_)
    }
  }
  for (const script of scripts) {
    script.ran = script.ran || ran.includes(script.name)
  }
  return scripts.slice(-MEMORY.scripts)
}

/**
 * @param {Array<Script>} scripts
 * @param {number} name
 * @returns {Script | null}
 */
export function ownScript(scripts, name) {
  return py.first(scripts, (each) => each.name === name, null)
}

/**
 * @param {Array<Script>} scripts
 * @returns {Array<number>}
 */
export function throwawayNames(scripts) {
  return scripts.filter((each) => each.throwaway).map((each) => each.name)
}

/**
 * @param {string} path
 * @param {Array<number>} throwaways
 * @returns {boolean}
 */
export function isThrowaway(path, throwaways) {
  return isLeftover(path) || (isScript(path) && throwaways.includes(nameOf(path)))
}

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
  if (call.failed || call.unchanged) {
    return whole
  }
  for (const edit of call.edits) {
    const change = _changeByEdit(memory, edit, key, throwaways)
    whole.versions.push(...change.versions)
    if (whole.kind === 'none' || (whole.kind === 'revert' && change.kind === 'new')) {
      whole.kind = change.kind
      whole.path = change.path
    }
  }
  return whole
}
