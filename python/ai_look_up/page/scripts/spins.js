// One entry for each spin, which opens to show its calls and reminders in full.
/** @import { Session, Spin } from './base.js' */

import { element, label, place } from './base.js'
import { amountsOf, callSpan, counted, dotted, duration, period, spent } from './figures.js'

/** @param {Spin} spin @param {Session} session @param {string} title */
function spinSummary(spin, session, title) {
  const [[commonest], amounts] = [spin.repeated, amountsOf([spin])]
  const what = commonest
    ? label(commonest.alike ? 'alike' : 'repeated', {
        text: commonest.text,
        count: commonest.count,
      })
    : ''
  return [
    element('b', 'cost', duration(amounts.ms / 1000)),
    element('span', `outcome ${spin.outcome}`, label(`outcome.${spin.outcome}`)),
    element('code', 'what', what),
    element(
      'span',
      'about',
      dotted(
        period(spin, session.dated, session.began),
        spent(amounts),
        counted('alarms', spin.alarms),
        spin.final && label('final'),
        spin.task !== title && spin.task,
      ),
    ),
  ]
}

/** @param {Spin} spin @param {Session} session */
function spinDetails(spin, session) {
  const said = session.basis === 'simulation' ? 'spin.would-remind' : 'spin.reminder'
  /** @param {string} term @param {HTMLElement[]} values */
  const entry = (term, ...values) => [element('dt', '', term), ...values]
  const calls = spin.repeated.map(({ full, count }) =>
    element('dd', '', element('b', '', `${count}× `), element('samp', '', full)),
  )
  return [
    ...entry(label('spin.task'), element('dd', '', spin.task || '–')),
    ...entry(
      amountsOf([spin]).calls ? callSpan(spin.first_call, spin.last_call) : label('spinning'),
      ...calls,
    ),
    ...spin.reminders.flatMap(({ call, text }) =>
      entry(label(said, { call }), element('dd', '', element('samp', '', text))),
    ),
  ]
}

export class SpinList {
  node = element('div', 'spins')
  /** Nodes are kept, so that an update neither closes an entry nor takes its focus.
   * @type {Map<string, HTMLElement>} */
  #entries = new Map()

  /** @param {Session} session @param {string} title */
  draw(session, title) {
    const { spins = [] } = session
    const nodes = spins.map((spin) => this.#entry(spin, session, title))
    const unlisted = spins.length && Math.max(0, amountsOf([session]).spins - spins.length)
    place(this.node, [
      ...nodes,
      unlisted > 0 && element('p', 'about', counted('spin.more', unlisted)),
    ])
  }

  /** @param {Spin} spin @param {Session} session @param {string} title */
  #entry(spin, session, title) {
    const key = `${spin.began} ${spin.first_call}`
    const node =
      this.#entries.get(key) ??
      element('details', 'spin', element('summary', ''), element('dl', ''))
    place(node.children[0], spinSummary(spin, session, title))
    place(node.children[1], spinDetails(spin, session))
    this.#entries.set(key, node)
    return node
  }
}
