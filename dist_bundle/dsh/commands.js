// Generated from bundle_templates/dsh/commands.js. Do not edit.
// The slash commands. None of them is a human message to the engine.
/** @import { Watched } from './agent.js' */
/** @import { Agent } from './types.js' */
import { statusText } from '../engine/wording/status.js'
import { oneLine, say } from '../engine/wording/text.js'
import { lower } from '../portable.js'
import { parseChange } from '../settings/changes.js'
import { runChange } from '../settings/editor.js'
import { COMMANDS } from '../spec.js'
import { guarded, report } from './failures.js'
import { runWatcher } from './watcher.js'

/** @typedef {[boolean, string]} Outcome */

/** Null asks for the usage line. @type {Record<string, (watched: Watched, line: string) => Outcome | Promise<Outcome> | null>} */
const HANDLERS = {
  review(watched) {
    const { enabled, language } = watched.settings
    if (!enabled) return [false, say(language, 'status.off')]
    watched.feed({ type: 'self-review', t: Date.now() })
    watched.answers.collect()
    return [true, say(language, 'command.reviewing')]
  },
  status(watched) {
    const banner = watched.banners.splice(0)
    // A final level is announced from inside a step, where collecting could inject a message.
    if (!banner.length) {
      watched.feed({ type: 'glance', t: Date.now() })
      if (watched.agent.status !== 'running') watched.answers.collect()
    }
    return [true, [...banner, statusText(watched.summary(), watched.settings.language)].join('\n')]
  },
  config(watched, line) {
    const change = parseChange(line)
    return change && runChange(change, watched.root, watched.row)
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

/** @param {any} commands DSH's service @param {(agent: Agent) => Watched} watch @param {string} language */
export function registerCommands(commands, watch, language) {
  for (const [name, hint] of Object.entries(COMMANDS)) {
    /** @param {{agent: Agent, rawInput: string}} invocation */
    const handler = async ({ agent, rawInput }) => {
      const [done, text] = await run(name, watch(agent), rawInput)
      return { kind: done ? 'success' : 'error', text }
    }
    guarded(() =>
      commands.register({
        name: `lookup-${name}`,
        description: say(language, `command.${name}`),
        ...(hint && { input: { hint } }),
        // Someone may paste a key, and the session log would keep it.
        recordInput: name !== 'config',
        handler,
      }),
    )()
  }
}
