// Generated from python/ai_look_up/engine/policy/reviews.py. Do not edit.
// @ts-nocheck
// When to ask for a second opinion, and the record of what was asked and answered.
import { keepLast, product } from '../../portable.js'
import { MEMORY, QUOTES, REVIEWS } from '../../spec.js'
import { isSuspect } from '../judges/no-progress.js'
import { digested, reviewPrompt } from '../wording/digest.js'
import { parseVerdict, selfReviewText } from '../wording/opinions.js'
import { excerpt, say } from '../wording/text.js'
import { levelOf } from './spins.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Answer, Call } from '../types/events.js' */
/** @import { Facts } from '../types/facts.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Pending, Reviews, Spin, State, Verdict } from '../types/state.js' */

/**
 * @returns {Reviews}
 */
export function newReviews() {
  return {
    digest: [],
    pending: [],
    verdicts: [],
    requests: 0,
    spent: 0,
    quiet_since: 0,
    quiet_since_call: 0,
  }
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
 * Returns how many reviews this cause may spend in all. The rest are kept for later spins.
 * @param {string} cause
 * @param {Spin | null} spin
 * @param {Settings} settings
 * @returns {number}
 */
function _allowance(cause, spin, settings) {
  const most = settings.max_reviews
  const half = Math.floor((most + 1) / 2)
  if (cause === 'hunch') {
    return half
  }
  if (spin && spin.reviews >= Math.min(half, REVIEWS.for_one_spin)) {
    return 0
  }
  const pressing = cause === 'asked' || Boolean(spin && spin.level > 1)
  return pressing ? most : most - Math.floor(product(most, REVIEWS.reserved_percent) / 100)
}

/**
 * @param {State} state
 * @param {string} cause
 * @param {Spin | null} spin
 * @param {string} why
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _askReviewer(state, cause, spin, why, settings) {
  const reviews = state.reviews
  const spent = reviews.spent >= _allowance(cause, spin, settings)
  if (!settings.llm_review || reviews.pending.length || spent) {
    return []
  }
  reviews.spent = reviews.spent + 1
  if (spin) {
    spin.reviews = spin.reviews + 1
  }
  return requestReview(state, 'reviewer', cause, why, settings)
}

/**
 * @param {State} state
 */
function _restartQuiet(state) {
  state.reviews.quiet_since = state.times.awake
  state.reviews.quiet_since_call = state.totals.calls
}

/**
 * Asks for a second opinion on a reminder, if allowed. `spin` is None for a check-in.
 * @param {State} state
 * @param {Spin | null} spin
 * @param {boolean} isLast
 * @param {string} why
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function reviewReminder(state, spin, isLast, why, settings) {
  _restartQuiet(state)
  if (isLast && settings.deliver_review) {
    return requestReview(state, 'watcher', 'alarm', why, settings)
  }
  return _askReviewer(state, spin ? 'alarm' : 'check-in', spin, why, settings)
}

/**
 * Asks for a review with no reminder: on a near score (a "hunch"), or after a long quiet.
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function reviewUnprompted(state, settings) {
  const [language, reviews] = [settings.language, state.reviews]
  const calls = state.totals.calls - reviews.quiet_since_call
  if (!settings.llm_review) {
    return []
  }
  if (calls >= REVIEWS.hunch_calls && !levelOf(state) && isSuspect(state, settings)) {
    _restartQuiet(state)
    return _askReviewer(state, 'hunch', null, say(language, 'review.why-hunch'), settings)
  }
  const long = state.times.awake - reviews.quiet_since >= REVIEWS.drift_ms
  if (!(settings.drift_check && long && calls >= REVIEWS.drift_calls)) {
    return []
  }
  _restartQuiet(state)
  return _askReviewer(state, 'drift', null, say(language, 'review.why-drift'), settings)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onSelfReview(state, settings) {
  const language = settings.language
  // A review that is already pending is treated as the one that the user asked for.
  for (const pending of state.reviews.pending) {
    if (!pending.overtaken) {
      pending.cause = 'asked'
    }
  }
  const text = selfReviewText(state, language)
  const asking = _askReviewer(state, 'asked', null, say(language, 'review.why-asked'), settings)
  return [{ type: 'self-review', audience: 'model', text, awaited: true }, ...asking]
}

/**
 * Makes pending reviews stale. One that the user asked for survives unless `by_human`.
 * @param {State} state
 * @param {boolean} byHuman
 */
export function overtake(state, byHuman) {
  for (const pending of state.reviews.pending) {
    pending.overtaken = pending.overtaken || byHuman || pending.cause !== 'asked'
  }
  if (byHuman) {
    _restartQuiet(state)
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
