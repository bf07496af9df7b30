// Generated from python/ai_look_up/engine/state.py. Do not edit.
// @ts-nocheck
// One agent's state: plain JSON data of bounded size.
import { newTicks } from './policy/clock.js'
import { newDismissals } from './policy/dismissal.js'
import { newEscalation } from './policy/escalation.js'
import { newHistory } from './policy/history.js'
import { newLedger } from './policy/ledger.js'
import { newReviews } from './policy/reviews.js'
import { newSeries } from './policy/series.js'
import { newSpins } from './policy/spins.js'
import { newTurn } from './policy/turn.js'
import { newGoal } from './signals/goal.js'
import { newIdleness } from './signals/idleness.js'
import { newMemory } from './signals/memory.js'
import { newSayings } from './signals/sayings.js'
import { newTimes } from './signals/times.js'
import { newTotals } from './signals/totals.js'
import { newTrend } from './signals/trend.js'
import { newWait } from './signals/waiting.js'
/** @import { State, Stretch, Times } from './types/state.js' */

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
    seen_off: 0,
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
