// Runs the user's notify_command: detached, with no shell, and with its output kept from the host.
/** @import { Notification } from '../types/index.js' */
import { spawn } from 'node:child_process'
import { homedir } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { lastWords, say, shownProgram } from '../engine/index.js'
import { userEnvironment } from '../settings/environment.js'
import { NOTIFY } from '../spec.js'
import { expandHome } from '../storage/files.js'
import { report } from './failures.js'

/** By process id. @type {Map<number, {ended: Promise<unknown>, deadline: number, pipes: any[]}>} */
const running = new Map()
const onWindows = process.platform === 'win32'

/** However much the command prints, only the end is kept. @param {any[]} pipes */
function keepEnd(pipes) {
  let kept = Buffer.alloc(0)
  for (const pipe of pipes) {
    pipe.on('error', () => {}).unref()
    pipe.on('data', (/** @type {Buffer} */ chunk) => {
      kept = Buffer.concat([kept, chunk]).subarray(-NOTIFY.output_bytes)
    })
  }
  return () => kept.toString()
}

/** With whatever it has started. @param {number} pid */
function end(pid) {
  try {
    process.kill(onWindows ? pid : -pid, 'SIGKILL')
  } catch {
    // It has ended by itself.
  }
}

/**
 * Why it failed, or ''.
 * @param {string[]} command @param {{message: string, event: object}} notice
 * @param {string} language @returns {Promise<string>}
 */
async function run(command, { message, event }, language) {
  const child = spawn(expandHome(command[0]), command.slice(1), {
    // Windows looks for a program in the working folder first, so that must not be the project.
    cwd: homedir(),
    env: { ...userEnvironment(), [NOTIFY.variable]: JSON.stringify(event) },
    detached: true,
    windowsHide: true,
  })
  const pipes = [child.stdout, child.stderr].filter(Boolean)
  const output = keepEnd(pipes)
  const ended = new Promise((done) => {
    child.on('error', done)
    child.on('close', (code, signal) => done(code ?? signal))
    child.on('exit', (code, signal) =>
      setTimeout(done, NOTIFY.last_output_ms, code ?? signal).unref(),
    )
  })
  // A command need not read the message.
  child.stdin?.on('error', () => {}).end(`${message}\n`)
  child.unref()
  let late = false
  const { pid } = child
  if (pid) {
    const timer = setTimeout(() => {
      late = true
      end(pid)
    }, NOTIFY.timeout_ms).unref()
    running.set(pid, { ended, deadline: Date.now() + NOTIFY.timeout_ms, pipes })
    await ended
    running.delete(pid)
    clearTimeout(timer)
  }
  const status = await ended
  if (status instanceof Error) throw status
  if (late) return say(language, 'notify.timeout', { seconds: NOTIFY.timeout_ms / 1000 })
  if (status === 0) return ''
  return say(language, 'notify.exit', {
    status,
    output: lastWords(output(), command, userEnvironment()),
  })
}

/**
 * Whether it went well. A failure is reported.
 * @param {string[]} command @param {{message: string, event: object}} notice @param {string} language
 */
export async function notify(command, notice, language) {
  // Node's own message may quote the arguments.
  const cause = await run(command, notice, language).catch(({ code }) =>
    code === 'ENOENT' ? say(language, 'notify.missing') : String(code),
  )
  if (cause) report(say(language, 'notify.failed', { program: shownProgram(command), cause }))
  return !cause
}

/** Our timer dies with the host, so a script keeps the limit. It is given two numbers and no text. */
const WATCHDOG = `n=$2; while kill -0 "$1"; do
  [ $((n -= 1)) -ge 0 ] || { kill -s KILL -- "-$1"; exit; }; sleep 1; done`

/** @param {string[]} words a script and its arguments @param {any} input */
function leaveScript(words, input) {
  const options = { cwd: homedir(), env: userEnvironment(), detached: true }
  spawn('/bin/sh', ['-c', ...words], { ...options, stdio: [input, 'ignore', 'ignore'] })
    .on('error', report)
    .unref()
}

/** As Bun exits. It cannot hand a command's output to another reader, so it sees each one out. */
export const awaitNotices = () => Promise.all([...running.values()].map(({ ended }) => ended))

/** As Node exits: a quick command gets to report, and a slow one goes on alone. */
export async function leaveNotices() {
  if (!running.size) return
  const patience = new AbortController()
  await Promise.race([awaitNotices(), sleep(NOTIFY.exit_ms, null, { signal: patience.signal })])
  patience.abort()
  if (onWindows) return
  for (const [pid, { deadline, pipes }] of running) {
    const seconds = Math.ceil((deadline - Date.now()) / 1000)
    leaveScript([WATCHDOG, 'sh', String(pid), String(seconds)], 'ignore')
    // With no one to read its output, the command would be ended at its next line.
    for (const pipe of pipes) if (!pipe.destroyed) leaveScript(['exec cat'], pipe)
  }
}

// Tells the person if the host dies in the middle of a turn, which its own timers cannot.
// A shell waits on a pipe from the host, and runs notify_command if that pipe closes.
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
