// Generated from python/ai_look_up/engine/signals/times.py. Do not edit.
// @ts-nocheck
// Time as the events report it, and how long it has been since a file changed.
import * as py from '../../portable.js'
import { TIME } from '../../spec.js'
/** @import { Call, Command, Event, Idleness, Measurement, Times } from '../../types/index.js' */

/**
 * Returns the time as if the clock had never jumped back. Spans are measured with it.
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
 * Returns the most time that the call can count as work, or -1 for no limit.
 *
 * Any time beyond that is taken to have gone on waiting for a person.
 * @param {Call} call
 * @param {Command | null} command
 * @returns {number}
 */
export function longestGap(call, command) {
  if (call.kind === 'ask') {
    return 0
  }
  if (call.duration !== null) {
    return call.duration + TIME.thinking_ms
  }
  // These take no time, but may need approval.
  const instant = command ? ['look', 'edit', 'move'].includes(command.role) : call.kind === 'edit'
  const pause = command ? command.pause * 1000 : 0
  return instant && !(command && command.slow) ? pause + TIME.thinking_ms : -1
}

/**
 * Moves the clocks on to the event. `longest` bounds the working time added, unless -1.
 * @param {Times} times
 * @param {Event} event
 * @param {number} longest
 */
export function advance(times, event, longest) {
  let gap = event.t - times.now
  times.set_back = times.set_back + Math.max(0, -gap)
  const uptime = py.get(event, 'uptime', times.uptime)
  if (Object.hasOwn(event, 'uptime') && uptime !== null && times.uptime !== null) {
    gap = Math.min(gap, uptime - times.uptime)
  }
  // Where no event tells of the answer, the call's own duration shows what was not the wait.
  const isTimed = event.type === 'call' && event.duration !== null
  gap = times.resting || (times.asking && !isTimed) ? 0 : Math.max(0, gap)
  times.gap = longest < 0 ? gap : Math.min(gap, longest)
  times.awake = times.awake + (times.gap <= TIME.sleep_gap_ms ? times.gap : 0)
  times.worked = times.worked + (times.gap <= TIME.longest_call_ms ? times.gap : 0)
  times.now = event.t
  times.uptime = uptime
  times.zone = py.get(event, 'zone', times.zone)
  if (['call', 'prompt', 'goal', 'wake', 'stop', 'cancel'].includes(event.type)) {
    times.resting = ['stop', 'cancel'].includes(event.type)
  }
  if (['asking', 'answered', 'call', 'prompt', 'stop', 'cancel'].includes(event.type)) {
    times.asking = event.type === 'asking'
  }
  if (event.type === 'host-clock') {
    times.from_host = true
  }
}

/**
 * @param {Times} times
 */
export function noteHumanTime(times) {
  times.human_at = steady(times)
}

/**
 * @param {Times} times
 */
export function noteWakeTime(times) {
  times.woke_at = steady(times)
}

/**
 * @param {Idleness} idleness
 * @param {Times} times
 */
export function noteModification(idleness, times) {
  idleness.since = times.awake
  idleness.disk_since = steady(times)
  idleness.calls = 0
  idleness.reported = 0
}

/**
 * @param {Idleness} idleness
 * @param {Times} times
 * @param {Measurement} measured
 * @param {boolean} counts
 */
export function noteActivity(idleness, times, measured, counts) {
  const [facts, wait] = [measured.facts, measured.wait]
  idleness.calls = idleness.calls + counts
  if (facts.modified || wait.excused) {
    noteModification(idleness, times)
  }
  const first = !idleness.learned_call
  if (first || facts.modified || facts.has_new_lines || (facts.waiting && wait.moved)) {
    idleness.learned_call = facts.n
    idleness.learned = times.awake
  }
}

/**
 * @param {Idleness} idleness
 * @param {Times} times
 * @param {boolean} asLongIdle
 */
export function noteReported(idleness, times, asLongIdle) {
  idleness.calls = 0
  if (asLongIdle) {
    idleness.reported = times.awake - idleness.since
  }
}
