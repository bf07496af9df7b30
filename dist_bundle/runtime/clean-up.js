// Generated from bundle_templates/runtime/clean-up.js. Do not edit.
// Deletes our own files once they have not been touched for a fortnight, and no others.
import { closeSync, existsSync, lstatSync, openSync, readdirSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { findAtStart, matchesWhole } from '../portable.js'
import { OWN_FILES, STORAGE } from '../spec.js'
import { remove, statePath } from '../storage/files.js'

/** @param {string} path */
function opening(path) {
  const [descriptor, bytes] = [openSync(path, 'r'), Buffer.alloc(STORAGE.opening_bytes)]
  try {
    return bytes.toString('latin1', 0, readSync(descriptor, bytes))
  } finally {
    closeSync(descriptor)
  }
}

/** Locks are left to the hooks. */
export function cleanUp() {
  const oldest = Date.now() - STORAGE.keep_days * 86_400_000
  for (const kind of OWN_FILES) {
    const folder = statePath(kind.folder)
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      if (!matchesWhole(kind.name, name) || name.endsWith('.lock')) continue
      const path = join(folder, name)
      const file = lstatSync(path, { throwIfNoEntry: false })
      const old = file?.isFile() && file.mtimeMs < oldest
      if (old && findAtStart(kind.opening, opening(path)).length) remove(path)
    }
  }
}
