// One session's card.
/** @import { Session } from './base.js' */

import { data, element, label } from './base.js'
import {
  amountsOf,
  counted,
  dotted,
  duration,
  folderName,
  period,
  spent,
  timeAndSpent,
} from './figures.js'
import { SpinList } from './spins.js'
import { Timeline } from './timeline.js'

/** @param {Session} session */
function brakeNote(session) {
  const amounts = amountsOf([session])
  const did = amounts.stopped_calls ? 'did-stop-and' : 'did-stop'
  const values = { calls: session.brake.join(', '), cost: timeAndSpent(amounts, 'stopped_') }
  return label(session.basis === 'simulation' ? 'would-stop' : did, values)
}

/** @param {Session} session */
const notesOn = (session) => [
  session.ending_why,
  !data.live && session.brake.length > 0 && brakeNote(session),
  session.first_call > 1 && label('clipped', { call: session.first_call }),
  !session.marks && amountsOf([session]).spins > 0 && label('undrawn'),
]

/** @template {Session} [S=Session] */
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

  /** @param {S} session */
  constructor(session) {
    this.session = session
    this.node.tabIndex = -1
    this.draw(session)
  }

  /** @param {S} session */
  draw(session) {
    this.session = session
    const task = (!data.live && session.spin_task) || session.task
    const name = [...new Set([session.name, task])].filter(Boolean).join(' – ') || session.id
    const title = session.parent ? label('subagent', { name }) : name
    const amounts = amountsOf([session])
    const lines = [
      dotted(
        session.dated && session.began && period(session, true, data.live ? Date.now() / 1000 : 0),
        folderName(session.project),
        session.host,
        session.id,
        !data.live && session.parent && label('subagent-of', { parent: session.parent }),
      ),
      dotted(
        amounts.ms && duration(amounts.ms / 1000),
        spent(amounts),
        counted(session.basis === 'simulation' ? 'would-alarms' : 'alarms', amounts.alarms),
      ),
      ...notesOn(session),
    ]
    this.#title.textContent = title
    this.#about.replaceChildren(...lines.flatMap((line) => (line ? [element('p', '', line)] : [])))
    this.#timeline.draw(session)
    this.#spins.draw(session, task)
  }
}
