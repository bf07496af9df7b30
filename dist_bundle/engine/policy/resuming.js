// Generated from python/ai_look_up/engine/policy/resuming.py. Do not edit.
// @ts-nocheck
// Whether to resume a turn that ended unfinished. Every host decides alike.
import { WORDS } from '../../spec.js'
import { announcesAStep, endsInACall } from '../signals/replies.js'
import { openTodos } from '../signals/todos.js'
import { say, tagged } from '../wording/text.js'
/** @import { Call } from '../types/events.js' */
/** @import { ContinuerRow, Settings } from '../types/settings.js' */
/** @import { Continuer, Decision, State } from '../types/state.js' */
/** @import { Ending } from '../types/turn.js' */

/**
 * @returns {Continuer}
 */
export function newContinuer() {
  return { count: 0, last: null, announced: false }
}

/**
 * @param {State} state
 * @param {Ending} ending
 * @returns {string}
 */
function _stallOf(state, ending) {
  if (!ending.visible) {
    return 'reasoning'
  }
  if (endsInACall(ending.words, state.goal.latest)) {
    return 'text-call'
  }
  const announced = announcesAStep(ending.words, Boolean(openTodos(state).length), ending.awaits)
  return announced && !ending.planning ? 'announced' : ''
}

/**
 * Returns the kind of unfinished turn, or "" if it is none that the user wants resumed.
 * @param {State} state
 * @param {Ending} ending
 * @param {Settings} settings
 * @returns {string}
 */
export function stallToResume(state, ending, settings) {
  const kind = _stallOf(state, ending)
  return settings.resume_on.includes(kind) ? kind : ''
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
    continuer.count = 0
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
  continuer.announced = continuer.announced || kind === 'announced'
}

/**
 * @param {Continuer} continuer
 */
export function noteWork(continuer) {
  continuer.announced = false
}

/**
 * A wait, a repeat or a change to the to-do list is no real work.
 * @param {Continuer} continuer
 * @param {State} state
 * @param {Call} call
 */
export function noteJudgedCall(continuer, state, call) {
  const isPlanning = call.todos !== null || Boolean(call.todo)
  if (['progress', 'failure'].includes(state.totals.last_mark) && !isPlanning) {
    noteWork(continuer)
  }
}

/**
 * @param {Continuer} continuer
 */
export function noteHuman(continuer) {
  continuer.count = 0
  noteWork(continuer)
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
