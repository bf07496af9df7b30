// The figures above the cards.
/** @import { Session } from './base.js' */
import { amountsOf } from './amounts.js'
import { byId, element, label } from './base.js'
import { duration, number } from './format.js'
import { legend } from './timeline.js'

/** @param {string} key @param {string} value @param {string} [whole] */
const tile = (key, value, whole) =>
  element(
    'div',
    key,
    element('dt', '', label(`total.${key}`), whole ? ` ${label('total.of', { whole })}` : ''),
    element('dd', '', value),
  )

/** @param {Session[]} sessions @param {Record<string, number>} standings so many sessions stand so */
export function showTotals(sessions, standings) {
  const amounts = amountsOf(sessions)
  /** @param {string} name */
  const share = (name) =>
    tile(`spin_${name}`, number(amounts[`spin_${name}`]), number(amounts[name]))
  byId('totals').replaceChildren(
    ...Object.entries(standings).map(([key, count]) => {
      const node = tile(key, number(count))
      node.classList.toggle('none', !count)
      return node
    }),
    tile('spin_seconds', duration(amounts.spin_ms / 1000), duration(amounts.ms / 1000)),
    share('calls'),
    ...(amounts.tokens ? [share('tokens')] : []),
    tile('alarms', number(amounts.alarms)),
    tile('sessions', number(sessions.length)),
  )
  byId('legend').replaceChildren(...legend(sessions))
}
