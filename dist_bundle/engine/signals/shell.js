// Generated from python/ai_look_up/engine/signals/shell.py. Do not edit.
// @ts-nocheck
// A command line as simple commands, and what each really runs and writes.
//
// Splitting never fails: odd syntax is just more words.
import * as py from '../../portable.js'
import { findAll, findAtStart, hasAny, lower, trim } from '../../portable.js'
import { PATTERNS, SHELL, WORDS } from '../../spec.js'
/** @import { Heredoc, Invocation, Segment } from '../../types/index.js' */
import { isLeftover, splitPath } from './paths.js'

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

/**
 * @param {string} word
 * @returns {string}
 */
export function programName(word) {
  const [_folder, stem, ending] = splitPath(lower(word))
  const name = ['', 'exe'].includes(ending) ? stem : `${stem}.${ending}`
  const bare = py.stripEnd(name, '0123456789.')
  return WORDS.interpreters.includes(bare) || WORDS.versioned.includes(bare) ? bare : name
}

/**
 * True if it is listed as a program, such as `sed`, or with its verb, such as `uv run`.
 * @param {Invocation} run
 * @param {Array<string>} programs
 * @returns {boolean}
 */
export function runsOneOf(run, programs) {
  return programs.includes(run.program) || programs.includes(run.phrase)
}

/**
 * @param {Invocation} run
 * @param {Array<string>} words
 */
function _setWords(run, words) {
  run.words = words
  run.program = words.length ? programName(words[0]) : ''
  run.phrase = words.length > 1 ? `${run.program} ${words[1]}` : ''
}

/**
 * @param {Array<string>} words
 * @returns {Array<string>}
 */
function _skipFlags(words) {
  let index = 0
  while (index < words.length && words.at(index).startsWith('-')) {
    if (words.at(index) === '-m' || WORDS.inline_flags.includes(lower(words.at(index)))) {
      break
    }
    index = index + (WORDS.valued_flags.includes(words.at(index)) ? 2 : 1)
  }
  return words.slice(index)
}

/**
 * It may do so itself, or have an editor do it for each of many files.
 * @param {Invocation} run
 * @returns {boolean}
 */
function _editsInPlace(run) {
  const programs = runsOneOf(run, WORDS.launchers) ? run.words : [run.program]
  const at = py.first(
    [...programs.entries()],
    ([at, it]) => WORDS.in_place_editors.includes(it),
    -1,
    ([at, it]) => at,
  )
  return (
    at >= 0 &&
    run.words
      .slice(at + 1)
      .some((it) => it.startsWith('-') && py.stripStart(it, '-Enp0').startsWith('i'))
  )
}

/**
 * @param {Invocation} run
 */
function _unwrap(run) {
  while (run.words.length) {
    const words = run.words
    if (words[0].includes('=') && !py.partition(words[0], '=')[0].includes('/')) {
      run.variables.push(words[0])
      _setWords(run, words.slice(1))
    } else if (runsOneOf(run, WORDS.wrappers)) {
      const rest = _skipFlags(words.slice(WORDS.wrappers.includes(run.phrase) ? 2 : 1))
      _setWords(run, runsOneOf(run, WORDS.timers) ? rest.slice(1) : rest)
    } else {
      return
    }
  }
}

/**
 * Finds what a simple command really runs, behind variables, wrappers and interpreters.
 * @param {Segment} segment
 * @param {string} pipedIn
 * @returns {Invocation}
 */
function _seeThrough(segment, pipedIn) {
  const run = { segment, variables: [], words: [], program: '', phrase: '', code: '', check: '' }
  _setWords(run, segment.words)
  _unwrap(run)
  if (runsOneOf(run, WORDS.folder_flags)) {
    run.variables.push(...run.words.slice(2, 3))
    _setWords(run, [run.words[0], ...run.words.slice(3)])
  }
  if (run.program === 'git') {
    _setWords(run, [run.words[0], ..._skipFlags(run.words.slice(1))])
  }
  if (runsOneOf(run, WORDS.interpreters) && !_editsInPlace(run)) {
    const rest = _skipFlags(run.words.slice(1))
    if (rest.length && !WORDS.inline_flags.includes(lower(rest[0]))) {
      _setWords(run, rest[0] === '-m' ? rest.slice(1) : rest)
    } else {
      run.code = rest.slice(1).join(' ') + segment.body || pipedIn
    }
  }
  return run
}

/**
 * @param {string} line
 * @returns {Array<Invocation>}
 */
function _simpleCommands(line) {
  const runs = []
  let pipedIn = ''
  for (const segment of splitCommand(line)) {
    runs.push(_seeThrough(segment, pipedIn))
    pipedIn = segment.joiner === '|' ? segment.words.join(' ') + segment.body : ''
  }
  return runs
}

/**
 * A line that only hands another to a shell, as `bash -c` does, is read as that one.
 * @param {string} line
 * @returns {Array<Invocation>}
 */
export function invocations(line) {
  const runs = _simpleCommands(line)
  const handsOn = runs.length === 1 && runsOneOf(runs[0], WORDS.shells) && !savesOutput(runs[0])
  return handsOn && runs[0].code ? _simpleCommands(runs[0].code) : runs
}

/**
 * A flag names it. Otherwise it comes first, or last after other flags as in `tee -a`.
 * @param {Array<string>} words
 * @returns {string}
 */
function _fileOfWriter(words) {
  const named = py.first(
    py.zip(words, words.slice(1)),
    ([flag, it]) => WORDS.path_flags.includes(lower(flag)),
    '',
    ([flag, it]) => it,
  )
  return (
    named ||
    (words.slice(1, 2).length && words[1].startsWith('-')
      ? words.at(-1)
      : words.slice(1, 2).join(''))
  )
}

/**
 * Returns the files that the command writes, with "" for one whose name is not known.
 * @param {Invocation} run
 * @returns {Array<string>}
 */
export function filesWritten(run) {
  const outputs = run.segment.outputs
  if (_editsInPlace(run)) {
    return [...outputs, runsOneOf(run, WORDS.launchers) ? '' : run.words.at(-1)]
  }
  if (runsOneOf(run, WORDS.writers)) {
    return [...outputs, _fileOfWriter(run.words)]
  }
  if (runsOneOf(run, WORDS.changers)) {
    return [...outputs, isLeftover(run.words.at(-1)) ? run.words.at(-1) : '']
  }
  // In PowerShell, a method's name is the last word before a bracket.
  const method = run.segment.joiner === '(' ? run.words.slice(-1).join('') : ''
  const code = lower(run.code || method)
  const writes = hasAny(py.replaceText(code, WORDS.printing_call, ''), WORDS.write_calls)
  return writes ? [...outputs, ''] : outputs
}

/**
 * @param {Invocation} run
 * @returns {boolean}
 */
export function savesOutput(run) {
  const outputs = run.segment.outputs
  return Boolean(outputs.length) && outputs.some((path) => !path.startsWith('/dev/'))
}

/**
 * @param {Invocation} run
 * @returns {boolean}
 */
export function isEdit(run) {
  if (
    savesOutput(run) &&
    (!run.words.length || runsOneOf(run, WORDS.readers) || runsOneOf(run, WORDS.fillers))
  ) {
    return true
  }
  return _editsInPlace(run) || runsOneOf(run, WORDS.changers)
}
