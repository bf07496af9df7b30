// Generated from python/ai_look_up/engine/policy/reviews.py. Do not edit.
// @ts-nocheck
// When to ask for a second opinion, and the record of what was asked and answered.
import { keepLast } from '../../portable.js'
import { MEMORY, QUOTES, REVIEWS } from '../../spec.js'
import { digested, reviewPrompt } from '../wording/digest.js'
import { parseVerdict, selfReviewText } from '../wording/opinions.js'
import { excerpt, say } from '../wording/text.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Answer, Call } from '../types/events.js' */
/** @import { Facts } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Pending, Reviews, State, Verdict } from '../types/state.js' */

/**
 * @returns {Reviews}
 */
export function newReviews() {
  return { digest: [], pending: [], verdicts: [], requests: 0, spent: 0, calm_at: 0, calm_call: 0 }
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Facts} facts
 * @param {Settings} settings
 */
export function digestCall(state, call, facts, settings) {
  if (settings.llm_review || settings.deliver_review) {
    state.reviews.digest.push(digested(call, state.totals.calls, facts.failed))
    keepLast(state.reviews.digest, REVIEWS.digest_calls)
  }
}

/**
 * @param {State} state
 * @param {string} route
 * @param {string} cause
 * @param {string} why
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function requestReview(state, route, cause, why, settings) {
  const [reviews, language, now] = [state.reviews, settings.language, state.times.now]
  if (reviews.pending.some((each) => each.route === route)) {
    return []
  }
  reviews.requests = reviews.requests + 1
  const name = `${now}-${reviews.requests}`
  const call = state.totals.calls
  reviews.pending.push({ id: name, route, cause, call, t: now, overtaken: false })
  return [
    {
      type: 'review',
      audience: 'host',
      id: name,
      route,
      system: say(language, 'review.system'),
      prompt: reviewPrompt(state, why, language),
    },
  ]
}

/**
 * @param {State} state
 * @param {string} cause
 * @param {string} why
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _askReviewer(state, cause, why, settings) {
  const reviews = state.reviews
  if (!settings.llm_review || reviews.pending.length || reviews.spent >= settings.max_reviews) {
    return []
  }
  reviews.spent = reviews.spent + 1
  return requestReview(state, 'reviewer', cause, why, settings)
}

/**
 * @param {State} state
 */
function _restartCalm(state) {
  state.reviews.calm_at = state.times.awake
  state.reviews.calm_call = state.totals.calls
}

/**
 * @param {State} state
 * @param {string} level
 * @param {boolean} isLast
 * @param {string} why
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function reviewReminder(state, level, isLast, why, settings) {
  _restartCalm(state)
  if (isLast && settings.deliver_review) {
    return requestReview(state, 'watcher', 'alarm', why, settings)
  }
  return _askReviewer(state, level, why, settings)
}

/**
 * After a long stretch without a reminder.
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function checkForDrift(state, settings) {
  const long = state.times.awake - state.reviews.calm_at >= REVIEWS.drift_ms
  const busy = state.totals.calls - state.reviews.calm_call >= REVIEWS.drift_calls
  if (!(settings.drift_check && long && busy)) {
    return []
  }
  _restartCalm(state)
  return _askReviewer(state, 'drift', say(settings.language, 'review.why-drift'), settings)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onSelfReview(state, settings) {
  const language = settings.language
  // A review that is already on its way serves, and is now awaited.
  for (const pending of state.reviews.pending) {
    if (!pending.overtaken) {
      pending.cause = 'asked'
    }
  }
  const text = selfReviewText(state, language)
  const asking = _askReviewer(state, 'asked', say(language, 'review.why-asked'), settings)
  return [{ type: 'self-review', audience: 'model', text, awaited: true }, ...asking]
}

/**
 * A verdict that the user asked for is still wanted after the turn has ended.
 * @param {State} state
 * @param {boolean} byHuman
 */
export function overtake(state, byHuman) {
  for (const pending of state.reviews.pending) {
    pending.overtaken = pending.overtaken || byHuman || pending.cause !== 'asked'
  }
  if (byHuman) {
    _restartCalm(state)
  }
}

/**
 * @param {State} state
 * @param {Pending} pending
 * @param {Answer} answer
 * @param {string} language
 * @returns {Verdict}
 */
export function recordVerdict(state, pending, answer, language) {
  const reviews = state.reviews
  const parsed = parseVerdict(answer.reply)
  const error = answer.error || (parsed.error && say(language, parsed.error))
  const late = state.times.now - pending.t >= REVIEWS.stale_ms
  const passed = state.totals.calls - pending.call >= REVIEWS.stale_calls
  const verdict = {
    call: pending.call,
    route: pending.route,
    verdict: error ? '' : parsed.verdict,
    reason: error ? '' : parsed.reason,
    suggestion: error ? '' : parsed.suggestion,
    error: excerpt(error, QUOTES.verdict),
    stale: pending.overtaken || late || passed,
  }
  reviews.pending = reviews.pending.filter((each) => each !== pending)
  reviews.verdicts.push(verdict)
  keepLast(reviews.verdicts, MEMORY.verdicts)
  return verdict
}
