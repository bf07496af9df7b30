// Generated from python/ai_look_up/engine/text/quoting.py. Do not edit.
// @ts-nocheck
// Our own sentences, and foreign text made safe to stand in them.
import * as py from '../../portable.js'
import { clip, fill, isAscii, matches, replace, trim, wellFormed } from '../../portable.js'
import { JOURNAL, MASKING, NOTIFY, PACKAGE, PATTERNS, TEXTS } from '../../spec.js'
import { maskSecrets } from './secrets.js'

/**
 * @param {string} text
 * @returns {string}
 */
export function visiblePart(text) {
  const plain = isAscii(text) && !text.includes('\u001b')
  return plain ? text : replace(PATTERNS.invisible, text, '')
}

/**
 * @param {string} text
 * @returns {string}
 */
export function oneLine(text) {
  if (isAscii(text) && !matches(PATTERNS.loose_ascii, text)) {
    return trim(text)
  }
  return trim(replace(PATTERNS.blank, visiblePart(text), ' '))
}

/**
 * Masks secrets, after removing colour codes, since one inside a secret would hide it.
 * @param {string} text
 * @returns {string}
 */
export function masked(text) {
  return maskSecrets(visiblePart(wellFormed(text)))
}

/**
 * Foreign text made safe to store or show: one line, secrets masked, at most `size` long.
 * @param {string} text
 * @param {number} size
 * @returns {string}
 */
export function excerpt(text, size) {
  return clip(oneLine(masked(py.slice(text, 0, size + MASKING.margin_chars))), size)
}

/**
 * Like `excerpt`, but a longer text loses its middle.
 * @param {string} text
 * @param {number} size
 * @returns {string}
 */
export function bothEnds(text, size) {
  const half = Math.floor(size / 2)
  const end = oneLine(masked(py.slice(text, -size - MASKING.margin_chars)))
  if (py.size(text) <= size + MASKING.margin_chars && py.size(end) <= size) {
    return clip(end, size)
  }
  return `${excerpt(text, half)} ${clip(py.slice(end, 1 - half), half)}`
}

/**
 * Makes text safe for a model: it cannot open or close a host's tag, or pose as our message.
 * @param {string} text
 * @returns {string}
 */
export function defused(text) {
  text = replace(PATTERNS.joiner, visiblePart(text), '')
  return replace(PATTERNS.our_prefix, replace(PATTERNS.tag_opening, text, '&lt;'), '(')
}

/**
 * Quotes an excerpt. For a model it is also defused, and cannot close the quotation marks.
 * @param {string} text
 * @param {number} size
 * @param {string} audience
 * @returns {string}
 */
export function quote(text, size, audience = 'model') {
  let line = excerpt(text, size)
  if (audience === 'model') {
    line = py.replaceText(py.replaceText(clip(defused(line), size), '“', '"'), '”', '"')
  }
  return `“${line}”`
}

/**
 * Has cmd run a batch file with every word between quotes. Empty if one cannot be quoted.
 * @param {Array<string>} words
 * @returns {string}
 */
export function batchArguments(words) {
  // A quote is doubled, since cmd takes \" for a closing one. So are the backslashes before one.
  const escaped = words.map((word) =>
    py.replaceText(replace(NOTIFY.closing_backslash, word, '\\\\'), '"', '""'),
  )
  const line = escaped.map((word) => `"${word}"`).join(' ')
  return matches(NOTIFY.unquotable, line) ? '' : `/d /v:off /s /c "${line}"`
}

/**
 * Returns the text for `key`, with its values filled in. An unresolved `auto` is English.
 * @param {string} language
 * @param {string} key
 * @param {Record<string, unknown> | null} values
 * @returns {string}
 */
export function say(language, key, values = null) {
  const text = TEXTS[language === 'auto' ? 'en' : language][key]
  return values === null ? text : fill(text, values)
}

/**
 * @param {string} kind
 * @param {Array<string>} parts
 * @returns {string}
 */
export function tagged(kind, parts) {
  return [`[${PACKAGE.name}:${kind}]`, ...parts.filter((part) => part)].join(' ')
}

/**
 * Cuts a command to `size`, first dropping leading parts that only prepare, such as `cd`.
 * @param {string} command
 * @param {number} size
 * @returns {string}
 */
export function shortCommand(command, size) {
  if (clip(command, size) === command) {
    return command
  }
  let [steps, skipped] = [command.split(' && '), 0]
  for (const step of steps.slice(0, -1)) {
    if (!JOURNAL.preambles.some((each) => step.startsWith(each))) {
      break
    }
    skipped = skipped + 1
  }
  return clip(skipped ? ['…', ...steps.slice(skipped)].join(' && ') : command, size)
}
