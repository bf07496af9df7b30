// What a shell command is for, and its shape once incidental differences are gone.
/** @import { Command, Invocation, Segment } from './types.js' */
import { LIMITS, WORDS } from '../spec.js'
import { last, stripEnd, stripStart } from './builtins.js'
import { isScript, isThrowaway, splitPath, unnumbered } from './paths.js'
import { splitCommand } from './shell.js'
import { hasAny, lower } from './text.js'

/** The same first word is asked about many times in a row. */
const latest = { word: '', program: '' }

/** @param {string} word */
function program(word) {
  if (word !== latest.word) Object.assign(latest, { word, program: programOf(word) })
  return latest.program
}

/** @param {string} word */
function programOf(word) {
  const [, stem, ending] = splitPath(lower(word))
  const name = ending === '' || ending === 'exe' ? stem : `${stem}.${ending}`
  const bare = stripEnd(name, '0123456789.')
  return WORDS.interpreters.includes(bare) || WORDS.versioned.includes(bare) ? bare : name
}

/**
 * How many leading words name an entry of the table, such as `uv run` or `sed`.
 * @param {string[]} words @param {string} table
 */
function listed(words, table) {
  if (!words.length) return 0
  const name = program(words[0])
  if (words.length > 1 && WORDS[table].includes(`${name} ${words[1]}`)) return 2
  return Number(WORDS[table].includes(name))
}

/** @param {string[]} words */
function skipFlags(words) {
  let index = 0
  while (index < words.length && words[index].startsWith('-')) {
    if (words[index] === '-m' || WORDS.inline_flags.includes(lower(words[index]))) break
    index += WORDS.valued_flags.includes(words[index]) ? 2 : 1
  }
  return words.slice(index)
}

/**
 * Sees through variables, wrappers and interpreters to what is run.
 * @param {Segment} segment @returns {Invocation}
 */
function invocation(segment) {
  let words = segment.words
  const variables = []
  while (words.length) {
    if (words[0].includes('=') && !words[0].split('=')[0].includes('/')) {
      variables.push(words[0])
      words = words.slice(1)
    } else if (listed(words, 'wrappers')) {
      const timed = listed(words, 'timers')
      words = skipFlags(words.slice(listed(words, 'wrappers'))).slice(timed)
    } else {
      break
    }
  }
  if (listed(words, 'folder_flags')) {
    variables.push(...words.slice(2, 3))
    words = [words[0], ...words.slice(3)]
  }
  let code = ''
  if (listed(words, 'interpreters') && !editsInPlace(words)) {
    const rest = skipFlags(words.slice(1))
    if (rest[0] === '-m') words = rest.slice(1)
    else if (rest.length && !WORDS.inline_flags.includes(lower(rest[0]))) words = rest
    else code = rest.slice(1).join(' ') + segment.body
  }
  return { segment, variables, words, code }
}

/** @param {string[]} words */
function editsInPlace(words) {
  const flags = words.slice(1).filter((word) => word.startsWith('-'))
  const inPlace = flags.some((flag) => stripStart(flag, '-Enp0').startsWith('i'))
  return inPlace && listed(words, 'in_place_editors') > 0
}

/** @param {Invocation} run */
function shape({ words, variables, segment }) {
  let name = words.length ? program(words[0]) : ''
  if (listed(words, 'sleepers')) return name
  if (words.length && isScript(words[0])) {
    const [folder, stem] = splitPath(words[0])
    name = `${folder}/${unnumbered(stem)}`
  }
  const outputs = segment.outputs.filter((path) => !isThrowaway(path))
  return [...variables, name, ...words.slice(1), ...outputs, segment.body].join('\0')
}

/** The files that it writes, with '' for one whose name is not known. @param {Invocation} run */
function targets({ words, segment, code }) {
  const paths = [...segment.outputs]
  if (editsInPlace(words) || listed(words, 'writers')) paths.push(last(words))
  else if (listed(words, 'changers')) paths.push(isThrowaway(last(words)) ? last(words) : '')
  else if (hasAny(lower(code).replaceAll(WORDS.printing_call[0], ''), 'write_calls')) paths.push('')
  return paths
}

/** @param {Invocation} run */
function isEdit({ words, segment }) {
  const prints = !words.length || listed(words, 'readers') || listed(words, 'fillers')
  const saves = segment.outputs.some((path) => !path.startsWith('/dev/'))
  return Boolean((prints && saves) || editsInPlace(words) || listed(words, 'changers'))
}

/** @param {string} line @returns {Command} */
export function analyseCommand(line) {
  const everything = splitCommand(line).map(invocation)
  const moves = everything.filter((run) => listed(run.words, 'movers'))
  const onlyMoves = moves.length > 0 && moves.length === everything.length
  const runs = onlyMoves ? moves : everything.filter((run) => !listed(run.words, 'movers'))
  const active = runs.filter((run) => isEdit(run) || !listed(run.words, 'fillers'))
  const working = active.filter((run) => !listed(run.words, 'sleepers'))
  const others = working.filter((run) => !isEdit(run))
  let role = others.length ? 'look' : working.length ? 'edit' : 'sleep'
  if (onlyMoves) role = 'move'
  else if (others.some((run) => !listed(run.words, 'readers')) || !active.length) role = 'run'
  const shown = [...runs]
  while (role === 'run' && shown.length > 1 && shown[shown.length - 2].segment.joiner === '|') {
    if (!listed(last(shown).words, 'trimmers')) break
    shown.pop()
  }
  return {
    shape: shown.map(shape).join('\n'),
    place: moves.length ? last(moves).words.slice(1).join(' ') : '',
    role,
    targets: runs.flatMap(targets).filter((path) => !isThrowaway(path)),
    appends: runs.some((run) => run.segment.appends),
    sleeps: working.length < active.length,
    watches: runs.some((run) => listed(run.words, 'watchers')),
    detaches:
      everything.some((run) => run.segment.joiner === '&') ||
      runs.some((run) => hasAny(run.words.join(' '), 'detach_signs')),
    checks: shown.some((run) =>
      run.words.slice(0, LIMITS.checker_words).some((word) => WORDS.checkers.includes(word)),
    ),
    operand: working[0]?.words.at(-1) ?? '',
    searches: runs.length > 0 && listed(last(runs).words, 'searchers') > 0,
  }
}
