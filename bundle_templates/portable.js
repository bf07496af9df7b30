// The twin of python/ai_look_up/portable, where each function is described, and then what
// translated code needs of Python's built-ins. Lengths and positions count code points.
import { crc32 } from 'node:zlib'

const EXACT = 2 ** 53
const SURROGATE = /[\ud800-\udfff]/

/** @param {(pattern: string) => RegExp} compile */
function cached(compile) {
  /** @type {Map<string, RegExp>} */
  const compiled = new Map()
  /** @param {string} pattern */
  return (pattern) => {
    const known = compiled.get(pattern)
    if (known) return known
    compiled.set(pattern, compile(pattern))
    return /** @type {RegExp} */ (compiled.get(pattern))
  }
}

const anywhere = cached((pattern) => new RegExp(pattern, 'u'))
const everywhere = cached((pattern) => new RegExp(pattern, 'gu'))
const atStart = cached((pattern) => new RegExp(`^(?:${pattern})`, 'u'))
const whole = cached((pattern) => new RegExp(`^(?:${pattern})$`, 'u'))

/** @param {string[] | null} match */
const groups = (match) => (match ? match.map((group) => group ?? '') : [])

/** @param {string} pattern @param {string} text */
export const find = (pattern, text) => groups(anywhere(pattern).exec(text))

/** @param {string} pattern @param {string} text */
export const findAtStart = (pattern, text) => groups(atStart(pattern).exec(text))

/** @param {string} pattern @param {string} text @returns {string[]} */
export const findAll = (pattern, text) => text.match(everywhere(pattern)) ?? []

/** @param {string} pattern @param {string} text */
export const matches = (pattern, text) => anywhere(pattern).test(text)

/** @param {string} pattern @param {string} text */
export const matchesWhole = (pattern, text) => whole(pattern).test(text)

/** @param {string} pattern @param {string} text @param {string} fresh */
export const replace = (pattern, text, fresh) =>
  text.replace(everywhere(pattern), fresh.includes('$') ? () => fresh : /** @type {any} */ (fresh))

/** @param {string} pattern @param {string} text @param {(groups: string[]) => string} change */
export const replaceEach = (pattern, text, change) =>
  text.replace(everywhere(pattern), (...found) => change(groups(found.slice(0, -2))))

/** @type {WeakMap<string[], RegExp>} */
const alternatives = new WeakMap()

/** One pass is much quicker than one for each word. @param {string} text @param {string[]} words */
export function hasAny(text, words) {
  let any = alternatives.get(words)
  if (!any) {
    any = new RegExp(words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|'))
    alternatives.set(words, any)
  }
  return words.length > 0 && any.test(text)
}

/** @param {string} text */
export const isAscii = (text) => Buffer.byteLength(text) === text.length

/** @param {string} text */
export const wellFormed = (text) => text.toWellFormed()

/** @param {string} text */
export const lower = (text) =>
  isAscii(text) ? text.toLowerCase() : text.replace(/[A-Z]+/g, (run) => run.toLowerCase())

/** @param {string} text */
export const trim = (text) => strip(text, ' \t\r\n')

/** @param {string} text @param {number} most */
export const clip = (text, most) =>
  Buffer.from(size(text) <= most ? text : `${slice(text, 0, most - 1)}…`).toString()

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0)
  return value
})

/** Short ASCII text is summed here, since a call into zlib costs more. @param {string} text */
export function fingerprint(text) {
  let [sum, at] = [-1, 0]
  for (; at < text.length && text.length < 64; at++) {
    const code = text.charCodeAt(at)
    if (code > 127) break
    sum = CRC_TABLE[(sum ^ code) & 255] ^ (sum >>> 8)
  }
  return (at === text.length ? ~sum : crc32(text)) >>> 2 || 1
}

/** @param {string[]} texts */
export function fingerprints(texts) {
  const prints = new Int32Array(texts.length)
  for (let at = 0; at < texts.length; at++) prints[at] = texts[at] ? fingerprint(texts[at]) : 0
  const distinct = []
  let last = 0
  for (const print of prints.sort()) {
    if (print !== last) distinct.push(print)
    last = print
  }
  return distinct
}

