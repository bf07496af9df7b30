// When to ask for a second opinion, and what its verdict does.
/** @import { Answer, Effect, Pending, Settings, State, Verdict } from './types.js' */
import { LIMITS } from '../spec.js'
import { keepLast } from './builtins.js'
import { timeSentence } from './clock.js'
import { parseVerdict, reviewPrompt } from './digest.js'
import { mayAlarm, raiseLevel } from './escalation.js'
import { goalSentence } from './goal.js'
import { demand, finalEffect } from './reminders.js'
import { excerpt, quote, say, tagged } from './text.js'

/**
 * @param {State} state @param {string} route @param {string} cause @param {string} why
 * @param {Settings} settings @returns {Effect[]}
 */
function request(state, route, cause, why, settings) {
  const [{ review }, { language }] = [state, settings]
  if (review.pending.some((each) => each.route === route)) return []
  review.requests += 1
  const id = `${state.now}-${review.requests}`
  review.pending.push({ id, route, cause, call: state.calls, t: state.now, overtaken: false })
  const [system, prompt] = [say(language, 'review.system'), reviewPrompt(state, why, language)]
  return [{ type: 'review', id, route, system, prompt }]
}

/** @param {State} state @param {string} cause @param {string} why @param {Settings} settings */
function askReviewer(state, cause, why, settings) {
  const { review } = state
  if (!settings.llm_review || review.pending.length || review.spent >= settings.max_reviews)
    return []
  review.spent += 1
  return request(state, 'reviewer', cause, why, settings)
}

/**
 * The reviews that a call's effects, or a long lack of them, call for.
 * @param {State} state @param {Effect[]} effects @param {Settings} settings
 */
export function followUp(state, effects, settings) {
  const { stretch } = state
  const { reminder, final, look } = Object.fromEntries(effects.map((each) => [each.type, each]))
  if (reminder) {
    stretch.calm_since = [state.awake, state.calls]
    if (final && settings.deliver_review) {
      return request(state, 'watcher', 'alarm', reminder.why, settings)
    }
    return askReviewer(state, reminder.level, reminder.why, settings)
  }
  const [awake, calls] = stretch.calm_since
  const long = state.awake - awake >= LIMITS.drift_ms
  const busy = state.calls - calls >= LIMITS.drift_calls
  if (!(settings.drift_check && long && busy) || look) return []
  stretch.calm_since = [state.awake, state.calls]
  return askReviewer(state, 'drift', say(settings.language, 'review.why-drift'), settings)
}

/** @param {State} state @param {Settings} settings @returns {Effect[]} */
export function onSelfReview(state, settings) {
  const { language } = settings
  const values = {
    goal: goalSentence(state, language),
    time: timeSentence(state, language),
    calls: state.calls,
    modifications: state.modifications,
    failures: state.failures,
    reminders: state.reminded,
  }
  const text = tagged('review', [say(language, 'review.self', values)])
  // A review that is already on its way serves, and is now awaited.
  for (const pending of state.review.pending) if (!pending.overtaken) pending.cause = 'asked'
  const asking = askReviewer(state, 'asked', say(language, 'review.why-asked'), settings)
  return [{ type: 'self-review', text }, ...asking]
}

/**
 * A verdict that the user asked for is still wanted after the turn has ended.
 * @param {State} state @param {boolean} byHuman
 */
export function overtake(state, byHuman) {
  for (const pending of state.review.pending)
    pending.overtaken ||= byHuman || pending.cause !== 'asked'
}

/** @param {State} state @param {Pending} pending */
function isStale(state, pending) {
  const late = state.now - pending.t >= LIMITS.review_stale_ms
  const passed = state.calls - pending.call >= LIMITS.review_stale_calls
  return pending.overtaken || late || passed
}

/** @param {State} state @param {Pending} pending @param {Answer} answer @param {string} language */
function record(state, pending, answer, language) {
  /** @type {Record<string, string>} */
  const parsed = answer.error ? {} : parseVerdict(answer.reply)
  const error = parsed.error ? say(language, parsed.error) : answer.error
  /** @type {Verdict} */
  const verdict = {
    call: pending.call,
    route: pending.route,
    verdict: parsed.verdict ?? '',
    reason: parsed.reason ?? '',
    suggestion: parsed.suggestion ?? '',
    error: excerpt(error, LIMITS.verdict_chars),
    stale: isStale(state, pending),
  }
  state.review.verdicts.push(verdict)
  keepLast(state.review.verdicts, LIMITS.verdict_history)
  return verdict
}

/**
 * @param {State} state @param {Pending} pending @param {Verdict} verdict
 * @param {Settings} settings @returns {Effect[]}
 */
function speak(state, pending, verdict, settings) {
  const [{ stretch }, { language }] = [state, settings]
  const reason = quote(verdict.reason, LIMITS.verdict_chars)
  const suggestion = quote(verdict.suggestion, LIMITS.verdict_chars)
  const parts = [say(language, 'review.verdict', { ...verdict, reason, suggestion })]
  /** @type {Effect[]} */
  const after = []
  if (pending.cause === 'check-in' && mayAlarm(stretch, settings)) {
    for (const reminder of state.reminders)
      if (reminder.call === pending.call) reminder.level = 'alarm'
    if (raiseLevel(stretch, settings)) {
      const evidence = say(language, 'review.person', { reason })
      const typed = quote(verdict.reason, LIMITS.verdict_chars, 'person')
      after.push(finalEffect(say(language, 'review.person', { reason: typed }), language))
      if (settings.deliver_review)
        after.push(...request(state, 'watcher', 'alarm', evidence, settings))
    }
    parts.push(...demand(state, settings))
  }
  const asked = pending.cause === 'asked'
  return [{ type: 'opinion', asked, text: tagged('review', parts) }, ...after]
}

/** @param {State} state @param {Answer} answer @param {Settings} settings @returns {Effect[]} */
export function onAnswer(state, answer, settings) {
  const { review } = state
  const pending = review.pending.find((each) => each.id === answer.id)
  if (!pending) return []
  review.pending = review.pending.filter((each) => each !== pending)
  const verdict = record(state, pending, answer, settings.language)
  const recorded = [{ type: 'verdict', ...verdict }]
  if (verdict.error || verdict.stale) return recorded
  if (verdict.verdict === 'on-track') {
    state.stretch.quiet_until = state.awake + LIMITS.review_quiet_ms
    if (pending.cause !== 'asked') return recorded
  }
  return [...recorded, ...speak(state, pending, verdict, settings)]
}
