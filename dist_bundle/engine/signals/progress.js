// Generated from python/ai_look_up/engine/signals/progress.py. Do not edit.
// @ts-nocheck
// Did a call get somewhere?
//
// These count: an error whose position, value or time keeps moving as the agent works, a gauge
// such as "40/200" that keeps moving, an error not met before, a wholly new result, and a step to a
// new target. An edit alone does not, since only a result can show that it helped.
import * as py from '../../portable.js'
import {
  findAll,
  fingerprint,
  lower,
  parseNumber,
  product,
  replace,
  without,
} from '../../portable.js'
import { PATTERNS, PROGRESS, SPINS } from '../../spec.js'
/** @import { Call, Command, Facts, Reading } from '../../types/index.js' */
import { isSameActivity, keysOfCall } from './activity.js'
import { wordsOf } from './likeness.js'
import { errorLines } from './results.js'

/**
 * @param {Facts} facts
 * @returns {boolean}
 */
export function isRealEdit(facts) {
  return facts.modified && !facts.reverted
}

/**
 * @param {string} pattern
 * @param {string} text
 * @returns {Array<number>}
 */
function _numbers(pattern, text) {
  const found = findAll(pattern, py.slice(text, -PROGRESS.chars)).slice(-PROGRESS.numbers)
  return found.map((each) => Math.trunc(parseNumber(each) * 100 + 0.5))
}

/**
 * Returns which way the last number that differs has moved, or 0 if none does.
 * @param {Array<number>} before
 * @param {Array<number>} now
 * @returns {number}
 */
function _heading(before, now) {
  for (const back of py.range(1, Math.min(before.length, now.length) + 1)) {
    if (now.at(-back) !== before.at(-back)) {
      return now.at(-back) > before.at(-back) ? 1 : -1
    }
  }
  return 0
}

/**
 * Adds up the durations in an error, in milliseconds. A limit among them is constant.
 * @param {Call} call
 * @returns {number}
 */
function _timeTaken(call) {
  const lines = errorLines(call, py.slice(call.output, -PROGRESS.chars)).join('\n')
  return py.sum(
    findAll(PATTERNS.time_taken, lines).map((it) =>
      Math.floor(product(_numbers(PATTERNS.amount, it)[0], it.endsWith('ms') ? 1 : 1000) / 100),
    ),
  )
}

/**
 * Sets the error's heading, and returns its kind of progress.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {string}
 */
function _ofError(recent, facts) {
  let [progress, last, work] = [facts.progress, facts, [facts]]
  // Times vary by chance, so only one that beats all before it has fallen.
  let isFastest = Boolean(progress.time)
  for (const each of recent) {
    if (each.what_fails === facts.what_fails) {
      ;[last, work] = [each, [facts]]
      isFastest = isFastest && progress.time < each.progress.time
    } else if (each.passed && each.shape === facts.shape) {
      // Once the check has passed, its next failure is another one, however alike it reads.
      last = facts
      work.push(each)
    } else {
      work.push(each)
    }
  }
  if (last === facts) {
    const tried = recent.filter((each) => each.target === facts.target).map((each) => each.n)
    const edited = Boolean(tried.length) && work.some((it) => isRealEdit(it) && it.n > tried.at(-1))
    return edited ? 'new-error' : ''
  }
  if (work.some((each) => isRealEdit(each) || each.may_act)) {
    const moved = _heading(last.progress.positions, progress.positions)
    progress.heading = isFastest ? -1 : moved
  }
  if (product(progress.heading, last.progress.heading) <= 0) {
    return ''
  }
  return last.progress.wording === progress.wording ? 'moving-error' : 'moving-value'
}

/**
 * Reads the result's last gauge, and returns whether it has moved one way twice running.
 *
 * Unlike other numbers it needs no work in between, since it cannot be an id.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @param {string} text
 * @returns {boolean}
 */
function _gaugeMoves(recent, facts, text) {
  const progress = facts.progress
  const shown = findAll(PATTERNS.gauge, py.slice(text, -PROGRESS.chars)).slice(-1)
  progress.gauge = _numbers(PATTERNS.amount, shown.join(''))
  const last = py.first(recent.toReversed(), (it) => it.shape === facts.shape, null)
  if (!last) {
    return false
  }
  progress.gauge_heading = _heading(last.progress.gauge, progress.gauge)
  return product(progress.gauge_heading, last.progress.gauge_heading) > 0
}

/**
 * Fingerprints the words of a result that hold no digit, and do not echo the call.
 * @param {string} text
 * @param {string} asked
 * @returns {number}
 */
function _plainWords(text, asked) {
  const words = without(wordsOf(replace(PATTERNS.with_digit, text, '')), wordsOf(lower(asked)))
  return words.length ? fingerprint(words.map((each) => `${each}`).join(' ')) : 0
}

