// Generated from python/ai_look_up/engine/wording/reviews.py. Do not edit.
// @ts-nocheck
// What a reviewer is shown, how its reply is read, and what is said of it.
//
// Masking is slow, so calls wait in a backlog until a review needs them or the state is stored.
import * as py from '../../portable.js'
import {
  asText,
  clip,
  fingerprint,
  keepLast,
  lower,
  matchesWhole,
  parseJson,
  parseNumber,
  replace,
  trim,
  wellFormed,
} from '../../portable.js'
import { GOALS, NIGHT, PATTERNS, QUOTES, REVIEWS, WORDS } from '../../spec.js'
/** @import { Call, Digested, Event, Goal, RawCall, Request, Review, Settings, State, Verdict } from '../../types/index.js' */
import { writtenText } from '../signals/calls.js'
import { countedCall } from '../signals/memory.js'
import { bounded, errorLine } from '../signals/results.js'
import { minutesSince } from '../signals/times.js'
import {
  bothEnds,
  defused,
  excerpt,
  masked,
  oneLine,
  quote,
  say,
  tableOf,
  tagged,
  textOf,
} from '../text/index.js'
import { checkFigures } from './checks.js'
import { label, taskSentence, timeSentence } from './reminders.js'
import { counted } from './status.js'

/**
 * For an event that the engine has just judged.
 * @param {Array<RawCall>} backlog
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 */
export function addToBacklog(backlog, state, event, settings) {
  const isWanted = settings.enabled && (settings.llm_review || settings.deliver_review)
  if (event.type !== 'call' || !isWanted) {
    return
  }
  const [n, facts] = [state.totals.calls, countedCall(state)]
  const failed = facts ? facts.failed : event.failed
  const outcome = facts ? facts.outcome : 0
  backlog.push({ n, call: event, failed, outcome })
  keepLast(backlog, REVIEWS.digest_calls)
}

/**
 * Cuts to whole lines at each end, so that masking still sees a secret with its name.
 * @param {string} output
 * @returns {string}
 */
function _outerLines(output) {
  let between, lineStart
  const [text, size] = [bounded(output), QUOTES.failure]
  let [lineEnd, _break, rest] = py.partition(py.slice(text, size, -size), '\n')
  ;[between, _break, lineStart] = py.partitionLast(rest, '\n')
  if (!between || text.includes(WORDS.many_line_secret)) {
    return text
  }
  return `${py.slice(text, 0, size)}${lineEnd}\n${lineStart}${py.slice(text, -size)}`
}

/**
 * Shows a failure by its error, and ends with the output's end. No cut can split a secret.
 * @param {RawCall} raw
 * @returns {string}
 */
function _result(raw) {
  const [call, size] = [raw.call, REVIEWS.result_chars]
  const text = oneLine(masked(_outerLines(call.output)))
  if (py.size(text) <= size) {
    return clip(text, size)
  }
  const error = raw.failed ? errorLine(call, bounded(call.output)) : ''
  const opening = error
    ? excerpt(error, Math.floor((2 * size) / 3))
    : clip(text, Math.floor(size / 2))
  return clip(`${py.stripEnd(opening, '…')}…${py.slice(text, py.size(opening) + 1 - size)}`, size)
}

/**
 * An edit shows the end of its path and the beginning of what it wrote.
 * @param {Call} call
 * @returns {string}
 */
function _shownCall(call) {
  const [written, size] = [writtenText(call), REVIEWS.call_chars]
  if (!written) {
    return label(call, size)
  }
  const path = py.slice(excerpt(call.path, QUOTES.path), -Math.floor(size / 3))
  return clip(`${excerpt(call.tool, QUOTES.name)} ${path} ${excerpt(written, size)}`, size)
}

/**
 * @param {State} state
 * @param {Array<RawCall>} backlog
 */
