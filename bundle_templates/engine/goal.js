// What the user asked for.
/** @import { State } from './types.js' */
import { LIMITS, WORDS } from '../spec.js'
import { fits } from './builtins.js'
import { excerpt, lower, pattern, quote, say } from './text.js'

/** @param {string} text */
function onlyUrgesOn(text) {
  const words = lower(text).split(pattern('punctuation')).filter(Boolean)
  const news = words.findIndex((word) => !WORDS.acknowledgements.includes(word))
  if (news < 0) return true
  const opening = words.slice(0, news + 1)
  const opens = opening.some((word) => WORDS.continue_words.some((each) => word.startsWith(each)))
  return opens && fits(text, LIMITS.continue_chars)
}

/** @param {State} state @param {string} text */
export function notePrompt(state, text) {
  const goal = excerpt(text, LIMITS.stored_goal_chars)
  if (!onlyUrgesOn(goal)) {
    state.goal = goal
    state.first_goal ||= goal
  }
}

/** @param {State} state @param {string} language */
export function goalSentence(state, language) {
  if (!state.goal) return say(language, 'goal.unknown')
  return say(language, 'goal', { goal: quote(state.goal, LIMITS.goal_chars) })
}
