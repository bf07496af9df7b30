// The report: recorded sessions, to sort and to filter.
/** @import { Session } from './base.js' */

import { button, byId, data, element, label, place } from './base.js'
import { Card } from './card.js'
import { amountsOf, cutTo, duration, folderName, moment } from './figures.js'
import { control, menu, showTotals, standingFilter } from './header.js'
import { showMorning } from './morning.js'

const CARDS_AT_ONCE = 25
/** They come by time lost, and a sort keeps that order among equals. @type {Session[]} */
const sessions = data.sessions
/** @param {string} name @returns {(a: Session, b: Session) => number} */
const most = (name) => (a, b) => amountsOf([b])[name] - amountsOf([a])[name]
/** @type {Record<string, (a: Session, b: Session) => number>} */
const ORDERS = {
  time: most('spin_ms'),
  tokens: most('spin_tokens'),
  calls: most('spin_calls'),
  date: (a, b) => (b.dated ? b.ended : 0) - (a.dated ? a.ended : 0),
  project: (a, b) => a.project.localeCompare(b.project),
  host: (a, b) => a.host.localeCompare(b.host),
}
/** @type {WeakMap<Session, Card>} */
const cards = new WeakMap()
/** Those that the filters let through, in order. @type {Session[]} */
let wanted = []

/** The option of the "Show" menu that it falls under. @param {Session} session */
const standingOf = ({ urgent, parent, ending }) => (urgent ? 'urgent' : parent ? '' : ending)

/** @param {'project' | 'host'} key */
function filterBy(key) {
  const values = [...new Set(sessions.map((session) => session[key]))].sort()
  const names = values.map(folderName)
  /** @type {[string, string][]} */
  const options = values.map((value, at) => {
    const isUnique = names.indexOf(names[at]) === names.lastIndexOf(names[at])
    return [isUnique ? names[at] : value, value]
  })
  const choices = menu([[label('all'), ''], ...options.filter(([, value]) => value)])
  return control(key, label(`sort.${key}`), choices, applyFilters, values.length > 1)
}

/** @param {string} key */
function day(key) {
  const input = Object.assign(document.createElement('input'), { type: 'date' })
  return control(
    key,
    label(key),
    input,
    applyFilters,
    sessions.some((session) => session.dated),
  )
}

const orders = menu(
  Object.keys(ORDERS).map((key) => [label(`sort.${key}`), key]),
  data.order,
)
const order = control('sort', label('sort'), orders, applyFilters)
const standing = standingFilter(['urgent', 'finished'], applyFilters)
const [project, host, from, to] = [filterBy('project'), filterBy('host'), day('from'), day('to')]

/** Of a session that goes beyond the chosen days, only the part within them counts. */
function chosenSessions() {
  const start = from.value ? Date.parse(`${from.value}T00:00`) / 1000 : -Infinity
  const end = to.value ? Date.parse(`${to.value}T24:00`) / 1000 : Infinity
  return sessions
    .filter(
      (session) =>
        [session.project, ''].includes(project.value) &&
        [session.host, ''].includes(host.value) &&
        [standingOf(session), ''].includes(standing.value) &&
        (session.dated || !(from.value || to.value)) &&
        session.ended >= start &&
        session.began < end,
    )
    .map((session) => cutTo(session, start, end))
}

/** @param {Session} session */
function cardOf(session) {
  const card = cards.get(session) ?? new Card(session)
  const { spin_ms, spin_calls, spins } = amountsOf([session])
  const lost = label('lost', { time: duration(spin_ms / 1000) })
  const badges = [
    session.basis === 'simulation' && element('span', 'badge', label('basis.simulation')),
    spin_ms + spin_calls + spins > 0 && element('span', 'badge lost', lost),
    element('span', 'badge alert', label(`state.${session.ending}`)),
  ]
  card.node.className = session.urgent ? 'urgent' : ''
  card.badges.replaceChildren(...badges.filter((badge) => badge !== false))
  cards.set(session, card)
  return card.node
}

/** @param {number} count */
function showCards(count) {
  const nodes = wanted.slice(0, count).map(cardOf)
  if (wanted.length > count) {
    const showMore = () => {
      showCards(count * 2)
      cardOf(wanted[count]).focus()
    }
    nodes.push(button('plain', label('more', { count: wanted.length - count }), showMore))
  }
  place(byId('sessions'), nodes.length ? nodes : [element('p', 'empty', label('no-match'))])
}

/** @param {Session} session */
function goTo(session) {
  showCards(Math.max(CARDS_AT_ONCE, wanted.indexOf(session) + 1))
  cardOf(session).focus()
}

function showUrgent() {
  standing.value = 'urgent'
  standing.dispatchEvent(new Event('change'))
  goTo(wanted[0])
}

function applyFilters() {
  wanted = chosenSessions().sort(ORDERS[order.value])
  /** @param {string} name */
  const count = (name) => wanted.filter((session) => standingOf(session) === name).length
  showTotals(wanted, { urgent: count('urgent'), finished: count('finished') })
  showMorning(wanted, goTo, showUrgent)
  showCards(CARDS_AT_ONCE)
}

function showSkipped() {
  /** @type {string[]} */
  const notes = data.skipped
  if (!notes.length) return
  const list = element('ul', '', ...notes.map((note) => element('li', '', note)))
  const heading = element('summary', '', label('skipped', { count: notes.length }))
  const node = element('details', '', heading, list)
  node.toggleAttribute('open', notes.length <= 5)
  byId('notice').append(node)
}

const made = moment(data.made, true, data.since)
byId('controls').append(label(data.since ? 'period' : 'made', { since: moment(data.since), made }))
showSkipped()
applyFilters()
