// Generated from bundle_templates/dsh/commands.js. Do not edit.
// Registers the slash commands with DSH, which prints what they answer.
/** @import { Watched } from './agent.js' */
/** @import { Agent, Outcome } from './types.js' */
import { say } from '../engine/index.js'
import { answerCommand } from '../runtime/commands.js'
import { guarded } from '../runtime/failures.js'
import { COMMANDS, DSH } from '../spec.js'

/** @param {string} name @param {Watched} watched @param {string} line @returns {Promise<Outcome>} */
async function run(name, watched, line) {
  const { chat, outbox } = watched
  if (name === 'status' && chat.announcement) return chat.announcement
  const [done, text] = await answerCommand(watched, name, line)
  if (name === 'review' && done) guarded(() => outbox.sendAll('steer'))()
  return [done, text]
}

/** Chat cuts a long line off, and expands only text that has a line break. @param {string} text */
const expandable = (text) =>
  text.length > DSH.row_chars && !text.includes('\n') ? `${text}\n` : text

/**
 * Returns what removes each command again.
 * @param {any} commands DSH's service @param {(agent: Agent) => Watched} watch @param {string} language
 */
export function registerCommands(commands, watch, language) {
  /** @type {(() => void)[]} */
  const removers = []
  for (const [name, hint] of Object.entries(COMMANDS)) {
    /** @param {{agent: Agent, rawInput: string}} invocation */
    const handler = async ({ agent, rawInput }) => {
      const watched = watch(agent)
      const [done, text] = await run(name, watched, rawInput)
      watched.chat.output = text
      return { kind: done ? 'success' : 'error', text: expandable(text) }
    }
    guarded(() =>
      removers.push(
        commands.register({
          name: `lookup-${name}`,
          description: say(language, `command.${name}`),
          // With no hint, a line that has words after the command would go to the model.
          input: { hint: hint || say(language, name === 'review' ? 'hint.review' : 'hint.none') },
          // Someone may paste a key, and the session log would keep it.
          recordInput: name !== 'config',
          handler,
        }),
      ),
    )()
  }
  return removers
}

let speak = (/** @type {string} */ _) => {}

/**
 * Registers the commands, and again whenever the page's language is another.
 * @param {(language: string) => (() => void)[]} register returns what removes them
 * @param {string} chosen the user's setting, which wins unless it is `auto`
 */
export function keepMenu(register, chosen) {
  let language = chosen === 'auto' ? 'en' : chosen
  let removers = register(language)
  speak = (shown) => {
    if (chosen !== 'auto' || shown === language) return
    for (const remove of removers) remove()
    language = shown
    removers = register(language)
  }
}

/** @param {string} language that of a page which has just opened or changed it */
export const speakInMenu = (language) => speak(language)
