// What opencode loads. Version 1 runs `server` once for each project, and version 2 runs `setup`.
/** @import { BusEvent, Client, Entry, Message, Part } from './types.js' */
import { unquoted } from '../hosts/opencode/reading.js'
import { awaited, guarded, logTo, refusing } from '../runtime/failures.js'
import { awaitNotices } from '../runtime/notify.js'
import { loadSettings } from '../settings/loading.js'
import { OPENCODE, PACKAGE } from '../spec.js'
import { cleanUp } from '../storage/folders.js'
import { disposeAll, host, Watched, watchers } from './agent.js'
import { commandEntries, nameOf, runCommand } from './commands.js'
import { Reviewer, reviewerAgent } from './reviewer.js'
import { setup } from './setup.js'
import { isHeadless } from './voice.js'

class Plugin {
  /** A headless run takes a command that we have stopped for one that failed. */
  #hasAnswered = false

  /** @param {Client} client */
  constructor(client) {
    this.client = client
    this.reviewer = new Reviewer(client)
  }

  /** Only a message or a command begins the watch, so a late event brings none back. @param {string} id */
  async #watch(id) {
    const known = watchers.get(id)
    if (known) return known
    const { data: info } = await this.client.session.get({ path: { id }, throwOnError: true })
    const watched = watchers.get(id) ?? new Watched(this.client, info, this.reviewer)
    watchers.set(id, watched)
    return watched
  }

  /** @param {any} config changed in place */
  configure(config) {
    const { enabled, language } = loadSettings('', host).values
    config.command = { ...config.command, ...commandEntries(language) }
    config.agent = { ...config.agent, [OPENCODE.reviewer]: reviewerAgent() }
    if (enabled) cleanUp()
  }

  /** Why it is refused, if it is. @param {{message: Message, parts: Part[]}} prompt */
  async onPrompt({ message, parts }) {
    if (message.agent === OPENCODE.reviewer) return
    const watched = await this.#watch(message.sessionID)
    watched.voice.follow(message)
    return watched.onPrompt(parts)
  }

  /** @param {BusEvent} event */
  onEvent(event) {
    return watchers.get(event.properties?.sessionID)?.onEvent(event)
  }

  /**
   * Whether the command has been answered, and must go no further.
   * @param {{command: string, sessionID: string, arguments: string}} given @param {Part[]} parts
   */
  async onCommand(given, parts) {
    const name = nameOf(given.command)
    if (!name) return false
    const line = unquoted(given.arguments)
    const done = await runCommand(await this.#watch(given.sessionID), name, line, parts)
    this.#hasAnswered = done === true
    return done !== null
  }

  async dispose() {
    disposeAll(this.client)
    if (this.#hasAnswered && isHeadless()) process.exitCode = 0
    await Promise.all([this.reviewer.settle(), awaitNotices()])
  }
}

/** @param {{client: Client}} host */
async function server({ client }) {
  const plugin = new Plugin(client)
  const { reviewer } = plugin
  if (!isHeadless()) {
    const about = { service: PACKAGE.name, level: 'warn' }
    logTo(guarded((message) => client.app.log({ body: { ...about, message } })))
  }
  const isAnswered = awaited(plugin.onCommand.bind(plugin))
  /** @type {Record<string, (input: any, output: any) => unknown>} */
  const hooks = {
    config: awaited((config) => plugin.configure(config)),
    event: guarded(({ event }) => plugin.onEvent(event)),
    dispose: awaited(() => plugin.dispose()),
    'chat.params': awaited(({ sessionID }, params) => reviewer.limit(sessionID, params)),
    'experimental.chat.system.transform': awaited(({ sessionID }, { system }) =>
      reviewer.setSystem(sessionID, system),
    ),
    'experimental.chat.messages.transform': awaited(
      (_, /** @type {{messages: Entry[]}} */ { messages }) =>
        watchers.get(messages.at(-1)?.info.sessionID ?? '')?.onRequest(messages),
    ),
    'tool.execute.after': awaited(({ sessionID }, result) =>
      watchers.get(sessionID)?.tasks.finish(result),
    ),
    // A throw is the only way to stop a prompt, a call or a command.
    'chat.message': refusing((_, prompt) => plugin.onPrompt(prompt)),
    'tool.execute.before': refusing(({ sessionID }) => watchers.get(sessionID)?.denial()),
    async 'command.execute.before'(given, { parts }) {
      if (await isAnswered(given, parts)) throw new Error(`${PACKAGE.name}: /${given.command}`)
    },
  }
  return hooks
}

export default { id: PACKAGE.name, server, setup }
