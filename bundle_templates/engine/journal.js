// What happened, as the rows of the activity journal. All text in them is masked.
/** @import { Effect, Event, Row, Settings, State, Verdict } from './types.js' */
import { LIMITS } from '../spec.js'
import { isFinal } from './escalation.js'
import { label } from './reminders.js'
import { totals, verdictLine } from './status.js'
import { excerpt } from './text.js'

const PLAIN = ['stop', 'resume', 'exhausted']

/**
 * @param {State} state @param {Event} event @param {Effect[]} effects @param {Settings} settings
 * @returns {Row[]}
 */
export function journalRows(state, event, effects, settings) {
  const rows = []
  if (event.type === 'call') {
    rows.push({ type: 'call', mark: state.last_mark, text: label(event, LIMITS.label_chars) })
  } else if (event.type === 'prompt') {
    rows.push({ type: 'prompt', text: excerpt(state.goal, LIMITS.goal_chars) })
  } else if (PLAIN.includes(event.type)) {
    rows.push({ type: event.type, text: '' })
  }
  for (const effect of effects) {
    if (effect.type === 'reminder') {
      rows.push({ type: effect.level, trigger: effect.trigger, text: effect.evidence })
    } else if (effect.type === 'verdict') {
      rows.push({
        type: 'verdict',
        text: verdictLine(/** @type {Verdict} */ (effect), settings.language),
      })
    } else if (effect.type === 'final' || effect.type === 'clock') {
      rows.push({ type: effect.type, text: effect.text })
    }
  }
  const moment = { t: state.now, final: isFinal(state.stretch, settings) }
  return rows.map((row) => Object.assign(row, moment, totals(state)))
}
