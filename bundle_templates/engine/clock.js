// Time as the events report it, and the ticks that anchor the agent to it.
/** @import { Effect, Moment, Settings, State } from './types.js' */
import { LIMITS } from '../spec.js'
import { say, tagged } from './text.js'

/**
 * `awake` counts working time: not sleep, clock jumps or the pause between turns.
 * @param {State} state @param {Moment} moment
 */
export function advance(state, moment) {
  let gap = moment.t - state.now
  if (gap < 0) {
    state.began += gap
    state.stretch.began += gap
    state.stretch.last_tick += gap
    state.stretch.disk_since += gap
  }
  const uptime = moment.uptime === undefined ? state.uptime : moment.uptime
  if (moment.uptime != null && state.uptime !== null)
    gap = Math.min(gap, moment.uptime - state.uptime)
  if (gap > 0 && gap <= LIMITS.sleep_gap_ms && !state.resting) state.awake += gap
  state.now = moment.t
  state.uptime = uptime
  state.zone = moment.zone ?? state.zone
}

/** @param {State} state */
export function localTime(state) {
  const offset = new Date(Math.abs(state.zone) * 60_000).toISOString().slice(11, 16)
  const local = new Date(Math.max(0, state.now + state.zone * 60_000)).toISOString()
  return `${local.slice(0, 10)} ${local.slice(11, 16)} ${state.zone < 0 ? '-' : '+'}${offset}`
}

/** @param {State} state @param {string} language */
export function timeSentence(state, language, key = 'time') {
  const minutes = Math.floor((state.now - state.stretch.began) / 60_000)
  return say(language, key, { now: localTime(state), minutes })
}

/** @param {State} state @param {Settings} settings @returns {Effect[]} */
export function tick(state, settings) {
  const [{ stretch }, { language }] = [state, settings]
  const doubled = settings.clock_tick_minutes * 2 ** Math.min(stretch.ticks, 20)
  const gap = Math.min(doubled, settings.clock_tick_max_minutes) * 60_000
  if (!settings.clock_tick || state.now - stretch.last_tick < gap) return []
  stretch.last_tick = state.now
  stretch.ticks += 1
  const now = timeSentence(state, language, state.host_clock ? 'clock.elapsed' : 'time')
  return [{ type: 'clock', text: tagged('clock', [now, say(language, 'clock.advice')]) }]
}
