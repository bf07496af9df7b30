// A session's marks, with the score above them and the evidence of the selected one below.
/** @import { Mark, Session } from './base.js' */
import { element, label, place } from './base.js'
import { callSpan, dotted, moment } from './figures.js'

const CALL_TYPES = ['progress', 'repeat', 'waiting', 'failure', 'spinning']
const NOTICES = ['final', 'brake', 'budget', 'exhausted']
/** @type {Record<string, string>} */
const SYMBOLS = {
  prompt: '›',
  'check-in': '?',
  alarm: '!',
  final: '✕',
  brake: '■',
  budget: '$',
  limit: '‖',
  recovered: '✓',
  dismiss: '–',
  verdict: 'V',
  resume: '↻',
  stall: '…',
  exhausted: '⊘',
}

/** @param {string} tag @param {string} type @param {number} count */
function markNode(tag, type, count = 1) {
  if (type in SYMBOLS) return element(tag, `mark event ${type}`, SYMBOLS[type])
  const isFold = count > 1 || type === 'folded'
  return element(tag, `mark ${type}${isFold ? ' many' : ''}`, isFold && `${count || '⋯'}`)
}

/** Only what some session shows. @param {Session[]} sessions */
export function legend(sessions) {
  const used = new Set(sessions.flatMap(({ marks = [] }) => marks.map((mark) => mark.type)))
  const types = [...CALL_TYPES, ...Object.keys(SYMBOLS)].filter((type) => used.has(type))
  const items = types.map((type) => element('li', '', markNode('span', type), label(type)))
  const score = element('li', '', element('span', 'score-key'), label('score.legend'))
  return items.length ? [...items, score] : []
}

/** It stays the same when marks before it are folded, or it turns out to be spinning.
 * @param {Mark} mark */
const identity = (mark) => `${mark.t} ${mark.call} ${mark.count ? '' : mark.type}`

export class Timeline {
  bar = element('div', 'timeline')
  evidence = element('div', 'evidence')
  /** @type {Mark[]} */
  #marks = []
  #chosen = ''
  #notice = ''
  /** @type {(mark: Mark) => string} */
  #title = () => ''

  constructor() {
    this.bar.role = 'toolbar'
    this.bar.onkeydown = (event) => this.#move(event)
    this.evidence.ariaLive = 'polite'
  }

  /** @param {Session} session */
  draw({ marks = [], id, dated, began }) {
    const notice = marks.findLast((mark) => NOTICES.includes(mark.type))
    // What the reader chose must not hide something new that needs them.
    if (notice && identity(notice) !== this.#notice) this.#chosen = ''
    this.#notice = notice ? identity(notice) : ''
    this.#marks = marks
    this.#title = (mark) =>
      dotted(
        label(mark.type),
        mark.trigger,
        mark.call && callSpan(mark.call, mark.call + mark.count - 1),
        moment(mark.t, dated, began),
        mark.count && label('score', { score: mark.score }),
        mark.stopped && label('after-brake'),
      )
    this.bar.ariaLabel = id
    this.#show(this.bar.contains(document.activeElement))
  }

  /** @param {Mark} mark @param {boolean} isSelected */
  #button(mark, isSelected) {
    const node = element('button', 'step', markNode('span', mark.type, mark.count))
    node.classList.toggle('stopped', Boolean(mark.stopped))
    node.style.setProperty('--score', String(mark.score))
    node.ariaLabel = node.title = this.#title(mark)
    node.tabIndex = isSelected ? 0 : -1
    node.ariaCurrent = String(isSelected)
    node.onclick = () => this.#choose(this.#marks[[...this.bar.children].indexOf(node)])
    return node
  }

  /** @param {Mark | undefined} mark */
  #choose(mark) {
    if (mark) this.#chosen = identity(mark)
    this.#show(true)
  }

  /** Until the reader chooses, it is the latest reminder or notice. */
  #selection() {
    const marks = this.#marks
    const chosen = marks.findIndex((mark) => identity(mark) === this.#chosen)
    const latest = marks.findLastIndex((mark) => mark.trigger || NOTICES.includes(mark.type))
    return [chosen, latest].find((index) => index >= 0) ?? marks.length - 1
  }

  /** A timeline is one tab stop, and arrow keys move within it. @param {boolean} focus */
  #show(focus) {
    const index = this.#selection()
    place(
      this.bar,
      this.#marks.map((mark, at) => this.#button(mark, at === index)),
    )
    if (focus) this.bar.querySelectorAll('button')[index]?.focus({ preventScroll: true })
    const mark = this.#marks[index]
    const parts = mark ? [this.#title(mark), mark.text] : []
    place(
      this.evidence,
      parts.map((text, at) => element(at ? 'samp' : 'strong', '', text)),
    )
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const [marks, index] = [this.#marks, this.#selection()]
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
    this.#choose(marks[targets[event.key]])
  }
}
