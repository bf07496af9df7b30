// Generated from python/ai_look_up/engine/signals/sayings.py. Do not edit.
// @ts-nocheck
// Does the agent keep saying the same, with nothing new done in between?
import * as py from '../../portable.js'
import { keepLast, lower, replace } from '../../portable.js'
import { LIKENESS, MEMORY, PATTERNS, QUOTES } from '../../spec.js'
import { excerpt } from '../wording/text.js'
import { likeness, wordsOf } from './likeness.js'
import { isRealEdit } from './progress.js'
/** @import { Facts, Loop } from '../types/facts.js' */
/** @import { Sayings } from '../types/state.js' */

/**
 * @returns {Sayings}
 */
export function newSayings() {
  return { sketches: [], alike: 0, in_a_row: 0, compactions: 0, loop: null }
}

/**
 * @param {Sayings} sayings
 * @param {string} text
 */
export function noteSaying(sayings, text) {
  const sketch = wordsOf(replace(PATTERNS.number, lower(text), '')).slice(0, LIKENESS.saying_words)
  sayings.in_a_row = sayings.in_a_row + 1
  if (sketch.length) {
    sayings.sketches.push(sketch)
    keepLast(sayings.sketches, MEMORY.sayings)
  }
  const shares = sayings.sketches.map((each) => likeness(sketch, each))
  sayings.alike = py.sum(shares.map((share) => share >= LIKENESS.saying_percent))
}

/**
 * @param {Sayings} sayings
 * @param {Loop | null} loop
 */
export function noteLoop(sayings, loop) {
  sayings.loop = loop && { ...loop, sentence: excerpt(loop.sentence, QUOTES.call) }
}

/**
 * @param {Sayings} sayings
 */
export function noteCompaction(sayings) {
  sayings.compactions = sayings.compactions + 1
}

/**
 * Forgets the agent's messages once a call learns something, waits or makes a real edit.
 * @param {Sayings} sayings
 * @param {Facts} facts
 */
export function noteDeed(sayings, facts) {
  sayings.in_a_row = 0
  sayings.compactions = 0
  if (facts.has_new_lines || facts.waiting || isRealEdit(facts)) {
    sayings.sketches = []
  }
}
