// Generated from python/ai_look_up/engine/signals/goal.py. Do not edit.
// @ts-nocheck
// What the user asked for.
import * as py from '../../portable.js'
import { findAll, lower } from '../../portable.js'
import { GOALS, PATTERNS, WORDS } from '../../spec.js'
import { excerpt } from '../wording/text.js'
/** @import { Goal } from '../types/state.js' */

/**
 * @returns {Goal}
 */
export function newGoal() {
  return { first: '', latest: '' }
}

/**
 * @param {string} text
 * @returns {boolean}
 */
function _onlyUrgesOn(text) {
  let opens = false
  for (const word of findAll(PATTERNS.spoken_word, lower(text))) {
    opens = opens || WORDS.continue_words.some((each) => word.startsWith(each))
    if (!WORDS.acknowledgements.includes(word)) {
      return opens && py.size(text) <= GOALS.urging_chars
    }
  }
  return true
}

/**
 * @param {Goal} goal
 * @param {string} text
 */
export function notePrompt(goal, text) {
  const asked = excerpt(text, GOALS.stored_chars)
  if (!_onlyUrgesOn(asked)) {
    goal.latest = asked
    goal.first = goal.first || asked
  }
}
