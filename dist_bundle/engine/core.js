// Generated from python/ai_look_up/engine/core.py. Do not edit.
// @ts-nocheck
// The engine's entry points.
import * as py from '../portable.js'
/** @import { Call, Effect, Event, Measurement, Settings, State, Words } from '../types/index.js' */
import { brakeIfDue, keepHalted } from './policy/brake.js'
import { applyBudget, noteSpent } from './policy/budget.js'
import { carryOwedCheck, followClosing } from './policy/closing.js'
import { onDismiss, onUndo } from './policy/dismissal.js'
import { noteCountedCall } from './policy/escalation.js'
import { onChild, tellOfChildren } from './policy/family.js'
import { followCall } from './policy/following.js'
import { followWaits } from './policy/limits.js'
import { onCompaction, onSay, onStreamingLoop, onTurnEnd } from './policy/no-call.js'
import { due, noteCourse, release, respond, tick } from './policy/reminding.js'
import { noteHumanCall, onSelfReview, overtake, reviewUnprompted } from './policy/reviews.js'
import { endOutgrown, noteTried, onEarlier } from './policy/series.js'
import { followTurn, isOpen, onQuiet } from './policy/turn.js'
import { onAnswer } from './policy/verdicts.js'
import { noteTodos } from './signals/calls.js'
import {
  inLanguage,
  isFromAPerson,
  keepWhole,
  noteObjective,
  notePrompt,
  noteScheduled,
} from './signals/goal.js'
import { book, bookCall } from './signals/ledger.js'
import { measure } from './signals/measure.js'
import {
  countCall,
  countEvent,
  countModifications,
  disownThrowaways,
  isEcho,
  noteUnseenEdit,
  remember,
} from './signals/memory.js'
import { noteDeed } from './signals/replies.js'
import { brakeReason, isSpinning } from './signals/spins.js'
import {
  advance,
  noteActivity,
  noteHumanTime,
  noteModification,
  noteWakeTime,
} from './signals/times.js'
import { noteTrend, restartCounts } from './signals/trend.js'
import { endJob, noteWait } from './signals/waiting.js'
import { noteWork } from './signals/work.js'
import { newStretch, startAfresh } from './state.js'
import { conceal } from './text/index.js'
import { judge } from './triggers/table.js'
import { exhaustedNotice } from './wording/notices.js'
import { subjectOf } from './wording/reminders.js'

/**
 * Records the call in each part of the state, and returns whether the triggers count it.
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
  bookCall(state.ledger, call, state.times.worked)
  countModifications(state.totals, -disownThrowaways(stretch.memory, measured.scripts))
  const tickedOff = noteTodos(state, call)
  if (counts) {
    noteTrend(stretch.trend, stretch.memory, measured, tickedOff)
    noteCountedCall(stretch.escalation)
  }
  noteCourse(state.history, facts, state.totals.calls)
  noteWait(state, call, measured)
  noteWork(stretch.work, call, measured, settings.check)
  remember(stretch.memory, measured, counts)
  noteActivity(stretch.idleness, state.times, measured, counts)
  noteDeed(stretch.sayings, facts)
  noteScheduled(state, call.failed ? '' : call.schedules)
  return counts
}

/**
 * @param {State} state
 * @param {Call} call
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _onCall(state, call, settings) {
  const measured = measure(state, call, settings)
  const [facts, counts] = [measured.facts, _takeIn(state, call, measured, settings)]
  noteTried(state.stretch.series, call, facts, settings)
  if (brakeReason(state, settings)) {
    return keepHalted(state, settings)
  }
  let effects = followCall(state, facts, counts, settings)
  // After a recovery the triggers are skipped: they would only find the spin that just ended.
  const recovered = Boolean(effects.length) && !facts.error
  if (recovered) {
    noteModification(state.stretch.idleness, state.times)
    overtake(state, false)
  }
  effects.push(...(counts || facts.waiting ? brakeIfDue(state, settings) : []))
  if (brakeReason(state, settings)) {
    return effects
  }
  const findings = recovered ? [] : judge(state, counts ? 'call' : 'wait', settings)
  const chosen = due(state, findings, facts.batch, settings)
  if (chosen) {
    effects.push(...respond(state, chosen, findings, subjectOf(state, call, facts), settings))
  } else if (counts) {
    effects.push(...reviewUnprompted(state, settings))
  }
  return [...[...effects, ...tellOfChildren(state, settings)], ...tick(state, settings)]
}

/**
 * @param {State} state
 */
