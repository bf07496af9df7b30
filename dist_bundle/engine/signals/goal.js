// Generated from python/ai_look_up/engine/signals/goal.py. Do not edit.
// @ts-nocheck
// What the user asked for, in which language, and which prompts the agent scheduled itself.
import * as py from '../../portable.js'
import { findAll, fingerprint, isAscii, lower, matches, trim, without } from '../../portable.js'
import { GOALS, MEMORY, NIGHT, PATTERNS, WORDS } from '../../spec.js'
/** @import { Event, Goal, Settings, State } from '../../types/index.js' */
import { excerpt, oneLine } from '../text/index.js'
import { joined } from './activity.js'

/**
 * Returns the task, followed by what the user has added to it.
 * @param {Goal} goal
 * @returns {string}
 */
export function goalText(goal) {
  return [...goal.earlier, goal.latest].join(' → ')
}

/**
 * @param {Settings} settings
 * @param {State} state
 * @returns {Settings}
 */
export function inLanguage(settings, state) {
  if (settings.language !== 'auto') {
    return settings
  }
  return { ...settings, language: state.goal.language }
}

/**
 * @param {string} text
 * @returns {number}
 */
function _chineseCharacters(text) {
  return isAscii(text) ? 0 : findAll(PATTERNS.chinese, text).length
}

/**
 * @param {string} text
 * @returns {boolean}
 */
function _isChinese(text) {
  return (
    _chineseCharacters(text) >=
    Math.max(GOALS.telling_words, findAll(PATTERNS.latin_word, text).length)
  )
}

/**
 * A pasted log may outweigh the user's own words, which tend to come first or last.
 * @param {Goal} goal
 * @param {string} asked
 */
function _noteLanguage(goal, asked) {
  const parts = [
    asked,
    py.slice(asked, 0, GOALS.opening_chars),
    py.slice(asked, -GOALS.closing_chars),
  ]
  if (!isAscii(asked) && matches(PATTERNS.kana, asked)) {
    goal.language = 'en'
  } else if (parts.some((part) => _isChinese(part))) {
    goal.language = 'zh'
  } else if (asked.split(' ').length > GOALS.telling_words && !_onlyUrgesOn(asked)) {
    goal.language = 'en'
  }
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
 * Returns the text's length, counting a Chinese character as three letters.
 * @param {string} text
 * @returns {number}
 */
function _weight(text) {
  return py.size(text) + 2 * _chineseCharacters(text)
}

/**
 * Returns the earlier messages that stay part of the goal beside the new one.
 *
 * No word tells a new task from a remark, so length decides. A long message keeps only the
 * objective. A short one keeps the message before it, and the objective or the longest other.
 * @param {Goal} goal
 * @param {string} asked
 * @returns {Array<string>}
 */
function _stillStanding(goal, asked) {
  const before = [...goal.earlier, goal.latest].filter((it) => it && it !== asked)
  let task = before.includes(goal.objective) ? goal.objective : ''
  if (_weight(asked) >= GOALS.whole_task_chars) {
    return task ? [task] : []
  }
  if (!task) {
    for (const each of before.slice(0, -1)) {
      task = _weight(each) >= _weight(task) ? each : task
    }
  }
  return [...before.slice(0, -1).filter((it) => it === task), ...before.slice(-1)]
}

/**
 * @param {Goal} goal
 * @param {string} text
 */
export function notePrompt(goal, text) {
  const asked = excerpt(text, GOALS.stored_chars)
  _noteLanguage(goal, asked)
  goal.urging = _onlyUrgesOn(asked) ? asked : ''
  if (asked && !goal.urging) {
    goal.earlier = _stillStanding(goal, asked)
    goal.latest = asked
    goal.first = goal.first || asked
  }
}

/**
 * @param {Goal} goal
 * @param {string} text
 */
export function keepWhole(goal, text) {
  if (py.size(text) > GOALS.stored_chars) {
    goal.whole = excerpt(text, NIGHT.prompt_chars)
  }
}

/**
 * True if the objective is new. A repeat comes from the host's checker, not a person.
 * @param {Goal} goal
 * @param {string} text
 * @returns {boolean}
 */
export function isNewObjective(goal, text) {
  return !['', goal.objective].includes(excerpt(text, GOALS.stored_chars))
}

/**
 * True for a prompt or a person's new goal. Call it before the engine records the goal.
 * @param {Goal} goal
 * @param {Event} event
 * @returns {boolean}
 */
export function isFromAPerson(goal, event) {
  if (event.type === 'goal') {
    const isOwn = !(py.get(event, 'by_agent', false) || py.get(event, 'by_script', false))
    return isOwn && isNewObjective(goal, event.text)
  }
  return event.type === 'prompt' && !py.get(event, 'by_script', false)
}

/**
 * @param {Goal} goal
 * @param {string} text
 */
export function noteObjective(goal, text) {
  const asked = excerpt(text, GOALS.stored_chars)
  if (isNewObjective(goal, text)) {
    _noteLanguage(goal, asked)
    goal.first = asked
    goal.earlier = []
    goal.latest = asked
  }
  goal.objective = asked
}

/**
 * @param {string} prompt
 * @returns {number}
 */
function _fingerprintOf(prompt) {
  return fingerprint(oneLine(py.slice(trim(prompt), 0, GOALS.scheduled_chars)))
}

/**
 * @param {State} state
 * @param {string} prompt
 */
export function noteScheduled(state, prompt) {
  if (prompt) {
    state.last_tick = _fingerprintOf(prompt) === state.last_tick ? 0 : state.last_tick
    state.scheduled = joined(state.scheduled, [_fingerprintOf(prompt)], MEMORY.scheduled)
  }
}

/**
 * @param {State} state
 * @param {string} prompt
 * @returns {boolean}
 */
export function isScheduled(state, prompt) {
  return Boolean(state.scheduled.length) && state.scheduled.includes(_fingerprintOf(prompt))
}

/**
 * @param {State} state
 * @param {string} prompt
 */
export function noteTick(state, prompt) {
  state.last_tick = _fingerprintOf(prompt)
}

/**
 * For a host that lists its timers. A prompt that has come and is not listed will not return.
 *
 * Any other that is missing may be on its way, so it is kept.
 * @param {State} state
 * @param {Array<string>} prompts
 */
export function noteTimers(state, prompts) {
  state.scheduled = without(state.scheduled, [state.last_tick])
  for (const prompt of prompts) {
    noteScheduled(state, prompt)
  }
}
