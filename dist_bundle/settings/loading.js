// Generated from python/ai_look_up/settings/loading.py. Do not edit.
// @ts-nocheck
// The settings in force, and what they leave of the user's brake and notice.
import * as py from '../portable.js'
import { flatten, listOf, masked, say, textOf } from '../engine/index.js'
import { find, findAll, lower, parseJson, sortedKeys } from '../portable.js'
import { NIGHT, PATTERNS, SETTINGS, WORDS } from '../spec.js'
import { realPath } from '../storage/files.js'
import { readChoices, readDismissals } from '../storage/projects.js'
/** @import { Choices, Host, Lasting, Layer, LayerFault, Resolved, Settings, Settled } from '../types/index.js' */
import { environmentLayers, nightRun } from './environment.js'
import { readLayer, realFolder, settingsPath } from './files.js'
import {
  coerce,
  findRule,
  hasOpenQuote,
  isMisspelling,
  isProjectsKey,
  languageOf,
  layerOf,
  nearestRule,
  resolve,
  splitUserLayer,
} from './layers.js'

/**
 * @param {Resolved} resolved
 * @param {string} key
 * @returns {boolean}
 */
function _isSet(resolved, key) {
  return !['', '0', 'false'].includes(flatten(resolved.values[key]))
}

/**
 * What the user counts on when they are away, where it is off and the fault may be why.
 * @param {LayerFault} found
 * @param {Resolved} resolved
 * @returns {Array<string>}
 */
function _lostThrough(found, resolved) {
  const off = [...NIGHT.safeguards, ...NIGHT.keys].filter((key) => !_isSet(resolved, key))
  const [text, name] = [found.fault.text, found.fault.detail]
  if (found.layer === 'project') {
    // A project's variable is refused, but it has replaced any that the user exported.
    return off.filter((key) => name !== key && lower(name) === key)
  }
  if (text.startsWith('file.') || text.startsWith('settings.project')) {
    return off.filter((key) => NIGHT.safeguards.includes(key))
  }
  const rule = nearestRule(name, SETTINGS)
  const isMeant = NIGHT.safeguards.includes(rule.key) || isMisspelling(name, rule)
  return off.filter((key) => key === rule.key && isMeant)
}

/**
 * The `notify_command` that a typo of the user's own hides. It only ever tells of that.
 * @param {Array<Layer>} layers
 * @returns {Array<string>}
 */
