// The live page: running sessions as the socket reports them, each with its subagents.
/** @import { Session } from './base.js' */
import { button, byId, data, element, label, place } from './base.js'
import { Card } from './card.js'
import { standingFilter } from './filters.js'
import { moment } from './format.js'
import { showTotals } from './totals.js'

/** @type {Record<string, string>} */
const CAUSES = { final: 'final', brake: 'braked', exhausted: 'exhausted' }
const STOPS = ['blocked', 'error', 'waiting', 'silent']
const LEVELS = ['urgent', 'warning', '']
const STORAGE_KEY = 'ai-look-up:dismissed'
/** @type {Map<string, Card>} */
const cards = new Map()
/** A card's place must not move when its journal drops the oldest rows. @type {Map<string, number>} */
const firstBegan = new Map()
/** @type {Record<string, string>} */
let dismissed = storedDismissals()
let connected = false
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog

/** The browser may refuse storage, and then a dismissal lasts as long as the tab. */
function storedDismissals() {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') }
  } catch {
    return {}
  }
}

/** @param {Record<string, string>} entries */
function setDismissals(entries) {
  dismissed = Object.fromEntries(Object.entries(entries).filter(([id]) => cards.has(id)))
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(dismissed))
  } catch {}
  arrange()
}

/** Nearest first. @param {Session} session */
function ancestors(session) {
  /** @type {Session[]} */
  const found = []
  let next = cards.get(session.parent)?.session
  while (next && next !== session && !found.includes(next)) {
    found.push(next)
    next = cards.get(next.parent)?.session
  }
  return found
}

/** A subagent has no person of its own, so a word to its parent attends to it too.
 * @param {Session} session */
const isAttended = (session) =>
  ancestors(session).some((each) => each.attended >= Math.max(session.active, session.alerted))

/** @param {Session} session */
const alertOf = (session) => (isAttended(session) ? '' : session.alert)

/** How a subagent has stopped is its parent's to deal with, unless it waits for an answer.
 * @param {Session} session */
const hasStopped = (session) =>
  (session.parent ? ['waiting'] : STOPS).includes(stateOf(session)) && !isAttended(session)

/** @param {Session} session */
const needsPerson = (session) => alertOf(session) in CAUSES || hasStopped(session)

/** A parent that waits for its subagents is as alive as they are. @param {Session} session */
function isSilent(session) {
  /** @param {Session} each */
  const isLately = (each) => Date.now() - each.ended * 1000 <= data.silent_ms
  return !(isLately(session) || familyOf(session).some(isLately))
}

/** @param {Session} session */
function stateOf(session) {
  if (STOPS.includes(session.state)) return session.state
  if (session.parent && session.state !== 'working') return 'finished'
  const hasExited = (/** @type {Session} */ each) =>
    each.state === 'exited' && each.exited >= session.active
  if (session.state === 'exited' || ancestors(session).some(hasExited)) return 'exited'
  return session.state === 'working' && isSilent(session) ? 'silent' : session.state
}

/** @param {Session} session */
function alertText(session) {
  const alert = alertOf(session)
  if (alert in CAUSES) return label('needs-you', { cause: label(CAUSES[alert]) })
  if (hasStopped(session)) return label('needs-you.plain')
  return alert && label(stateOf(session) === 'working' ? 'spinning' : 'was-spinning')
}

/** The session and all its subagents. @param {Session} session */
const familyOf = (session) =>
  [...cards.values()]
    .map((each) => each.session)
    .filter((each) => each === session || ancestors(each).includes(session))

/** It changes when there is something new to see. @param {Card} card */
const news = (card) =>
  familyOf(card.session)
    .flatMap((each) => [each.alerted, each.attended, each.alarms])
    .join()

/** @param {Card} card */
const isDismissed = (card) => dismissed[card.session.id] === news(card)

/** @param {Session} session */
const levelOf = (session) => (needsPerson(session) ? 'urgent' : alertOf(session) && 'warning')

/** The most pressing level in a family. @param {Card} card */
const levelOfFamily = (card) =>
  LEVELS.find((level) => familyOf(card.session).some((each) => levelOf(each) === level)) ?? ''

/** The focus goes to what takes the card's place. @param {Card} card */
function dismiss(card) {
  const list = byId('sessions')
  const at = [...list.children].findIndex((node) => node.contains(card.node))
  setDismissals({ ...dismissed, [card.session.id]: news(card) })
  focusOn(list.children[at] ?? list.lastElementChild)
}

function restoreDismissed() {
  const [first] = [...cards.values()].filter(isDismissed)
  setDismissals({})
  focusOn(first.node.isConnected ? first.node : byId('sessions').firstElementChild)
}

/** @param {Element | null} node */
function focusOn(node) {
  if (node instanceof HTMLElement) node.focus()
}

