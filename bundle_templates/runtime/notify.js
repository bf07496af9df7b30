// Runs the user's notify_command. No shell reads its words, and its output is kept from the host.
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

/** On Windows, with whatever it has started. @param {number} pid */
function end(pid) {
  try {
    spawnSync(...commandLine(['taskkill', '/f', '/t', '/pid', `${pid}`], 'auto'))
    process.kill(pid, 'SIGKILL')
  } catch {
    // It has ended by itself.
  }
}

/**
 * Our timers die with the host, so a shell keeps the limit and tries again. It sends once its input
 * closes. That brings pairs of lines: the event, and the message with \036 for each line break. The
 * last pair counts, and an empty one revokes the notice. It prints the first try's output, and that
 * try's status as an error. No text is ever part of the script: the command's words come in
 * variables, which other users cannot list.
 * @param {string[]} variables
 */
const script = (variables) => `
  set -- ${variables.map((name) => `"$${name}"`).join(' ')}; unset ${variables.join(' ')}
  while IFS= read -r one && IFS= read -r other; do event=$one; message=$other; done
  [ -n "$event" ] || exit
  command -v -- "$1" >/dev/null || { echo ENOENT >&2; exit; }
  export ${NOTIFY.variable}="$event"; exec 3>&2 2>/dev/null; trap : PIPE
  for seconds in ${NOTIFY.retry_sec.join(' ')} ''; do
    printf '%s\\n' "$message" | tr '\\036' '\\n' | (exec "$@") 2>&1 3>&- &
    pid=$! n=${NOTIFY.timeout_ms / 1000}; trap '' TERM
    while sleep 1; kill -0 $pid; do
      [ $((n -= 1)) -gt 0 ] || { kill -s TERM 0; kill -s KILL $pid; }
    done >/dev/null 3>&- &
    wait $pid; status=$?; trap - TERM
    echo $status >&3; exec >/dev/null 3>&1
    [ $status != 0 ] && [ -n "$seconds" ] && sleep $seconds || exit
  done`

/** @param {string[]} words for the shell @param {any[]} stdio */
function leaveScript(words, stdio, variables = {}) {
  const options = { cwd: homedir(), env: { ...userEnvironment(), ...variables }, detached: true }
  const shell = spawn('/bin/sh', words, { ...options, stdio })
  shell.on('error', report).unref()
  return shell
}

/** @param {string[]} command @param {'pipe' | 'ignore'} output */
function startShell(command, output) {
  const words = [expandHome(command[0]), ...command.slice(1)]
  const variables = Object.fromEntries(words.map((word, at) => [`AI_LOOK_UP_WORD_${at}`, word]))
  return leaveScript(['-c', script(Object.keys(variables))], ['pipe', output, output], variables)
}

const linesOf = (/** @type {Notification} */ { event, message }) =>
  `${JSON.stringify(event)}\n${message.replaceAll('\n', '\x1e')}\n`

/**
 * Why its first try failed, or ''.
 * @param {string[]} command @param {Notification} notice @param {string} language
 */
async function run(command, notice, language) {
  const deadline = Date.now() + NOTIFY.timeout_ms
  const variables = { [NOTIFY.variable]: JSON.stringify(notice.event) }
  // On Windows a detached process has no console to share, so each of its children opens a window.
  const child = onWindows
    ? spawn(...commandLine(command, language, variables))
    : startShell(command, 'pipe')
  const pipes = [child.stdout, child.stderr].filter(Boolean)
  const output = keepEnd(onWindows ? pipes : pipes.slice(0, 1))
  const closed = new Promise((done) => child.stdout?.on('close', done))
  const ended = new Promise((done) => {
    const settle = (/** @type {unknown} */ status) => {
      if (onWindows) child.on('close', () => done(status))
      else closed.then(() => done(status))
      setTimeout(done, NOTIFY.last_output_ms, status).unref()
    }
    child.on('error', done)
    if (onWindows) return void child.on('exit', (code, signal) => settle(`${code ?? signal}`))
    const statuses = /** @type {import('node:net').Socket} */ (child.stderr)
    statuses.on('data', (line) => settle(`${line}`.trim())).on('error', done)
    statuses.on('close', () => settle(child.signalCode)).unref()
  })
  // A command need not read the message.
  child.stdin?.on('error', () => {}).end(onWindows ? `${notice.message}\n` : linesOf(notice))
  child.unref()
  const { pid } = child
  if (pid) {
    const timer = onWindows ? setTimeout(end, NOTIFY.timeout_ms, pid).unref() : undefined
    running.set(pid, { ended, deadline, pipes })
    await ended
    running.delete(pid)
    clearTimeout(timer)
  }
  const status = await ended
  if (status instanceof Error) throw status
  if (status === '0') return ''
  if (status === 'ENOENT') return say(language, 'notify.missing')
  if (Date.now() >= deadline)
    return say(language, 'notify.timeout', { seconds: NOTIFY.timeout_ms / 1000 })
  return say(language, 'notify.exit', {
    status,
    output: lastWords(output(), command, userEnvironment()),
  })
}

/** Windows has no shell to leave this to. @param {Parameters<typeof run>} job */
async function retryWhileHostRuns(...job) {
  for (const seconds of NOTIFY.retry_sec) {
    await sleep(seconds * 1000, null, { ref: false })
    if (!(await run(...job).catch(() => ''))) return
  }
}

/**
 * Whether the first try went well. Only its failure is reported.
 * @param {string[]} command @param {Notification} notice @param {string} language
 */
export async function notify(command, notice, language) {
  // Node's own errors have a code, and a message that may quote the arguments.
  const cause = await run(command, notice, language).catch(({ code, message }) =>
    code === 'ENOENT' ? say(language, 'notify.missing') : String(code ?? message),
  )
  if (!cause) return true
  report(say(language, 'notify.failed', { program: shownProgram(command), cause }))
  if (onWindows && cause !== say(language, 'notify.missing'))
    void retryWhileHostRuns(command, notice, language)
  return false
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
  // With no one to read its output, the command would be ended at its next line.
  for (const pipe of [...running.values()].flatMap(({ pipes }) => pipes))
    if (!pipe.destroyed) leaveScript(['-c', 'exec cat'], [pipe, 'ignore', 'ignore'])
}

/** Tells the person if the host dies in the middle of a turn, which its own timers cannot. */
export class Watchdog {
  /** @type {import('node:net').Socket | undefined} */
  #pipe
  #command = ''
  #written = ''

  /** @param {string[]} command @param {Notification | null} notice null revokes it */
  write(command, notice) {
    if (!notice || JSON.stringify(command) !== this.#command) this.revoke()
    if (!notice || process.platform === 'win32') return
    this.#command = JSON.stringify(command)
    if (!this.#pipe) {
      this.#pipe = /** @type {import('node:net').Socket} */ (startShell(command, 'ignore').stdin)
      // Bun's pipe has no `unref`.
      this.#pipe.on('error', () => {}).unref?.()
    }
    const lines = linesOf(notice)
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
