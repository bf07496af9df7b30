// Generated from python/ai_look_up/engine/policy/resuming.py. Do not edit.
// @ts-nocheck
// Whether to resume a turn that ended with reasoning only. Every host decides alike.
import { WORDS } from '../../spec.js'
import { say, tagged } from '../wording/text.js'
/** @import { ContinuerRow } from '../types/settings.js' */
/** @import { Continuer, Decision } from '../types/state.js' */

/**
 * @returns {Continuer}
 */
export function newContinuer() {
  return { count: 0, last: null }
}

/**
 * Decides whether to resume. A turn that ended otherwise, as in an error, is left alone.
 * @param {Continuer} continuer
 * @param {string} reason
 * @param {boolean} visible
 * @param {number} t
 * @param {ContinuerRow} config
 * @returns {Decision}
 */
export function decide(continuer, reason, visible, t, config) {
  if (!WORDS.resumable_reasons.includes(reason)) {
    return { action: 'none', delay: 0 }
  }
  if (visible) {
    continuer.count = 0
    return { action: 'none', delay: 0 }
  }
  if (continuer.count >= config.maxConsecutive) {
    return { action: 'exhausted', delay: 0 }
  }
  const last = continuer.last
  const cooling = last === null ? 0 : config.cooldownMs - Math.max(0, t - last)
  return { action: 'resume', delay: Math.max(config.graceMs, cooling) }
}

/**
 * @param {Continuer} continuer
 * @param {number} t
 */
export function noteDelivered(continuer, t) {
  continuer.count = continuer.count + 1
  continuer.last = t
}

/**
 * @param {Continuer} continuer
 */
export function noteHuman(continuer) {
  continuer.count = 0
}

/**
 * @param {ContinuerRow} config
 * @param {string} language
 * @returns {string}
 */
export function resumeText(config, language) {
  return config.continueText || tagged('continue', [say(language, 'continue')])
}
