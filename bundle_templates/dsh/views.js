// What the browser part is told. No key and no command's arguments are in it.
/** @import { Watched } from './agent.js' */
/** @import { Host, OpenAlarm } from '../types/index.js' */
import { homedir } from 'node:os'
import {
  conditionOf,
  grounds,
  headingKeys,
  needsPerson,
  numbered,
  outcomeOf,
  showsAnAlarm,
  stateOf,
  statusDetails,
} from '../engine/index.js'
import { summaryOf } from '../session/agent.js'
import { isCommand, shown } from '../settings/editor.js'
import { settingsPath } from '../settings/files.js'
import { findRule } from '../settings/layers.js'
import { loadSettings, readLayers } from '../settings/loading.js'
import { SETTINGS } from '../spec.js'
import { resumers } from './roster.js'

/** Of a session that DSH shows from its log alone. */
const UNLOADED = {
  condition: 'unloaded',
  /** The keys of the texts that head the strip, which words them in the page's language. */
  heading: ['is.unloaded'],
  level: 0,
  final_level: 0,
  urgent: false,
  evidence: '',
  /** The last check, with the agent's last words if it needs the person. */
  outcome: '',
  /** The wait for a limit, where an alarm has taken its place in `evidence`. */
  waiting: '',
  night: false,
  spending: '',
  reminder: '',
  /** The number of the alarm that `evidence` is about, or 0. */
  dismissible: 0,
  others: /** @type {OpenAlarm[]} */ ([]),
  /** The latest reminder, if it is no open alarm. Details offers to dismiss it. */
  past: /** @type {OpenAlarm[]} */ ([]),
  resumeInMs: /** @type {number | null} */ (null),
  resumeKind: '',
  reviewing: false,
  problems: 0,
  status: '',
  output: '',
}

/** @typedef {typeof UNLOADED} SessionView */

/** @param {Watched | undefined} watched @returns {SessionView} */
export function sessionView(watched) {
  if (!watched) return UNLOADED
  const { agent, core, chat } = watched
  const [{ state }, settings, summary] = [core.session, core.settings, summaryOf(core)]
  const resume = resumers.get(agent.id)?.coming()
  const number = summary.dismissible
  const urgent = needsPerson(stateOf(summary), false)
  const evidence = grounds(summary, settings.language)
  const latest = numbered(state.dismissals.shown, number)
  const isOpen = showsAnAlarm(summary) || summary.other_alarms.some((it) => it.number === number)
  return {
    condition: conditionOf(summary),
    heading: headingKeys(summary),
    level: summary.level,
    final_level: summary.final_level,
    urgent,
    evidence,
    waiting: state.turn.until && evidence !== summary.stopped ? summary.stopped : '',
    night: summary.night,
    spending: evidence === summary.spending ? '' : summary.spending,
    outcome: urgent ? outcomeOf(summary, settings.language) : summary.last_check,
    reminder: state.history.text,
    dismissible: showsAnAlarm(summary) ? number : 0,
    others: summary.other_alarms,
    past: latest && !isOpen ? [{ number, evidence: latest.evidence }] : [],
    resumeInMs: resume?.delay ?? null,
    resumeKind: resume?.kind ?? '',
    // A running agent has DSH's own Stop button.
    reviewing:
      agent.status !== 'running' &&
      state.reviews.pending.some((each) => each.cause === 'asked' && !each.overtaken),
    problems: summary.problems.length,
    status: statusDetails(summary, settings.language),
    output: chat.output,
  }
}

/**
 * `value` is null where it is private, and `hint` is then what may be said of it.
 * @typedef {{value: any, hint: string, layer: string, written: boolean}} Field
 * @typedef {{path: string, title: string}} Project
 * @typedef {{project: string, projects: Project[], file: string, fields: Record<string, Field>,
 *   problems: string[]}} SettingsView
 */

/**
 * @param {string} project '' for the user's own file @param {Project[]} projects
 * @param {Host} host @param {string} language @returns {SettingsView}
 */
export function settingsView(project, projects, host, language) {
  const layers = readLayers(project, host)
  const { values, sources, problems } = loadSettings(project, host, language)
  const file = settingsPath(project || homedir())
  const names = Object.keys(layers.find((layer) => layer.origin === file)?.values ?? {})
  const fields = SETTINGS.map((rule) => {
    const [value, hidden] = [values[rule.key], rule.secret || isCommand(rule)]
    const field = {
      value: hidden ? null : value,
      hint: hidden && value.length ? shown(rule, value, language) : '',
      layer: sources[rule.key],
      written: names.some((name) => findRule(name, SETTINGS) === rule),
    }
    return [rule.key, field]
  })
  return { project, projects, file, fields: Object.fromEntries(fields), problems }
}
