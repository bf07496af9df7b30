// Generated from bundle_templates/opencode/setup.js. Do not edit.
// What opencode 2 runs, once for each project that it serves.
/** @import { Client, Part } from './types.js' */
import { say } from '../engine/index.js'
import { awaited, guarded, logTo, refusing, report } from '../runtime/failures.js'
import { awaitNotices } from '../runtime/notify.js'
import { loadSettings } from '../settings/loading.js'
import { OPENCODE, PACKAGE } from '../spec.js'
import { appendBounded, statePath } from '../storage/files.js'
import { cleanUp } from '../storage/folders.js'
import { disposeAll, host, watchers } from './agent.js'
import { Reviewer2, Watched2 } from './agent-2.js'
import { commandEntries, nameOf, runCommand } from './commands.js'

/** The host discards what a plugin prints. @param {string} text */
function logToFile(text) {
  const row = { t: Date.now(), session: host.id, text }
  appendBounded(statePath('errors.log'), `${JSON.stringify(row)}\n`)
}

/**
 * The shared service has the variables of whichever terminal started it, and shows a plugin none of
 * a session's own. The state folder stays, since the command line has to find it.
 */
function dropSharedSettings() {
  if (!process.argv.includes(OPENCODE.service_flag)) return
  const names = Object.keys(process.env).filter(
    (name) => name.startsWith(PACKAGE.env_prefix) && name !== PACKAGE.state_env,
  )
  for (const name of names) delete process.env[name]
  const { language } = loadSettings('', host).values
  if (names.length) report(say(language, 'opencode.shared-variables', { names: names.join(', ') }))
}

/** @param {Client['session']} domain @returns {(name: string, hook: (given: any) => any) => unknown} */
const hooksOf = (domain) => (name, hook) => domain.hook(name, refusing(hook))

/** @param {Client} ctx */
async function start(ctx) {
  const reviewer = new Reviewer2(ctx)
  /** Some events reach every project's plugin. @param {string} id */
  const own = (id) => {
    const watched = watchers.get(id)
    return watched instanceof Watched2 && watched.client === ctx ? watched : undefined
  }
  /** @param {{sessionID: string}} about */
  async function watch({ sessionID }) {
    const info = own(sessionID) ? null : await ctx.session.get({ sessionID })
    const known = own(sessionID)
    if (known) return known
    watchers.get(sessionID)?.dispose({ type: 'cancel', t: Date.now() })
    const watched = new Watched2(ctx, { title: '', ...info, ...info.location }, reviewer)
    watchers.set(sessionID, watched)
    return watched
  }

  const [session, tool] = [ctx.session, ctx.tool].map(hooksOf)
  await session('prompt', async (given) => {
    // The host would not show a reason that is given here, so the request is refused instead.
    const watched = await watch(given)
    watched.onPrompt([{ type: 'text', text: given.prompt.text }])
  })
  await session('context', async (request) => (await watch(request)).onContext(request))
  await session('generate', (request) => reviewer.rewrite(request))
  await session('retry', (failed) => own(failed.sessionID)?.onFailure(failed))
  await session('experimental.idle', ({ sessionID }) => own(sessionID)?.onLastReply())
  await tool('execute.before', ({ sessionID }) => own(sessionID)?.onCall())

  const { enabled, language } = loadSettings('', host).values
  const commands = Object.entries(commandEntries(language)).map(([name, { description }]) => ({
    name,
    description,
    execute: awaited(async (/** @type {any} */ given) => {
      /** @type {[Watched2, Part[]]} */
      const [watched, parts] = [await watch(given), []]
      await runCommand(watched, nameOf(name), given.prompt.text, parts)
      await watched.voice.wake(parts)
      if (watched.isInCall) await watched.screen.flush()
    }),
  }))
  await ctx.command.transform((/** @type {any} */ editor) => {
    for (const each of commands) editor.add(each)
  })

  const onNews = guarded(({ type, data }) => own((data.form ?? data).sessionID)?.onNews(type, data))
  guarded(async () => {
    for await (const event of ctx.event.subscribe()) if (event.data) onNews(event)
  })()
  if (enabled) guarded(cleanUp)()
}

/** @param {Client} ctx */
export async function setup(ctx) {
  logTo(guarded(logToFile))
  guarded(dropSharedSettings)()
  await awaited(start)(ctx)
  return awaited(() => {
    disposeAll(ctx)
    return awaitNotices()
  })
}