/** @param {string} text */
export const wordFingerprints = (text) => fingerprints(text.match(/\w+/g) ?? [])

const sieve = new Uint8Array(4096)

/** The sieve spares most of a long list a lookup. @param {number[]} numbers @param {number[]} known */
export function without(numbers, known) {
  sieve.fill(0)
  for (const number of numbers) sieve[number & 4095] = 1
  const likely = new Set()
  for (let at = 0; at < known.length; at++) if (sieve[known[at] & 4095]) likely.add(known[at])
  return numbers.filter((number) => !likely.has(number))
}

/** @param {number[]} left @param {number[]} right */
function overlap(left, right) {
  let [shared, at] = [0, 0]
  for (let each = 0; each < left.length; each++) {
    while (at < right.length && right[at] < left[each]) at++
    if (right[at] === left[each]) shared++
  }
  return shared
}

/** @param {number[]} left @param {number[][]} others */
export const sharedPercents = (left, others) =>
  others.map((it) => Math.floor((overlap(left, it) * 100) / Math.max(left.length, it.length, 1)))

/** @param {number[]} numbers */
export const largest = (numbers) => (numbers.length ? numbers.reduce((a, b) => Math.max(a, b)) : 0)

/** JS orders by UTF-16 units, which is the order of code points unless a surrogate takes part. */
const HIGH_UNITS = /[\ud800-\uffff]/g

/** Text that JS orders as Python orders the original. @param {string} text */
const sortKey = (text) =>
  text.search(HIGH_UNITS) >= 0
    ? text.toWellFormed().replace(HIGH_UNITS, (unit) => {
        const code = unit.charCodeAt(0)
        return String.fromCharCode(code < 0xe000 ? code + 0x2000 : code - 0x800)
      })
    : text

/** @param {string[]} texts */
export function sortedTexts(texts) {
  if (!texts.some((text) => SURROGATE.test(text))) return texts.toSorted()
  const keyed = texts.map((text) => [sortKey(text), text])
  return keyed.sort(([a], [b]) => Number(a > b) - Number(a < b)).map(([, text]) => text)
}

/** @param {object} table */
export const sortedKeys = (table) => sortedTexts(Object.keys(table))

/** @param {object} table @param {number} count */
export function firstKeys(table, count) {
  /** @type {string[]} */
  let kept = []
  /** @type {string | undefined} */
  let last
  for (const key of Object.keys(table)) {
    if (last === undefined || sortKey(key) < last) kept.push(key)
    if (kept.length > 2 * count) {
      kept = sortedTexts(kept).slice(0, count)
      last = sortKey(kept.at(-1) ?? '')
    }
  }
  return sortedTexts(kept).slice(0, count)
}

/** @param {unknown[]} items @param {number} count */
export function keepLast(items, count) {
  if (items.length > count) items.splice(0, items.length - count)
}

/** @param {number} left @param {number} right */
export const product = (left, right) => Math.max(-EXACT, Math.min(EXACT, left * right))

/** @param {unknown} value */
export const asNumber = (value) =>
  typeof value === 'number' && Math.abs(value) < EXACT ? value : null

/** @param {string} digits */
export const parseNumber = (digits) => Number(digits)

/** @param {unknown} value */
export function asText(value) {
  if (typeof value === 'string' || typeof value === 'boolean') return String(value)
  const number = asNumber(value)
  if (number === null) return typeof value === 'number' ? 'huge' : ''
  const millionths = Math.trunc(Math.abs(number) * 1e6 + 0.5)
  const exact = Number.isInteger(number) || millionths >= EXACT
  const units = exact ? Math.trunc(Math.abs(number)) : Math.floor(millionths / 1e6)
  const places = exact ? '' : stripEnd(String(millionths % 1e6).padStart(6, '0'), '0')
  return `${number < 0 ? '-' : ''}${units}${places && '.'}${places}`
}

