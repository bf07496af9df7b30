// Generated from python/ai_look_up/storage/folders.py. Do not edit.
// @ts-nocheck
// Walks of folders: the project's for changes that no call showed, and our own for old files.
import * as py from '../portable.js'
import { isThrowaway } from '../engine/index.js'
import { findAtStart, matchesWhole } from '../portable.js'
import { DISK_LOOK, OWN_FILES, STORAGE, WORDS } from '../spec.js'
import { entriesOf, exists, now, openingOf, remove, statePath, timeModified } from './files.js'

/**
 * Nearest folders first. False also when the budget runs out.
 * @param {string} root
 * @param {number} since
 * @param {Array<number>} throwaways
 * @returns {boolean}
 */
export function changedSince(root, since, throwaways) {
  let [deadline, budget] = [now() + DISK_LOOK.ms, DISK_LOOK.entries]
  const folders = root ? [root] : []
  for (const folder of folders) {
    for (const [name, path, kind] of entriesOf(folder, budget)) {
      budget = budget - 1
      if (now() > deadline) {
        return false
      }
      if (kind === 'folder' && !name.startsWith('.') && !WORDS.skipped_folders.includes(name)) {
        folders.push(path)
      }
      const changed = kind === 'file' ? timeModified(path) : 0
      // A file dated in the future would count as changed on every look.
      if (since < changed && changed <= now() + 1 && !isThrowaway(name, throwaways)) {
        return true
      }
    }
  }
  return false
}

/**
 * @param {string} path
 * @param {string} opening
 * @returns {boolean}
 */
function _isSpent(path, opening) {
  // A lock is never written to, so it lives as long as the state that it guards.
  const inUse = path.endsWith('.lock') && exists(py.slice(path, 0, -py.size('.lock')))
  const isOld = Math.floor((now() - timeModified(path)) / 86400000) >= STORAGE.keep_days
  return isOld && !inUse && Boolean(findAtStart(opening, openingOf(path)).length)
}

/**
 * Deletes our own files once they have not been touched for a fortnight, and no others.
 */
export function cleanUp() {
  for (const own of OWN_FILES) {
    for (const [name, path, kind] of entriesOf(statePath(own.folder), STORAGE.listed_files)) {
      const isOurs = kind === 'file' && matchesWhole(own.name, name)
      if (isOurs && _isSpent(path, own.opening)) {
        remove(path)
      }
    }
  }
}
