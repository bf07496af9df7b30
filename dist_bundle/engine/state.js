// Generated from python/ai_look_up/engine/state.py. Do not edit.
// @ts-nocheck
// One agent's state: plain JSON data of bounded size.
/** @import { Settings, Settled, State, Stretch, Times } from '../types/index.js' */
import { releaseBrake } from './policy/brake.js'
import { adopt, newDismissals } from './policy/dismissal.js'
import { newEscalation } from './policy/escalation.js'
import { newHistory, newTicks } from './policy/reminding.js'
import { newReviews, withAllowance } from './policy/reviews.js'
import { newSeries } from './policy/series.js'
import { newSpins } from './policy/spins.js'
import { dropTurn, newTurn } from './policy/turn.js'
import { inLanguage, newGoal } from './signals/goal.js'
import { newLedger } from './signals/ledger.js'
import { newMemory, newTotals } from './signals/memory.js'
import { newSayings } from './signals/replies.js'
import { newIdleness, newTimes } from './signals/times.js'
import { newTrend } from './signals/trend.js'
import { newWait } from './signals/waiting.js'

/**
 * @param {Times} times
 * @returns {Stretch}
 */
export function newStretch(times) {
  return {
    memory: newMemory(),
    wait: newWait(),
    trend: newTrend(),
    idleness: newIdleness(times),
    sayings: newSayings(),
    escalation: newEscalation(),
    spins: newSpins(),
    series: newSeries(),
    brake: '',
    ticks: newTicks(times),
    held: null,
  }
}

/**
 * @param {number} t
 * @returns {State}
 */
export function newState(t) {
  const times = newTimes(t)
  return {
    times,
    goal: newGoal(),
    todos: [],
    todos_for: '',
    totals: newTotals(),
    jobs: [],
    history: newHistory(),
    reviews: newReviews(),
    dismissals: newDismissals(),
    ledger: newLedger(),
    turn: newTurn(t),
    children: [],
    causes: [],
    scheduled: [],
    last_tick: 0,
    brake_offs: 0,
    stretch: newStretch(times),
  }
}

/**
 * Ends every spin, and the brake with them.
 * @param {State} state
 */
export function startAfresh(state) {
  state.stretch = newStretch(state.times)
  state.children = []
  state.causes = []
}

/**
 * Brings the state into line with the settings as they now stand, and returns those in force.
 *
 * Settings that switch the brake off clear it, so that it does not return when they are switched
 * back.
 * @param {State} state
 * @param {Settled} settled
 * @param {State | null} parent
 * @returns {Settings}
 */
export function followSettings(state, settled, parent) {
  const [known, lasting] = [state.dismissals.lasting, settled.dismissed]
  if (
    known.length !== lasting.length ||
    [...known.entries()].some(([at, key]) => key !== lasting.at(at))
  ) {
    adopt(state, state.dismissals.own, lasting)
  }
  let settings = settled.values
  if (settled.has_typo && state.stretch.brake) {
    // A brake that holds proves that a count was set, and any count keeps it on.
    settings = { ...settings, stop_after_calls: 1 }
  }
  const isOff = !(settings.enabled && settings.stop_after_calls)
  // A subagent may have been idle for all the time that its parent saw the brake switched off.
  const before = state.brake_offs
  const isMeant = isOff && !(settings.enabled && settled.has_typo)
  state.brake_offs = parent ? parent.brake_offs : before + Math.trunc(isMeant)
  if (isOff || state.brake_offs !== before || settled.released > state.times.now) {
    releaseBrake(state)
  }
  if (!settings.enabled) {
    startAfresh(state)
    dropTurn(state.turn)
    // The time until it is switched on again is not the agent's working time.
    state.times.resting = true
  }
  return inLanguage(withAllowance(settings, state, settled.sources.max_reviews), state)
}
