// Whether to resume a turn that ended with reasoning only. Both hosts decide alike.
/** @import { Continuer, Settings } from './types.js' */
import { WORDS } from '../spec.js'
import { oneLine, say, tagged } from './text.js'

/** @returns {Continuer} */
export const newContinuer = () => ({ count: 0, last: null })

/** @param {{type: string, text?: string}[]} blocks */
export const isVisible = (blocks) =>
  blocks.some(({ type, text = '' }) => type === 'tool-call' || (type === 'text' && oneLine(text)))

/**
 * Other reasons, such as an error, belong to other plugins or to the user.
 * @param {Continuer} continuer @param {string} reason @param {boolean} visible @param {number} t
 * @param {Settings} config
 */
export function decide(continuer, reason, visible, t, config) {
  if (!WORDS.resumable_reasons.includes(reason)) return { action: 'none', delay: 0 }
  if (visible) {
    continuer.count = 0
    return { action: 'none', delay: 0 }
  }
  if (continuer.count >= config.maxConsecutive) return { action: 'exhausted', delay: 0 }
  const { last } = continuer
  const cooling = last === null ? 0 : config.cooldownMs - Math.max(0, t - last)
  return { action: 'resume', delay: Math.max(config.graceMs, cooling) }
}

/** @param {Continuer} continuer @param {number} t */
export function noteDelivered(continuer, t) {
  continuer.count += 1
  continuer.last = t
}

/** @param {Continuer} continuer */
export function noteHuman(continuer) {
  continuer.count = 0
}

/** @param {Settings} config @param {string} language @returns {string} */
export const resumeText = (config, language) =>
  config.continueText || tagged('continue', [say(language, 'continue')])
