// Generated from bundle_templates/runtime/commands.js. Do not edit.
// Runs a slash command, for a host that prints the answer itself.
/** @import { Agent } from '../session/types.js' */
import { oneLine, say } from '../engine/wording/text.js'
import { runCommand } from '../session/commands.js'
import { settingsOf } from '../session/standing.js'
import { report } from './failures.js'
import { runWatcher } from './watcher.js'

/**
 * Whether it was done, and what to print.
 * @param {Agent} core @param {string} name @param {string} line @returns {Promise<[boolean, string]>}
 */
export async function answerCommand(core, name, line) {
  const { language } = settingsOf(core)
  try {
    const { done, text, watch } = runCommand(core, name, line, Date.now())
    return watch ? await runWatcher(watch, language) : [done, text]
  } catch (error) {
    report(error)
    return [false, say(language, 'command.failed', { error: oneLine(String(error)) })]
  }
}
