// The report: recorded sessions, to sort and to filter.
/** @import { Session } from './base.js' */
import { button, byId, data, element, label, place } from './base.js'
import { Card, showTotals } from './card.js'
import { duration, folderName, moment } from './format.js'

const CARDS_AT_ONCE = 25
/** They come by time lost, and a sort keeps that order among equals. @type {Session[]} */
const sessions = data.sessions
/** @type {Record<string, (a: Session, b: Session) => number>} */
const ORDERS = {
  time: () => 0,
  tokens: (a, b) => (b.spin_tokens ?? 0) - (a.spin_tokens ?? 0),
  calls: (a, b) => b.spin_calls - a.spin_calls,
  date: (a, b) => (b.dated ? b.ended : 0) - (a.dated ? a.ended : 0),
  project: (a, b) => a.project.localeCompare(b.project),
  host: (a, b) => a.host.localeCompare(b.host),
}
/** @type {Map<Session, Card>} */
const cards = new Map()

/** @param {string} name @param {HTMLInputElement | HTMLSelectElement} input */
function control(name, input, useful = true) {
  input.ariaLabel = name
  input.onchange = () => showSessions(CARDS_AT_ONCE)
  if (useful) byId('filters').append(element('label', '', element('span', '', name), input))
  return input
}

/** @param {string} name @param {[string, string][]} options each a text and its value */
function choice(name, options, useful = true) {
  const select = document.createElement('select')
  select.append(...options.map(([text, value]) => new Option(text, value)))
  return control(name, select, useful)
}

/** @param {'project' | 'host'} key */
function filterBy(key) {
  const values = [...new Set(sessions.map((session) => session[key]))].sort()
  const names = values.map(folderName)
  /** @type {[string, string][]} */
  const options = values.map((value, at) => {
    const isUnique = names.indexOf(names[at]) === names.lastIndexOf(names[at])
    return [isUnique ? names[at] : value, value]
  })
  const named = options.filter(([, value]) => value)
  return choice(label(`sort.${key}`), [[label('all'), ''], ...named], values.length > 1)
}

/** @param {string} name */
const day = (name) =>
  control(
    label(name),
    Object.assign(document.createElement('input'), { type: 'date' }),
    sessions.some((session) => session.dated),
  )

const order = choice(
  label('sort'),
  Object.keys(ORDERS).map((key) => [label(`sort.${key}`), key]),
)
const [project, host, from, to] = [filterBy('project'), filterBy('host'), day('from'), day('to')]

/** @param {Session} session */
const isWanted = (session) =>
  [session.project, ''].includes(project.value) &&
  [session.host, ''].includes(host.value) &&
  (session.dated || !(from.value || to.value)) &&
  !(session.ended * 1000 < Date.parse(`${from.value}T00:00`)) &&
  !(session.began * 1000 > Date.parse(`${to.value}T23:59:59.999`))

/** @param {Session} session */
function cardOf(session) {
  const card = cards.get(session) ?? new Card(session)
  const lost = label('lost', { time: duration(session.spin_seconds) })
  card.badges.replaceChildren(...(session.spin_count ? [element('span', 'badge lost', lost)] : []))
  cards.set(session, card)
  return card.node
}

/** @param {number} count */
function showSessions(count) {
  const wanted = sessions.filter(isWanted).sort(ORDERS[order.value])
  const nodes = wanted.slice(0, count).map(cardOf)
  if (wanted.length > count) {
    const more = label('more', { count: wanted.length - count })
    nodes.push(button('plain', more, () => showSessions(count * 2)))
  }
  place(byId('sessions'), nodes.length ? nodes : [element('p', 'empty', label('no-match'))])
  showTotals(wanted)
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
order.value = data.order
showSkipped()
showSessions(CARDS_AT_ONCE)
