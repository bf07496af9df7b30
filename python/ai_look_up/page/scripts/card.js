// One session's card, and the totals above the cards.
/** @import { Session } from './base.js' */
import { byId, data, element, label } from './base.js'
import { amounts, counted, dotted, duration, folderName, number, period } from './format.js'
import { SpinList } from './spins.js'
import { legend, Timeline } from './timeline.js'

/** @param {Session} session */
function brakeNote(session) {
  const { stopped_calls: calls, stopped_tokens: tokens, stopped_cached_tokens: cached } = session
  const cost = dotted(duration(session.stopped_minutes * 60), amounts(calls, tokens, cached))
  return label('would-stop', { calls: session.brake.join(', '), cost })
}

/** @param {Session} session */
const notesOn = (session) => [
  data.live && session.why,
  !data.live && session.brake.length > 0 && brakeNote(session),
  session.first_call > 1 && label('clipped', { call: session.first_call }),
  !session.marks && session.spin_count > 0 && label('undrawn'),
]

export class Card {
  #title = element('h2', '')
  #about = element('div', 'about')
  #timeline = new Timeline()
  #spins = new SpinList()
  badges = element('div', 'badges')
  family = element('div', 'family')
  node = element(
    'article',
    '',
    element('div', 'heading', this.#title, this.badges),
    this.#about,
    this.#timeline.bar,
    this.#timeline.evidence,
    this.#spins.node,
    this.family,
  )

  /** @param {Session} session */
  constructor(session) {
    this.session = session
    this.draw(session)
  }

  /** @param {Session} session */
  draw(session) {
    this.session = session
    const task = (!data.live && session.spin_task) || session.task
    const name = [...new Set([session.name, task])].filter(Boolean).join(' – ') || session.id
    const title = session.parent ? label('subagent', { name }) : name
    const lines = [
      dotted(
        session.dated && session.began && period(session, true, data.live ? Date.now() / 1000 : 0),
        folderName(session.project),
        session.host,
        session.id,
        !data.live && session.parent && label('subagent-of', { parent: session.parent }),
      ),
      dotted(
        session.minutes && duration(session.minutes * 60),
        amounts(session.calls, session.tokens, null),
        counted('alarms', session.alarms),
      ),
      ...notesOn(session),
    ]
    this.#title.textContent = title
    this.#about.replaceChildren(...lines.flatMap((line) => (line ? [element('p', '', line)] : [])))
    this.#timeline.draw(session)
    this.#spins.draw(session, task)
  }
}

const TOTALS = /** @type {const} */ ([
  'spin_seconds',
  'spin_calls',
  'spin_tokens',
  'spin_cached_tokens',
  'stopped_calls',
  'alarms',
  'calls',
])
const ONLY_IF_ANY = ['spin_tokens', 'spin_cached_tokens', 'stopped_calls']

/** @param {Session[]} sessions */
export function showTotals(sessions) {
  const sums = TOTALS.map((key) => ({
    key,
    sum: sessions.reduce((sum, session) => sum + (session[key] ?? 0), 0),
  }))
  const nodes = [...sums, { key: 'sessions', sum: sessions.length }]
    .filter(({ key, sum }) => sum || !ONLY_IF_ANY.includes(key))
    .map(({ key, sum }) => {
      const value = key === 'spin_seconds' ? duration(sum) : number(sum)
      return element('div', key, element('dt', '', label(`total.${key}`)), element('dd', '', value))
    })
  byId('totals').replaceChildren(...nodes)
  byId('legend').replaceChildren(...legend(sessions))
}
