// Generated from python/ai_look_up/settings/night.py. Do not edit.
// @ts-nocheck
// What the settings mean for the user's brake and notice, which only the user may switch off.
import * as py from '../portable.js'
import { releaseBrake } from '../engine/policy/brake.js'
import { adopt } from '../engine/policy/dismissal.js'
import { withAllowance } from '../engine/policy/reviews.js'
import { isSpinning } from '../engine/policy/spins.js'
import { dropTurn } from '../engine/policy/turn.js'
import { flatten, listOf, textOf } from '../engine/signals/values.js'
import { startAfresh } from '../engine/state.js'
import { excerpt, say } from '../engine/wording/text.js'
import { asNumber, find, findAll, fingerprint, parseJson, sortedKeys } from '../portable.js'
import { PATTERNS, QUOTES, SETTINGS } from '../spec.js'
import { findRule, isMisspelling, nearestRule } from './keys.js'
import { coerce, languageOf, resolve } from './layers.js'
import { isProjectsKey } from './named.js'
/** @import { Lasting } from '../engine/types/dismissals.js' */
/** @import { Change, Choices, Fault, Layer, Resolved, Settled } from '../engine/types/layers.js' */
/** @import { Settings } from '../engine/types/settings.js' */
/** @import { Rule } from '../engine/types/spec.js' */
/** @import { State } from '../engine/types/state.js' */

const _NIGHT_KEYS = ['stop_after_calls', 'notify_command']

const _NOTICE_KEYS = ['notify_command', 'notify_on', 'silence_minutes']

const _WEAKENABLE = SETTINGS.filter((rule) => rule.weaker)

/**
 * @param {Rule} rule
 * @param {unknown} value
 * @returns {number}
 */
function _amount(rule, value) {
  for (const [at, choice] of [...rule.choices.entries()]) {
    if (choice === value) {
      return at
    }
  }
  return asNumber(value) || Math.trunc(value === true)
}

/**
 * @param {Rule} rule
 * @param {unknown} value
 * @param {unknown} own
 * @returns {boolean}
 */
function _isWeaker(rule, value, own) {
  if (rule.type === 'array') {
    const owned = listOf(own).map((each) => textOf(each))
    return listOf(value).some((each) => !owned.includes(textOf(each)))
  }
  const more = _amount(rule, value) - _amount(rule, own)
  return rule.weaker === 'more' ? more > 0 : more < 0
}

/**
 * @param {Resolved} resolved
 * @param {Resolved} own
 * @param {Array<Choices>} choices
 * @returns {Array<string>}
 */
function _weakened(resolved, own, choices) {
  const keys = []
  for (const rule of _WEAKENABLE) {
    const [key, value] = [rule.key, resolved.values[rule.key]]
    const chosen = choices.some((it) => py.get(it.values, key, 0) === fingerprint(flatten(value)))
    if (_isWeaker(rule, value, own.values[key]) && !chosen) {
      keys.push(key)
    }
  }
  return keys
}

/**
 * A project's LOOKUP_STOP_AFTER_CALLS is refused, but it has replaced the user's own.
 * @param {Resolved} resolved
 * @param {Array<Layer>} theirs
 * @returns {Array<string>}
 */
function _hiddenBrake(resolved, theirs) {
  const isHidden = theirs.some((layer) => Object.hasOwn(layer.values, 'STOP_AFTER_CALLS'))
  const settings = resolved.values
  return isHidden && !settings.stop_after_calls ? ['stop_after_calls'] : []
}

/**
 * @param {Settled} settled
 * @param {Resolved} own
 * @param {Array<Layer>} theirs
 * @param {string} language
 */
function _noteWeakening(settled, own, theirs, language) {
  const wanted = own.values
  const command = wanted.notify_command
  if (!(settled.weakened.length && wanted.enabled && (wanted.stop_after_calls || command.length))) {
    return
  }
  const origins = theirs.map((layer) => excerpt(layer.origin, QUOTES.path))
  const values = { keys: settled.weakened.join(', '), origin: origins.join(', ') }
  const text = say(language, 'settings.weakened', values)
  settled.problems.push(text)
  settled.gaps.push({ cause: 'project', text, command })
}

