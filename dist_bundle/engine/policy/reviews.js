// Generated from python/ai_look_up/engine/policy/reviews.py. Do not edit.
// @ts-nocheck
// When to ask for a second opinion, and the record of what was asked and answered.
import * as py from '../../portable.js'
import { keepLast, product } from '../../portable.js'
import { MEMORY, NIGHT, QUOTES, REVIEWS, WORDS } from '../../spec.js'
/** @import { Answer, Effect, Pending, Settings, Spin, State, Verdict } from '../../types/index.js' */
import { currentSpin, isFinal, isHeld } from '../signals/spins.js'
import { excerpt, say } from '../text/index.js'
import { isSuspect, noProgress } from '../triggers/no-progress.js'
import { isSure, parseVerdict, selfReviewText } from '../wording/reviews.js'
import { finalPoints } from './spins.js'

/**
 * Lets `max_reviews` grow with the session, if `source` says that nobody has set it.
 * @param {Settings} settings
 * @param {State} state
 * @param {string} source
 * @returns {Settings}
 */
export function withAllowance(settings, state, source) {
  const more =
    source === 'default' ? Math.floor(state.totals.calls / REVIEWS.calls_for_one_more) : 0
  return more ? { ...settings, max_reviews: settings.max_reviews + more } : settings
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
  if (
    cause === 'alarm' &&
    spin &&
    spin.reviews >= Math.min(Math.floor((most + 1) / 2), REVIEWS.for_one_spin)
  ) {
    return 0
  }
  const pressing =
    ['asked', 'before-final', 'score'].includes(cause) || Boolean(spin && spin.level > 1)
  return pressing ? most : most - Math.floor(product(most, REVIEWS.reserved_percent) / 100)
}

/**
 * Each route takes one review at a time, whatever the other is doing.
 * @param {State} state
 * @param {string} route
 * @returns {boolean}
 */
function _isBusy(state, route) {
  return state.reviews.pending.some((each) => each.route === route)
}

/**
 * `route` says who is to take it.
 * @param {State} state
 * @param {string} route
 * @param {string} cause
 * @param {string} why
 * @returns {Array<Effect>}
 */
function _request(state, route, cause, why) {
  const [reviews, now, call] = [state.reviews, state.times.now, state.totals.calls]
  reviews.requests = reviews.requests + 1
  reviews.last_call = call
  const name = `${now}-${reviews.requests}`
  reviews.pending.push({ id: name, route, cause, call, t: now, overtaken: false })
  return [{ type: 'review', audience: 'host', id: name, route, cause, why }]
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
  const isSpent = state.reviews.spent >= _allowance(cause, spin, settings)
  if (!settings.llm_review || _isBusy(state, 'reviewer') || isSpent) {
    return []
  }
  state.reviews.spent = state.reviews.spent + 1
  if (spin) {
    spin.reviews = spin.reviews + 1
  }
  return _request(state, 'reviewer', cause, why)
}

/**
 * For a spin that has just reached the final level.
 * @param {State} state
 * @param {string} why
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function askWatcher(state, why, settings) {
  const isFree = settings.deliver_review && !_isBusy(state, 'watcher')
  return isFree ? _request(state, 'watcher', 'alarm', why) : []
}

/**
 * It does not wait its turn, since the review of a call is of no use any more.
 * @param {State} state
 * @param {string} reply
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function reviewEnding(state, reply, settings) {
  if (!settings.llm_review || state.reviews.spent >= settings.max_reviews) {
    return []
  }
  overtake(state, false)
  state.reviews.spent = state.reviews.spent + 1
  return _request(state, 'reviewer', 'ending', reply)
}

/**
 * @param {State} state
 * @returns {boolean}
 */
export function awaitsVerdict(state) {
  return state.reviews.pending.some((it) => it.cause === 'ending' && !it.overtaken)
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
    return askWatcher(state, why, settings)
  }
  return _askReviewer(state, spin ? 'alarm' : 'check-in', spin, why, settings)
}

/**
 * The gap grows while a doubt lasts, and starts again with the score or after a long calm.
 * @param {State} state
 * @returns {number}
 */
function _gap(state) {
  const reviews = state.reviews
  const since = state.totals.calls - reviews.last_call
  const isOver = since >= state.stretch.trend.calls || since > 2 * REVIEWS.widest_gap
  return isOver ? 0 : Math.max(reviews.gap, REVIEWS.first_gap_calls)
}

