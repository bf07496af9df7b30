// A bounded look for files that changed without a call showing it.
import { lstatSync, opendirSync } from 'node:fs'
import { join } from 'node:path'
import { isThrowaway } from '../engine/index.js'
import { DISK_LOOK, WORDS } from '../spec.js'

/** @param {string} folder */
function* entries(folder) {
  let listing
  try {
    listing = opendirSync(folder)
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) yield entry
  } catch {
    // A folder that is gone or closed to us holds no evidence.
  } finally {
    listing?.closeSync()
  }
}

/** @param {string} folder @param {string} name @param {number} since @param {number[]} throwaways */
function isNewer(folder, name, since, throwaways) {
  try {
    const changed = Math.floor(lstatSync(join(folder, name)).mtimeMs)
    // A file dated in the future would count as changed on every look.
    return since < changed && changed <= Date.now() + 1 && !isThrowaway(name, throwaways)
  } catch {
    return false
  }
}

/**
 * Nearest folders first. False also when the budget runs out.
 * @param {string} root @param {number} since @param {number[]} throwaways
 */
export function changedSince(root, since, throwaways) {
  const deadline = performance.now() + DISK_LOOK.ms
  const folders = root ? [root] : []
  let budget = DISK_LOOK.entries
  for (const folder of folders) {
    for (const entry of entries(folder)) {
      if (--budget < 0 || performance.now() > deadline) return false
      if (!entry.isDirectory()) {
        if (isNewer(folder, entry.name, since, throwaways)) return true
      } else if (!entry.name.startsWith('.') && !WORDS.skipped_folders.includes(entry.name)) {
        folders.push(join(folder, entry.name))
      }
    }
  }
  return false
}
