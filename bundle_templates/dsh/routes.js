// The browser part's routes. DSH admits only its own signed-in page to them.
/** @import { Watched } from './agent.js' */
/** @import { Agent, Context } from './types.js' */
/** @import { Project } from './views.js' */
/** @import { Host } from '../types/index.js' */
import { homedir } from 'node:os'
import { excerpt, say } from '../engine/index.js'
import { parseJson } from '../portable.js'
import { report } from '../runtime/failures.js'
import { applySettings } from '../session/agent.js'
import { inASession, runChange } from '../settings/editor.js'
import { loadSettings } from '../settings/loading.js'
import { DSH, QUOTES } from '../spec.js'
import { realPath } from '../storage/files.js'
import { speakInMenu } from './commands.js'
import { resumers } from './roster.js'
import { sessionView, settingsView } from './views.js'

/** @typedef {(query: URLSearchParams, body?: Record<string, unknown>) => Promise<Response>} Route */

/** @type {Record<string, (watched: Watched, number: number) => unknown>} */
const ACTIONS = {
  dismiss: (watched, number) => watched.chat.run(`dismiss ${number || ''}`.trim()),
  'dismiss-always': (watched, number) =>
    watched.chat.run(`dismiss --always ${number || ''}`.trim()),
  typing: (watched) => resumers.get(watched.agent.id)?.holdFor(DSH.typing_ms),
  typed: (watched) => resumers.get(watched.agent.id)?.holdFor(0),
  'no-resume': (watched) => resumers.get(watched.agent.id)?.callOff(),
  // What Stop does, for an idle agent, which has no such button. A turn that has begun
  // since the page last asked is not ours to call ended.
  'no-review': (watched) =>
    watched.agent.status === 'running' || watched.feed({ type: 'cancel', t: Date.now() }),
}

/** @param {string} what */
const unknown = (what) => new Response(say('en', 'route.unknown', { what }), { status: 400 })

/** @param {Context} ctx @param {(agent: Agent) => Watched} watch @returns {Route} */
const sessionRoute = (ctx, watch) => async (query, body) => {
  const agent = ctx.agents.get(query.get('session') ?? '')
  if (body) {
    const action = Object.entries(ACTIONS).find(([name]) => name === body.action)?.[1]
    if (!agent || !action) return unknown(agent ? 'action' : 'session')
    await action(watch(agent), Number(body.number))
  }
  // The files may have been edited while the agent was idle.
  if (agent) applySettings(watch(agent).core)
  return Response.json(sessionView(agent && watch(agent)))
}

/** The home folder's file is the user's own. @param {Context} ctx @returns {Project[]} */
function projectsOf(ctx) {
  /** @type {Project[]} */
  const workspaces = ctx.get('workspaceRegistry')?.list() ?? []
  return workspaces
    .map(({ path, title }) => ({ path, title }))
    .filter(({ path }) => realPath(path) !== realPath(homedir()))
}

/** @param {Context} ctx @param {Host} host @returns {Route} */
const settingsRoute = (ctx, host) => async (query, body) => {
  const [project, projects] = [query.get('project') ?? '', projectsOf(ctx)]
  if (project && !projects.some(({ path }) => path === project)) return unknown('project')
  const language = query.get('language') === 'zh' ? 'zh' : 'en'
  if (!body) return Response.json(settingsView(project, projects, host, language))
  const { action, name, value = '', ticked } = body
  if (action !== 'set' && action !== 'unset') return unknown('action')
  if (typeof name !== 'string' || typeof value !== 'string') return unknown('setting')
  const change = { action, name, value, layer: project ? 'project' : 'user' }
  if (typeof ticked === 'boolean') {
    // A tick changes one item of the list as it is now, which the page may not have seen yet.
    const list = loadSettings(project, host).values[name]
    if (!Array.isArray(list)) return unknown('setting')
    const others = list.filter((item) => item !== value)
    change.value = JSON.stringify(ticked ? [...others, value] : others)
  }
  const [done, text] = runChange(change, inASession(project, host, language))
  return Response.json({ done, text, ...settingsView(project, projects, host, language) })
}

/** @type {Route} */
async function menuRoute(_, body) {
  speakInMenu(body?.language === 'zh' ? 'zh' : 'en')
  return Response.json({})
}

/** @param {Route} route @param {Request} request */
async function answer(route, request) {
  try {
    const body = request.method === 'POST' ? Object(parseJson(await request.text())) : undefined
    const response = await route(new URL(request.url).searchParams, body)
    response.headers.set('cache-control', 'no-store')
    return response
  } catch (error) {
    report(error)
    return new Response(excerpt(String(error), QUOTES.failure), { status: 500 })
  }
}

/**
 * @param {any} connection DSH's service, which takes no routes before 0.2
 * @param {Context} ctx @param {(agent: Agent) => Watched} watch @param {Host} host
 */
export function registerRoutes(connection, ctx, watch, host) {
  const routes = {
    session: sessionRoute(ctx, watch),
    settings: settingsRoute(ctx, host),
    menu: menuRoute,
  }
  for (const [name, route] of Object.entries(routes)) {
    connection.fetch?.register?.({
      path: `${DSH.route}/${name}`,
      methods: ['GET', 'POST'],
      requestBody: 'buffered',
      fetch: (/** @type {Request} */ request) => answer(route, request),
    })
  }
}
