// Generated from python/ai_look_up/engine/signals/times.py. Do not edit.
// @ts-nocheck
// Time as the events report it.
import * as py from '../../portable.js'
import { TIME } from '../../spec.js'
/** @import { Event } from '../types/events.js' */
/** @import { Times } from '../types/state.js' */

/**
 * @param {number} t
 * @returns {Times}
 */
export function newTimes(t) {
  return {
    began: t,
    now: t,
    uptime: null,
    awake: 0,
    zone: 0,
    resting: false,
    from_host: false,
    human_at: t,
    set_back: 0,
  }
}

/**
 * The time, had the clock never jumped back. Spans are measured with it.
 * @param {Times} times
 * @returns {number}
 */
export function steady(times) {
  return times.now + times.set_back
}

/**
 * @param {Times} times
 * @param {number} then
 * @returns {number}
 */
export function minutesSince(times, then) {
  return Math.floor((steady(times) - then) / 60000)
}

/**
 * @param {Times} times
 * @param {Event} event
 */
export function advance(times, event) {
  let gap = event.t - times.now
  times.set_back = times.set_back + Math.max(0, -gap)
  const uptime = py.get(event, 'uptime', times.uptime)
  if (Object.hasOwn(event, 'uptime') && uptime !== null && times.uptime !== null) {
    gap = Math.min(gap, uptime - times.uptime)
  }
  if (0 < gap && gap <= TIME.sleep_gap_ms && !times.resting) {
    times.awake = times.awake + gap
  }
  times.now = event.t
  times.uptime = uptime
  times.zone = py.get(event, 'zone', times.zone)
  if (['call', 'prompt', 'stop'].includes(event.type)) {
    times.resting = event.type === 'stop'
  }
  if (event.type === 'prompt') {
    times.human_at = steady(times)
  } else if (event.type === 'host-clock') {
    times.from_host = true
  }
}
