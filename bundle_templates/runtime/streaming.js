// Looks for a loop in a reply while it streams.
/** @import { Watching } from './watching.js' */
import { loopIn } from '../engine/signals/loops.js'
import { LOOPS } from '../spec.js'

/** A text or a piece of reasoning. `judged` is how much of it has been looked at.
 * @typedef {{text: string, judged: number}} Growing */

/**
 * Adds to the block, and says whether a loop has been found and reported.
 * @param {Watching} watching @param {Growing} block @param {string} more
 */
export function growsIntoLoop(watching, block, more) {
  block.text += more
  if (
    block.text.length - block.judged <
    Math.max(LOOPS.least_chars, block.judged / LOOPS.stream_share)
  )
    return false
  block.judged = block.text.length
  const loop = loopIn(block.text, watching.core.session.state.goal.latest)
  if (loop) watching.feed({ type: 'loop', t: Date.now(), loop })
  return Boolean(loop)
}
