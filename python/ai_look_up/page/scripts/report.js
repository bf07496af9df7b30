// The report: recorded sessions, to sort and to filter.
/** @import { Session } from './base.js' */
/** @typedef {Session[]} Family a session, and then all its subagents */

import { button, byId, data, element, label } from './base.js'
import { Card } from './card.js'
import { amountsOf, cutTo, duration, folderName, moment, overlaps } from './figures.js'
import { control, menu, showTotals, standingFilter } from './header.js'
import { showMorning } from './morning.js'

const CARDS_AT_ONCE = 25
/** They come by time lost, and a sort keeps that order among equals. @type {Session[]} */
const sessions = data.sessions
/** @param {string} name @returns {(a: Family, b: Family) => number} */
const most = (name) => (a, b) => amountsOf(b)[name] - amountsOf(a)[name]
/** @param {Family} family */
const lastActive = (family) => Math.max(...family.map(({ dated, ended }) => (dated ? ended : 0)))
/** @type {Record<string, (a: Family, b: Family) => number>} */
const ORDERS = {
  time: most('spin_ms'),
  tokens: most('spin_tokens'),
  calls: most('spin_calls'),
  date: (a, b) => lastActive(b) - lastActive(a),
  project: ([a], [b]) => a.project.localeCompare(b.project),
  host: ([a], [b]) => a.host.localeCompare(b.host),
}
const families = inFamilies().sort(ORDERS.time)
/** @type {WeakMap<Session, Card>} */
const cards = new WeakMap()
/** Those that the filters let through, in order. @type {Family[]} */
let wanted = []

/** As on the live page, every subagent sits directly under its earliest known ancestor. */
function inFamilies() {
  const known = new Map(sessions.map((each) => [`${each.host} ${each.id}`, each]))
  /** @param {Session[]} line a session's ancestors so far, and itself @returns {Session} */
  const headOf = (...line) => {
    const parent = line[0].parent && known.get(`${line[0].host} ${line[0].parent}`)
    return parent && !line.includes(parent) ? headOf(parent, ...line) : line[0]
  }
  return [...Map.groupBy(sessions, (each) => headOf(each))].map(([head, members]) => {
    for (const member of members) member.head = head.id
    /** @param {Session} member */
    const rank = (member) => (member === head ? 0 : member.urgent ? 1 : 2)
    return members.sort((a, b) => rank(a) - rank(b))
  })
}

/** The option of the "Show" menu that it falls under. @param {Family} family */
const standingOf = (family) =>
  family.some((each) => each.urgent) ? 'urgent' : family[0].parent ? '' : family[0].ending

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
function chosenFamilies() {
  const start = from.value ? Date.parse(`${from.value}T00:00`) / 1000 : -Infinity
  const end = to.value ? Date.parse(`${to.value}T24:00`) / 1000 : Infinity
  /** @param {Session} session */
  const isInDays = (session) =>
    (session.dated || !(from.value || to.value)) && overlaps(session, start, end)
  /** @param {Session} session */
  const matches = (session) =>
    [session.project, ''].includes(project.value) &&
    [session.host, ''].includes(host.value) &&
    isInDays(session)
  return families
    .filter((family) => family.some(matches))
    .map((family) => family.filter((each, at) => !at || isInDays(each)))
    .filter((family) => [standingOf(family), ''].includes(standing.value))
    .map((family) => family.map((session) => cutTo(session, start, end)))
}

/** @param {Session} session */
function cardOf(session) {
  const card = cards.get(session) ?? new Card(session)
  const { spin_ms, spin_calls, spins } = amountsOf([session])
  const lost = label('lost', { time: duration(spin_ms / 1000) })
  card.showStanding([
    spin_ms + spin_calls + spins > 0 && element('span', 'badge lost', lost),
    session.basis === 'simulation' && element('span', 'badge', label('basis.simulation')),
  ])
  cards.set(session, card)
  return card
}

/** @param {Family} family */
function familyNode(family) {
  const [head, ...subagents] = family.map(cardOf)
  head.family.replaceChildren(...subagents.map((card) => card.node))
  return head.node
}

/** @param {number} count */
function showCards(count) {
  const nodes = wanted.slice(0, count).map(familyNode)
  if (wanted.length > count) {
    const showMore = () => {
      showCards(count * 2)
      cardOf(wanted[count][0]).node.focus()
    }
    nodes.push(button('plain', label('more', { count: wanted.length - count }), showMore))
  }
  byId('sessions').replaceChildren(
    ...(nodes.length ? nodes : [element('p', 'empty', label('no-match'))]),
  )
}

/** @param {Session} session */
function goTo(session) {
  showCards(Math.max(CARDS_AT_ONCE, wanted.findIndex((family) => family.includes(session)) + 1))
  cardOf(session).node.focus()
}

function showUrgent() {
  standing.value = 'urgent'
  standing.dispatchEvent(new Event('change'))
  goTo(wanted[0][0])
}

function applyFilters() {
  wanted = chosenFamilies().sort(ORDERS[order.value])
  const members = wanted.flat()
  showTotals(members, {
    urgent: members.filter((session) => session.urgent).length,
    finished: wanted.filter((family) => standingOf(family) === 'finished').length,
  })
  showMorning(members, goTo, showUrgent)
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