/**
 * A spin of one repeated call has alarms of its own, and a final one has had its reviews.
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
function _reviewsTheScore(state, settings) {
  const spin = currentSpin(state)
  const isInDoubt = !spin || (spin.broad && !isFinal(state, settings))
  return settings.llm_review && isInDoubt
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _reviewDoubt(state, settings) {
  const [reviews, gap] = [state.reviews, _gap(state)]
  if (state.totals.calls - reviews.last_call < gap || !isSuspect(state, settings)) {
    return []
  }
  const cause = noProgress(state, settings) ? 'score' : 'doubt'
  const why = say(settings.language, 'review.why-doubt')
  const asking = _askReviewer(state, cause, null, why, settings)
  if (asking.length) {
    _restartQuiet(state)
    reviews.gap = gap && Math.min(gap + REVIEWS.gap_growth, REVIEWS.widest_gap)
  }
  return asking
}

/**
 * True while a high score only asks. A reviewer that is late, failing or used up does not.
 * @param {State} state
 * @param {Settings} settings
 * @returns {boolean}
 */
export function decidesTheScore(state, settings) {
  const reviews = state.reviews
  const since = state.totals.calls - reviews.last_call
  if (!_reviewsTheScore(state, settings)) {
    return false
  }
  if (_isBusy(state, 'reviewer')) {
    return since < REVIEWS.late_calls
  }
  const hasAnswered = reviews.verdicts.some((it) => it.call === reviews.last_call && !it.error)
  const hasMore = reviews.spent < settings.max_reviews || since < _gap(state)
  return (hasAnswered || !reviews.requests) && hasMore
}

/**
 * True if the spin's next alarm may be final, and no recent verdict has had a say in that.
 * @param {State} state
 * @param {Spin} spin
 * @param {Settings} settings
 * @returns {boolean}
 */
function _nearsTheFinalLevel(state, spin, settings) {
  const isNext = spin.level === settings.escalate_after_reminders - 1
  const isEarned = spin.points >= finalPoints(settings) - REVIEWS.near_final_points
  const isDue = state.totals.calls - state.reviews.last_call >= REVIEWS.first_gap_calls
  const hasHadItsSay = isHeld(state) || spin.confirmed || (spin.excused && spin.wasteful)
  return isNext && isEarned && isDue && !hasHadItsSay
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _reviewDrift(state, settings) {
  const reviews = state.reviews
  const calls = state.totals.calls - reviews.quiet_since_call
  const long = state.times.awake - reviews.quiet_since >= REVIEWS.drift_ms
  if (!(settings.drift_check && long && calls >= REVIEWS.drift_calls)) {
    return []
  }
  _restartQuiet(state)
  return _askReviewer(state, 'drift', null, say(settings.language, 'review.why-drift'), settings)
}

/**
 * Asks for a review of a call that drew no reminder.
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function reviewUnprompted(state, settings) {
  const spin = currentSpin(state)
  if (!settings.llm_review || (spin && isFinal(state, settings))) {
    return []
  }
  if (spin && _nearsTheFinalLevel(state, spin, settings)) {
    const why = say(settings.language, 'review.why-final')
    return _askReviewer(state, 'before-final', spin, why, settings)
  }
  const doubts = _reviewsTheScore(state, settings) ? _reviewDoubt(state, settings) : []
  return doubts.length ? doubts : _reviewDrift(state, settings)
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onSelfReview(state, settings) {
  const language = settings.language
  // A review that is already pending is treated as the one that the user asked for. The watcher
  // may not be running, so its request counts only where there is no other reviewer.
  const route = settings.llm_review ? 'reviewer' : 'watcher'
  for (const pending of state.reviews.pending) {
    if (pending.route === route && !pending.overtaken) {
      pending.cause = 'asked'
    }
  }
  const asking = _askReviewer(state, 'asked', null, say(language, 'review.why-asked'), settings)
  const isSpent = settings.llm_review && !_isBusy(state, 'reviewer')
  const text = selfReviewText(state, isSpent, language)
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
 */
export function noteHumanCall(state) {
  state.reviews.human_call = state.totals.calls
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
  const offered = pending.cause === 'ending' ? NIGHT.verdicts : WORDS.verdicts
  const fault = parsed.error || (offered.includes(parsed.verdict) ? '' : 'review.error-invalid')
  const error = answer.error || (fault && say(language, fault))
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
    unsure: parsed.verdict !== 'on-track' && !isSure(py.get(parsed, 'probability', '')),
  }
  reviews.pending = reviews.pending.filter((each) => each !== pending)
  reviews.verdicts.push(verdict)
  keepLast(reviews.verdicts, MEMORY.verdicts)
  return verdict
}
