// Generated from python/ai_look_up/engine/policy/budget.py. Do not edit.
// @ts-nocheck
// Has the agent wrap up near the end of the user's budget, and stops it at the end.
import * as py from '../../portable.js'
import { asText, fingerprint, trim } from '../../portable.js'
/** @import { Effect, Event, Settings, Spent, State } from '../../types/index.js' */
import { hasBudget, isNearlyUsedUp, isUsedUp } from '../signals/budget.js'
import { brakeReason } from '../signals/spins.js'
import { say, tagged } from '../text/index.js'
import { howToGoOn, spending } from '../wording/night.js'
import { plainNotice } from '../wording/notices.js'
import { keepHalted } from './brake.js'
import { isOpen } from './turn.js'

/**
 * @param {State} state
 */
function _release(state) {
  state.budget.warned = false
  state.budget.stop = ''
}

/**
 * Other limits release the agent. If it is past those too, its next step stops it again.
 * @param {State} state
 * @param {Settings} settings
 */
export function followLimits(state, settings) {
  const [tokens, calls] = [settings.budget_tokens, settings.budget_calls]
  const isSet = settings.enabled && hasBudget(settings)
  const limits = isSet ? fingerprint(`${tokens} ${calls} ${asText(settings.budget_hours)}`) : 0
  if (limits !== state.budget.limits) {
    state.budget.limits = limits
    _release(state)
  }
}

/**
 * @param {State} state
 * @param {Spent} spent
 */
export function noteSpent(state, spent) {
  if (spent.since !== state.budget.spent.since) {
    _release(state)
  }
  state.budget.spent = spent
}

/**
 * @param {State} state
 * @param {number} t
 * @param {Settings} settings
 * @returns {Effect}
 */
function _stop(state, t, settings) {
  const [spent, language] = [state.budget.spent, settings.language]
  const early = isUsedUp(spent, t, settings) ? '' : say(language, 'budget.wrapped-up')
  const what = trim(`${spending(spent, t, settings)} ${early}`)
  const notice = plainNotice(state, 'budget', what, language)
  notice.text = `${notice.text} ${howToGoOn(spent, language)}`
  state.budget.stop = notice.text
  return notice
}

/**
 * A turn may begin just before the message that starts the budget afresh, so that is none.
 * @param {Event} event
 * @returns {boolean}
 */
function _leadsToWork(event) {
  if (event.type === 'prompt' || event.type === 'goal') {
    return Boolean(event.text)
  }
  if (event.type === 'busy') {
    return Boolean(py.get(event, 'what', ''))
  }
  return ['call', 'wake', 'resume', 'deadline'].includes(event.type)
}

/**
 * An agent that was told to wrap up has not finished, unless a reviewer finds that it has.
 * @param {State} state
 * @param {Event} event
 * @returns {boolean}
 */
function _endsUnfinished(state, event) {
  if (event.type !== 'stop' || py.get(event, 'cause', '') || py.get(event, 'to_parent', false)) {
    return false
  }
  return isOpen(state.turn) && state.stretch.closing.verdict !== 'done'
}

/**
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function applyBudget(state, event, settings) {
  const [budget, t] = [state.budget, event.t]
  if (!Object.hasOwn(event, 'spent') || !hasBudget(settings) || brakeReason(state, settings)) {
    return []
  }
  const isOver = isUsedUp(budget.spent, t, settings)
  if (_endsUnfinished(state, event)) {
    return isOver || budget.warned ? [_stop(state, t, settings)] : []
  }
  if (isOver && (_leadsToWork(event) || event.type === 'child')) {
    return [_stop(state, t, settings), ...keepHalted(state, settings)]
  }
  if (budget.warned || !['call', 'prompt', 'deadline'].includes(event.type)) {
    return []
  }
  budget.warned = isNearlyUsedUp(budget.spent, t, settings)
  const values = { spent: spending(budget.spent, t, settings) }
  const text = tagged('budget', [say(settings.language, 'budget.wrap-up', values)])
  const note = { type: 'notice', audience: 'model', text, awaited: false }
  return budget.warned ? [note] : []
}
