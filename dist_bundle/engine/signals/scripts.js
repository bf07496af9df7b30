// Generated from python/ai_look_up/engine/signals/scripts.py. Do not edit.
// @ts-nocheck
// The scripts that the agent wrote itself, and which of them are throwaways.
//
// A name is only a hint. A script is a throwaway if it also stands beside another so named, which
// the agent wrote and then ran.
import * as py from '../../portable.js'
import { fingerprint } from '../../portable.js'
import { MEMORY } from '../../spec.js'
import { isLeftover, isNamedLikeAProbe, isScript, nameOf, splitPath } from './paths.js'
/** @import { Call } from '../types/events.js' */
/** @import { Command, Script } from '../types/facts.js' */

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