function _onHuman(state) {
  noteHumanTime(state.times)
  startAfresh(state)
  overtake(state, true)
  noteHumanCall(state)
}

/**
 * Handles a prompt sent by a timer, which never ends a spin.
 *
 * If there is no spin and no call has failed since the last such prompt, the agent is on a watch
 * that is meant to repeat. The stretch is then reset, so one round does not count against another.
 * @param {State} state
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _onWake(state, settings) {
  const [recent, since] = [state.stretch.memory.recent, state.times.woke_at]
  if (!(isSpinning(state) || recent.some((each) => each.error && each.t >= since))) {
    state.stretch = newStretch(state.times)
  }
  noteWakeTime(state.times)
  return keepHalted(state, settings)
}

/**
 * @param {State} state
 * @param {Words} words
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _onWords(state, words, settings) {
  if (words.type === 'say') {
    return onSay(state, words, settings)
  }
  const closing = state.stretch.closing
  if (isFromAPerson(state.goal, words)) {
    _onHuman(state)
  }
  if (words.type === 'prompt') {
    notePrompt(state.goal, words.text)
    keepWhole(state.goal, settings.night ? words.text : '')
    carryOwedCheck(state, closing, settings)
  } else {
    noteObjective(state.goal, words.text)
  }
  return words.text ? keepHalted(state, settings) : []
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
    restartCounts(state.stretch.trend.inputs)
  }
  return release(state, changed, settings)
}

/**
 * @param {State} state
 * @param {string} signal
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _onSignal(state, signal, settings) {
  if (signal === 'self-review') {
    return onSelfReview(state, settings)
  }
  if (signal === 'wake') {
    return _onWake(state, settings)
  }
  if (signal === 'exhausted') {
    return [exhaustedNotice(state, settings.language)]
  }
  if (signal === 'compaction') {
    return onCompaction(state, settings)
  }
  if (['stop', 'cancel'].includes(signal)) {
    overtake(state, signal === 'cancel')
  }
  return signal === 'stop' ? endOutgrown(state) : []
}

/**
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
function _onEvent(state, event, settings) {
  if (event.type === 'exhausted' && state.totals.out_of_resumes) {
    // the person has been told already
    return []
  }
  // These two leave the clocks alone, or the next call would be given only a part of its time.
  if (['busy', 'quiet'].includes(event.type)) {
    return event.type === 'quiet' ? onQuiet(state, event.t, settings) : []
  }
  countEvent(state.totals, event)
  if (event.type === 'call') {
    return _onCall(state, event, settings)
  }
  advance(state.times, event, -1)
  if (event.type === 'prompt' || event.type === 'goal' || event.type === 'say') {
    return _onWords(state, event, settings)
  }
  if (event.type === 'disk') {
    return _onDisk(state, event.changed, settings)
  }
  if (event.type === 'answer') {
    return onAnswer(state, event, settings)
  }
  if (event.type === 'child') {
    return onChild(state, event, settings)
  }
  if (event.type === 'loop') {
    return onStreamingLoop(state, event.loop, settings)
  }
  if (event.type === 'earlier') {
    return onEarlier(state, event, settings)
  }
  if (event.type === 'dismiss') {
    return onDismiss(state, event.number, event.lasts, settings)
  }
  if (event.type === 'undo') {
    onUndo(state, event.number)
  } else if (event.type === 'job-end') {
    endJob(state, event.job)
  }
  const isAnAnswer = event.type === 'stop' && !py.get(event, 'cause', '') && isOpen(state.turn)
  const effects = _onSignal(state, event.type, settings)
  return isAnAnswer ? [...effects, ...onTurnEnd(state, settings)] : effects
}

/**
 * Judges one event, and updates `state` in place.
 * @param {State} state
 * @param {Event} event
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function step(state, event, settings) {
  if (!settings.enabled) {
    return []
  }
  conceal(event, settings.llm_api_key)
  if (Object.hasOwn(event, 'spent')) {
    noteSpent(state, event.spent)
  }
  let spoken = inLanguage(settings, state)
  let effects = _onEvent(state, event, spoken)
  spoken = ['prompt', 'goal'].includes(event.type) ? inLanguage(settings, state) : spoken
  effects.push(...applyBudget(state, event, spoken))
  followTurn(state, event, spoken)
  effects.push(...followWaits(state, event, spoken))
  followClosing(state, event, spoken)
  book(state, event, effects)
  return effects
}

/**
 * Runs `step`, and answers each request for a look at the disk with `changed_since`.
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
