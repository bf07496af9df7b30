// What the user asked for.
/** @import { State } from './types.js' */
import { LIMITS, WORDS } from '../spec.js'
import { excerpt, lower, pattern, quote, say } from './text.js'

/** @param {State} state @param {string} text */
export function notePrompt(state, text) {
  const goal = excerpt(text, LIMITS.stored_goal_chars)
  const words = lower(goal).split(pattern('punctuation'))
  if (words.some((word) => word && !WORDS.acknowledgements.includes(word))) {
    state.goal = goal
    state.first_goal ||= goal
  }
}

/** @param {State} state @param {string} language */
export function goalSentence(state, language) {
  if (!state.goal) return say(language, 'goal.unknown')
  return say(language, 'goal', { goal: quote(state.goal, LIMITS.goal_chars) })
}
