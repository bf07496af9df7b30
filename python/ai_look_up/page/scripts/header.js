// What stands above the cards: the totals, and controls whose values the address keeps over a reload.
/** @import { Session } from './base.js' */
import { byId, element, label, place } from './base.js'
import { amountsOf, duration, number } from './figures.js'
import { legend } from './timeline.js'

/** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
const controls = new Map()

/**
 * @template {HTMLInputElement | HTMLSelectElement} T
 * @param {string} key @param {string} name @param {T} input @param {() => void} onChange
 */
export function control(key, name, input, onChange, useful = true) {
  const [initial, kept] = [input.value, new URLSearchParams(location.hash.slice(1)).get(key)]
  input.value = kept ?? initial
  // A later report at the same address may no longer have that option.
  if (input.value !== kept || !useful) input.value = initial
  input.ariaLabel = name
  input.onchange = () => {
    const chosen = [...controls].map(([each, { value }]) => [each, value])
    history.replaceState(null, '', `#${new URLSearchParams(chosen.filter(([, value]) => value))}`)
    onChange()
  }
  controls.set(key, input)
  if (useful) byId('filters').append(element('label', '', element('span', '', name), input))
  return input
}

/** @param {[string, string][]} options each a text and its value */
export function menu(options, chosen = options[0][1]) {
  const select = document.createElement('select')
  select.append(...options.map(([text, value]) => new Option(text, value)))
  select.value = chosen
  return select
}

/** @param {string[]} standings @param {() => void} onChange */
export function standingFilter(standings, onChange) {
  /** @type {[string, string][]} */
  const options = standings.map((key) => [label(`show.${key}`), key])
  return control('show', label('show'), menu([[label('all'), ''], ...options]), onChange)
}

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
  place(byId('totals'), [
    ...Object.entries(standings).map(([key, count]) => {
      const node = tile(key, number(count))
      node.classList.toggle('none', !count)
      return node
    }),
    tile('spin_seconds', duration(amounts.spin_ms / 1000), duration(amounts.ms / 1000)),
    share('calls'),
    amounts.tokens > 0 && share('tokens'),
    tile('alarms', number(amounts.alarms)),
    tile('sessions', number(sessions.length)),
  ])
  place(byId('legend'), legend(sessions))
}
