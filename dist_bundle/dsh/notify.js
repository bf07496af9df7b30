// Generated from bundle_templates/dsh/notify.js. Do not edit.
// Runs the user's notify_command: detached, with no shell, and with its output kept from the host.
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { closeSync, fstatSync, openSync, readSync, rmSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { excerpt, say } from '../engine/wording/text.js'
import { userEnvironment } from '../settings/environment.js'
import { DSH, NOTIFY, PACKAGE, QUOTES } from '../spec.js'
import { expandHome } from '../storage/files.js'
import { report } from './failures.js'

/** By process id. @type {Map<number, {ended: Promise<unknown>, deadline: number}>} */
const running = new Map()
const onWindows = process.platform === 'win32'

/** A pipe would break when the host exits, so output goes to a file that has no name. */
function openOutput() {
  const path = join(tmpdir(), `${PACKAGE.name}-${randomUUID()}`)
  try {
    const file = openSync(path, 'wx+', 0o600)
    rmSync(path)
    return file
  } catch {
    // The notice matters more than the cause of a failure.
    return undefined
  }
}

/** Its end, without the arguments, which may be tokens. @param {number} file @param {string[]} words */
function readOutput(file, words) {
  const buffer = Buffer.alloc(NOTIFY.output_bytes)
  const start = Math.max(0, fstatSync(file).size - buffer.length)
  let text = buffer.toString('utf8', 0, readSync(file, buffer, 0, buffer.length, start))
  for (const word of words.toSorted((one, other) => other.length - one.length)) {
    if (word.length >= NOTIFY.secret_chars) text = text.replaceAll(word, '***')
  }
  return excerpt(text, text.length).slice(-QUOTES.error)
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
 * @param {number | undefined} output @param {string} language @returns {Promise<string>}
 */
async function run([program, ...words], { message, event }, output, language) {
  const child = spawn(expandHome(program), words, {
    // Windows looks for a program in the working folder first, so that must not be the project.
    cwd: homedir(),
    env: { ...userEnvironment(), [NOTIFY.variable]: JSON.stringify(event) },
    stdio: ['pipe', output ?? 'ignore', output ?? 'ignore'],
    detached: true,
    windowsHide: true,
  })
  const ended = new Promise((done) => {
    child.on('error', done)
    child.on('exit', (code, signal) => done(code ?? signal))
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
    running.set(pid, { ended, deadline: Date.now() + NOTIFY.timeout_ms })
    await ended
    running.delete(pid)
    clearTimeout(timer)
  }
  const status = await ended
  if (status instanceof Error) throw status
  if (late) return say(language, 'notify.timeout', { seconds: NOTIFY.timeout_ms / 1000 })
  if (status === 0) return ''
  return say(language, 'notify.exit', { status, output: output ? readOutput(output, words) : '' })
}

/**
 * Whether it went well. A failure is reported.
 * @param {string[]} command @param {{message: string, event: object}} notice @param {string} language
 */
export async function notify(command, notice, language) {
  const output = openOutput()
  // Node's own message may quote the arguments.
  const cause = await run(command, notice, output, language).catch(({ code }) =>
    code === 'ENOENT' ? say(language, 'notify.missing') : String(code),
  )
  if (output) closeSync(output)
  if (cause) report(say(language, 'notify.failed', { program: command[0], cause }))
  return !cause
}

/** Our timer dies with the host, so a script keeps the limit. It is given two numbers and no text. */
const WATCHDOG = `n=$2; while kill -0 "$1"; do
  [ $((n -= 1)) -ge 0 ] || { kill -s KILL -- "-$1"; exit; }; sleep 1; done`

/** As the host exits: a quick command gets to report, and a slow one goes on alone. */
export async function leaveNotices() {
  if (!running.size) return
  const patience = new AbortController()
  const all = Promise.all([...running.values()].map(({ ended }) => ended))
  await Promise.race([all, sleep(DSH.notify_exit_ms, null, { signal: patience.signal })])
  patience.abort()
  for (const [pid, { deadline }] of onWindows ? [] : running) {
    const seconds = Math.ceil((deadline - Date.now()) / 1000)
    spawn('/bin/sh', ['-c', WATCHDOG, 'sh', String(pid), String(seconds)], {
      cwd: homedir(),
      env: userEnvironment(),
      stdio: 'ignore',
      detached: true,
    })
      .on('error', report)
      .unref()
  }
}
