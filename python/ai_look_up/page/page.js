// Draws sessions, from the page's own data or from the socket. Text goes in only as text nodes.

/** @typedef {{type: string, call: number, minutes: number, text: string, trigger?: string}} Mark */
/**
 * @typedef {{id: string, host: string, project: string, goal: string, state: string, last: number,
 *   calls: number, minutes: number, alarms: number, spin_calls: number, spin_minutes: number,
 *   clipped: boolean, marks: Mark[]}} Session
 */
/** @typedef {{session: Session, node: HTMLElement, selected: number | null}} Card */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id))
const data = JSON.parse(byId('data').textContent ?? '')
/** @type {Record<string, string>} */
const labels = data.labels
const CALL_TYPES = ['progress', 'repeat', 'waiting', 'failure', 'spinning']
/** @type {Record<string, string>} */
const SYMBOLS = {
  prompt: '›',
  'check-in': '?',
  alarm: '!',
  final: '✕',
  verdict: 'V',
  resume: '↻',
  stall: '…',
  exhausted: '■',
}
const FIGURES = /** @type {const} */ (['calls', 'alarms', 'spin_calls', 'spin_minutes'])
/** @type {Map<string | number, Card>} */
const cards = new Map()

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
  const node = document.createElement(tag)
  node.className = className
  node.append(...children)
  return node
}

/** @param {string} tag @param {string} type */
const markNode = (tag, type) =>
  element(tag, `mark ${type} ${type in SYMBOLS ? 'event' : ''}`, SYMBOLS[type] ?? '')

/** @param {Session} session */
const needsPerson = (session) => data.live && ['final', 'exhausted'].includes(session.state)

/** @param {Session} session */
function badge(session) {
  if (!data.live) return ''
  if (needsPerson(session)) return `${labels['needs-you']}: ${labels[session.state]}`
  const silent = session.state === 'working' && Date.now() - session.last > data.silent_ms
  return labels[silent ? 'silent' : session.state]
}

/** @param {Mark} mark */
const markTitle = (mark) =>
  [
    labels[mark.type],
    mark.trigger,
    `${labels.call} ${mark.call}`,
    `${mark.minutes} ${labels.minutes}`,
  ]
    .filter(Boolean)
    .join(' · ')

/** Until the reader chooses, the latest reminder is shown. @param {Card} card */
function selection({ session: { marks }, selected }) {
  const reminder = marks.findLastIndex((mark) => mark.trigger || mark.type === 'exhausted')
  return Math.min(selected ?? (reminder < 0 ? Infinity : reminder), marks.length - 1)
}

/** A timeline is one tab stop, and arrow keys move within it. @param {Card} card */
function showSelection(card, focus = false) {
  const index = selection(card)
  for (const [at, button] of [...card.node.querySelectorAll('button')].entries()) {
    button.tabIndex = at === index ? 0 : -1
    button.ariaCurrent = String(at === index)
    if (focus && at === index) button.focus({ preventScroll: true })
  }
  const mark = card.session.marks[index]
  const evidence = mark
    ? [element('strong', '', markTitle(mark)), element('samp', '', mark.text)]
    : []
  card.node.querySelector('.evidence')?.replaceChildren(...evidence)
}

/** @param {Card} card @param {KeyboardEvent} event */
function move(card, event) {
  const [{ marks }, index] = [card.session, selection(card)]
  /** @type {Record<string, number>} */
  const targets = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: marks.findLastIndex((mark, at) => at < index && mark.type in SYMBOLS),
    ArrowDown: marks.findIndex((mark, at) => at > index && mark.type in SYMBOLS),
    Home: 0,
    End: marks.length - 1,
  }
  if (!(event.key in targets)) return
  event.preventDefault()
  if (marks[targets[event.key]]) card.selected = targets[event.key]
  showSelection(card, true)
}

/** @param {Card} card */
function timeline(card) {
  const buttons = card.session.marks.map((mark, index) => {
    const button = markNode('button', mark.type)
    button.ariaLabel = button.title = markTitle(mark)
    button.onclick = () => {
      card.selected = index
      showSelection(card, true)
    }
    return button
  })
  const node = element('div', 'timeline', ...buttons)
  node.role = 'toolbar'
  node.ariaLabel = card.session.id
  node.onkeydown = (event) => move(card, event)
  return node
}