/**
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @param {Reading} reading
 * @returns {boolean}
 */
function _isWhollyNew(recent, facts, reading) {
  // After a compaction old lines count as unseen, but the call is still known.
  if (reading.repeated) {
    return false
  }
  if (!facts.many_lines) {
    const wording = facts.progress.wording
    return Boolean(wording) && recent.every((each) => each.progress.wording !== wording)
  }
  const learns = 100 - reading.old_words >= PROGRESS.learned_percent
  return (
    reading.old_lines <= PROGRESS.fresh_percent ||
    (learns && reading.learned >= PROGRESS.learned_words)
  )
}

/**
 * True for a further step of a sweep, in which one program or tool meets ever new targets.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @param {Command | null} command
 * @returns {boolean}
 */
function _isNewTarget(recent, facts, command) {
  // Each commit is of something new, but beside a failure it is only the next attempt.
  if (command && command.commits) {
    return ![...roundOf(recent, facts), facts].some((it) => it.error)
  }
  // An error that outlasts an edit was to be mended, whatever the call names.
  const isStale =
    facts.repeats_result &&
    (facts.error ? roundOf(recent, facts).some((it) => isRealEdit(it)) : facts.role === 'look')
  if (!['run', 'look', 'other'].includes(facts.role) || facts.probe || isStale) {
    return false
  }
  const earlier = recent.filter((each) => each.program === facts.program).map((each) => each.target)
  return Boolean(earlier.length) && !earlier.includes(facts.target)
}

/**
 * Fills in `facts["progress"]`. An error that has moved on becomes a new error.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @param {Call} call
 * @param {Command | null} command
 * @param {Reading} reading
 * @param {string} text
 */
export function noteProgress(recent, facts, call, command, reading, text) {
  const [progress, asked] = [facts.progress, call.command || call.arguments]
  if (command && command.idles) {
    return
  }
  if (facts.error) {
    progress.outline = _plainWords(replace(PATTERNS.traceback_source, text, ''), asked)
    // A number that the call itself names, such as a run's, is no position.
    const named = _numbers(PATTERNS.amount, command ? command.subjects : asked)
    progress.positions = without(_numbers(PATTERNS.position, text), named)
    progress.time = _timeTaken(call)
    progress.wording = facts.error
    progress.kind = _ofError(recent, facts)
  } else if (facts.has_new_lines) {
    progress.wording = facts.many_lines ? 0 : _plainWords(text, asked)
    progress.kind = _isWhollyNew(recent, facts, reading) ? 'new-result' : ''
  }
  if (call.kind !== 'edit' && _gaugeMoves(recent, facts, text)) {
    progress.kind = 'moving-gauge'
  }
  if (facts.error && ['moving-error', 'moving-gauge'].includes(progress.kind)) {
    facts.error = fingerprint(`${facts.error} ${facts.n}`)
    facts.outcome = facts.error
    facts.repeats_result = false
  } else if (!progress.kind && _isNewTarget(recent, facts, command)) {
    progress.kind = 'new-target'
  }
}

/**
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {Array<Facts>}
 */
export function callsBefore(recent, facts) {
  return recent.filter((it) => it.n < facts.n)
}

/**
 * Returns the calls since this one was last tried, or none if it has not been tried lately.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {Array<Facts>}
 */
export function roundOf(recent, facts) {
  const [earlier, keys] = [callsBefore(recent, facts).slice(-SPINS.window_calls), keysOfCall(facts)]
  const last = py.first(earlier.toReversed(), (it) => isSameActivity(keysOfCall(it), keys), null)
  return last ? earlier.filter((it) => it.n > last.n) : []
}

/**
 * An edit has no result of its own, so it is judged by the call whose result it answers.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {Facts}
 */
function _judgedBy(recent, facts) {
  if (facts.error || !isRealEdit(facts)) {
    return facts
  }
  const before = callsBefore(recent, facts).slice(-SPINS.gap_calls)
  return py.first(before.toReversed(), (it) => it.error || !isRealEdit(it), facts)
}

/**
 * True if the call, or another in its round, got somewhere.
 *
 * So does a check that passes again after an edit, unless another keeps failing beside it. Trying
 * other targets in between says nothing for a failure that stays.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {boolean}
 */
export function isAdvancing(recent, facts) {
  const judged = _judgedBy(recent, facts)
  const between = roundOf(recent, judged)
  const holds = judged.passed && !between.some((it) => it.error && it.repeats_result)
  const idle = judged.error ? ['', 'new-target'] : ['']
  return (
    Boolean(facts.progress.kind || judged.progress.kind) ||
    between.some((each) => !idle.includes(each.progress.kind) || (holds && isRealEdit(each)))
  )
}
