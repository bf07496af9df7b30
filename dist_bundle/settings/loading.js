// Generated from python/ai_look_up/settings/loading.py. Do not edit.
// @ts-nocheck
// The settings in force, and what they leave of the user's brake and notice.
import * as py from '../portable.js'
import { flatten, listOf, say, textOf } from '../engine/index.js'
import { find, findAll, lower, parseJson, sortedKeys } from '../portable.js'
import { PATTERNS, SETTINGS, WORDS } from '../spec.js'
import { realPath } from '../storage/files.js'
import { readChoices, readDismissals } from '../storage/projects.js'
/** @import { Choices, Host, Lasting, Layer, LayerFault, Resolved, Settings, Settled } from '../types/index.js' */
import { environmentLayers } from './environment.js'
import { readLayer, realFolder, settingsPath } from './files.js'
import {
  coerce,
  findRule,
  hasOpenQuote,
  isMisspelling,
  isProjectsKey,
  languageOf,
  nearestRule,
  resolve,
  splitUserLayer,
} from './layers.js'

const _NIGHT_KEYS = ['stop_after_calls', 'notify_command']

/**
 * The brake and the notice, where they are off and the fault may be why.
 * @param {LayerFault} found
 * @param {Resolved} resolved
 * @returns {Array<string>}
 */
function _lostThrough(found, resolved) {
  const off = _NIGHT_KEYS.filter((key) => ['', '0'].includes(flatten(resolved.values[key])))
  const [text, name] = [found.fault.text, found.fault.detail]
  if (found.layer === 'project') {
    // A project's variable is refused, but it has replaced any that the user exported.
    return off.filter((key) => name !== key && lower(name) === key)
  }
  if (text.startsWith('file.') || text.startsWith('settings.project')) {
    return off
  }
  return off.filter((key) => key === nearestRule(name, SETTINGS).key)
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
    settled.gap = { text: texts[0], command }
  }
}

/**
 * While the user has a brake or a notice, a project cannot weaken what leads up to them.
 * @param {Array<Layer>} layers
 * @param {Record<string, number>} chosen
 * @param {Record<string, unknown>} defaults
 * @param {string} spoken
 * @returns {Resolved}
 */
function _resolveGuarded(layers, chosen, defaults, spoken) {
  const resolved = resolve(layers, defaults, SETTINGS, spoken)
  const isSet = _NIGHT_KEYS.some((key) => !['', '0'].includes(flatten(resolved.values[key])))
  const mayBeSet = isSet || resolved.faults.some((each) => _lostThrough(each, resolved).length)
  if (!(mayBeSet && layers.some((each) => each.name === 'project'))) {
    return resolved
  }
  const guarded = layers.map((each) => (each.name === 'project' ? { ...each, chosen } : each))
  return resolve(guarded, defaults, SETTINGS, spoken)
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
  const chosen = choices.slice(1).length ? choices[1].values : {}
  const resolved = _resolveGuarded(layers, chosen, defaults, spoken)
  const settled = {
    ...resolved,
    gap: null,
    overrides: Object.fromEntries(
      SETTINGS.filter(
        (rule) =>
          ['row', 'env'].includes(resolved.sources[rule.key]) &&
          !(rule.secret || WORDS.command_settings.includes(rule.key)),
      ).map((rule) => [rule.key, resolved.values[rule.key]]),
    ),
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
 * As that host reads them. With none, as the command line does.
 * @param {string} root
 * @param {Host | null} host
 * @param {string} spoken
 * @returns {Settled}
 */
export function loadSettings(root, host = null, spoken = 'en') {
  const [layers, defaults] = [readLayers(root, host), host ? host.defaults : {}]
  return settle(layers, choicesFor(root), readDismissals(root), defaults, spoken)
}
