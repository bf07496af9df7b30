// Generated from python/ai_look_up/engine/policy/resuming.py. Do not edit.
// @ts-nocheck
// Whether to resume a turn that ended unfinished. Every host decides alike.
import { WORDS } from '../../spec.js'
/** @import { Continuer, ContinuerRow, Decision, Ending, Event, Settings, State } from '../../types/index.js' */
import { announcesAStep, isShortParagraph, wordsBeforeACall } from '../signals/replies.js'
import { say, tagged } from '../text/index.js'

/**
 * @param {Continuer} continuer
 * @param {Ending} ending
 * @param {string} asked
 * @returns {string}
 */
function _stallOf(continuer, ending, asked) {
  if (!ending.visible) {
    return ending.replaces && continuer.answer_calls ? '' : 'reasoning'
  }
  // A turn with no call is a conversation, in which markup or a colon may well be the answer.
  if (!continuer.called) {
    return ''
  }
  const leadIn = wordsBeforeACall(ending.words, asked)
  if (leadIn !== null) {
    return ending.replaces && !isShortParagraph(leadIn) ? '' : 'text-call'
  }
  const mayWait = ending.planning || ending.awaits
  return announcesAStep(ending.words) && !mayWait ? 'announced' : ''
}

/**
 * Returns the kind of unfinished turn, or "" if it is none that the user wants resumed.
 * @param {Continuer} continuer
 * @param {Ending} ending
 * @param {string} asked
 * @param {Settings} settings
 * @returns {string}
 */
export function stallToResume(continuer, ending, asked, settings) {
  const kind = _stallOf(continuer, ending, asked)
  return settings.resume_on.includes(kind) ? kind : ''
}

/**
 * @param {Continuer} continuer
 */
function _startAgain(continuer) {
  continuer.count = 0
  continuer.called = false
}

/**
 * Decides whether to resume. A turn that ended otherwise, as in an error, is left alone.
 * @param {Continuer} continuer
 * @param {string} reason
 * @param {string} kind
 * @param {number} t
 * @param {ContinuerRow} config
 * @returns {Decision}
 */
export function decide(continuer, reason, kind, t, config) {
  if (!WORDS.resumable_reasons.includes(reason)) {
    return { action: 'none', delay: 0 }
  }
  if (!kind) {
    _startAgain(continuer)
    return { action: 'none', delay: 0 }
  }
  const isSpent = kind === 'announced' && continuer.announced
  if (isSpent || continuer.count >= config.maxConsecutive) {
    return { action: 'exhausted', delay: 0 }
  }
  const last = continuer.last
  const cooling = last === null ? 0 : config.cooldownMs - Math.max(0, t - last)
  return { action: 'resume', delay: Math.max(config.graceMs, cooling) }
}

/**
 * @param {Continuer} continuer
 * @param {string} kind
 * @param {number} t
 */
export function noteDelivered(continuer, kind, t) {
  continuer.count = continuer.count + 1
  continuer.last = t
  continuer.answer_calls = 0
  continuer.announced = continuer.announced || kind === 'announced'
}

/**
 * A short paragraph leads to the call that follows it. An answer may have one last call.
 * @param {Continuer} continuer
 * @param {string} text
 */
export function noteWords(continuer, text) {
  continuer.answer_calls = isShortParagraph(text) ? 1 : 2
}

/**
 * A wait, a repeat or a change to the to-do list is no real work.
 * @param {Continuer} continuer
 * @param {boolean} isPlanning
 * @param {boolean} isNew
 */
export function noteCall(continuer, isPlanning, isNew) {
  continuer.called = true
  if (!isPlanning) {
    continuer.answer_calls = Math.max(0, continuer.answer_calls - 1)
    continuer.announced = continuer.announced && !isNew
  }
}

/**
 * Call it once the engine has judged the event.
 * @param {Continuer} continuer
 * @param {State} state
 * @param {Event} event
 */
export function noteJudged(continuer, state, event) {
  if (event.type === 'say') {
    noteWords(continuer, event.text)
  } else if (event.type === 'call') {
    const isNew = ['progress', 'failure'].includes(state.totals.last_mark)
    noteCall(continuer, event.todos !== null || Boolean(event.todo), isNew)
  } else if (event.type === 'stop') {
    continuer.answer_calls = 0
  }
}

/**
 * @param {Continuer} continuer
 */
export function noteHuman(continuer) {
  _startAgain(continuer)
  continuer.announced = false
  continuer.answer_calls = 0
}

/**
 * The user's own text cannot say that a call did not run, or that nothing was approved.
 * @param {ContinuerRow} config
 * @param {string} kind
 * @param {string} language
 * @returns {string}
 */
export function resumeText(config, kind, language) {
  const own = kind === 'reasoning' ? config.continueText : ''
  return own || tagged('continue', [say(language, `continue.${kind}`)])
}
