// Generated from python/ai_look_up/engine/signals/command.py. Do not edit.
// @ts-nocheck
// What a command line is for, and its shape once incidental differences are gone.
import { hasAny } from '../../portable.js'
import { SHELL, WORDS } from '../../spec.js'
import { filesWritten, isEdit, runsOneOf, seeThrough } from './invocation.js'
import { isScript, isThrowaway, splitPath, unnumbered } from './paths.js'
import { splitCommand } from './shell.js'
/** @import { Command, Invocation } from '../types/facts.js' */

/**
 * @param {Invocation} run
 * @returns {string}
 */
function _shape(run) {
  let [words, name] = [run.words, run.program]
  if (runsOneOf(run, WORDS.sleepers)) {
    return name
  }
  if (words.length && isScript(words[0])) {
    const [folder, stem, _ending] = splitPath(words[0])
    name = `${folder}/${unnumbered(stem)}`
  }
  const outputs = run.segment.outputs.filter((path) => !isThrowaway(path))
  return [...run.variables, name, ...words.slice(1), ...outputs, run.segment.body].join('\u0000')
}

/**
 * @param {Array<Invocation>} active
 * @param {Array<Invocation>} working
 * @returns {string}
 */
function _role(active, working) {
  const others = working.filter((run) => !isEdit(run))
  if (!active.length || others.some((run) => !runsOneOf(run, WORDS.readers))) {
    return 'run'
  }
  return others.length ? 'look' : working.length ? 'edit' : 'sleep'
}

/**
 * Without a closing `| tail`, which changes how much is shown and not what was run.
 * @param {Array<Invocation>} runs
 * @returns {Array<Invocation>}
 */
function _untrimmed(runs) {
  let end = runs.length
  while (end > 1 && runs.at(end - 2).segment.joiner === '|') {
    if (!runsOneOf(runs.at(end - 1), WORDS.trimmers)) {
      break
    }
    end = end - 1
  }
  return runs.slice(0, end)
}

/**
 * @param {Invocation} run
 * @returns {boolean}
 */
function _isCheck(run) {
  return run.words.slice(0, SHELL.checker_words).some((word) => WORDS.checkers.includes(word))
}

/**
 * @param {string} line
 * @returns {Command}
 */
export function analyseCommand(line) {
  const everything = splitCommand(line).map((segment) => seeThrough(segment))
  const moves = everything.filter((run) => runsOneOf(run, WORDS.movers))
  const onlyMoves = Boolean(moves.length) && moves.length === everything.length
  const runs = everything.filter((run) => onlyMoves || !runsOneOf(run, WORDS.movers))
  const active = runs.filter((run) => isEdit(run) || !runsOneOf(run, WORDS.fillers))
  const working = active.filter((run) => !runsOneOf(run, WORDS.sleepers))
  const role = onlyMoves ? 'move' : _role(active, working)
  const shown = role === 'run' ? _untrimmed(runs) : runs
  let targets = []
  for (const run of runs) {
    targets.push(...filesWritten(run).filter((path) => !isThrowaway(path)))
  }
  return {
    shape: shown.map((run) => _shape(run)).join('\n'),
    folder: moves.length ? moves.at(-1).words.slice(1).join(' ') : '',
    role,
    targets,
    appends: runs.some((run) => run.segment.appends),
    sleeps: working.length < active.length,
    watches: runs.some((run) => runsOneOf(run, WORDS.watchers)),
    detaches:
      everything.some((run) => run.segment.joiner === '&') ||
      runs.some((run) => hasAny(run.words.join(' '), WORDS.detach_signs)),
    checks: shown.some((run) => _isCheck(run)),
    operand: working.length && working[0].words.length ? working[0].words.at(-1) : '',
    searches: Boolean(runs.length && runsOneOf(runs.at(-1), WORDS.searchers)),
  }
}
