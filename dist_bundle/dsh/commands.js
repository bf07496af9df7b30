// Generated from bundle_templates/dsh/commands.js. Do not edit.
// The slash commands. None of them is a human message to the engine.
/** @import { Watched } from './agent.js' */
/** @import { Agent, Outcome } from './types.js' */
import { statusText } from '../engine/wording/status.js'
import { oneLine, quote, say } from '../engine/wording/text.js'
import { lower } from '../portable.js'
import { parseChange } from '../settings/changes.js'
import { runChange } from '../settings/editor.js'
import { COMMANDS, DSH, GOALS } from '../spec.js'
import { guarded, report } from './failures.js'
import { runWatcher } from './watcher.js'

/** Null asks for the usage line. @type {Record<string, (watched: Watched, line: string) => Outcome | Promise<Outcome> | null>} */
const HANDLERS = {
  review(watched, line) {
    const { enabled, language } = watched.settings
    if (!enabled) return [false, say(language, 'status.off')]
    const question = quote(line, GOALS.stored_chars)
    const addition = oneLine(line) && say(language, 'command.question', { question })
    watched.feed({ type: 'self-review', t: Date.now() }, addition)
    watched.answers.collect()
    return [true, say(language, 'command.reviewing')]
  },
  status(watched) {
    if (watched.chat.announcement) return watched.chat.announcement
    watched.feed({ type: 'glance', t: Date.now() })
    if (watched.agent.status !== 'running') watched.answers.collect()
    return [true, statusText(watched.summary(), watched.settings.language)]
  },
  dismiss(watched) {
    const effects = watched.feed({ type: 'dismiss', t: Date.now() })
    const done = effects.find((effect) => effect.type === 'dismissed')
    return done ? [true, done.text] : [false, say(watched.settings.language, 'status.off')]
  },
  config(watched, line) {
    const change = parseChange(line)
    return change && runChange(change, watched.root, watched.row, watched.settings.language)
  },
  watch(watched, line) {
    const action = lower(oneLine(line)) || 'status'
    const known = COMMANDS.watch.split('|').includes(action)
    return known ? runWatcher(action, watched.settings.language) : null
  },
}

/** @param {string} name @param {Watched} watched @param {string} line @returns {Promise<Outcome>} */
async function run(name, watched, line) {
  const { language } = watched.settings
  try {
    const usage = say(language, 'command.usage', { name, hint: COMMANDS[name] })
    return (await HANDLERS[name](watched, line)) ?? [false, usage]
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