/**
 * The brake and the notice, where they are off and the fault may be why.
 * @param {Fault} fault
 * @param {Resolved} resolved
 * @returns {Array<string>}
 */
function _lostThrough(fault, resolved) {
  const off = _NIGHT_KEYS.filter((key) => ['', '0'].includes(flatten(resolved.values[key])))
  if (fault.text.startsWith('file.') || fault.text.startsWith('settings.project')) {
    return off
  }
  return off.filter((key) => key === nearestRule(fault.detail, SETTINGS).key)
}

/**
 * The `notify_command` that a typo in the user's file hides. It only ever tells of that.
 * @param {Array<Layer>} layers
 * @returns {Array<string>}
 */
function _intendedCommand(layers) {
  const rule = nearestRule('notify_command', SETTINGS)
  let meant = null
  for (const layer of layers.filter((each) => ['user', 'named'].includes(each.name))) {
    const entry = find(PATTERNS.notify_entry, py.partition(py.get(layer, 'content', ''), '/*')[0])
    if (entry.length) {
      const words = findAll(PATTERNS.json_text, entry[1]).map((each) => parseJson(each))
      meant = entry[1].startsWith('[') ? words : words[0]
    }
    for (const name of sortedKeys(layer.values)) {
      if (!findRule(name, SETTINGS) && isMisspelling(name, rule)) {
        meant = layer.values[name]
      }
    }
  }
  return listOf(coerce(rule, meant)).map((word) => textOf(word))
}

/**
 * @param {Settled} settled
 * @param {Array<Layer>} layers
 * @param {string} language
 */
function _noteTypos(settled, layers, language) {
  const texts = []
  for (const [at, each] of [...settled.faults.entries()]) {
    const lost = each.layer === 'project' ? [] : _lostThrough(each.fault, settled)
    settled.has_typo = settled.has_typo || lost.includes('stop_after_calls')
    if (lost.length) {
      const sentences = lost.map((key) => say(language, `settings.lost-${key}`))
      py.put(settled.problems, at, [settled.problems.at(at), ...sentences].join(' '))
      texts.push(settled.problems.at(at))
    }
  }
  const settings = settled.values
  if (texts.length && settings.enabled) {
    const inForce = settings.notify_command
    const command = inForce.length ? inForce : _intendedCommand(layers)
    settled.gaps.push({ cause: 'settings', text: texts[0], command })
  }
}

/**
 * `resolve`, and then a look at what it leaves of the brake and the notice.
 *
 * `choices` are those of the user's file, and then of the project's if there is a project.
 * @param {Array<Layer>} layers
 * @param {Array<Choices>} choices
 * @param {Lasting} lasting
 * @param {Record<string, unknown>} defaults
 * @param {string} spoken
 * @returns {Settled}
 */
export function settle(layers, choices, lasting, defaults, spoken) {
  const resolved = resolve(layers, defaults, SETTINGS, spoken)
  const settled = {
    ...resolved,
    own: resolved.values,
    weakened: [],
    gaps: [],
    has_typo: false,
    released: 0,
    lasting,
    dismissed: [],
  }
  for (const dismissal of lasting.dismissals) {
    settled.dismissed.push(...dismissal.keys)
  }
  for (const each of choices) {
    settled.released = Math.max(settled.released, each.released)
  }
  const language = languageOf(resolved, spoken)
  _noteTypos(settled, layers, language)
  if (lasting.damaged) {
    settled.problems.push(say(language, 'dismiss.damaged', { file: lasting.damaged }))
  }
  const theirs = layers.filter((it) => it.name === 'project' && sortedKeys(it.values).length)
  if (theirs.length) {
    const own = resolve(
      layers.filter((each) => each.name !== 'project'),
      defaults,
    )
    settled.own = own.values
    settled.weakened = [
      ..._weakened(resolved, own, choices.slice(1)),
      ..._hiddenBrake(resolved, theirs),
    ]
    _noteWeakening(settled, own, theirs, language)
  }
  return settled
}

