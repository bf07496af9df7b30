// Generated from python/ai_look_up/engine/signals/loops.py. Do not edit.
// @ts-nocheck
// Does one reply say the same sentences without end?
import * as py from '../../portable.js'
import { findAll, fingerprint, matches, product, trim, wellFormed } from '../../portable.js'
import { LOOPS, REPLIES } from '../../spec.js'
/** @import { Loop } from '../types/facts.js' */

/**
 * @param {string} line
 * @param {boolean} isAmongLines
 * @returns {Array<[string, number]>}
 */
function _weighed(line, isAmongLines) {
  const sentences = findAll(LOOPS.sentence, line)
    .filter((each) => trim(each))
    .map((each) => trim(each))
  const isListed = isAmongLines && sentences.length === 1 && !matches(LOOPS.musing, line)
  const share = isListed ? LOOPS.listed_share : 1
  return sentences.map((each) => [
    each,
    Math.floor((py.size(each) + LOOPS.sentence_weight) / share),
  ])
}

/**
 * Returns the sentences with their weights, and the lines of data, which weigh nothing.
 * @param {string} text
 * @returns {Array<[string, number]>}
 */
function _pieces(text) {
  const window = wellFormed(py.slice(text, -LOOPS.window_chars))
  let inBlock =
    py.modulo(py.slice(text, 0, -LOOPS.window_chars).split(REPLIES.fence).length, 2) === 0
  let pieces = []
  let before = ''
  for (const line of window.split('\n').map((each) => trim(each))) {
    inBlock = inBlock !== (py.modulo(line.split(REPLIES.fence).length, 2) === 0)
    if (inBlock || matches(LOOPS.data, line) || !matches(LOOPS.prose, line)) {
      pieces.push([line, 0])
    } else {
      pieces.push(..._weighed(line, Boolean(before)))
    }
    before = line
  }
  return pieces
}

/**
 * Returns the sentence that is said most often, if the text loops.
 *
 * A loop is a run of sentences that brings nothing new. Anything new ends a run, so records of
 * one pattern are no loop. Nor do lines of data, or sentences that the user dictated, add to one.
 * @param {string} text
 * @param {string} asked
 * @returns {Loop | null}
 */
export function loopIn(text, asked) {
  const times = {}
  let inRun = {}
  let [run, distinct, looped] = [0, 0, false]
  let most = { sentence: '', times: 0 }
  for (const [piece, weight] of py.size(text) >= LOOPS.least_chars ? _pieces(text) : []) {
    const key = `${fingerprint(piece)}`
    py.put(times, key, py.get(times, key, 0) + 1)
    if (times[key] === 1) {
      ;[run, distinct, inRun] = [0, 0, {}]
    } else if (weight && !asked.includes(py.stripEnd(piece, '.!?。！？'))) {
      run = run + weight
      distinct = distinct + (Object.hasOwn(inRun, key) ? 0 : weight)
      py.put(inRun, key, 1)
      looped = looped || run >= Math.max(LOOPS.run_weight, product(distinct, LOOPS.rounds))
      if (product(times[key], py.size(piece)) > product(most.times, py.size(most.sentence))) {
        most = { sentence: piece, times: times[key] }
      }
    }
  }
  return looped ? most : null
}
