// The page's data and words, and how nodes are made. Text goes in only as text nodes.

/**
 * @typedef {{type: string, call: number, count: number, t: number, score: number, text: string,
 *   trigger?: string, stopped?: boolean}} Mark
 * @typedef {Record<string, number>} Amounts
 * @typedef {[number, Amounts][]} Periods each with its start in seconds
 * @typedef {{task: string, first_call: number, last_call: number, began: number, ended: number,
 *   periods: Periods, repeated: {text: string, full: string, count: number, alike: boolean}[],
 *   alarms: number, final: boolean,
 *   reminders: {call: number, trigger: string, evidence: string, text: string}[],
 *   brake: number | null, outcome: string}} Spin
 * @typedef {{id: string, host: string, project: string, task: string, parent: string,
 *   name: string, dated: boolean, began: number, ended: number, periods: Periods, basis: string,
 *   ending: string, ending_why: string, alarms: number, spin_task: string, brake: number[],
 *   urgent: boolean, first_call: number, marks?: Mark[], spins?: Spin[]}} Session
 * @typedef {Session & {state: string, level: number, head: string}} Running `head` began its family
 * @typedef {Node | string | false} Child
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id))
export const data = JSON.parse(byId('data').textContent ?? '')

/** @param {string} key @param {Record<string, string | number>} values @returns {string} */
export const label = (key, values = {}) =>
  ((values.count === '1' && data.labels[`${key}.one`]) || (data.labels[key] ?? key)).replace(
    /\{(\w+)\}/g,
    (/** @type {string} */ _, /** @type {string} */ name) => values[name],
  )

/** @param {string} tag @param {string} className @param {Child[]} children */
export function element(tag, className, ...children) {
  const node = document.createElement(tag)
  node.className = className
  node.append(...children.filter((child) => child !== false))
  return node
}

/** @param {string} className @param {string} text @param {() => void} action */
export function button(className, text, action) {
  const node = element('button', className, text)
  // The second click of a double click lands on whatever the first has moved into its place.
  node.onclick = (event) => event.detail > 1 || action()
  return node
}

/** Leaves the nodes alone if they are in place, and keeps the focus if they are not.
 * @param {HTMLElement} list @param {HTMLElement[]} nodes */
export function place(list, nodes) {
  const focused = document.activeElement
  const { children } = list
  if (nodes.length === children.length && nodes.every((node, at) => children[at] === node)) return
  list.replaceChildren(...nodes)
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true })
}