/**
 * For a change that the user has made.
 * @param {Choices} before
 * @param {Change} change
 * @param {number} t
 * @param {number} modified
 * @returns {Choices}
 */
export function choicesAfter(before, change, t, modified) {
  const rule = findRule(change.name, SETTINGS)
  if (!(rule && rule.weaker)) {
    return { ...before, modified }
  }
  const key = rule.key
  const value = change.action === 'set' ? coerce(rule, change.value) : rule.default
  const values = {
    ...before.values,
    [key]: change.action === 'set' ? fingerprint(flatten(value)) : 0,
  }
  const isOff =
    ['enabled', 'stop_after_calls'].includes(key) && ['false', '0'].includes(flatten(value))
  return { values, modified, released: isOff ? t : before.released }
}

/**
 * An agent may set a night up for the user, but not tamper with a brake that is set.
 * @param {Change} change
 * @param {Settings} own
 * @returns {boolean}
 */
export function isForTheUserAlone(change, own) {
  const rule = findRule(change.name, SETTINGS)
  if (change.layer === 'user' && isProjectsKey(change.name)) {
    return true
  }
  if (!(rule && change.layer === 'user' && own.stop_after_calls)) {
    return false
  }
  return Boolean(rule.weaker || (_NOTICE_KEYS.includes(rule.key) && own.notify_command.length))
}

/**
 * The settings that keep their last value for now.
 * @param {State} state
 * @param {Settled} settled
 * @param {State | null} parent
 * @returns {Array<string>}
 */
function _pinnedKeys(state, settled, parent) {
  const isOpen = isSpinning(state) || Boolean(parent && isSpinning(parent))
  const doubted = settled.has_typo && state.stretch.brake ? ['stop_after_calls'] : []
  return isOpen ? [...settled.weakened, ...doubted] : []
}

/**
 * Stands in for the last value, which a state from an earlier release does not have.
 * @param {string} key
 * @param {State} state
 * @param {Settled} settled
 * @returns {unknown}
 */
function _presumedValue(key, state, settled) {
  // A brake that holds proves that a count was set, and any count keeps it on.
  return key === 'stop_after_calls' && state.stretch.brake ? 1 : settled.own[key]
}

/**
 * The settings in force for this agent. Call it before each event.
 *
 * While its own or its parent's spin is open, a value with which the project weakens the watch
 * has to wait. Settings that switch the brake off clear it, so that it does not return when they
 * are switched back.
 * @param {State} state
 * @param {Settled} settled
 * @param {State | null} parent
 * @returns {Settings}
 */
export function applySettings(state, settled, parent = null) {
  const [known, lasting] = [state.dismissals.lasting, settled.dismissed]
  if (
    known.length !== lasting.length ||
    [...known.entries()].some(([at, key]) => key !== lasting.at(at))
  ) {
    adopt(state, state.dismissals.own, lasting)
  }
  const values = { ...settled.values }
  const last = parent && !isSpinning(state) ? parent.pinned : state.pinned
  for (const key of _pinnedKeys(state, settled, parent)) {
    py.put(values, key, py.get(last, key, _presumedValue(key, state, settled)))
  }
  state.pinned = Object.fromEntries(_WEAKENABLE.map((rule) => [rule.key, values[rule.key]]))
  const settings = values
  const isOff = !(settings.enabled && settings.stop_after_calls)
  // A subagent may have been idle for all the time that its parent saw the brake switched off.
  const before = state.seen_off
  const isMeant = isOff && !(settings.enabled && settled.has_typo)
  state.seen_off = parent ? parent.seen_off : before + Math.trunc(isMeant)
  if (isOff || state.seen_off !== before || settled.released > state.times.now) {
    releaseBrake(state)
  }
  if (!settings.enabled) {
    startAfresh(state)
    dropTurn(state.turn)
    // The time until it is switched on again is not the agent's working time.
    state.times.resting = true
  }
  return withAllowance(settings, state, settled.sources.max_reviews)
}
