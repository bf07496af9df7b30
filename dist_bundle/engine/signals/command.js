// Generated from python/ai_look_up/engine/signals/command.py. Do not edit.
// @ts-nocheck
// What a command line is for, and its shape once incidental differences are gone.
import * as py from '../../portable.js'
import { findAtStart, hasAny, lower, matchesWhole, parseNumber, product } from '../../portable.js'
import { CHECKS, PATTERNS, QUOTES, WORDS } from '../../spec.js'
/** @import { Command, Invocation } from '../../types/index.js' */
import { isLeftover, isScript, splitPath, unnumbered } from './paths.js'
import { filesWritten, invocations, isEdit, runsOneOf, savesOutput } from './shell.js'

/**
 * Returns the command without incidental differences, such as the number in a script's name.
 * @param {Invocation} run
 * @returns {string}
 */
function _shape(run) {
  let [words, name] = [run.words, run.program]
  if (runsOneOf(run, WORDS.sleepers)) {
    return name
  }
  if (runsOneOf(run, WORDS.committers)) {
    return run.phrase
  }
  if (words.length && isScript(words[0])) {
    const [folder, stem, _ending] = splitPath(words[0])
    name = `${folder}/${unnumbered(stem)}`
  }
  const outputs = run.segment.outputs.filter((path) => !isLeftover(path))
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
 * Drops a closing `| tail`, which changes how much is shown and not what was run.
 * @param {Array<Invocation>} runs
 * @returns {Array<Invocation>}
 */
function _withoutTrimmers(runs) {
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
 * Returns `tests`, `build`, or "" for what is no check, such as the shell's `test`.
 * @param {Invocation} run
 * @returns {string}
 */
function _kindOfCheck(run) {
  const [program, words] = [run.program, run.words.slice(1)]
  const typed = py.first(run.segment.words, (it) => !CHECKS.keywords.includes(it), '')
  if (typed === 'test' || isEdit(run) || words.some((word) => CHECKS.idle_flags.includes(word))) {
    return ''
  }
  if (!CHECKS.task_runners.includes(program)) {
    const isRunner = CHECKS.runners.includes(program) || _namesTests(CHECKS.test_script, program)
    return isRunner ? 'tests' : _builds(program) ? 'build' : ''
  }
  const tasks = words.slice(0, CHECKS.task_words).filter((it) => !it.startsWith('-'))
  if (tasks.some((task) => _namesTests(CHECKS.test_task, task))) {
    return 'tests'
  }
  const isChore = Boolean(tasks.length) && tasks.every((task) => CHECKS.chores.includes(task))
  const builds =
    tasks.some((task) => _builds(task)) || (CHECKS.builds_any.includes(program) && !isChore)
  return builds ? 'build' : ''
}

/**
 * The plain search spares most hooks the compiling of the pattern.
 * @param {string} pattern
 * @param {string} name
 * @returns {boolean}
 */
function _namesTests(pattern, name) {
  return name.includes('test') && matchesWhole(pattern, py.slice(name, 0, QUOTES.name))
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function _builds(name) {
  return CHECKS.builders.includes(py.partition(name, ':')[0])
}

/**
 * A linter or a formatter says nothing of how a turn ended, but it may pass like any check.
 * @param {Invocation} run
 * @returns {boolean}
 */
function _isCheck(run) {
  const lints = run.words
    .slice(0, CHECKS.linter_words)
    .some((word) => CHECKS.linters.includes(word))
  return Boolean(run.check) || (lints && _role([run], [run]) === 'run')
}

/**
 * @param {Invocation} run
 * @returns {number}
 */
function _seconds(run) {
  const given = findAtStart(PATTERNS.duration, run.words.at(-1))
  const unit = given.length ? py.get({ m: 60, h: 3600 }, given[2], 1) : 0
  return given.length ? product(Math.trunc(parseNumber(given[1])), unit) : 0
}

/**
 * @param {Invocation} run
 * @returns {boolean}
 */
function _creates(run) {
  const writes = (savesOutput(run) && isEdit(run)) || runsOneOf(run, WORDS.writers)
  return writes && !run.segment.appends
}

/**
 * @param {Invocation} run
 * @returns {boolean}
 */
function _isSlow(run) {
  const changes = runsOneOf(run, WORDS.changers) && !runsOneOf(run, WORDS.quick_changers)
  return (changes && run.program !== 'git') || runsOneOf(run, WORDS.slow_readers)
}

/**
 * True for `git restore` and the like, or a copy of a backup such as `a.py.bak` to `a.py`.
 * @param {Invocation} run
 * @returns {boolean}
 */
function _undoes(run) {
  const names = run.words.slice(-2).map((word) => splitPath(word))
  const restores = runsOneOf(run, WORDS.copiers) && names.length === 2 && Boolean(names[1][1])
  const longer = restores && py.size(names[0][1] + names[0][2]) > py.size(names[1][1] + names[1][2])
  return runsOneOf(run, WORDS.undoers) || (longer && names[0][1].startsWith(names[1][1]))
}

/**
 * Returns the last argument or, for the like of `git -C x status`, the folder.
 * @param {Invocation} run
 * @returns {string}
 */
function _operand(run) {
  const folders = run.variables.filter((each) => !findAtStart(PATTERNS.setting, each).length)
  return (folders.length && !run.words.slice(2).length ? folders : run.words).slice(-1).join('')
}

/**
 * Leaves out flags, the numbers that follow them, and settings such as `retries=3`.
 * @param {Invocation} run
 * @returns {string}
 */
function _subjects(run) {
  const words = runsOneOf(run, WORDS.committers) ? [] : [...run.variables, ...run.words]
  return py
    .zip(['', ...words], words)
    .filter(
      ([before, word]) =>
        !(word.startsWith('-') || findAtStart(PATTERNS.setting, word).length) &&
        !(before.startsWith('-') && matchesWhole(PATTERNS.decimal, word)),
    )
    .map(([before, word]) => word)
    .join(' ')
}

/**
 * @param {string} line
 * @returns {Command}
 */
export function analyseCommand(line) {
  let run
  const everything = invocations(line)
  for (run of everything) {
    run.check = _kindOfCheck(run)
  }
  const moves = everything.filter((run) => runsOneOf(run, WORDS.movers))
  const onlyMoves = Boolean(moves.length) && moves.length === everything.length
  const runs = everything.filter((run) => onlyMoves || !runsOneOf(run, WORDS.movers))
  const active = runs.filter((run) => isEdit(run) || !runsOneOf(run, WORDS.fillers))
  const working = active.filter((run) => !runsOneOf(run, WORDS.sleepers))
  const role = onlyMoves ? 'move' : _role(active, working)
  const untrimmed = _withoutTrimmers(runs)
  const shown = role === 'run' ? untrimmed : runs
  let targets = []
  for (run of runs) {
    targets.push(...filesWritten(run).filter((path) => !isLeftover(path) || isScript(path)))
  }
  const acts = working.some(
    (run) => isEdit(run) || !(runsOneOf(run, WORDS.readers) || _isCheck(run)),
  )
  const pause = py.sum(
    active.filter((run) => runsOneOf(run, WORDS.sleepers)).map((run) => _seconds(run)),
  )
  const loops = runs.some((run) => run.program === 'done')
  return {
    runs,
    shape: shown.map((run) => _shape(run)).join('\n'),
    folder: moves.length ? moves.at(-1).words.slice(1).join(' ') : '',
    role,
    targets,
    appends: runs.some((run) => run.segment.appends),
    sleeps: working.length < active.length,
    creates: runs.some((run) => _creates(run)),
    pause,
    hides_pause: (loops || !pause) && hasAny(lower(line), WORDS.sleep_signs),
    program: working.length ? working[0].program : '',
    scripts: runs
      .filter((run) => run.words.length && isScript(run.words[0]))
      .map((run) => run.words[0]),
    inline: runs.some((run) => run.code),
    idles: !active.length,
    steps: runs.some((run) => runsOneOf(run, WORDS.steppers)),
    undoes: runs.some((run) => _undoes(run)),
    slow: runs.some((run) => _isSlow(run)),
    tidies: runs.every((run) => !filesWritten(run).length || runsOneOf(run, WORDS.bookkeepers)),
    watches: runs.some((run) => runsOneOf(run, WORDS.watchers)),
    detaches:
      everything.some((run) => run.segment.joiner === '&') ||
      runs.some((run) => hasAny(run.words.join(' '), WORDS.detach_signs)),
    checks: shown.some((run) => _isCheck(run)),
    operand: working.length ? _operand(working[0]) : '',
    subjects: working.length ? _subjects(working[0]) : '',
    acts: (acts && !onlyMoves) || hasAny(line, WORDS.launch_signs),
    commits: runs.some((run) => runsOneOf(run, WORDS.committers)),
    searches: Boolean(runs.length && runsOneOf(untrimmed.at(-1), WORDS.searchers)),
    hides_status: runs.some((run) => ['|', '||'].includes(run.segment.joiner)),
  }
}
