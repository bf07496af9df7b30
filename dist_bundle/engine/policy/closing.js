// Generated from python/ai_look_up/engine/policy/closing.py. Do not edit.
// @ts-nocheck
// Whether an agent that means to end its turn is sent back to work.
import * as py from '../../portable.js'
import { NIGHT, QUOTES } from '../../spec.js'
/** @import { Closing, Effect, Ending, Event, Settings, Signal, State, Verdict } from '../../types/index.js' */
import { isUsedUp } from '../signals/budget.js'
import { closesWithAQuestion, forgetSayings } from '../signals/replies.js'
import { brakeReason, isFinal } from '../signals/spins.js'
import { owedCheck } from '../signals/work.js'
import { quote, say, tagged } from '../text/index.js'
import { instructionsOf } from '../wording/reviews.js'
import { endingByFacts } from './ending.js'
import { reviewEnding } from './reviews.js'

/**
 * True if the agent has answered of its own accord, and is not just waiting for a subagent.
 * @param {State} state
 * @param {Ending} ending
 * @param {Settings} settings
 * @returns {boolean}
 */
function _isEnding(state, ending, settings) {
  const isStopped = brakeReason(state, settings) || state.totals.out_of_resumes
  const isItsOwn = ending.reason === 'completed' && !isStopped
  return settings.enabled && isItsOwn && !(ending.delegated || ending.planning)
}

/**
 * An agent that has been told to stop and report, or to wrap up, is left to do that.
 * @param {State} state
 * @param {number} t
 * @param {Settings} settings
 * @returns {boolean}
 */
function _mayGoOn(state, t, settings) {
  const budget = state.budget
  const isSpent = isUsedUp(budget.spent, t, settings)
  return !(isFinal(state, settings) || budget.warned || isSpent)
}

/**
 * What sends the agent back to the required check, or "" if it may end its turn.
 * @param {State} state
 * @param {Ending} ending
 * @param {number} t
 * @param {Settings} settings
 * @returns {string}
 */
export function checkMessage(state, ending, t, settings) {
  const [closing, work] = [state.stretch.closing, state.stretch.work]
  const [owed, unread, language] = [owedCheck(work, settings), work.unread, settings.language]
  if (!(owed && _isEnding(state, ending, settings) && _mayGoOn(state, t, settings))) {
    return ''
  }
  const isRunning = ending.awaits && Boolean(unread && unread.required)
  // It knows of the failure, was offered the honest way out, and has taken it.
  const hasDeclined = owed !== 'unrun' && closing.warned_at === state.totals.calls
  const mayWait = isRunning || closesWithAQuestion(ending.words)
  if (mayWait || hasDeclined || closing.checks >= NIGHT.times_sent_back) {
    return ''
  }
  const values = {
    check: quote(settings.check, QUOTES.check),
    why: say(language, `required.${owed}`),
  }
  return tagged('continue', [say(language, 'continue.check', values)])
}

/**
 * A message lets the agent off only if it has been sent back, and is not just urged on.
 * @param {State} state
 * @param {Closing} before
 * @param {Settings} settings
 */
export function carryOwedCheck(state, before, settings) {
  const isLetOff = before.checks > 0 && !state.goal.urging
  if (settings.check && before.owes && !isLetOff) {
    state.stretch.work.changed = true
    state.stretch.closing.owes = true
  }
}

/**
 * At night, about an ending that would count as finished. A goal has the host's checker.
 * @param {State} state
 * @param {Ending} ending
 * @param {number} t
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function askAboutEnding(state, ending, t, settings) {
  if (!(settings.night && _isEnding(state, ending, settings))) {
    return []
  }
  const stop = { type: 'stop', t, closing: ending.words || null }
  const isOpen = ending.visible && endingByFacts(state, stop, settings) === 'finished'
  const isWanted = isOpen && !state.goal.objective
  return isWanted ? reviewEnding(state, ending.words, settings) : []
}

/**
 * @param {State} state
 * @param {Verdict} verdict
 */
export function noteVerdict(state, verdict) {
  const isSound = !(verdict.stale || verdict.unsure)
  state.stretch.closing.verdict = isSound ? verdict.verdict : ''
  state.stretch.closing.reason = verdict.reason
}

/**
 * What resumes an agent that stopped short. A limit may lie in a prompt's unseen part.
 * @param {State} state
 * @param {Ending} ending
 * @param {number} t
 * @param {Settings} settings
 * @returns {string}
 */
export function shortMessage(state, ending, t, settings) {
  const [closing, language] = [state.stretch.closing, settings.language]
  if (closing.verdict !== 'stopped-short' || !_isEnding(state, ending, settings)) {
    return ''
  }
  const isWanted = settings.night && settings.auto_continue && Boolean(settings.resume_on.length)
  const isCut = instructionsOf(state.goal).some((each) => each.endsWith('…'))
  const mayWait = ending.awaits || closesWithAQuestion(ending.words)
  if (!(isWanted && _mayGoOn(state, t, settings)) || isCut || mayWait) {
    return ''
  }
  const values = { reason: quote(closing.reason, QUOTES.verdict) }
  return tagged('continue', [say(language, 'continue.stopped-short', values)])
}

/**
 * Call it last, since a verdict holds only for the ending that it was asked about.
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 */
export function followClosing(state, event, settings) {
  const closing = state.stretch.closing
  if (['stop', 'cancel', 'resume', 'call', 'prompt', 'exhausted'].includes(event.type)) {
    closing.verdict = ''
  }
  if (event.type === 'call') {
    closing.owes = Boolean(owedCheck(state.stretch.work, settings))
  } else if (event.type === 'prompt') {
    closing.checks = 0
    closing.shorts = 0
    closing.warned_at = 0
  } else if (event.type === 'resume' && py.get(event, 'what', '') === 'check') {
    const isUnrun = owedCheck(state.stretch.work, settings) === 'unrun'
    closing.checks = closing.checks + 1
    // An agent that is made to answer again may well say the same.
    forgetSayings(state.stretch.sayings)
    closing.warned_at = isUnrun ? 0 : state.totals.calls
  } else if (event.type === 'resume' && py.get(event, 'what', '') === 'stopped-short') {
    closing.shorts = closing.shorts + 1
  }
}
