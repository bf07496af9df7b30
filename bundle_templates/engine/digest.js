// What a reviewer is shown, and how its reply is read. It sees none of the agent's reasoning.
/** @import { Call, State } from './types.js' */
import { LIMITS, WORDS } from '../spec.js'
import { fits, head, keepLast, tail } from './builtins.js'
import { label } from './reminders.js'
import { bounded } from './result.js'
import { excerpt, lower, maskSecrets, oneLine, quote, say, trim } from './text.js'

const FIELDS = ['verdict', 'reason', 'suggestion']

/**
 * Errors tend to come last. Masking comes first, so that a cut cannot split a secret.
 * @param {string} output
 */
function bothEnds(output) {
  const [text, size] = [maskSecrets(bounded(output)), LIMITS.digest_chars]
  if (fits(text, size)) return oneLine(text)
  return oneLine([head(text, Math.floor(size / 3)), tail(text, Math.floor(size / 2))].join('…'))
}

/** @param {State} state @param {Call} call @param {boolean} failed */
export function noteCall(state, call, failed) {
  const edit = call.new ? ` ${excerpt(call.new, LIMITS.label_chars)}` : ''
  const { digest } = state.review
  const result = bothEnds(call.output)
  digest.push({ n: state.calls, call: label(call, LIMITS.digest_chars) + edit, result, failed })
  keepLast(digest, LIMITS.digest_calls)
}

/** @param {State} state @param {string} why @param {string} language */
export function reviewPrompt(state, why, language) {
  const size = LIMITS.stored_goal_chars
  const lines = state.review.digest.map(({ n, call, result, failed }) =>
    say(language, failed ? 'review.failed' : 'review.ok', {
      n,
      call: quote(call, size),
      result: quote(result, size),
    }),
  )
  const goals = { first: quote(state.first_goal, size), latest: quote(state.goal, size) }
  return say(language, 'review.prompt', { ...goals, why, digest: lines.join('\n') })
}

/** @param {string} reply */
function unfenced(reply) {
  if (!(reply.startsWith('```') && reply.endsWith('```'))) return reply
  const inner = reply.slice(3, -3)
  return lower(inner.slice(0, 4)) === 'json' ? inner.slice(4) : inner
}

/**
 * The three fields, or `error` with the key of a text.
 * @param {string} reply @returns {Record<string, string>}
 */
export function parseVerdict(reply) {
  const text = trim(reply)
  if (!text) return { error: 'review.error-empty' }
  if (
    !fits(text, LIMITS.review_reply_chars) ||
    text.split(/[[{]/).length - 1 > LIMITS.review_reply_brackets
  ) {
    return { error: 'review.error-size' }
  }
  let parsed
  try {
    parsed = Object(JSON.parse(unfenced(text)))
  } catch {
    return { error: 'review.error-invalid' }
  }
  const isText = FIELDS.every((key) => typeof parsed[key] === 'string')
  if (!isText || !WORDS.verdicts.includes(parsed.verdict)) return { error: 'review.error-invalid' }
  return Object.fromEntries(FIELDS.map((key) => [key, excerpt(parsed[key], LIMITS.verdict_chars)]))
}
