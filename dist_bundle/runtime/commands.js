// Generated from bundle_templates/runtime/commands.js. Do not edit.
// Runs a slash command, for a host that prints the answer itself.
/** @import { Watching } from './watching.js' */
import { execFile } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { excerpt, oneLine, say } from '../engine/index.js'
import { runCommand } from '../session/commands.js'
import { PACKAGE, QUOTES, WATCHER } from '../spec.js'
import { report } from './failures.js'
import { commandLine } from './notify.js'
import { keepTime } from './watching.js'

/** What pip can install: this folder if it is a checkout, or the Git URL that it came from. */
function source() {
  const root = resolve(fileURLToPath(new URL('../..', import.meta.url)))
  if (existsSync(join(root, 'pyproject.toml'))) return root
  const profile = join(root.split('node_modules')[0], 'package.json')
  const manifest = existsSync(profile) ? JSON.parse(readFileSync(profile, 'utf8')) : {}
  const given = String(manifest.dependencies?.[PACKAGE.name])
  const url = given.replace(/^github:/, 'git+https://github.com/').replace('#', '@')
  return url.startsWith('git+') ? url : ''
}

/** @param {string} action @param {string} language @returns {Promise<[boolean, string]>} */
export async function runWatcher(action, language) {
  const [program, words, options] = commandLine([PACKAGE.name, 'watch', action], language)
  const { error, text } = await new Promise((done) => {
    execFile(program, words, { ...options, timeout: WATCHER.command_ms }, (error, stdout, stderr) =>
      done({ error, text: (stdout + stderr).trim() }),
    )
  })
  if (error?.code !== 'ENOENT') return [!error, text || String(error)]
  const found = excerpt(source(), QUOTES.path)
  const values = { source: found ? `"${found}"` : say(language, 'watch.source') }
  return [false, say(language, 'watch.missing', values)]
}

/**
 * Whether it was done, and what to print.
 * @param {Watching} watching @param {string} name @param {string} line
 * @returns {Promise<[boolean, string]>}
 */
export async function answerCommand({ core, store, peers }, name, line) {
  const { language } = core.settings
  try {
    const { done, text, watch } = runCommand(core, name, line, Date.now())
    if (name === 'night' && done) store.keep()
    keepTime(peers)
    return watch ? await runWatcher(watch, language) : [done, text]
  } catch (error) {
    report(error)
    return [false, say(language, 'command.failed', { error: oneLine(String(error)) })]
  }
}
