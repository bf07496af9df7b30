// Generated from python/ai_look_up/engine/signals/progress.py. Do not edit.
// @ts-nocheck
// Did a call get somewhere?
//
// These count: an error whose position or compared value keeps moving as the agent works, a gauge such
// as "40/200" that keeps moving, an error not met before, a wholly new result, and a step to a new
// target. An edit alone does not, since only a result can show that it helped.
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
import { writtenText } from './calls.js'
import { wordsOf } from './likeness.js'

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
 * Counts only where the edit shows both texts.
 * @param {Call} call
 * @returns {number}
 */
function _addedLines(call) {
  return py.sum(
    call.edits
      .filter((edit) => edit.old !== null)
      .map((edit) => (edit.new || '').split('\n').length - (edit.old || '').split('\n').length),
  )
}

/**
 * Returns which way a failure's numbers have moved, or 0 if the work between explains that.
 *
 * A number may only echo what the agent wrote, or be a line that its edits have pushed down.
 * @param {Array<number>} before
 * @param {Array<number>} now
 * @param {Array<Facts>} work
 * @returns {number}
 */
function _heading(before, now, work) {
  const pushed = py.sum(work.map((each) => each.progress.added_lines)) * 100
  for (const back of py.range(1, Math.min(before.length, now.length) + 1)) {
    const [old, new_] = [before.at(-back), now.at(-back)]
    const echoes = work.some((each) => each.progress.written.includes(new_))
    if (![old, old + pushed].includes(new_) && !echoes) {
      return new_ > old ? 1 : -1
    }
  }
  return 0
}

/**
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {Facts | null}
 */
function _lastTry(recent, facts) {
  return py.first(recent.toReversed(), (it) => it.shape === facts.shape, null)
}

/**
 * @param {Array<Facts>} recent
 * @param {Facts} last
 * @returns {Array<Facts>}
 */
function _editsSince(recent, last) {
  return recent.filter((it) => it.n > last.n && it.modified)
}

/**
 * Returns the call's last try if its error differs only in numbers that were written since.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {Facts | null}
 */
function _echoedTry(recent, facts) {
  const last = _lastTry(recent, facts)
  if (!last || last.progress.outline !== facts.progress.outline) {
    return null
  }
  const changed = without(facts.progress.positions, last.progress.positions)
  const edits = _editsSince(recent, last)
  const echoed = changed.every(
    (each) => each >= PROGRESS.least_echo && edits.some((it) => it.progress.written.includes(each)),
  )
  return changed.length && echoed ? last : null
}

/**
 * @param {Facts} earlier
 * @param {Facts} facts
 */
function _takeErrorOf(earlier, facts) {
  facts.error = earlier.error
  facts.outcome = earlier.outcome
  facts.what_fails = earlier.what_fails
  facts.repeats_result = true
  facts.has_new_lines = false
}

/**
 * Sets the error's heading, and returns its kind of progress.
 * @param {Array<Facts>} recent
 * @param {Facts} facts
 * @returns {string}
 */
function _ofError(recent, facts) {
  let [progress, last, work] = [facts.progress, facts, [facts]]
  for (const each of recent) {
    if (each.what_fails === facts.what_fails) {
      ;[last, work] = [each, [facts]]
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
    progress.heading = _heading(last.progress.positions, progress.positions, work)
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
  const last = _lastTry(recent, facts)
  if (!last) {
    return false
  }
  const edits = _editsSince(recent, last)
  progress.gauge_heading = _heading(last.progress.gauge, progress.gauge, edits)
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
 * @returns {boolean}
 */
function _isNewTarget(recent, facts) {
  const rereads = facts.role === 'look' && facts.repeats_result && !facts.error
  if (!['run', 'look', 'other'].includes(facts.role) || facts.probe || rereads) {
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
  if (facts.modified || facts.error || facts.may_act) {
    progress.written = _numbers(PATTERNS.amount, writtenText(call) || asked)
    progress.added_lines = facts.modified ? _addedLines(call) : 0
  }
  if (command && command.idles) {
    return
  }
  if (facts.error) {
    progress.outline = _plainWords(replace(PATTERNS.traceback_source, text, ''), asked)
    progress.positions = _numbers(PATTERNS.position, text)
    const echoed = _echoedTry(recent, facts)
    if (echoed) {
      _takeErrorOf(echoed, facts)
    }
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
  } else if (!progress.kind && _isNewTarget(recent, facts)) {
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
