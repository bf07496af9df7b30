// The twin of storage/files.py: the private state folder, and safe ways to write in it.
import {
  appendFileSync,
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  opendirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { userVariable } from '../settings/environment.js'
import { PACKAGE, STORAGE } from '../spec.js'

const PRIVATE = { mode: 0o600 }

/** @param {string} path */
export const expandHome = (path) => path.replace(/^~(?=[/\\]|$)/, () => homedir())

/** @param {string[]} parts */
export function statePath(...parts) {
  const chosen = expandHome(userVariable(PACKAGE.state_env) ?? '')
  return join(chosen || join(homedir(), PACKAGE.state_folder), ...parts)
}

/** On Windows only the native one corrects the case, as Python does. @param {string} path */
export const realPath = (path) =>
  ifReadable(() => (process.platform === 'win32' ? realpathSync.native : realpathSync)(path), path)

export const home = homedir

export const now = () => Date.now()

/** @param {unknown} value */
export const compact = (value) => JSON.stringify(value)

export const exists = existsSync

/**
 * What `read` gives, or `otherwise` if a file is gone or closed to us.
 * @template Value @param {() => Value} read @param {Value} otherwise
 */
function ifReadable(read, otherwise) {
  try {
    return read()
  } catch {
    return otherwise
  }
}

/** @param {string} path */
export const timeModified = (path) =>
  ifReadable(() => Number(statSync(path, { bigint: true, throwIfNoEntry: false })?.mtimeMs ?? 0), 0)

/** @param {string} folder @param {number} limit */
export function entriesOf(folder, limit) {
  const listing = ifReadable(() => opendirSync(folder), null)
  const found = []
  while (found.length < limit) {
    const it = ifReadable(() => listing?.readSync(), null)
    if (!it) break
    const kind = it.isSymbolicLink() ? 'link' : it.isDirectory() ? 'folder' : 'file'
    found.push([it.name, join(folder, it.name), kind])
  }
  listing?.closeSync()
  return found
}

/** @param {string} path */
export const openingOf = (path) =>
  ifReadable(() => {
    const [descriptor, bytes] = [openSync(path, 'r'), Buffer.alloc(STORAGE.opening_bytes)]
    try {
      return bytes.toString('latin1', 0, readSync(descriptor, bytes))
    } finally {
      closeSync(descriptor)
    }
  }, '')

/** @param {string} path */
export function readText(path) {
  const isFile = ifReadable(() => statSync(path, { throwIfNoEntry: false })?.isFile(), false)
  return isFile ? ifReadable(() => new TextDecoder().decode(readFileSync(path)), '') : ''
}

/** @param {string} folder */
const makeFolder = (folder) => mkdirSync(folder, { recursive: true, mode: 0o700 })

/** @param {number} ms */
export const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

/** Windows refuses to move a file that is open. @param {string} source @param {string} target */
export function move(source, target) {
  for (const ms of STORAGE.busy_waits_ms) {
    if (succeeds(() => renameSync(source, target), 'EPERM', 'EBUSY')) return
    pause(ms)
  }
  renameSync(source, target)
}

/** @param {string} path */
export const remove = (path) => rmSync(path, { force: true })

/**
 * A reader sees the old content or the new, wherever the writer is killed.
 * @param {string} path @param {string} text
 */
export function writeAtomically(path, text) {
  const draft = `${path}.${process.pid}.tmp`
  makeFolder(dirname(path))
  try {
    writeFileSync(draft, text, PRIVATE)
    move(draft, path)
  } finally {
    remove(draft)
  }
}

/**
 * Runs `edit(change)` while no other process edits the file.
 * @template Change @param {string} file @param {(change: Change) => unknown} edit @param {Change} change
 */
export function editShared(file, edit, change) {
  const lock = `${file}.lock`
  makeFolder(dirname(lock))
  while (!succeeds(() => mkdirSync(lock), 'EEXIST')) {
    const age = Date.now() - (lstatSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now())
    if (Math.abs(age) > STORAGE.edit_lock_ms) succeeds(() => rmdirSync(lock), 'ENOENT')
    pause(STORAGE.lock_poll_ms)
  }
  try {
    edit(change)
  } finally {
    succeeds(() => rmdirSync(lock), 'ENOENT')
  }
}

/** @param {() => unknown} attempt @param {string[]} expected the errors that are not thrown on */
export function succeeds(attempt, ...expected) {
  try {
    attempt()
    return true
  } catch (error) {
    if (expected.includes(Object(error).code)) return false
    throw error
  }
}

/**
 * A full file becomes PATH.old, so at most two are kept.
 * @param {string} path @param {string} text @param {string} header
 */
export function appendBounded(path, text, header = '', limit = STORAGE.journal_bytes) {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0
  const full = size > limit
  if (full) move(path, `${path}.old`)
  if (!size) makeFolder(dirname(path))
  appendFileSync(path, size && !full ? text : header + text, PRIVATE)
}
