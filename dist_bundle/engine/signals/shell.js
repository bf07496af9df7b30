// Generated from python/ai_look_up/engine/signals/shell.py. Do not edit.
// @ts-nocheck
// Splits a command line into simple commands. It never fails: odd syntax is just more words.
import * as py from '../../portable.js'
import { findAll, findAtStart, trim } from '../../portable.js'
import { PATTERNS, SHELL } from '../../spec.js'
/** @import { Heredoc, Segment } from '../types/facts.js' */

const _JOINERS = ['&&', '||', ';', '|', '&', '\n', '(', ')']

const _ESCAPABLE = ' "\'\\;|&()<>$'

/**
 * @returns {Segment}
 */
function _newSegment() {
  return { words: [], outputs: [], appends: false, body: '', joiner: '' }
}

/**
 * @param {string} token
 * @returns {string}
 */
function _unquote(token) {
  const [first, rest] = [py.slice(token, 0, 1), py.slice(token, 1)]
  if ('\'"'.includes(first)) {
    const inner = rest.endsWith(first) ? py.slice(rest, 0, -1) : rest
    return first === '"' ? py.replaceText(inner, '\\"', '"') : inner
  }
  // Before any other character a backslash is part of a Windows path.
  return first === '\\' && py.size(rest) === 1 && _ESCAPABLE.includes(rest) ? rest : token
}

/**
 * @param {string} token
 * @returns {boolean}
 */
function _isRedirect(token) {
  return !'\'"\\'.includes(py.slice(token, 0, 1)) && (token.includes('<') || token.includes('>'))
}

/**
 * @param {string} token
 * @returns {boolean}
 */
function _isSpace(token) {
  return ' \t\r'.includes(py.slice(token, 0, 1)) || ['\\\n', '\\\r\n'].includes(token)
}

/**
 * Adds the here-document's body to its command, and returns the text that follows it.
 * @param {string} text
 * @param {Heredoc} heredoc
 * @returns {string}
 */
function _readHeredoc(text, heredoc) {
  let body = ''
  for (const line of findAll(PATTERNS.line, text)) {
    if (trim(line) === heredoc.marker) {
      heredoc.segment.body = heredoc.segment.body + body
      return py.slice(text, py.size(body) + py.size(line))
    }
    body = body + line
  }
  heredoc.segment.body = heredoc.segment.body + body
  return ''
}

/**
 * @param {Segment} segment
 * @param {string} word
 * @param {string} redirect
 */
function _addWord(segment, word, redirect) {
  if (!redirect.includes('>')) {
    segment.words.push(word)
  } else if (!redirect.endsWith('&')) {
    segment.outputs.push(word)
    segment.appends = segment.appends || redirect.endsWith('>>')
  }
}

/**
 * @param {string} line
 * @returns {Array<Segment>}
 */
export function splitCommand(line) {
  let rest = py.slice(line, 0, SHELL.chars) + '\n'
  const segments = [_newSegment()]
  let heredocs = []
  let word = null
  let redirect = ''
  let tokens = 0
  while (rest && tokens < SHELL.tokens) {
    tokens = tokens + 1
    if (word === null && rest.startsWith('#')) {
      rest = '\n' + py.partition(rest, '\n')[2]
      continue
    }
    const [token, segment] = [findAtStart(PATTERNS.shell_token, rest)[0], segments.at(-1)]
    rest = py.slice(rest, py.size(token))
    const [isRedirect, isSpace] = [_isRedirect(token), _isSpace(token)]
    if (!(isRedirect || isSpace || _JOINERS.includes(token))) {
      word = (word || '') + _unquote(token)
      continue
    }
    if (word !== null) {
      if (['<<', '<<-'].includes(redirect)) {
        heredocs.push({ marker: word, segment })
        tokens = tokens + SHELL.heredoc_tokens
      } else {
        _addWord(segment, word, redirect)
      }
      ;[word, redirect] = [null, '']
    }
    if (isRedirect) {
      redirect = token
    } else if (!isSpace) {
      segment.joiner = token
      segments.push(_newSegment())
    }
    if (token === '\n') {
      for (const heredoc of heredocs) {
        rest = _readHeredoc(rest, heredoc)
      }
      heredocs = []
    }
  }
  if (word !== null) {
    _addWord(segments.at(-1), word, redirect)
  }
  return segments.filter((each) => each.words.length || each.outputs.length)
}