function _intendedCommand(layers) {
  const rule = nearestRule('notify_command', SETTINGS)
  let meant = null
  for (const layer of layers.filter((each) => each.name !== 'project')) {
    const entry = find(PATTERNS.notify_entry, py.partition(py.get(layer, 'content', ''), '/*')[0])
    if (entry.length) {
      const words = findAll(PATTERNS.json_text, entry[1]).map((each) => parseJson(each))
      meant = entry[1].startsWith('[') ? words : words[0]
    }
    for (const name of sortedKeys(layer.values)) {
      const [raw, known] = [layer.values[name], findRule(name, SETTINGS)]
      if (known ? hasOpenQuote(known, raw) : isMisspelling(name, rule)) {
        meant = raw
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
    const lost = _lostThrough(each, settled)
    if (lost.some((key) => !['notify_command', 'check'].includes(key))) {
      settled.has_typo = true
    }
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
    settled.gap = { text: texts[0], command }
  }
}

/**
 * A project cannot weaken what leads up to the user's brake, notice or night.
 * @param {Array<Layer>} layers
 * @param {Record<string, number>} chosen
 * @param {Record<string, unknown>} defaults
 * @param {string} spoken
 * @returns {Resolved}
 */
function _resolveGuarded(layers, chosen, defaults, spoken) {
  const resolved = resolve(layers, defaults, SETTINGS, spoken)
  const isSet = [...NIGHT.safeguards, ...NIGHT.keys].some((key) => _isSet(resolved, key))
  const mayBeSet = isSet || resolved.faults.some((each) => _lostThrough(each, resolved).length)
  if (!(mayBeSet && layers.some((each) => each.name === 'project'))) {
    return resolved
  }
  const guarded = layers.map((each) => (each.name === 'project' ? { ...each, chosen } : each))
  return resolve(guarded, defaults, SETTINGS, spoken)
}

/**
 * Night is a layer of defaults, under all the others.
 * @param {Host | null} host
 * @param {Array<Layer>} layers
 * @param {Record<string, number>} chosen
 * @param {string} spoken
 * @returns {Resolved}
 */
function _resolveFor(host, layers, chosen, spoken) {
  const defaults = host ? host.defaults : {}
  const byDay = _resolveGuarded(layers, chosen, defaults, spoken)
  const settings = byDay.values
  if (!settings.night) {
    return byDay
  }
  const night = { stop_after_calls: NIGHT.stop_after_calls, notify_on: NIGHT.notify_on }
  // A host that runs the bundle asks the session's model. A hook would take a named endpoint.
  const hasEndpoint = Boolean(settings.llm_api_base || settings.llm_api_key)
  if (host && (!host.hooks || (host.has_keyless_review && !hasEndpoint))) {
    night.llm_review = true
  }
  return _resolveGuarded([layerOf('night', 'night', night), ...layers], chosen, defaults, spoken)
}

/**
 * @param {Resolved} resolved
 * @returns {Record<string, unknown>}
 */
function _overrides(resolved) {
  const values = resolved.values
  return Object.fromEntries(
    SETTINGS.filter(
      (it) =>
        ['row', 'env', 'session'].includes(resolved.sources[it.key]) &&
        !(it.secret || WORDS.command_settings.includes(it.key)),
    ).map((it) => [it.key, it.key === 'check' ? masked(textOf(values.check)) : values[it.key]]),
  )
}

/**
 * `resolve`, and then a look at what it leaves of the brake and the notice.
 *
 * `choices` are those of the user's file, and then of the project's if there is a project.
 * @param {Array<Layer>} layers
 * @param {Array<Choices>} choices
 * @param {Lasting} lasting
 * @param {Host | null} host
 * @param {string} spoken
 * @returns {Settled}
 */
export function settle(layers, choices, lasting, host, spoken) {
  const chosen = choices.slice(1).length ? choices[1].values : {}
  const resolved = _resolveFor(host, layers, chosen, spoken)
  const settled = {
    ...resolved,
    gap: null,
    overrides: _overrides(resolved),
    run: '',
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
  return settled
}

/**
 * @param {string} root
 * @param {Host | null} host
 * @returns {Array<Layer>}
 */
export function readLayers(root, host = null) {
  const [user, project] = [settingsPath('~'), settingsPath(root)]
  const asNode = Boolean(host && !host.hooks)
  let layers = [readLayer('user', user, asNode)]
  if (sortedKeys(layers[0].values).some((name) => isProjectsKey(name))) {
    layers = splitUserLayer(layers[0], root && realPath(root), realFolder)
  }
  const row = host ? py.get(host, 'row', null) : null
  if (row) {
    layers = [layers[0], row, ...layers.slice(1)]
  }
  const theirs = root ? readLayer('project', project, asNode) : null
  const hasContent = theirs && (Boolean(sortedKeys(theirs.values).length) || theirs.fault)
  // A session started in the home folder must not take the user's file for a stranger's.
  if (theirs && hasContent && realPath(project) !== realPath(user)) {
    layers.push(theirs)
  }
  return [...layers, ...environmentLayers()]
}

/**
 * @param {string} root
 * @returns {Array<Choices>}
 */
export function choicesFor(root) {
  return readChoices(['~', root].filter((folder) => folder).map((folder) => settingsPath(folder)))
}

/**
 * @param {string} root
 * @param {Array<Layer>} layers
 * @param {Host | null} host
 * @param {string} spoken
 * @returns {Settled}
 */
export function settleIn(root, layers, host, spoken) {
  return settle(layers, choicesFor(root), readDismissals(root), host, spoken)
}

/**
 * As that host reads them. With none, as the command line does. `own` are a session's.
 * @param {string} root
 * @param {Host | null} host
 * @param {string} spoken
 * @param {Record<string, unknown> | null} own
 * @returns {Settled}
 */
export function loadSettings(root, host = null, spoken = 'en', own = null) {
  const layers = readLayers(root, host)
  if (own !== null && sortedKeys(own).length) {
    layers.push(layerOf('session', '/lookup-night', own))
  }
  return { ...settleIn(root, layers, host, spoken), run: nightRun() }
}
