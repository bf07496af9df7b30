// Generated from bundle_templates/runtime/watchdog.js. Do not edit.
// Tells the person if the host dies in the middle of a turn, which its own timers cannot.
// A shell waits on a pipe from the host, and runs notify_command if that pipe closes.
/** @import { Notification } from '../types/index.js' */
import { spawn } from 'node:child_process'
import { homedir } from 'node:os'
import { userEnvironment } from '../settings/environment.js'
import { NOTIFY } from '../spec.js'
import { expandHome } from '../storage/files.js'
import { report } from './failures.js'

/**
 * The pipe brings pairs of lines: the event, and the message with \036 for each line break. The last
 * pair counts, and an empty one revokes the notice. No text is ever part of the script: the command's
 * words come in variables, which other users cannot list.
 * @param {string[]} variables
 */
const script = (variables) => `
  set -- ${variables.map((name) => `"$${name}"`).join(' ')}; unset ${variables.join(' ')}
  while IFS= read -r one && IFS= read -r other; do event=$one; message=$other; done
  [ -n "$event" ] || exit
  printf '%s\\n' "$message" | tr '\\036' '\\n' | ${NOTIFY.variable}=$event "$@" &
  n=${NOTIFY.timeout_ms / 1000}
  while kill -0 $!; do [ $((n -= 1)) -ge 0 ] || kill -s KILL 0; sleep 1; done`

/** @param {string[]} command */
function startShell(command) {
  const words = [expandHome(command[0]), ...command.slice(1)]
  const variables = Object.fromEntries(words.map((word, at) => [`AI_LOOK_UP_WORD_${at}`, word]))
  const shell = spawn('/bin/sh', ['-c', script(Object.keys(variables))], {
    cwd: homedir(),
    env: { ...userEnvironment(), ...variables },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  shell.on('error', report).unref()
  const pipe = /** @type {import('node:net').Socket} */ (shell.stdin).on('error', () => {})
  // Bun's pipe has no such method.
  pipe.unref?.()
  return pipe
}

export class Watchdog {
  /** @type {ReturnType<typeof startShell> | undefined} */
  #pipe
  #command = ''
  #written = ''

  /** @param {string[]} command @param {Notification | null} notice null revokes it */
  write(command, notice) {
    if (!notice || JSON.stringify(command) !== this.#command) this.revoke()
    if (!notice || process.platform === 'win32') return
    this.#command = JSON.stringify(command)
    this.#pipe ??= startShell(command)
    const lines = `${JSON.stringify(notice.event)}\n${notice.message.replaceAll('\n', '\x1e')}\n`
    if (lines !== this.#written) this.#pipe.write(lines)
    this.#written = lines
  }

  revoke() {
    this.#pipe?.end('\n\n')
    this.#pipe = undefined
    this.#written = ''
  }

  /** The notice still holds if the host exits before then. @param {number} ms */
  revokeAfter(ms) {
    if (this.#pipe) setTimeout(() => this.revoke(), ms).unref()
  }
}
