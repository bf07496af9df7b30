// The controls above the cards. Their values are kept in the address, and so outlast a reload.
import { byId, element, label } from './base.js'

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
