// Generated from bundle_templates/engine/shell.js. Do not edit.
// Splits a command line into simple commands. It never fails: odd syntax is just more words.
/** @import { Segment } from './types.js' */
import { LIMITS } from '../spec.js'
import { head, last } from './builtins.js'
import { pattern, trim } from './text.js'

const JOINERS = ['&&', '||', ';', '|', '&', '\n', '(', ')']
const ESCAPABLE = ' "\'\\;|&()<>$'

/** @returns {Segment} */
const newSegment = () => ({ words: [], outputs: [], appends: false, body: '', joiner: '' })

/** @param {string} token */
function unquote(token) {
  if (`'"`.includes(token[0])) {
    const closed = token.length > 1 && token.endsWith(token[0])
    const inner = closed ? token.slice(1, -1) : token.slice(1)
    return token[0] === '"' ? inner.replaceAll('\\"', '"') : inner
  }
  // Before any other character a backslash is part of a Windows path.
  return token.length === 2 && token[0] === '\\' && ESCAPABLE.includes(token[1]) ? token[1] : token
}

/** @param {string} command @param {number} start */
function lineEnd(command, start) {
  const end = command.indexOf('\n', start)
  return end < 0 ? command.length : end
}

/** @param {string} command @param {number} start @param {string} marker @param {Segment} segment */
function readHeredoc(command, start, marker, segment) {
  let position = start
  while (position < command.length) {
    const end = lineEnd(command, position)
    if (trim(command.slice(position, end)) === marker) {
      segment.body += command.slice(start, position)
      return end + 1
    }
    position = end + 1
  }
  segment.body += command.slice(start)
  return position
}

/** @param {Segment} segment @param {string} word @param {string} redirect */
function addWord(segment, word, redirect) {
  if (!redirect.includes('>')) {
    segment.words.push(word)
  } else if (!redirect.endsWith('&')) {
    segment.outputs.push(word)
    segment.appends ||= redirect.endsWith('>>')
  }
}

/** @param {string} line */
export function splitCommand(line) {
  const command = `${head(line, LIMITS.command_chars)}\n`
  const tokens = pattern('shell_token', 'y')
  const segments = [newSegment()]
  /** @type {[string, Segment][]} */
  let heredocs = []
  /** @type {string | null} */
  let word = null
  let redirect = ''
  let position = 0
  for (let taken = 0; taken < LIMITS.command_tokens; taken++) {
    tokens.lastIndex = position
    const token = tokens.exec(command)?.[0]
    if (!token) break
    const segment = last(segments)
    position = tokens.lastIndex
    if (word === null && token[0] === '#') {
      position = lineEnd(command, position)
      continue
    }
    const isRedirect = !`'"\\`.includes(token[0]) && (token.includes('<') || token.includes('>'))
    const isSpace = ' \t\r'.includes(token[0]) || token === '\\\n' || token === '\\\r\n'
    if (!(isRedirect || isSpace || JOINERS.includes(token))) {
      word = (word ?? '') + unquote(token)
      continue
    }
    if (word !== null) {
      if (redirect === '<<' || redirect === '<<-') heredocs.push([word, segment])
      else addWord(segment, word, redirect)
      word = null
      redirect = ''
    }
    if (isRedirect) {
      redirect = token
    } else if (!isSpace) {
      segment.joiner = token
      segments.push(newSegment())
    }
    if (token === '\n') {
      for (const [marker, owner] of heredocs)
        position = readHeredoc(command, position, marker, owner)
      heredocs = []
    }
  }
  if (word !== null) addWord(last(segments), word, redirect)
  return segments.filter((segment) => segment.words.length || segment.outputs.length)
}
