// Generated from bundle_templates/runtime/projects.js. Do not edit.
// What is kept for a project in the user's state folder. storage/projects.py has the same files.
/** @import { Dismissal, Lasting } from '../engine/types/dismissals.js' */
/** @import { Attempt } from '../session/types.js' */
import { existsSync, readFileSync, statSync } from 'node:fs'
import { ATTEMPTS } from '../spec.js'
import { dismissalsContent, parseDismissals, projectName } from '../storage/formats.js'
import { report } from './failures.js'
import {
  appendBounded,
  realPath,
  remove,
  statePath,
  whileLocked,
  writeAtomically,
} from './files.js'

/** @param {string} root */
export const dismissalsPath = (root) =>
  statePath('dismissals', `d-${projectName(realPath(root))}.json`)

/** @param {string} root @returns {Lasting} */
export function readDismissals(root) {
  const path = root && dismissalsPath(root)
  try {
    return parseDismissals(readFileSync(path, 'utf8'), path)
  } catch {
    return { dismissals: [], damaged: existsSync(path) ? path : '' }
  }
}

/** @param {string} root @param {number} number @param {Dismissal | null} dismissal */
export function keepDismissal(root, number, dismissal) {
  const path = dismissalsPath(root)
  whileLocked(path, () => {
    const content = dismissalsContent(realPath(root), readDismissals(root), number, dismissal)
    if (Object(content.dismissals).length) writeAtomically(path, JSON.stringify(content, null, 1))
    else remove(path)
  })
}

/** One project's attempts. The file is read again only when it has changed. */
export class Attempts {
  #stamp = ''
  #text = ''

  /** @param {string} root */
  constructor(root) {
    this.path = statePath('attempts', `a-${projectName(realPath(root))}.jsonl`)
  }

  /** Nothing if the last of them is too old to matter. */
  read() {
    try {
      const file = statSync(this.path, { throwIfNoEntry: false })
      if (!file || Date.now() - file.mtimeMs > ATTEMPTS.soon_ms) return ''
      if (this.#stamp !== `${file.ino} ${file.size}`) {
        const parts = [`${this.path}.old`, this.path].filter(existsSync)
        this.#text = parts.map((part) => readFileSync(part, 'utf8')).join('')
        this.#stamp = `${file.ino} ${file.size}`
      }
      return this.#text
    } catch (error) {
      report(error)
      return ''
    }
  }

  /** @param {Attempt} attempt */
  add(attempt) {
    appendBounded(this.path, `${JSON.stringify(attempt)}\n`, '', ATTEMPTS.file_bytes)
  }
}
