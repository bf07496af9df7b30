// Generated from python/ai_look_up/engine/policy/limits.py. Do not edit.
// @ts-nocheck
// At night, a usage limit or an outage is waited out. The adapter does the waiting.
import * as py from '../../portable.js'
import { lower, matches } from '../../portable.js'
import { QUOTES, WAITS } from '../../spec.js'
/** @import { Effect, Event, Failure, Settings, State } from '../../types/index.js' */
import { isUsedUp } from '../signals/budget.js'
import { brakeReason } from '../signals/spins.js'
import { plainNotice, whyStopped } from '../wording/notices.js'

/**
 * @param {Failure} failure
 * @returns {boolean}
 */
function _mayPass(failure) {
  const status = failure.status
  if (WAITS.hopeless_statuses.includes(status)) {
    return false
  }
  const isPassing = status === WAITS.limit_status || WAITS.outage_statuses.includes(status)
  return isPassing && !matches(WAITS.hopeless, lower(py.slice(failure.text, 0, QUOTES.command)))
}

/**
 * When to try again, or 0 if the failure is to end the turn.
 * @param {State} state
 * @param {Failure} failure
 * @param {number} t
 * @param {Settings} settings
 * @returns {number}
 */
export function endOfWait(state, failure, t, settings) {
  if (!(settings.enabled && settings.night && _mayPass(failure))) {
    return 0
  }
  const waits = state.stretch.waits
  const backoff = WAITS.backoff_ms.at(Math.min(waits.tries, WAITS.backoff_ms.length - 1))
  const reset = failure.reset + WAITS.after_reset_ms
  // A provider that keeps naming a reset a moment away must not be asked ever so often.
  const until = reset > t && !waits.tries ? reset : Math.max(reset, t + backoff)
  const isTooLate = until - (waits.tries ? waits.first : t) > WAITS.longest_ms
  const isSpent = isUsedUp(state.budget.spent, until, settings)
  return isTooLate || isSpent || brakeReason(state, settings) ? 0 : until
}

/**
 * Call it once the turn has followed the event. The host's own wait is told of too.
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function followWaits(state, event, settings) {
  const [waits, until] = [state.stretch.waits, state.turn.until]
  if (['call', 'say'].includes(event.type)) {
    waits.tries = 0
  }
  if (event.type !== 'stop' || !(until && settings.night)) {
    return []
  }
  waits.first = waits.tries ? waits.first : event.t
  waits.tries = waits.tries + 1
  if (until - waits.told < WAITS.news_ms) {
    return []
  }
  // Backing off brings no news, however long it lasts.
  const isNews = waits.tries === 1 || until - event.t >= WAITS.news_ms
  waits.told = until
  const what = whyStopped(state.turn, state.times.zone, settings.language)
  return isNews ? [plainNotice(state, 'limit', what, settings.language)] : []
}
