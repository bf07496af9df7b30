// Generated from bundle_templates/runtime/notify.js. Do not edit.
// Runs the user's notify_command, with no shell and with its output kept from the host.
/** @import { Notification } from '../types/index.js' */
import { spawn, spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { extname, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { batchArguments, lastWords, say, shownProgram } from '../engine/index.js'
import { userEnvironment, userVariable } from '../settings/environment.js'
import { NOTIFY } from '../spec.js'
import { exists, expandHome, pause, succeeds } from '../storage/files.js'
import { report } from './failures.js'

/** By process id. @type {Map<number, {ended: Promise<unknown>, deadline: number, pipes: any[]}>} */
const running = new Map()
const onWindows = process.platform === 'win32'
const endingOf = (/** @type {string} */ path) => extname(path).toLowerCase()

/** As in notifier.py. On Windows, Node itself would find no batch file. @param {string} word */
function findProgram(word) {
  const folders = /[/\\]/.test(word) ? [''] : (userVariable('PATH') ?? '').split(';')
  const paths = folders.map((folder) => resolve(homedir(), folder, word))
  const names = paths.flatMap((it) => [it, ...NOTIFY.program_endings.map((ending) => it + ending)])
  return names.find((it) => NOTIFY.program_endings.includes(endingOf(it)) && exists(it)) ?? word
}

/**
 * What to start, with which arguments and options.
 * @param {string[]} command @param {string} language @returns {[string, string[], object]}
 */
export function commandLine([word, ...rest], language, variables = {}) {
  const program = onWindows ? findProgram(expandHome(word)) : expandHome(word)
  // Windows looks for a program in the working folder first, so that must not be the project.
  const options = { cwd: homedir(), env: { ...userEnvironment(), ...variables }, windowsHide: true }
  if (!onWindows || !NOTIFY.batch_endings.includes(endingOf(program)))
    return [program, rest, options]
  const line = batchArguments([program, ...rest])
  if (!line) throw new RangeError(say(language, 'error.batch'))
  return [findProgram('cmd'), [line], { ...options, windowsVerbatimArguments: true }]
}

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
    if (onWindows) spawnSync(...commandLine(['taskkill', '/f', '/t', '/pid', `${pid}`], 'auto'))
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
  const variables = { [NOTIFY.variable]: JSON.stringify(event) }
  const [program, words, options] = commandLine(command, language, variables)
  // On Windows a detached process has no console to share, so each of its children opens a window.
  const child = spawn(program, words, { ...options, detached: !onWindows })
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
  // Node's own errors have a code, and a message that may quote the arguments.
  const cause = await run(command, notice, language).catch(({ code, message }) =>
    code === 'ENOENT' ? say(language, 'notify.missing') : String(code ?? message),
  )
  if (cause) report(say(language, 'notify.failed', { program: shownProgram(command), cause }))
  return !cause
}

/** Our timer dies with the host, so a script keeps the limit. It is given two numbers and no text. */
const WATCHDOG = `n=$2; while kill -0 "$1"; do
  [ $((n -= 1)) -ge 0 ] || { kill -s KILL -- "-$1"; exit; }; sleep 1; done`

/** @param {string[]} words for the shell @param {any} input */
function leaveScript(words, input, variables = {}) {
  const options = { cwd: homedir(), env: { ...userEnvironment(), ...variables }, detached: true }
  const shell = spawn('/bin/sh', words, { ...options, stdio: [input, 'ignore', 'ignore'] })
  shell.on('error', report).unref()
  return /** @type {import('node:net').Socket} */ (shell.stdin)
}

/** As Bun exits. It cannot hand a command's output to another reader, so it sees each one out. */
export const awaitNotices = () => Promise.all([...running.values()].map(({ ended }) => ended))

/** Windows would end each command with the host, whose timers have stopped by now. */
function seeOut() {
  for (const [pid, { deadline }] of running) {
    const runs = () => succeeds(() => process.kill(pid, 0), 'ESRCH', 'EPERM')
    while (runs() && Date.now() < deadline) pause(50)
    if (runs()) end(pid)
  }
}

/** As Node exits: a quick command gets to report, and a slow one goes on alone. */
export async function leaveNotices() {
  if (!running.size) return
  const patience = new AbortController()
  await Promise.race([awaitNotices(), sleep(NOTIFY.exit_ms, null, { signal: patience.signal })])
  patience.abort()
  if (onWindows) return void process.once('exit', seeOut)
  for (const [pid, { deadline, pipes }] of running) {
    const seconds = Math.ceil((deadline - Date.now()) / 1000)
    leaveScript(['-c', WATCHDOG, 'sh', String(pid), String(seconds)], 'ignore')
    // With no one to read its output, the command would be ended at its next line.
    for (const pipe of pipes) if (!pipe.destroyed) leaveScript(['-c', 'exec cat'], pipe)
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
  const pipe = leaveScript(['-c', script(Object.keys(variables))], 'pipe', variables)
  // Bun's pipe has no `unref`.
  pipe.on('error', () => {}).unref?.()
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
