// The words of a reminder.
/** @import { Call, Entry, Finding, Settings, State, Subject } from './types.js' */
import { LIMITS, WORDS } from '../spec.js'
import { fits } from './builtins.js'
import { timeSentence } from './clock.js'
import { isFinal, isIdle } from './escalation.js'
import { TIMEOUT } from './evidence.js'
import { goalSentence } from './goal.js'
import { bounded, errorLine } from './result.js'
import { excerpt, hasAny, lower, quote, say, tagged } from './text.js'

const COUNTS_SAY_IT_ALL = ['long-idle', 'same-result', 'revert-loop', 'reread']

/** @param {Call} call @param {number} size */
export const label = (call, size) =>
  excerpt(
    call.kind === 'shell' ? call.command : `${call.tool} ${call.path || call.arguments}`,
    size,
  )

/**
 * All that a reminder needs of the call, with secrets masked, so that it can be stored.
 * @param {Call} call @param {Entry} entry @returns {Subject}
 */
export function subjectOf(call, entry) {
  const output = bounded(call.output)
  let error = entry.error ? errorLine(output) : ''
  if (entry.error === TIMEOUT) error = WORDS.timeout_signs[0]
  const isStatus = !error && fits(output, LIMITS.digest_chars)
  let advice = ''
  if (entry.error && hasAny(lower(output), 'denial_signs')) {
    advice = 'advice.denied'
  } else if (
    entry.waiting ||
    entry.role === 'sleep' ||
    entry.role === 'poll' ||
    (isStatus && hasAny(lower(output), 'pending_signs'))
  ) {
    advice = 'advice.wait'
  }
  return {
    label: label(call, LIMITS.label_chars),
    error: excerpt(error, LIMITS.label_chars),
    advice,
    shape: entry.shape,
    batch: entry.batch,
  }
}

/** @param {Finding} finding @param {Subject} subject @param {Settings} settings */
export function evidenceSentence(finding, subject, settings, audience = 'model') {
  const [{ language }, { trigger }] = [settings, finding]
  const call = quote(subject.label, LIMITS.label_chars, audience)
  const found = say(language, `found.${trigger}`, { ...finding, call })
  let key = subject.error ? 'evidence.error' : 'evidence.same'
  if (!(finding.circling && settings.evidence) || COUNTS_SAY_IT_ALL.includes(trigger)) {
    key = 'evidence.none'
  } else if (isIdle(trigger)) {
    key = 'evidence.stale'
  }
  return say(language, key, { found, error: quote(subject.error, LIMITS.label_chars, audience) })
}

/** What an alarm asks for at the current level. @param {State} state @param {Settings} settings */
export function demand(state, settings) {
  const [{ stretch }, { language }] = [state, settings]
  if (isFinal(stretch, settings)) return [say(language, 'alarm.final')]
  const key = stretch.level > 1 ? 'alarm.again' : 'alarm.first'
  const mention = settings.show_to_user ? say(language, 'alarm.mention') : ''
  return [say(language, key, { level: stretch.level }), mention]
}

/** @param {string} evidence @param {string} language */
export const finalEffect = (evidence, language) => ({
  type: 'final',
  text: say(language, 'final.person', { evidence }),
})

/**
 * @param {State} state @param {Finding} finding @param {string} evidence @param {string} advice
 * @param {Settings} settings
 */
export function reminderText(state, finding, evidence, advice, settings) {
  const { language } = settings
  const parts = [evidence, goalSentence(state, language)]
  if (finding.circling) parts.push(timeSentence(state, language), ...demand(state, settings))
  else parts.push(say(language, 'check-in'))
  return tagged(finding.trigger, [...parts, advice && say(language, advice)])
}
