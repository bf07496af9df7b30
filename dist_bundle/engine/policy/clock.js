// Generated from python/ai_look_up/engine/policy/clock.py. Do not edit.
// @ts-nocheck
// The ticks that anchor the agent to real time.
import * as py from '../../portable.js'
import { product } from '../../portable.js'
import { TIME } from '../../spec.js'
import { steady } from '../signals/times.js'
import { timeSentence } from '../wording/context.js'
import { say, tagged } from '../wording/text.js'
/** @import { Effect } from '../types/effects.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { State, Ticks, Times } from '../types/state.js' */

/**
 * @param {Times} times
 * @returns {Ticks}
 */
export function newTicks(times) {
  return { last: steady(times), count: 0 }
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function tick(state, settings) {
  const [ticks, times, language] = [state.stretch.ticks, state.times, settings.language]
  let factor = 1
  for (const _doubling of py.range(0, Math.min(ticks.count, TIME.tick_doublings))) {
    factor = product(factor, 2)
  }
  const minutes = Math.min(settings.clock_tick_minutes * factor, settings.clock_tick_max_minutes)
  if (!settings.clock_tick || steady(times) - ticks.last < minutes * 60000) {
    return []
  }
  ticks.last = steady(times)
  ticks.count = ticks.count + 1
  const now = timeSentence(times, language, times.from_host ? 'clock.elapsed' : 'time')
  const text = tagged('clock', [now, say(language, 'clock.advice')])
  return [{ type: 'clock', audience: 'model', text, awaited: false }]
}
