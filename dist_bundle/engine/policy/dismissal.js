// Generated from python/ai_look_up/engine/policy/dismissal.py. Do not edit.
// @ts-nocheck
// The user says that a reminder was wrong, and what it was about is left alone from then on.
import * as py from '../../portable.js'
import { keepLast, without } from '../../portable.js'
import { DISMISSING, QUOTES, SPINS } from '../../spec.js'
/** @import { Dismissal, Effect, Settings, Spin, State } from '../../types/index.js' */
import { isSameActivity, numberOf } from '../signals/activity.js'
import { forgetActivity } from '../signals/memory.js'
import { currentSpin, keysOfChild, meantDismissal, numbered } from '../signals/spins.js'
import { noteModification } from '../signals/times.js'
import { newTrend } from '../signals/trend.js'
import { quote, say, tagged } from '../text/index.js'
import { described } from '../wording/notices.js'
import { releaseBrake } from './brake.js'
import { overtake } from './reviews.js'
import { dropSpins } from './spins.js'
import { unblock } from './turn.js'

/**
 * @param {Array<Dismissal>} dismissals
 * @param {number} number
 * @returns {Array<Dismissal>}
 */
export function withoutNumber(dismissals, number) {
  return dismissals.filter((each) => numberOf(each.keys) !== number)
}

/**
 * @param {Array<Dismissal>} dismissals
 * @param {Dismissal} dismissal
 * @returns {Array<Dismissal>}
 */
export function withDismissal(dismissals, dismissal) {
  return [...withoutNumber(dismissals, numberOf(dismissal.keys)), dismissal]
}

/**
 * With no number, it is the latest.
 * @param {Array<Dismissal>} dismissals
 * @param {number} number
 * @returns {Dismissal | null}
 */
export function toUndo(dismissals, number) {
  let latest = null
  for (const each of dismissals) {
    latest = latest && py.get(latest, 't', 0) > py.get(each, 't', 0) ? latest : each
  }
  return number ? numbered(dismissals, number) : latest
}

/**
 * @param {State} state
 * @param {Dismissal} dismissal
 * @param {Spin | null} spin
 */
export function noteDismissible(state, dismissal, spin) {
  const [dismissals, keys] = [state.dismissals, dismissal.keys]
  dismissals.shown = withDismissal(dismissals.shown, dismissal)
  keepLast(dismissals.shown, DISMISSING.shown)
  if (spin) {
    spin.cover = [...keys, ...without(spin.cover, keys)].slice(0, 2 * SPINS.activity_keys)
  }
}

/**
 * Forgets the calls that the keys cover, and ends their spins. Other spins stay as they are.
 * @param {State} state
 * @param {Array<number>} keys
 */
function _leaveAlone(state, keys) {
  const [stretch, braked] = [state.stretch, currentSpin(state)]
  forgetActivity(stretch.memory, keys)
  noteModification(stretch.idleness, state.times)
  state.children = state.children.filter((it) => !isSameActivity(keysOfChild(it), keys))
  if (dropSpins(state, keys)) {
    stretch.trend = newTrend()
    stretch.held = null
    if (!(braked && currentSpin(state))) {
      releaseBrake(state)
    }
  }
  if (!stretch.spins.open.length) {
    unblock(state.turn)
  }
}

/**
 * Makes these the dismissals in force.
 * @param {State} state
 * @param {Array<Dismissal>} own
 * @param {Array<number>} lasting
 */
export function adopt(state, own, lasting) {
  let [dismissals, keys] = [state.dismissals, lasting.slice(0)]
  for (const each of own) {
    keys.push(...each.keys)
  }
  const added = without(keys, dismissals.activity)
  dismissals.own = own
  dismissals.lasting = lasting
  dismissals.activity = keys
  if (added.length) {
    _leaveAlone(state, added)
  }
}

/**
 * `lasts` says that the project has been given the dismissal, so the session need not be.
 * @param {State} state
 * @param {number} number
 * @param {boolean} lasts
 * @param {Settings} settings
 * @returns {Array<Effect>}
 */
export function onDismiss(state, number, lasts, settings) {
  let text
  const [dismissals, language] = [state.dismissals, settings.language]
  const meant = meantDismissal(state, number, settings)
  if (!meant) {
    text = say(language, number ? 'dismiss.unknown' : 'dismiss.nothing', { number })
    return [{ type: 'dismissed', audience: 'host', text, found: false }]
  }
  const own = withoutNumber(dismissals.own, numberOf(meant.keys))
  const dated = { ...meant, t: state.times.now }
  adopt(state, lasts ? own : [...own, dated].slice(-DISMISSING.own), dismissals.lasting)
  _leaveAlone(state, meant.keys)
  overtake(state, true)
  text = say(language, lasts ? 'dismiss.lasting' : 'dismiss.done', described(meant, language))
  const values = { evidence: quote(meant.evidence, QUOTES.failure) }
  const note = tagged('notice', [say(language, 'dismiss.model', values)])
  return [
    { type: 'dismissed', audience: 'host', text, found: true },
    { type: 'notice', audience: 'model', text: note, awaited: false },
  ]
}

/**
 * @param {State} state
 * @param {number} number
 */
export function onUndo(state, number) {
  const dismissals = state.dismissals
  adopt(state, withoutNumber(dismissals.own, number), dismissals.lasting)
}
