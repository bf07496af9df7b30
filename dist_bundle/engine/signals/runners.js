// Generated from python/ai_look_up/engine/signals/runners.py. Do not edit.
// @ts-nocheck
// Reads the summary that a test runner prints.
import * as py from '../../portable.js'
import {
  find,
  findAll,
  hasAny,
  lower,
  matches,
  parseNumber,
  replace,
  trim,
} from '../../portable.js'
import { CHECKS, PATTERNS, QUOTES } from '../../spec.js'
/** @import { Tally } from '../../types/index.js' */
import { excerpt } from '../text/index.js'

/**
 * @param {string} pattern
 * @param {string} summary
 * @returns {number}
 */
function _count(pattern, summary) {
  const numbers = findAll(pattern, summary).map((each) => find(PATTERNS.number, each).join(''))
  return py.sum(numbers.map((each) => Math.trunc(parseNumber(each || '1'))))
}

/**
 * @param {string} text
 * @returns {Array<string>}
 */
function _failedTests(text) {
  const names = []
  for (const line of text.split('\n')) {
    const found = find(CHECKS.failed_test, `\n${py.slice(line, 0, QUOTES.command)}`)
      .slice(1)
      .join('')
    const name = found && excerpt(replace(CHECKS.suite_path, trim(found), ''), QUOTES.name)
    if (name && !names.includes(name)) {
      names.push(name)
    }
    if (names.length === CHECKS.names) {
      break
    }
  }
  return names
}

/**
 * Adds up the summaries, or returns None if there is none. `text` begins with a line break.
 * @param {string} text
 * @returns {Tally | null}
 */
export function tallyIn(text) {
  const summary = hasAny(text, CHECKS.hints) ? lower(findAll(CHECKS.summary, text).join('\n')) : ''
  if (!summary) {
    return null
  }
  const [failed, skipped] = [_count(CHECKS.failed, summary), _count(CHECKS.skipped, summary)]
  const passed = Math.max(
    _count(CHECKS.passed, summary),
    _count(CHECKS.total, summary) - failed - skipped,
  )
  return {
    failed,
    passed,
    skipped,
    ran: failed + passed - _count(CHECKS.errors, summary),
    names: failed ? _failedTests(text) : [],
    in_parts: matches(CHECKS.partial_summary, summary),
  }
}
