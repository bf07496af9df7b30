// Generated from bundle_templates/engine/calls.js. Do not edit.
// A host's tool call in the engine's terms. The adapter fills in what the result says.
/** @import { Call, Vocabulary } from './types.js' */
import { LIMITS } from '../spec.js'
import { byCodePoint, isTable, own } from './builtins.js'
import { hasAny, lower, pattern, wellFormed } from './text.js'

/** Any JSON value as text, whatever the order of its keys. @param {unknown} value */
export const flatten = (value) => flattenWithin(value, 0, [LIMITS.argument_values])

/** @param {string} key @param {string} value */
function pair(key, value) {
  if (!hasAny(lower(key), 'secret_names') || !pattern('telling_key').test(key))
    return `${key}=${value}`
  return `${key}="${value.replaceAll('\n', ' ').replaceAll('"', "'").replaceAll('\\', '/')}"`
}

/** @param {unknown} value @param {number} depth @param {number[]} room @returns {string} */
function flattenWithin(value, depth, room) {
  if (typeof value === 'string') return wellFormed(value)
  if (typeof value === 'boolean') return String(value)
  if (typeof value === 'number') {
    // Python and JS print floats differently, so they are compared in millionths.
    if (!(Math.abs(value) < 2 ** 53)) return 'huge'
    return Number.isInteger(value) ? String(value) : `${BigInt(Math.trunc(value * 1e6))}e-6`
  }
  if (depth >= LIMITS.argument_depth || typeof value !== 'object' || !value) return ''
  const items = (Array.isArray(value) ? value : Object.entries(value)).slice(0, room[0])
  room[0] -= items.length
  if (Array.isArray(value))
    return items.map((item) => flattenWithin(item, depth + 1, room)).join('\n')
  const pairs = items.map(([key, item]) =>
    pair(wellFormed(key), flattenWithin(item, depth + 1, room)),
  )
  return pairs.sort(byCodePoint).join('\n')
}

/**
 * @param {Vocabulary} vocabulary @param {string} tool @param {unknown} input @param {number} t
 * @returns {Call}
 */
export function describeCall(vocabulary, tool, input, t) {
  const given = isTable(input) ? input : { input }
  const { tools } = vocabulary
  const known = own(tools, tool) ?? own(tools, `${tool}:${flatten(given.command)}`)
  /** @param {string} role */
  const argument = (role) =>
    known?.[role] && known[role] in given ? flatten(given[known[role]]) : null
  // Where the description is all there is, as in a ticket, it is not cosmetic.
  const cosmetic = known || 'prompt' in given ? vocabulary.cosmetic : []
  const rest = Object.entries(given).filter(
    ([name]) => !cosmetic.includes(name) && name !== known?.command,
  )
  return {
    type: 'call',
    t,
    tool: wellFormed(tool),
    kind: known?.kind ?? 'other',
    arguments: flatten(Object.fromEntries(rest)),
    command: argument('command') ?? '',
    path: argument('path') ?? '',
    old: argument('old'),
    new: argument('new'),
    job: argument('job') ?? '',
    output: '',
    failed: false,
    exit_code: null,
    unchanged: false,
    started: '',
    running: null,
    batch: '',
    scripted: false,
  }
}
