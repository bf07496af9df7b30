// Generated from python/ai_look_up/engine/core.py. Do not edit.
// @ts-nocheck
// The engine's entry points.
import { judge } from './judges/triggers.js'
import { tick } from './policy/clock.js'
import { noteProgress } from './policy/escalation.js'
import { noteCourse } from './policy/history.js'
import { release, respond } from './policy/reminding.js'
import { digestCall, onSelfReview, overtake } from './policy/reviews.js'
import { onAnswer } from './policy/verdicts.js'
import { notePrompt } from './signals/goal.js'
import { noteActivity, noteModification } from './signals/idleness.js'
import { commandOf, measure } from './signals/measure.js'
import {
  disownThrowaways,
  forgetReadings,
  isEcho,
  noteUnseenEdit,
  remember,
} from './signals/memory.js'
import { advance, longestGap } from './signals/times.js'
import { countCall, countEvent, countModifications } from './signals/totals.js'
import { endJob, noteWait } from './signals/waiting.js'
import { newStretch } from './state.js'
/** @import { Effect } from './types/effects.js' */
/** @import { Call, Event } from './types/events.js' */
/** @import { Measurement } from './types/facts.js' */
/** @import { Settings } from './types/settings.js' */
/** @import { State } from './types/state.js' */

/**
 * Each owner of a part of the state hears of the call. True if it counts for the triggers.
 * @param {State} state
 * @param {Call} call
 * @param {Measurement} measured
 * @param {Settings} settings
 * @returns {boolean}
 */
function _takeIn(state, call, measured, settings) {
  const [stretch, facts] = [state.stretch, measured.facts]
  const counts = !(facts.waiting || isEcho(stretch.memory, call, facts))
  countCall(state.totals, facts)
  countModifications(state.totals, -disownThrowaways(stretch.memory, measured.scripts))
  noteCourse(state.history, facts, state.totals.calls)
  noteProgress(stretch.escalation, stretch.memory, facts, counts)
  noteWait(state, call, measured)
  remember(stretch.memory, measured, counts)
  noteActivity(stretch.idleness, state.times, measured, counts)
  digestCall(state, call, facts, settings)
  return counts
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _onCall(state, call, settings) {
  const command = commandOf(call)
  advance(state.times, call, longestGap(call, command))
  const measured = measure(state, call, command, settings)
  const counts = _takeIn(state, call, measured, settings)
  const findings = judge(state, settings, counts)
  return [...respond(state, findings, call, measured.facts, settings), ...tick(state, settings)]
}

/**
 * @param {State} state
 * @param {boolean} changed
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _onDisk(state, changed, settings) {
  if (changed && state.stretch.held) {
    countModifications(state.totals, 1)
    noteModification(state.stretch.idleness, state.times)
    noteUnseenEdit(state.stretch.memory)
  }
  return release(state, changed, settings)
}

/**
 * Updates `state` in place.
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function step(state, event, settings) {
  if (!settings.enabled) {
    return []
  }
  countEvent(state.totals, event)
  if (event.type === 'call') {
    return _onCall(state, event, settings)
  }
  advance(state.times, event, -1)
  if (event.type === 'disk') {
    return _onDisk(state, event.changed, settings)
  }
  if (event.type === 'answer') {
    return onAnswer(state, event, settings)
  }
  if (event.type === 'self-review') {
    return onSelfReview(state, settings)
  }
  if (event.type === 'prompt') {
    state.stretch = newStretch(state.times)
    overtake(state, true)
    notePrompt(state.goal, event.text)
  } else if (event.type === 'stop') {
    overtake(state, false)
  } else if (event.type === 'compaction') {
    forgetReadings(state.stretch.memory)
  } else if (event.type === 'job-end') {
    endJob(state, event.job)
  }
  return []
}

/**
 * `step`, with each request for a look at the disk answered on the spot.
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 * @param {(_0: number, _1: Array<number>) => boolean} changedSince
 * @returns {Array<Effect>}
 */
export function observe(state, event, settings, changedSince) {
  let effects = []
  for (const effect of step(state, event, settings)) {
    if (effect.type === 'look') {
      const [changed, now] = [changedSince(effect.since, effect.throwaways), state.times.now]
      effects.push(...step(state, { type: 'disk', t: now, changed }, settings))
    } else {
      effects.push(effect)
    }
  }
  return effects
}
