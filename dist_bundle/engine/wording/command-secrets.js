// Generated from python/ai_look_up/engine/wording/command_secrets.py. Do not edit.
// @ts-nocheck
// Masks the words of a command that a flag, a name or a pipe shows to be secrets.
import * as py from '../../portable.js'
import { findAll, hasAny, lower, matches, matchesWhole } from '../../portable.js'
import { SECRET_FLAGS, SECRET_WORDS } from '../../spec.js'
import { programName } from '../signals/invocation.js'
import { writtenWords } from '../signals/shell.js'
/** @import { WrittenWord } from '../types/facts.js' */
/** @import { SecretFlags } from '../types/spec.js' */

export const MASK = '***'

/**
 * Without what Markdown or escaped JSON leaves round it.
 * @param {WrittenWord} word
 * @returns {string}
 */
function _bare(word) {
  return py.strip(word.text, '"\'`,\\')
}

/**
 * Without the dashes that begin the items of a YAML list.
 * @param {Array<WrittenWord>} words
 * @returns {Array<Array<WrittenWord>>}
 */
function _commands(words) {
  const commands = []
  for (const word of words) {
    if (word.opens) {
      commands.push([])
    }
    if (!['', '-'].includes(word.written)) {
      commands.at(-1).push(word)
    }
  }
  return commands.filter((each) => each.length)
}

/**
 * @param {WrittenWord} word
 * @param {string} kept
 */
function _maskWord(word, kept) {
  word.written = kept + MASK
}

/**
 * The start of `text` that is one of the flags, such as `-su` or `--user=`, or else "".
 * @param {string} text
 * @param {Array<string>} flags
 * @param {string} switches
 * @returns {string}
 */
function _asKnownFlag(text, flags, switches) {
  for (const flag of flags) {
    if (text === flag || text.startsWith(`${flag}=`)) {
      return py.slice(text, 0, py.size(flag) + 1)
    }
    const letters = py.stripStart(py.slice(text, 1), switches)
    if (py.size(flag) === 2 && text.startsWith('-') && letters.startsWith(py.slice(flag, 1))) {
      return py.slice(text, 0, py.size(text) - py.size(letters) + 1)
    }
  }
  return ''
}

/**
 * The value is the rest of the flag's own word, or else the next word.
 * @param {Array<WrittenWord>} words
 * @param {number} at
 * @param {SecretFlags} known
 */
function _maskAfterFlag(words, at, known) {
  const text = _bare(words.at(at))
  const whole = _asKnownFlag(text, known.whole, known.switches)
  const flag = whole || _asKnownFlag(text, known.after_user, known.switches)
  const isJoined = py.size(text) > py.size(flag)
  for (const word of flag
    ? isJoined
      ? words.slice(at, at + 1)
      : words.slice(at + 1, at + 2)
    : []) {
    const [user, colon, _password] = py.partition(_bare(word), ':')
    if (whole && (isJoined || !_bare(word).startsWith('-'))) {
      _maskWord(word, isJoined ? flag : '')
    } else if (colon && !whole) {
      _maskWord(word, user + colon)
    }
  }
}

/**
 * @param {Array<WrittenWord>} words
 */
function _maskByProgram(words) {
  let known = []
  for (const [at, word] of [...words.entries()]) {
    const text = _bare(word)
    if (text.startsWith('-')) {
      for (const each of known) {
        _maskAfterFlag(words, at, each)
      }
    } else if (hasAny(lower(text), SECRET_WORDS.hints)) {
      const program = programName(py.partitionLast(text, '=')[2])
      known = SECRET_FLAGS.filter((it) => it.programs.includes(program) || _isIn(it, known))
    }
  }
}

/**
 * @param {SecretFlags} flags
 * @param {Array<SecretFlags>} known
 * @returns {boolean}
 */
function _isIn(flags, known) {
  return known.some((each) => each === flags)
}

/**
 * The word after `--password`, or after the name in `setx API_KEY`.
 * @param {Array<WrittenWord>} words
 */
function _maskByName(words) {
  let [sets, awaitsValue] = [false, false]
  for (const word of words) {
    const text = _bare(word)
    if (awaitsValue && SECRET_WORDS.value_flags.includes(text)) {
      continue
    }
    const isRedirected = word.before.includes('<') || word.before.includes('>')
    if (awaitsValue && !(isRedirected || matchesWhole(SECRET_WORDS.no_value, text))) {
      _maskWord(word, '')
      awaitsValue = false
    } else if (text.startsWith('-')) {
      awaitsValue = matchesWhole(SECRET_WORDS.flag, text)
    } else {
      // A plain word, as in `secret set` or "set the key first", is no variable's name.
      const isVariable = sets && (lower(text) !== text || text.includes('_') || text.includes('.'))
      awaitsValue = isVariable && matchesWhole(SECRET_WORDS.name, text)
    }
    sets = SECRET_WORDS.setters.includes(text) || (sets && text.startsWith('-'))
  }
}

/**
 * What a here-string, or an `echo` before a pipe, gives to a command that reads a secret.
 * @param {Array<Array<WrittenWord>>} commands
 * @param {number} at
 */
function _maskInput(commands, at) {
  let word
  for (word of commands.at(at)) {
    if (word.before.includes('<<<')) {
      _maskWord(word, '')
    }
  }
  let printed = false
  for (word of at && commands.at(at)[0].before.includes('|') ? commands.at(at - 1) : []) {
    if (printed) {
      _maskWord(word, '')
    }
    printed = printed || SECRET_WORDS.printers.includes(py.partitionLast(_bare(word), '=')[2])
  }
}

/**
 * @param {string} line
 * @param {number} depth
 * @returns {string}
 */
function _maskLine(line, depth) {
  const words = writtenWords(line)
  const commands = _commands(words)
  for (const [at, command] of [...commands.entries()]) {
    _maskByProgram(command)
    _maskByName(command)
    if (matches(SECRET_WORDS.readers, command.map((word) => word.text).join(' '))) {
      _maskInput(commands, at)
    }
  }
  return words.map((word) => word.before + _maskQuoted(word.written, depth)).join('')
}

/**
 * A quoted word may be a whole command, as in `ssh host 'mysql -pS'`.
 * @param {string} written
 * @param {number} depth
 * @returns {string}
 */
function _maskQuoted(written, depth) {
  const opening = findAll('["\']', written).slice(0, 1)
  if (
    !(
      opening.length &&
      depth &&
      written.includes(' ') &&
      hasAny(lower(written), SECRET_WORDS.hints)
    )
  ) {
    return written
  }
  const [start, mark, rest] = py.partition(written, opening[0])
  const [inner, closing, end] = rest.includes(mark) ? py.partitionLast(rest, mark) : [rest, '', '']
  return start + mark + _maskLine(inner, depth - 1) + closing + end
}

/**
 * For a match of the pattern `SECRET_WORDS.line`.
 * @param {Array<string>} match
 * @returns {string}
 */
export function maskCommandLine(match) {
  const line = match[0]
  return hasAny(lower(line), SECRET_WORDS.hints) ? _maskLine(line, SECRET_WORDS.depth) : line
}
