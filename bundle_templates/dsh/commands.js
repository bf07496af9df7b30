// Registers the slash commands with DSH, which prints what they answer.
/** @import { Watched } from './agent.js' */
/** @import { Agent, Outcome } from './types.js' */
import { oneLine, say } from '../engine/wording/text.js'
import { guarded, report } from '../runtime/failures.js'
import { runWatcher } from '../runtime/watcher.js'
import { runCommand } from '../session/commands.js'
import { settingsOf } from '../session/standing.js'
import { COMMANDS, DSH } from '../spec.js'

/** @param {string} name @param {Watched} watched @param {string} line @returns {Promise<Outcome>} */
async function run(name, { core, chat, outbox }, line) {
  if (name === 'status' && chat.announcement) return chat.announcement
  const { language } = settingsOf(core)
  try {
    const { done, text, watch } = runCommand(core, name, line, Date.now())
    if (name === 'review' && done) outbox.sendAll('steer')
    return watch ? await runWatcher(watch, language) : [done, text]
  } catch (error) {
    report(error)
    return [false, say(language, 'command.failed', { error: oneLine(String(error)) })]
  }
}

/** Chat cuts a long line off, and expands only text that has a line break. @param {string} text */
const expandable = (text) =>
  text.length > DSH.row_chars && !text.includes('\n') ? `${text}\n` : text

/** @param {any} commands DSH's service @param {(agent: Agent) => Watched} watch @param {string} language */
export function registerCommands(commands, watch, language) {
  for (const [name, hint] of Object.entries(COMMANDS)) {
    /** @param {{agent: Agent, rawInput: string}} invocation */
    const handler = async ({ agent, rawInput }) => {
      const watched = watch(agent)
      const [done, text] = await run(name, watched, rawInput)
      watched.chat.output = text
      return { kind: done ? 'success' : 'error', text: expandable(text) }
    }
    guarded(() =>
      commands.register({
        name: `lookup-${name}`,
        description: say(language, `command.${name}`),
        // With no hint, a line that has words after the command would go to the model.
        input: { hint: hint || say(language, name === 'review' ? 'hint.review' : 'hint.none') },
        // Someone may paste a key, and the session log would keep it.
        recordInput: name !== 'config',
        handler,
      }),
    )()
  }
}
