// String operations that give the same answer here and in Python.
import { crc32 } from 'node:zlib'
import { LIMITS, PATTERNS, SECRETS, TEXTS, WORDS } from '../spec.js'
import { fits, head, strip } from './builtins.js'

/** @type {Record<string, Map<string, RegExp>>} */
const compiled = { '': new Map(), g: new Map(), y: new Map() }

/** @param {string} source @param {'' | 'g' | 'y'} flag */
export function regex(source, flag = '') {
  if (!compiled[flag].has(source)) compiled[flag].set(source, new RegExp(source, `u${flag}`))
  return /** @type {RegExp} */ (compiled[flag].get(source))
}

/** @param {string} name @param {'' | 'g' | 'y'} flag */
export const pattern = (name, flag = '') => regex(PATTERNS[name], flag)

/** JSON can carry half of a surrogate pair, which UTF-8 cannot. @param {string} text */
export const wellFormed = (text) => text.toWellFormed()

/** Never 0, which stands for none, and small enough to stay unboxed. @param {string} text */
export const fingerprint = (text) => crc32(text) >>> 2 || 1

/** ASCII only: other letters fold differently between Unicode versions. @param {string} text */
export function lower(text) {
  if (Buffer.byteLength(text) === text.length) return text.toLowerCase()
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
}

/** @param {string} text */
export const trim = (text) => strip(text, ' \t\r\n')

const ALL_HINTS = [...new Set(SECRETS.flatMap((secret) => secret.hints))]
/** @type {WeakMap<string[], RegExp>} */
const alternatives = new WeakMap()

/** One pass over the text is much quicker than one for each word. @param {string} text @param {string[]} words */
function mentions(text, words) {
  let any = alternatives.get(words)
  if (!any) {
    any = new RegExp(words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|'))
    alternatives.set(words, any)
  }
  return any.test(text)
}

/** @param {string} text @param {string} words */
export const hasAny = (text, words) => mentions(text, WORDS[words])

/** @param {string} text */
const visible = (text) => text.replace(pattern('invisible', 'g'), '')

/** @param {string} value */
function isRandom(value) {
  const rest = value.replace(pattern('public_id', 'g'), '')
  const syllables = (pattern('unbroken').test(rest) && rest.match(pattern('syllable', 'g'))) || []
  const letters = syllables.join('').length
  const choppy = syllables.length * 100 >= letters * LIMITS.random_syllable_percent
  return letters >= LIMITS.random_value_chars && choppy
}

/** @param {string} value */
const maskRandom = (value) =>
  isRandom(value)
    ? '***'
    : value
        .split('/')
        .map((part) => (isRandom(part) ? '***' : part))
        .join('/')

/** A colour code in the middle of a secret would hide it, so those go first. @param {string} text */
export function maskSecrets(text) {
  const plain = visible(text)
  const lowered = lower(plain)
  const rules = mentions(lowered, ALL_HINTS) ? SECRETS : []
  return rules
    .filter((secret) => mentions(lowered, secret.hints))
    .reduce((masked, secret) => masked.replace(regex(secret.pattern, 'g'), '$1***'), plain)
    .replace(pattern('long_value', 'g'), maskRandom)
}

/** @param {string} text */
export const oneLine = (text) => trim(visible(text).replace(pattern('blank', 'g'), ' '))

/**
 * Foreign text made safe to store or show: one line, secrets masked, at most `size` long.
 * @param {string} text @param {number} size
 */
export function excerpt(text, size) {
  const line = oneLine(maskSecrets(wellFormed(head(text, size + LIMITS.secret_margin_chars))))
  // A slice would keep the whole of a large result alive.
  return Buffer.from(fits(line, size) ? line : `${head(line, size - 1)}…`).toString()
}

/** For a model: it can neither be a host's tag nor pose as our own message. @param {string} text */
export const defused = (text) =>
  visible(text)
    .replace(pattern('joiner', 'g'), '')
    .replace(pattern('tag_opening', 'g'), '&lt;')
    .replace(pattern('our_prefix', 'g'), '(')

/**
 * A person gets an excerpt as it was typed. A model's cannot close its own quotes.
 * @param {string} text @param {number} size
 */
export function quote(text, size, audience = 'model') {
  const line = excerpt(text, size)
  return `“${audience === 'model' ? excerpt(defused(line), size).replace(/[“”]/g, '"') : line}”`
}

/** @param {string} language @param {string} key @param {Record<string, unknown>} values */
export const say = (language, key, values = {}) =>
  TEXTS[language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]))

/** @param {string} kind @param {string[]} parts */
export const tagged = (kind, parts) => [`[ai-look-up:${kind}]`, ...parts.filter(Boolean)].join(' ')
