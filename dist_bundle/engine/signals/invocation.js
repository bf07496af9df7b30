// Generated from python/ai_look_up/engine/signals/invocation.py. Do not edit.
// @ts-nocheck
// What one simple command really runs, and what it writes.
import * as py from '../../portable.js'
import { hasAny, lower } from '../../portable.js'
import { WORDS } from '../../spec.js'
import { isLeftover, splitPath } from './paths.js'
/** @import { Invocation, Segment } from '../types/facts.js' */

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
 * @param {Invocation} run
 * @returns {boolean}
 */
function _editsInPlace(run) {
  return (
    runsOneOf(run, WORDS.in_place_editors) &&
    run.words
      .slice(1)
      .some((word) => word.startsWith('-') && py.stripStart(word, '-Enp0').startsWith('i'))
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
 * @returns {Invocation}
 */
export function seeThrough(segment) {
  const run = { segment, variables: [], words: [], program: '', phrase: '', code: '' }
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
      run.code = rest.slice(1).join(' ') + segment.body
    }
  }
  return run
}

/**
 * Returns the files that the command writes, with "" for one whose name is not known.
 * @param {Invocation} run
 * @returns {Array<string>}
 */
export function filesWritten(run) {
  const outputs = run.segment.outputs
  if (_editsInPlace(run) || runsOneOf(run, WORDS.writers)) {
    return [...outputs, run.words.at(-1)]
  }
  if (runsOneOf(run, WORDS.changers)) {
    return [...outputs, isLeftover(run.words.at(-1)) ? run.words.at(-1) : '']
  }
  const writes = hasAny(py.replaceText(lower(run.code), WORDS.printing_call, ''), WORDS.write_calls)
  return writes ? [...outputs, ''] : outputs
}

/**
 * @param {Invocation} run
 * @returns {boolean}
 */
export function isEdit(run) {
  const prints = !run.words.length || runsOneOf(run, WORDS.readers) || runsOneOf(run, WORDS.fillers)
  const saves = run.segment.outputs.some((path) => !path.startsWith('/dev/'))
  return (prints && saves) || _editsInPlace(run) || runsOneOf(run, WORDS.changers)
}