export function digestBacklog(state, backlog) {
  const digest = state.reviews.digest
  for (const raw of backlog) {
    const call = raw.call
    digest.push({
      n: raw.n,
      call: _shownCall(call),
      result: _result(raw),
      failed: raw.failed,
      key: fingerprint(wellFormed(call.tool + call.command + call.arguments)),
      outcome: call.kind === 'edit' && !raw.failed ? 0 : raw.outcome,
    })
  }
  keepLast(digest, REVIEWS.digest_calls)
  keepLast(backlog, 0)
}

/**
 * A repeat is named as one, which is shorter and easier to see.
 * @param {Digested} each
 * @param {Array<Digested>} earlier
 * @param {string} language
 * @returns {string}
 */
function _line(each, earlier, language) {
  let [call, result] = [
    quote(each.call, REVIEWS.call_chars),
    quote(each.result, REVIEWS.result_chars),
  ]
  const sameCall = py.first(earlier, (it) => it.key === each.key, null)
  const sameOutput = py.first(earlier, (it) => it.outcome === each.outcome, null)
  if (sameCall && each.key) {
    call = say(language, 'review.same-call', sameCall)
  }
  if (sameOutput && each.outcome && each.result) {
    result = say(language, 'review.same-output', sameOutput)
  }
  const values = { n: each.n, call, result }
  return say(language, each.failed ? 'review.failed' : 'review.ok', values)
}

/**
 * @param {State} state
 * @param {string} language
 * @returns {Array<string>}
 */
function _lines(state, language) {
  const digest = state.reviews.digest
  const lines = []
  for (const [at, each] of [...digest.entries()]) {
    lines.push(_line(each, digest.slice(0, at), language))
    if (each.n === state.reviews.human_call) {
      lines.push(say(language, 'review.user-wrote'))
    }
  }
  return lines
}

/**
 * @param {string} text
 * @returns {number}
 */
function _tokens(text) {
  const plain = py.size(replace(PATTERNS.not_ascii, text, ''))
  return Math.floor(plain / REVIEWS.letters_in_a_token) + py.size(text) - plain
}

/**
 * The user's messages that still stand, each as whole as it is known.
 * @param {Goal} goal
 * @returns {Array<string>}
 */
export function instructionsOf(goal) {
  const standing = [...goal.earlier, goal.latest, goal.urging].filter((each) => each)
  return standing.map((it) =>
    it.endsWith('…') && goal.whole.startsWith(py.slice(it, 0, -1)) ? goal.whole : it,
  )
}

/**
 * @param {State} state
 * @param {string} reply
 * @param {string} language
 * @returns {string}
 */
function _aboutEnding(state, reply, language) {
  const goal = state.goal
  const isApart = !['', ...goal.earlier, goal.latest].includes(goal.first)
  const messages = [...(isApart ? [goal.first] : []), ...instructionsOf(goal)]
  const values = {
    messages: messages.map((each) => quote(each, NIGHT.prompt_chars)).join('\n'),
    digest: _lines(state, language).join('\n'),
    check: defused(checkFigures(state.stretch.work, language).last_check),
    reply: quote(bothEnds(reply, NIGHT.reply_chars), NIGHT.reply_chars),
  }
  return say(language, 'ending.prompt', values)
}

/**
 * @param {State} state
 * @param {string} why
 * @param {string} language
 * @returns {string}
 */
function _aboutCalls(state, why, language) {
  const [goal, times] = [state.goal, state.times]
  const later = [...goal.earlier, goal.latest].filter((each) => each !== goal.first)
  const instructions = later.map((each) => quote(each, GOALS.stored_chars)).join(' ')
  const values = {
    first: quote(goal.first, GOALS.stored_chars),
    later: instructions && say(language, 'review.later', { later: instructions }),
    why,
    minutes: minutesSince(times, times.human_at),
    calls: state.totals.calls - state.reviews.human_call,
    digest: _lines(state, language).join('\n'),
  }
  return say(language, 'review.prompt', values)
}

/**
 * Words a review, and books what it will cost.
 * @param {State} state
 * @param {Array<RawCall>} backlog
 * @param {Review} review
 * @param {string} language
 * @returns {Request}
 */
