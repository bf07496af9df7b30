// Generated from python/ai_look_up/engine/signals/pieces.py. Do not edit.
// @ts-nocheck
// Where one piece of work ends and the next begins, so that a night is judged task by task.
import * as py from '../../portable.js'
import { PIECES } from '../../spec.js'
import { editsNewFile } from './purpose.js'
/** @import { Facts, Measurement } from '../types/facts.js' */
/** @import { Memory, Trend } from '../types/state.js' */

/**
 * True if the agent ticks off a to-do item, or commits, after edits that left nothing failing.
 *
 * A commit between two runs of a failing check is only the next attempt.
 * @param {Trend} trend
 * @param {Measurement} measured
 * @param {boolean} tickedOff
 * @returns {boolean}
 */
export function finishesAPiece(trend, measured, tickedOff) {
  const [command, counts] = [measured.command, trend.inputs]
  const commits = Boolean(command && command.commits) && !measured.facts.error
  return (tickedOff || commits) && counts.edits > 0 && !counts.never_passed
}

/**
 * True for a look at a file not met lately, which shows something wholly new.
 * @param {Array<Facts>} earlier
 * @param {Facts} facts
 * @returns {boolean}
 */
function _opensNewGround(earlier, facts) {
  const isNews = facts.role === 'look' && facts.progress.kind === 'new-result'
  return (
    isNews &&
    Boolean(facts.file_name) &&
    !earlier.some((it) => it.n < facts.n && it.file_name === facts.file_name)
  )
}

/**
 * True if an agent that has been editing turns to new files.
 *
 * After a finished piece, one new file is enough. Until it comes, further checks still count
 * against that piece.
 * @param {Trend} trend
 * @param {Memory} memory
 * @param {Measurement} measured
 * @returns {boolean}
 */
export function beginsAPiece(trend, memory, measured) {
  const [counts, recent, facts] = [trend.inputs, memory.recent, measured.facts]
  if (!counts.edits) {
    return false
  }
  if (trend.finished) {
    return _opensNewGround(recent, facts) || editsNewFile(memory, measured)
  }
  const lately = [...recent, facts].slice(-PIECES.window_calls)
  const newFiles = py.sum(lately.map((each) => _opensNewGround(recent, each)))
  return counts.calls >= PIECES.least_calls && newFiles >= PIECES.new_files
}
