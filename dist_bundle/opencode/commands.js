// Generated from bundle_templates/opencode/commands.js. Do not edit.
// The slash commands. opencode knows only commands that are prompts, so one that needs no model
// answers by itself and is then stopped.
/** @import { Watched } from './agent.js' */
/** @import { Part } from './types.js' */
import { say } from '../engine/index.js'
import { answerCommand } from '../runtime/commands.js'
import { takeMessages } from '../session/agent.js'
import { COMMANDS } from '../spec.js'
import { forModel, forPerson, isHeadless } from './voice.js'

/** Their entries in the host's config. @param {string} language */
export const commandEntries = (language) =>
  Object.fromEntries(
    Object.entries(COMMANDS).map(([name, hint]) => [
      `lookup-${name}`,
      {
        description: `${say(language, `command.${name}`)} ${hint}`.trim(),
        template: say(language, 'command.body'),
      },
    ]),
  )

/** '' for a command that is not ours. @param {string} command */
export const nameOf = (command) =>
  Object.keys(COMMANDS).find((name) => command === `lookup-${name}`) ?? ''

/**
 * Whether it was done, or null if `parts` now hold a prompt for the model.
 * @param {Watched} watched @param {string} name @param {string} line @param {Part[]} parts
 */
export async function runCommand(watched, name, line, parts) {
  const { core, screen } = watched
  const [done, text] = await answerCommand(watched, name, line)
  if (name === 'review' && done) {
    parts.splice(0, parts.length, forPerson(text), ...takeMessages(core.session).map(forModel))
    return null
  }
  // Only a dismissal's words are stored, since those of /lookup-config may hold a key.
  screen.keep(text, name === 'dismiss' && done ? { dismiss: line } : undefined)
  if (isHeadless()) console.log(text)
  await (watched.isRunning ? screen.flash(text, done ? 'info' : 'error') : screen.flush())
  return done
}