export function requestFor(state, backlog, review, language) {
  let system, prompt
  digestBacklog(state, backlog)
  if (review.cause === 'ending') {
    system = say(language, 'ending.system')
    prompt = _aboutEnding(state, review.why, language)
  } else {
    system = say(language, 'review.system')
    prompt = _aboutCalls(state, review.why, language)
  }
  state.reviews.tokens = state.reviews.tokens + (_tokens(system + prompt) + REVIEWS.reply_tokens)
  return { id: review.id, route: review.route, system, prompt }
}

/**
 * @param {string} reply
 * @returns {string}
 */
function _unfenced(reply) {
  if (!(reply.startsWith('```') && reply.endsWith('```'))) {
    return reply
  }
  const inner = py.slice(reply, 3, -3)
  return lower(py.slice(inner, 0, 4)) === 'json' ? py.slice(inner, 4) : inner
}

/**
 * @param {string} cause
 * @returns {Record<string, string>}
 */
function _noVerdict(cause) {
  return { verdict: '', reason: '', suggestion: '', error: `review.error-${cause}` }
}

/**
 * A model may give its probability as a fraction. With none, its verdict stands.
 * @param {string} probability
 * @returns {boolean}
 */
export function isSure(probability) {
  if (!probability) {
    return true
  }
  const number = parseNumber(probability)
  return (number <= 1 ? number * 100 : number) >= REVIEWS.least_probability
}

/**
 * Returns the reply's fields. If it is no verdict, `error` is the key of a message.
 * @param {string} reply
 * @returns {Record<string, string>}
 */
export function parseVerdict(reply) {
  const text = trim(reply)
  if (!text) {
    return _noVerdict('empty')
  }
  if (py.size(text) > REVIEWS.reply_chars) {
    return _noVerdict('size')
  }
  if (py.sum([...text].map((letter) => '[{'.includes(letter))) > REVIEWS.reply_brackets) {
    return _noVerdict('size')
  }
  const [given, keys] = [tableOf(parseJson(_unfenced(text))), ['verdict', 'reason', 'suggestion']]
  const complete = keys.every((key) => typeof py.get(given, key, null) === 'string')
  if (!complete || ![...WORDS.verdicts, ...NIGHT.verdicts].includes(textOf(given.verdict))) {
    return _noVerdict('invalid')
  }
  const fields = Object.fromEntries(
    keys.map((key) => [key, excerpt(textOf(given[key]), QUOTES.verdict)]),
  )
  const probability = py.stripEnd(
    trim(py.slice(asText(py.get(given, 'probability', null)), 0, QUOTES.name)),
    '%',
  )
  const isGiven = matchesWhole(PATTERNS.decimal, probability)
  return isGiven ? { ...fields, probability, error: '' } : { ...fields, error: '' }
}

/**
 * @param {Verdict} verdict
 * @param {string} language
 * @returns {string}
 */
export function opinionSentence(verdict, language) {
  const reason = quote(verdict.reason, QUOTES.verdict)
  const suggestion = quote(verdict.suggestion, QUOTES.verdict)
  return say(language, 'review.verdict', { ...verdict, reason, suggestion })
}

/**
 * @param {Verdict} verdict
 * @param {string} language
 * @param {string} audience
 * @returns {string}
 */
export function verdictEvidence(verdict, language, audience) {
  const reason = quote(verdict.reason, QUOTES.verdict, audience)
  const suggestion = quote(verdict.suggestion, QUOTES.verdict, audience)
  return say(language, 'review.person', { reason, suggestion })
}

/**
 * @param {State} state
 * @param {boolean} isSpent
 * @param {string} language
 * @returns {string}
 */
export function selfReviewText(state, isSpent, language) {
  const values = {
    calls: counted(state.totals.calls, 'call', language),
    modifications: counted(state.totals.modifications, 'modification', language),
    failures: counted(state.totals.failures, 'failure', language),
    goal: taskSentence(state, language),
    time: timeSentence(state.times, language),
    reminders: counted(state.history.count, 'reminder', language),
  }
  const spent = isSpent ? say(language, 'review.spent') : ''
  return tagged('review', [say(language, 'review.self', values), spent])
}
