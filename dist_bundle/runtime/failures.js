// Generated from bundle_templates/runtime/failures.js. Do not edit.
// The plugin's own failures. They are logged and kept for status, and never reach the host.
import { excerpt } from '../engine/index.js'
import { keepLast } from '../portable.js'
import { MEMORY, PACKAGE, QUOTES } from '../spec.js'

/** @type {string[]} */
const failures = []

/** Standard output may be a headless run's answer. @type {(line: string) => void} */
let write = (line) => console.error(line)

/** For a host whose terminal is its screen. @param {typeof write} writer */
export function logTo(writer) {
  write = writer
}

/** @param {string} text */
export const log = (text, row = PACKAGE.name) => write(`[${row}] ${text}`)

/** Each distinct failure is said once. @param {unknown} error */
export function report(error, row = PACKAGE.name) {
  const text = excerpt(String(error), QUOTES.notice)
  if (failures.includes(text)) return
  failures.push(text)
  keepLast(failures, MEMORY.problems)
  log(text, row)
}

export const reported = () => [...failures]

/**
 * A throw can fail a turn and an unhandled rejection ends the host, so every entry point is wrapped.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => unknown} action @returns {(...args: Arguments) => void}
 */
export const guarded =
  (action, row = PACKAGE.name) =>
  (...args) => {
    try {
      const result = action(...args)
      if (result instanceof Promise) result.catch((error) => report(error, row))
    } catch (error) {
      report(error, row)
    }
  }

/**
 * For a hook that the host waits for, and that would fail the turn by throwing.
 * @template {unknown[]} Arguments @template Result
 * @param {(...args: Arguments) => Result} action
 * @returns {(...args: Arguments) => Promise<Result | undefined>}
 */
export const awaited =
  (action) =>
  async (...args) => {
    try {
      return await action(...args)
    } catch (error) {
      report(error)
    }
  }

/**
 * For a hook that may return a reason to refuse. That is thrown, and nothing else is.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => any} action @returns {(...args: Arguments) => Promise<void>}
 */
export const refusing =
  (action) =>
  async (...args) => {
    const reason = await awaited(action)(...args)
    if (reason) throw new Error(reason)
  }
