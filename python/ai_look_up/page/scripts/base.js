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
 *   state: string, last_check: string, urgent: boolean, level?: number, head: string,
 *   spending?: string, calls: number, first_call: number, marks?: Mark[], spins?: Spin[]}} Session
 *   `head` is the id of the session that began its family.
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

/** Changes no more than it must, so that the reader keeps their focus and selection.
 * A new node that looks the same as one it would replace is not used, and nor are its handlers.
 * @param {Element} list @param {Child[]} children */
export function place(list, children) {
  const focused = document.activeElement
  const selection = /** @type {Selection} */ (getSelection())
  const spare = [...list.childNodes].filter((old) => !children.includes(old))
  const nodes = children.flatMap((child) => {
    if (!child) return []
    const node = typeof child === 'string' ? new Text(child) : child
    const twin = node.parentNode ? -1 : spare.findIndex((old) => old.isEqualNode(node))
    return twin < 0 ? node : spare.splice(twin, 1)
  })
  for (const old of spare) old.remove()
  for (const [at, node] of nodes.entries()) {
    if (list.childNodes[at] === node) continue
    // A node that moves loses both. Reading the selection lays the page out, so a new node skips it.
    const was = node.isConnected ? selection : undefined
    const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = was ?? {}
    list.insertBefore(node, list.childNodes[at] ?? null)
    if (anchorNode && focusNode)
      selection.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset)
    if (focused instanceof HTMLElement && node.contains(focused))
      focused.focus({ preventScroll: true })
  }
}
