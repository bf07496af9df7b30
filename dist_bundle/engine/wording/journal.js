// Generated from python/ai_look_up/engine/wording/journal.py. Do not edit.
// @ts-nocheck
// What happened, as the rows of the activity journal. All text in them is masked.
import { QUOTES } from '../../spec.js'
import { isFinal } from '../policy/spins.js'
import { label } from './reminders.js'
import { figures, verdictLine } from './status.js'
import { excerpt } from './text.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Event } from '../types/events.js' */
/** @import { Row } from '../types/reports.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State } from '../types/state.js' */

/**
 * @param {State} state
 * @param {Event} event
 * @param {Array<Effect>} effects
 * @param {Settings} settings
 * @returns {Array<Row>}
 */
export function journalRows(state, event, effects, settings) {
  const rows = []
  if (event.type === 'call') {
    const mark = state.totals.last_mark
    rows.push({ type: 'call', mark, text: label(event, QUOTES.call) })
  } else if (event.type === 'prompt') {
    rows.push({ type: 'prompt', text: excerpt(state.goal.latest, QUOTES.goal) })
  } else if (['stop', 'resume', 'exhausted'].includes(event.type)) {
    rows.push({ type: event.type, text: '' })
  }
  for (const effect of effects) {
    if (effect.type === 'reminder') {
      rows.push({ type: effect.level, trigger: effect.trigger, text: effect.evidence })
    } else if (effect.type === 'verdict') {
      const text = verdictLine(effect.verdict, settings.language)
      rows.push({ type: 'verdict', text })
    } else if (effect.type === 'final' || effect.type === 'clock') {
      rows.push({ type: effect.type, text: effect.text })
    }
  }
  const final = isFinal(state, settings)
  return rows.map((row) => ({ ...row, t: state.times.now, ...figures(state), final }))
}
