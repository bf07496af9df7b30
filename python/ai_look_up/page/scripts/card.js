// One session's card.
/** @import { Child, Session } from './base.js' */

import { data, element, label, place } from './base.js'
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
  session.ending !== 'budget' && session.spending,
  session.last_check,
  !data.live && session.brake.length > 0 && brakeNote(session),
  session.first_call > 1 && label('clipped', { call: session.first_call }),
  !session.marks && amountsOf([session]).spins > 0 && label('undrawn'),
]

/** @param {Session} session */
export function titleOf({ id, parent, name: own, task }, about = task) {
  const name = [...new Set([own, about])].filter(Boolean).join(' – ') || id
  return parent ? label('subagent', { name }) : name
}

/** @param {Session} session */
export const levelOf = ({ urgent, level }) => (urgent ? 'urgent' : level ? 'warning' : '')

/** @param {Session} session */
function alertText({ urgent, state, ending, level }) {
  if (!urgent) return level ? label(ending === 'working' ? 'spinning' : 'was-spinning') : ''
  const cause = label(`state.${state}`)
  return state === ending ? label('needs-you.plain') : label('needs-you', { cause })
}

export class Card {
  #title = element('h2', '')
  #about = element('div', 'about')
  #timeline = new Timeline()
  #spins = new SpinList()
  #badges = element('div', 'badges')
  family = element('div', 'family')
  node = element(
    'article',
    '',
    element('div', 'heading', this.#title, this.#badges),
    this.#about,
    this.#timeline.bar,
    this.#timeline.evidence,
    this.#spins.node,
    this.family,
  )

  /** @param {Session} session */
  constructor(session) {
    this.session = session
    this.node.tabIndex = -1
    this.draw(session)
  }

  /** @param {Session} session */
  draw(session) {
    this.session = session
    const task = (!data.live && session.spin_task) || session.task
    const amounts = amountsOf([session])
    const lines = [
      dotted(
        session.dated && session.began && period(session, true, data.live ? Date.now() / 1000 : 0),
        folderName(session.project),
        session.host,
        session.id,
        session.parent &&
          session.parent !== session.head &&
          label('subagent-of', { parent: session.parent }),
      ),
      dotted(
        amounts.ms && duration(amounts.ms / 1000),
        spent(amounts),
        counted(session.basis === 'simulation' ? 'would-alarms' : 'alarms', amounts.alarms),
      ),
      ...notesOn(session),
    ]
    place(this.#title, [titleOf(session, task)])
    place(
      this.#about,
      lines.map((line) => Boolean(line) && element('p', '', line ?? '')),
    )
    this.#timeline.draw(session)
    this.#spins.draw(session, task)
  }

  /** @param {Child[]} others the page's own badges @param {boolean} isKnown to be true still */
  showStanding(others, isKnown = true) {
    const { session, node } = this
    const level = levelOf(session)
    node.className = isKnown ? level : ''
    const isDone = !level && session.ending === 'finished'
    node.classList.toggle('settled', isDone && Boolean(data.live || session.parent))
    place(this.#badges, [
      element('span', 'badge alert', alertText(session)),
      element('span', 'badge state', isKnown && label(`state.${session.ending}`)),
      ...others,
    ])
  }
}
