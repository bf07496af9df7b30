// What Python has built in and JS lacks or does otherwise. Lengths count code points.

/** @param {string} text @param {number} size */
export function head(text, size) {
  if (text.length <= size) return text
  let end = 0
  for (let taken = 0; taken < size && end < text.length; taken++) {
    end += (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1
  }
  return text.slice(0, end)
}

/** @param {string} text @param {number} size */
export function tail(text, size) {
  let start = text.length
  for (let taken = 0; taken < size && start > 0; taken++) {
    start -= (text.codePointAt(start - 2) ?? 0) > 0xffff ? 2 : 1
  }
  return text.slice(start)
}

/** @param {string} text @param {number} size */
export const fits = (text, size) => head(text, size).length === text.length

/** @param {string} text @param {string} letters */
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

/** @param {string} left @param {string} right */
export const byCodePoint = (left, right) => Buffer.compare(Buffer.from(left), Buffer.from(right))

/** @template T @param {T[]} items */
export const last = (items) => items[items.length - 1]

/** @template T @param {T[]} items @param {(item: T) => unknown} test */
export const count = (items, test) => items.filter(test).length

/** @param {unknown[]} items @param {number} size */
export function keepLast(items, size) {
  if (items.length > size) items.splice(0, items.length - size)
}

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isTable = (value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A lookup that `constructor` cannot fool. @template T @param {Record<string, T>} table @param {string} key */
export const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined)
