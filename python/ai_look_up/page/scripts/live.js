// The live page: running sessions as the socket reports them, each with its subagents.
/** @import { Session } from './base.js' */
import { button, byId, data, element, label, place } from './base.js'
import { Card, levelOf, titleOf } from './card.js'
import { moment } from './figures.js'
import { showTotals, standingFilter } from './header.js'

const LEVELS = ['urgent', 'warning', '']
const STORAGE_KEY = 'ai-look-up:dismissed'
/** @type {Map<string, Card>} */
const cards = new Map()
/** A card's place must not move when its journal drops the oldest rows. @type {Map<string, number>} */
const firstBegan = new Map()
/** What each dismissed card had to tell. @type {Record<string, string[]>} */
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

/** A dismissal ends for good at the first news, and forgets what is over, which may come again.
 * @param {(card: Card) => boolean} isHidden */
function setDismissals(isHidden) {
  const before = JSON.stringify(dismissed)
  const hidden = [...cards.values()].filter(isHidden)
  dismissed = Object.fromEntries(hidden.map((card) => [card.session.id, news(card)]))
  const after = JSON.stringify(dismissed)
  try {
    if (after !== before) localStorage.setItem(STORAGE_KEY, after)
  } catch {}
  arrange()
}

/** The session, with all its subagents if a person began it. @param {Card} card */
const familyOf = ({ session: { id } }) =>
  [...cards.values()].map((each) => each.session).filter((it) => it.id === id || it.head === id)

/** Why it needs a person, if it does. @param {Session} session */
const needOf = ({ urgent, state, ending }) => (urgent ? `${state} ${ending}` : '')

/** The calls tell one stop from the next, if the page was closed in between. @param {Card} card */
const news = (card) => [
  `prompt ${card.session.marks?.findLast((mark) => mark.type === 'prompt')?.t}`,
  ...familyOf(card).flatMap((it) => [
    ...(it.alarms ? [`${it.id} ${it.alarms}`] : []),
    ...(it.urgent ? [`${it.id} ${needOf(it)} ${it.ending !== 'working' && it.calls}`] : []),
  ]),
]

/** @param {Card} card */
const isDismissed = (card) =>
  card.session.id in dismissed && news(card).every((it) => dismissed[card.session.id].includes(it))

/** The most pressing level in a family. @param {Card} card */
const levelOfFamily = (card) =>
  LEVELS.find((level) => familyOf(card).some((each) => levelOf(each) === level)) ?? ''

/** The focus goes to what takes the card's place. @param {Card} card */
function dismiss(card) {
  const list = byId('sessions')
  const at = [...list.children].findIndex((node) => node.contains(card.node))
  setDismissals((each) => each === card || isDismissed(each))
  focusOn(list.children[at] ?? list.lastElementChild)
}

function restoreDismissed() {
  const [first] = [...cards.values()].filter(isDismissed)
  setDismissals(() => false)
  focusOn(first.node.isConnected ? first.node : byId('sessions').firstElementChild)
}

/** @param {Element | null} node */
function focusOn(node) {
  if (node instanceof HTMLElement) node.focus()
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
  const hiddenSessions = new Set(hidden.flatMap(familyOf))
  const shown = all.filter((card) => !hiddenSessions.has(card.session))
  // Every subagent sits directly under the session that a person began.
  const under = Map.groupBy(shown, ({ session: { id, head } }) =>
    head !== id && cards.has(head) ? head : '',
  )
  for (const card of shown) {
    const hide = button('plain', label('hide'), () => dismiss(card))
    hide.title = label('hide.title')
    card.showStanding([hide], connected)
    place(card.family, inOrder(under.get(card.session.id) ?? []))
  }
  const heads = under.get('') ?? []
  const nodes = inOrder(heads.filter((card) => ['', levelOfFamily(card)].includes(filter.value)))
  place(unhide, [label('unhide', { count: hidden.length })])
  if (hidden.length) nodes.push(unhide)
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
    const isNews = announce && session.urgent && needOf(session) !== (card && needOf(card.session))
    if (card) card.draw(session)
    else cards.set(session.id, new Card(session))
    firstBegan.set(session.id, firstBegan.get(session.id) ?? session.began)
    if (isNews && globalThis.Notification?.permission === 'granted') {
      const title = label('needs-you', { cause: label(`state.${session.state}`) })
      const body = [titleOf(session), session.last_check, session.ending_why].filter(Boolean)
      // Without `renotify`, it would replace the session's earlier notification in silence.
      const options = { body: body.join('\n'), tag: session.id, renotify: true }
      new Notification(title, options)
    }
  }
  setDismissals(isDismissed)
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
const unhide = button('plain', '', restoreDismissed)
const indicator = element('span', '')
indicator.role = 'status'
const notify = button('plain', label('notify'), async () => {
  notify.hidden = (await Notification.requestPermission()) !== 'default'
})
notify.hidden = globalThis.Notification?.permission !== 'default'
byId('controls').append(indicator, notify)
connect(false)