/** @param {Card} card */
function draw(card) {
  const { session, node } = card
  const focused = node.contains(document.activeElement)
  const figures = FIGURES.filter((key) => session[key]).map(
    (key) => `${session[key]} ${labels[key]}`,
  )
  node.className = needsPerson(session) ? 'urgent' : ''
  node.replaceChildren(
    element(
      'div',
      'heading',
      element('h2', '', session.goal || session.id),
      element('span', 'badge', badge(session)),
    ),
    element(
      'p',
      'about',
      [session.host, session.project.split(/[/\\]/).at(-1), session.id].filter(Boolean).join(' · '),
    ),
    element(
      'p',
      'about',
      [`${session.minutes} ${labels.minutes}`, ...figures, session.clipped && labels.clipped]
        .filter(Boolean)
        .join(' · '),
    ),
    timeline(card),
    element('div', 'evidence'),
  )
  node.lastElementChild?.setAttribute('aria-live', 'polite')
  showSelection(card, focused)
}

/** @param {string | number} key @param {Session} session */
function show(key, session) {
  const card = cards.get(key) ?? { session, node: element('article', ''), selected: null }
  card.session = session
  cards.set(key, card)
  draw(card)
}

/** @param {Card[]} ordered @param {Record<string, number>} totals */
function arrange(ordered, totals) {
  const [list, focused] = [byId('sessions'), document.activeElement]
  const nodes = ordered.length
    ? ordered.map((card) => card.node)
    : [element('article', 'about', labels.empty)]
  if (
    nodes.length !== list.children.length ||
    nodes.some((node, at) => list.children[at] !== node)
  ) {
    list.replaceChildren(...nodes)
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true })
  }
  byId('totals').replaceChildren(
    ...['sessions', ...FIGURES].map((key) =>
      element(
        'div',
        '',
        element('dt', '', labels[key]),
        element('dd', '', totals[key].toLocaleString()),
      ),
    ),
  )
  byId('footnote').textContent =
    `${labels.hint} ${totals.sessions > ordered.length ? labels.worst : ''}`
}

/** @param {{sessions: Session[], gone: string[]}} update @param {boolean} announce */
function applyUpdate({ sessions, gone }, announce) {
  for (const id of gone) cards.delete(id)
  for (const session of sessions) {
    const isNews =
      announce && needsPerson(session) && cards.get(session.id)?.session.state !== session.state
    if (isNews && globalThis.Notification?.permission === 'granted') {
      new Notification(badge(session), { body: session.goal, tag: session.id })
    }
    show(session.id, session)
  }
  /** @param {Card} card */
  const rank = ({ session }) => (needsPerson(session) ? 2 : Number(session.state === 'working'))
  const ordered = [...cards.values()].sort(
    (a, b) => rank(b) - rank(a) || b.session.spin_calls - a.session.spin_calls,
  )
  const sums = FIGURES.map((key) => [
    key,
    ordered.reduce((sum, card) => sum + card.session[key], 0),
  ])
  arrange(ordered, { sessions: ordered.length, ...Object.fromEntries(sums) })
  const urgent = ordered.filter((card) => needsPerson(card.session)).length
  document.title = `${urgent ? `(${urgent}) ` : ''}ai-look-up: ${labels.live}`
}

/** @param {HTMLElement} indicator */
function connect(indicator) {
  const socket = new WebSocket(`ws://${location.host}/socket${location.search}`)
  let first = true
  socket.onmessage = (message) => {
    if (first) cards.clear()
    indicator.textContent = labels.connected
    applyUpdate(JSON.parse(message.data), !first)
    first = false
  }
  socket.onclose = () => {
    indicator.textContent = labels.disconnected
    setTimeout(() => connect(indicator), 2000)
  }
}

function goLive() {
  const [indicator, notify] = [element('span', ''), element('button', '', labels.notify)]
  indicator.role = 'status'
  notify.hidden = globalThis.Notification?.permission !== 'default'
  notify.onclick = async () => {
    notify.hidden = (await Notification.requestPermission()) !== 'default'
  }
  byId('controls').append(indicator, notify)
  connect(indicator)
  // A session that has died sends nothing, so its badge has to age by itself.
  setInterval(() => {
    for (const { node, session } of cards.values())
      node.querySelector('.badge')?.replaceChildren(badge(session))
  }, 30_000)
}

const inLegend = [...CALL_TYPES, ...Object.keys(SYMBOLS)].filter(
  (type) => type !== (data.live ? 'stall' : 'exhausted'),
)
byId('legend').append(
  ...inLegend.map((type) => element('li', '', markNode('span', type), labels[type])),
)
if (data.live) {
  goLive()
} else {
  for (const [index, session] of data.sessions.entries()) show(index, session)
  arrange([...cards.values()], data.totals)
}