/** @param {Card} card */
function showStanding(card) {
  const { session, node, badges } = card
  if (!badges.children.length) {
    const hide = button('plain', label('hide'), () => dismiss(card))
    hide.title = label('hide.title')
    badges.append(element('span', 'badge alert'), element('span', 'badge state'), hide)
  }
  const level = levelOf(session)
  node.className = connected ? level : ''
  node.classList.toggle('settled', !level && stateOf(session) === 'finished')
  badges.children[0].textContent = alertText(session)
  badges.children[1].textContent = connected ? label(`state.${stateOf(session)}`) : ''
}

/** Those that need a person come first, then those that spin, then the newest. Nothing else moves a card.
 * @param {Card[]} siblings */
function inOrder(siblings) {
  /** @param {Card} card */
  const rank = (card) => LEVELS.indexOf(levelOfFamily(card))
  /** @param {Card} card */
  const began = ({ session }) => firstBegan.get(session.id) ?? 0
  return siblings
    .map((card) => ({ card, rank: rank(card) }))
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        began(b.card) - began(a.card) ||
        a.card.session.id.localeCompare(b.card.session.id),
    )
    .map(({ card }) => card.node)
}

function arrange() {
  const all = [...cards.values()]
  const hidden = all.filter(isDismissed)
  const hiddenSessions = new Set(hidden.flatMap((card) => familyOf(card.session)))
  const shown = all.filter((card) => !hiddenSessions.has(card.session))
  // Every subagent sits directly under the session that a person began.
  const under = Map.groupBy(shown, ({ session }) => {
    const top = ancestors(session).at(-1)
    return top && !cards.has(top.parent) ? top : undefined
  })
  for (const card of shown) {
    showStanding(card)
    place(card.family, inOrder(under.get(card.session) ?? []))
  }
  const heads = under.get(undefined) ?? []
  const nodes = inOrder(heads.filter((card) => ['', levelOfFamily(card)].includes(filter.value)))
  if (hidden.length) {
    nodes.push(button('plain', label('unhide', { count: hidden.length }), restoreDismissed))
  }
  const empty = element('p', 'empty', label(heads.length ? 'no-match' : 'empty'))
  place(byId('sessions'), nodes.length ? nodes : [empty])
  const [urgent, warning] = LEVELS.map(
    (level) => shown.filter((card) => levelOf(card.session) === level).length,
  )
  showTotals(
    all.map((card) => card.session),
    { urgent, warning },
  )
  const prefix = connected ? urgent && `(${urgent}) ` : `(${label('disconnected')}) `
  document.title = `${prefix || ''}ai-look-up: ${label('live')}`
}

/** @param {{sessions: Session[], gone: string[]}} update @param {boolean} announce */
function applyUpdate({ sessions, gone }, announce) {
  for (const id of gone) cards.delete(id)
  for (const session of sessions) {
    const card = cards.get(session.id)
    const isNews = announce && session.alerted !== card?.session.alerted
    if (card) card.draw(session)
    else cards.set(session.id, new Card(session))
    firstBegan.set(session.id, firstBegan.get(session.id) ?? session.began)
    if (isNews && needsPerson(session) && globalThis.Notification?.permission === 'granted') {
      new Notification(alertText(session), { body: session.why || session.task, tag: session.id })
    }
  }
  arrange()
}

/** @param {boolean} value */
function setConnected(value) {
  if (indicator.textContent && value === connected) return
  connected = value
  document.body.classList.toggle('stale', !value)
  indicator.textContent = label(value ? 'connected' : 'disconnected')
  byId('notice').textContent = value ? '' : label('stale', { time: moment(Date.now() / 1000) })
}

function loseContact() {
  setConnected(false)
  arrange()
}

/** A server that is suspended keeps its socket open, and says nothing. */
function expectHeartbeat() {
  clearTimeout(watchdog)
  watchdog = setTimeout(loseContact, 3 * data.heartbeat_ms)
}

/** @param {boolean} announce what is there when the page opens is no news */
function connect(announce) {
  const socket = new WebSocket(`ws://${location.host}/socket${location.search}`)
  let isFirst = true
  socket.onmessage = (message) => {
    const update = JSON.parse(message.data)
    const isNews = isFirst || !connected || update.sessions.length || update.gone.length
    if (isFirst) {
      const ids = new Set(update.sessions.map((/** @type {Session} */ each) => each.id))
      update.gone = [...cards.keys()].filter((id) => !ids.has(id))
    }
    setConnected(true)
    expectHeartbeat()
    if (isNews) applyUpdate(update, announce)
    announce = true
    isFirst = false
  }
  socket.onclose = () => {
    loseContact()
    setTimeout(() => connect(announce), 2000)
  }
}

const filter = standingFilter(['urgent', 'warning'], arrange)
const indicator = element('span', '')
indicator.role = 'status'
const notify = button('plain', label('notify'), async () => {
  notify.hidden = (await Notification.requestPermission()) !== 'default'
})
notify.hidden = globalThis.Notification?.permission !== 'default'
byId('controls').append(indicator, notify)
connect(false)
// A session that has died sends nothing, so its badge has to age by itself.
setInterval(arrange, 30_000)