/** @param {string} template @param {Record<string, unknown>} values */
export const fill = (template, values) =>
  template.replace(/\{(\w+)\}/g, (_, name) => asText(values[name]))

/** @param {string} text @returns {unknown} */
export function parseJson(text) {
  try {
    return JSON.parse(text)
  } catch {
    return null
  }
}

/** @param {number} seconds */
export const dateAndTime = (seconds) =>
  new Date(seconds * 1000).toISOString().slice(0, 16).replace('T', ' ')

// Python's built-ins.

/** @param {string} text */
export const size = (text) => (SURROGATE.test(text) ? [...text].length : text.length)

/** It walks only as far as it must. @param {string} text @param {number} index */
function offset(text, index) {
  if (!SURROGATE.test(index < 0 ? text.slice(index) : text.slice(0, index))) return index
  let at = index < 0 ? text.length : 0
  for (let left = Math.abs(index); left > 0 && at >= 0 && at <= text.length; left--) {
    const width = (text.codePointAt(index < 0 ? at - 2 : at) ?? 0) > 0xffff ? 2 : 1
    at += index < 0 ? -width : width
  }
  return Math.max(0, at)
}

/** @param {string} text @param {number} start @param {number} [end] */
export const slice = (text, start, end) =>
  text.slice(start && offset(text, start), end === undefined ? end : offset(text, end))

/** @param {string} text @param {string} letters of the Basic Multilingual Plane */
export function stripStart(text, letters) {
  let start = 0
  while (start < text.length && letters.includes(text[start])) start++
  return text.slice(start)
}

/** @param {string} text @param {string} letters */
export function stripEnd(text, letters) {
  let end = text.length
  while (end > 0 && letters.includes(text[end - 1])) end--
  return text.slice(0, end)
}

/** @param {string} text @param {string} letters */
export const strip = (text, letters) => stripEnd(stripStart(text, letters), letters)

/** @param {string} text @param {string} old @param {string} fresh */
export const replaceText = (text, old, fresh) =>
  (old ? text.split(old) : ['', ...text, '']).join(fresh)

/** @param {string} text @param {string} mark */
export function partition(text, mark) {
  const at = text.indexOf(mark)
  return at < 0 ? [text, '', ''] : [text.slice(0, at), mark, text.slice(at + mark.length)]
}

/** @param {string} text @param {string} mark */
export function partitionLast(text, mark) {
  const at = text.lastIndexOf(mark)
  return at < 0 ? ['', '', text] : [text.slice(0, at), mark, text.slice(at + mark.length)]
}

/** @param {number} left @param {number} right */
export function modulo(left, right) {
  const rest = left % right
  return rest !== 0 && rest < 0 !== right < 0 ? rest + right : rest
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

/** @param {number} start @param {number} end */
export function range(start, end) {
  const numbers = []
  for (let number = start; number < end; number++) numbers.push(number)
  return numbers
}

/** @param {unknown[]} left @param {unknown[]} right */
export const zip = (left, right) => left.slice(0, right.length).map((item, at) => [item, right[at]])

/**
 * Like Python's `next`, it looks no further than the first item that is wanted.
 * @param {unknown[]} items @param {(item: unknown) => unknown} isWanted @param {unknown} otherwise
 * @param {(item: unknown) => unknown} [result]
 */
export function first(items, isWanted, otherwise, result) {
  for (const item of items) if (isWanted(item)) return result ? result(item) : item
  return otherwise
}

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isTable = (value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** `constructor` cannot fool it. @param {any} table @param {string} key @param {unknown} otherwise */
export const get = (table, key, otherwise) =>
  Object.hasOwn(table, key) && table[key] !== undefined ? table[key] : otherwise

/** Nor can `__proto__` fool this. @param {any} whole @param {string | number} key @param {unknown} value */
export function put(whole, key, value) {
  if (key === '__proto__') {
    const plain = { value, writable: true, enumerable: true, configurable: true }
    Object.defineProperty(whole, key, plain)
  } else {
    whole[typeof key === 'number' && key < 0 ? whole.length + key : key] = value
  }
}
