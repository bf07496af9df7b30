// Generated from python/ai_look_up/engine/policy/no_call.py. Do not edit.
// @ts-nocheck
// What follows when the agent speaks, is compacted or ends its turn, and makes no call.
import * as py from '../../portable.js'
/** @import { Effect, Finding, Loop, Settings, State, Words } from '../../types/index.js' */
import { forgetReadings } from '../signals/memory.js'
import { loopIn, noteCompaction, noteLoop, noteSaying } from '../signals/replies.js'
import { brakeReason, currentSpin, isFinalAtOnce, runsOn } from '../signals/spins.js'
import { judge } from '../triggers/table.js'
import { subjectWithoutCall } from '../wording/reminders.js'
import { applyBrake, brakeIfDue } from './brake.js'
import { endLooping, followNoCall } from './following.js'
import { due, respond } from './reminding.js'
import { isOpen } from './turn.js'

/**
 * @param {State} state
 * @param {Array<Finding>} findings
 * @param {string} text
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _respond(state, findings, text, settings) {
  if (!findings.length || brakeReason(state, settings)) {
    return []
  }
  const trigger = findings[0].trigger
  followNoCall(state, trigger, settings)
  const spin = currentSpin(state)
  // A reply that loops gets one more try, since each may run to the model's output limit.
  if (spin && isFinalAtOnce(trigger) && settings.stop_after_calls) {
    return applyBrake(state, spin, settings)
  }
  const [braking, chosen] = [brakeIfDue(state, settings), due(state, findings, 0, settings)]
  if (braking.length || !chosen) {
    return braking
  }
  return respond(state, chosen, findings, subjectWithoutCall(trigger, text), settings)
}

/**
 * @param {State} state
 * @param {Loop} loop
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _onLoop(state, loop, settings) {
  noteLoop(state.stretch.sayings, loop)
  return _respond(state, judge(state, 'loop', settings), loop.sentence, settings)
}

/**
 * @param {State} state
 * @param {Loop} loop
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onStreamingLoop(state, loop, settings) {
  const effects = _onLoop(state, loop, settings)
  if (settings.stop_after_calls && judge(state, 'loop', settings).length) {
    effects.push({ type: 'cut', audience: 'host' })
  }
  return effects
}

/**
 * @param {State} state
 * @param {Words} said
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onSay(state, said, settings) {
  if (py.get(said, 'looped', false)) {
    return []
  }
  const [sayings, loop] = [state.stretch.sayings, loopIn(said.text, state.goal.latest)]
  if (loop) {
    return _onLoop(state, loop, settings)
  }
  const recovered = endLooping(state)
  noteSaying(sayings, said.text)
  // The first message after a spin's call is ignored, since that call was already its step.
  const spin = currentSpin(state)
  if (spin && !runsOn(spin.trigger, 'reply') && sayings.in_a_row === 1) {
    return recovered
  }
  const findings = judge(state, 'reply', settings)
  return [...recovered, ..._respond(state, findings, said.text, settings)]
}

/**
 * Between turns it is the person who compacts, which is no step of the agent's.
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onCompaction(state, settings) {
  forgetReadings(state.stretch.memory)
  if (!isOpen(state.turn)) {
    return []
  }
  noteCompaction(state.stretch.sayings)
  return _respond(state, judge(state, 'compaction', settings), '', settings)
}

/**
 * For a turn that the agent itself has ended.
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onTurnEnd(state, settings) {
  return _respond(state, judge(state, 'turn-end', settings), state.turn.words, settings)
}
