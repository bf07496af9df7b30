// Generated from python/ai_look_up/engine/wording/checks.py. Do not edit.
// @ts-nocheck
// The last check, as every notice, status and page gives it.
/** @import { Check, CheckFigures, Work } from '../../types/index.js' */
import { checkResult, isWeakened } from '../signals/work.js'
import { say } from '../text/index.js'

/**
 * A run may fail although no test did, and then the counts would mislead.
 * @param {Check} check
 * @param {string} language
 * @returns {string}
 */
function _outcome(check, language) {
  const tally = check.tally
  if (!(tally && (tally.failed || (tally.passed && check.passed)))) {
    const key = check.passed ? 'check.passed' : 'check.failed'
    return say(language, key, { command: `“${check.command}”` })
  }
  const counts = [
    ['failed', tally.failed],
    ['passed', tally.passed],
    ['skipped', tally.skipped],
  ]
  const more = tally.failed > tally.names.length ? ['…'] : []
  const comma = say(language, 'check.comma')
  const values = {
    counts: counts
      .filter((it) => it[1])
      .map((it) => say(language, `tests.${it[0]}`, { count: it[1] }))
      .join(comma),
    names: [...tally.names, ...more].join(comma),
  }
  return tally.names.length ? say(language, 'check.named', values) : values.counts
}

/**
 * @param {Work} work
 * @param {string} language
 * @returns {string}
 */
function _inWords(work, language) {
  const check = work.check
  if (!check) {
    return work.changed ? say(language, 'check.none') : ''
  }
  const key = check.stale ? 'check.stale' : 'check.last'
  const line = say(language, key, { outcome: _outcome(check, language) })
  return isWeakened(work) ? `${line} ${say(language, 'check.weakened')}` : line
}

/**
 * @param {Work} work
 * @param {string} language
 * @returns {CheckFigures}
 */
export function checkFigures(work, language) {
  return {
    check: checkResult(work),
    weakened: isWeakened(work),
    last_check: _inWords(work, language),
  }
}
