// Generated from python/ai_look_up/engine/wording/dismissals.py. Do not edit.
// @ts-nocheck
// What a dismissal covers, in keys and in words.
import { without } from '../../portable.js'
import { QUOTES, SPINS } from '../../spec.js'
import { joined, keyOfKind } from '../signals/activity.js'
import { companions, coverOfCall, numberOf } from '../signals/cover.js'
import { quote, say } from './text.js'
/** @import { Dismissal } from '../types/dismissals.js' */
/** @import { Facts, Finding, Subject } from '../types/facts.js' */

/**
 * @param {Subject} subject
 * @param {Array<Facts>} others
 * @param {string} language
 * @returns {string}
 */
function _callsInWords(subject, others, language) {
  const shapes = joined(
    [],
    others.map((each) => each.shape),
    SPINS.activity_keys,
  )
  const values = {
    call: quote(subject.label, QUOTES.call, 'person'),
    error: quote(subject.error, QUOTES.error, 'person'),
    count: shapes.length,
  }
  const key = subject.error ? 'scope.error' : subject.failure ? 'scope.failure' : 'scope.success'
  return say(language, key, values) + (shapes.length ? say(language, 'scope.others', values) : '')
}

/**
 * An alarm that no one call stands for covers its kind of alarm too.
 * @param {Array<Facts>} recent
 * @param {Finding} found
 * @param {Subject} subject
 * @param {string} evidence
 * @param {string} language
 * @returns {Dismissal}
 */
export function dismissalOf(recent, found, subject, evidence, language) {
  const kinds = subject.cover.length ? found.reasons.map((each) => each.kind) : [found.trigger]
  const others = companions(recent, found, subject)
  let keys = [...kinds.map((kind) => keyOfKind(kind)), ...subject.cover]
  for (const facts of others) {
    keys.push(...without(coverOfCall(facts), keys))
  }
  // Each revert is another call, so those are known by their file.
  keys.push(
    ...recent
      .slice(-1)
      .filter((it) => found.trigger === 'revert-loop' && it.stem)
      .map((it) => it.stem),
  )
  const parts = [
    kinds.length ? say(language, 'scope.kind', found) : '',
    subject.cover.length ? _callsInWords(subject, others, language) : '',
  ]
  const scope = parts.filter((part) => part).join(say(language, 'reason.and'))
  return { keys: keys.slice(0, SPINS.activity_keys), evidence, scope }
}

/**
 * @param {Dismissal} dismissal
 * @param {string} language
 * @returns {Record<string, unknown>}
 */
export function described(dismissal, language) {
  const scope = dismissal.scope || say(language, 'scope.earlier')
  return { number: numberOf(dismissal.keys), evidence: dismissal.evidence, scope }
}
