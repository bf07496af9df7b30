// The engine's entry points. Pure, and the twin of python/ai_look_up/engine, module for module.
/** @import { Effect, Event, Settings, State } from './types.js' */
import { advance, tick } from './clock.js'
import { onCall, onCompaction, onDisk } from './detector.js'
import { notePrompt } from './goal.js'
import { followUp, onAnswer, onSelfReview, overtake } from './review.js'
import { newStretch } from './state.js'
import { endJob } from './waiting.js'

/**
 * Updates `state` in place.
 * @param {State} state @param {Event} event @param {Settings} settings @returns {Effect[]}
 */
export function step(state, event, settings) {
  if (!settings.enabled) return []
  advance(state, event)
  if (event.type === 'call') {
    state.resting = state.out_of_resumes = false
    const effects = onCall(state, event, settings)
    return [...effects, ...followUp(state, effects, settings), ...tick(state, settings)]
  }
  if (event.type === 'disk') {
    const effects = onDisk(state, event.changed, settings)
    return [...effects, ...followUp(state, effects, settings)]
  }
  if (event.type === 'answer') return onAnswer(state, event, settings)
  if (event.type === 'self-review') return onSelfReview(state, settings)
  if (event.type === 'prompt') {
    state.resting = state.out_of_resumes = false
    state.stretch = newStretch(state.now, state.awake, state.calls)
    overtake(state, true)
    notePrompt(state, event.text)
  } else if (event.type === 'stop') {
    state.resting = true
    overtake(state, false)
  } else if (event.type === 'resume') {
    state.resumes += 1
  } else if (event.type === 'exhausted') {
    state.out_of_resumes = true
  } else if (event.type === 'compaction') {
    onCompaction(state)
  } else if (event.type === 'job-end') {
    endJob(state, event.job)
  } else if (event.type === 'host-clock') {
    state.host_clock = true
  }
  return []
}

/**
 * `step`, with each request for a look at the disk answered on the spot.
 * @param {State} state @param {Event} event @param {Settings} settings
 * @param {(since: number) => boolean} changedSince
 */
export const observe = (state, event, settings, changedSince) =>
  step(state, event, settings).flatMap((effect) =>
    effect.type === 'look'
      ? step(state, { type: 'disk', t: state.now, changed: changedSince(effect.since) }, settings)
      : [effect],
  )
