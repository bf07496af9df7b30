// Generated from python/ai_look_up/engine/wording/status.py. Do not edit.
// @ts-nocheck
// A session in figures, and in words.
import { QUOTES } from '../../spec.js'
import { levelOf } from '../policy/spins.js'
import { minutesSince } from '../signals/times.js'
import { quote, say } from './text.js'
/** @import { Figures, Listed, Summary } from '../types/reports.js' */
/** @import { Settings } from '../types/settings.js' */
/** @import { Sent, State, Verdict } from '../types/state.js' */

/**
 * @param {State} state
 * @returns {Figures}
 */
export function figures(state) {
  const totals = state.totals
  return {
    minutes: minutesSince(state.times, state.times.began),
    calls: totals.calls,
    modifications: totals.modifications,
    failures: totals.failures,
    level: levelOf(state),
  }
}

/**
 * @param {Sent} sent
 * @returns {Listed}
 */
function _listed(sent) {
  return { call: sent.call, trigger: sent.trigger, level: sent.level, course: sent.course }
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @param {Array<string>} problems
 * @returns {Summary}
 */
export function summarise(state, settings, problems) {
  return {
    ...figures(state),
    enabled: settings.enabled,
    goal: state.goal.latest,
    final_level: settings.escalate_after_reminders,
    resumes: state.totals.resumes,
    out_of_resumes: state.totals.out_of_resumes,
    reminded: state.history.count,
    reminders: state.history.latest.map((sent) => _listed(sent)),
    verdicts: state.reviews.verdicts,
    awaited: state.reviews.pending.length,
    problems,
  }
}

/**
 * @param {Verdict} verdict
 * @param {string} language
 * @returns {string}
 */
export function verdictLine(verdict, language) {
  const key = verdict.error ? 'no-verdict' : verdict.stale ? 'stale-verdict' : 'verdict'
  const reason = quote(verdict.reason, QUOTES.verdict, 'person')
  return say(language, `status.${key}`, { ...verdict, reason })
}

/**
 * @param {Array<string>} problems
 * @param {string} language
 * @returns {Array<string>}
 */
export function problemLines(problems, language) {
  const heading = say(language, 'status.problems', { count: problems.length })
  return problems.length ? [heading, ...problems.map((problem) => `- ${problem}`)] : []
}

/**
 * @param {Listed} listed
 * @param {string} language
 * @returns {string}
 */
function _reminderLine(listed, language) {
  const course = say(language, `course.${listed.course}`)
  return say(language, 'status.reminder', { ...listed, course })
}

/**
 * @param {Summary} summary
 * @param {string} language
 * @returns {string}
 */
export function statusText(summary, language) {
  const goal = quote(summary.goal, QUOTES.goal, 'person')
  const lines = [
    say(language, 'status.totals', summary),
    summary.enabled ? '' : say(language, 'status.off'),
    summary.goal ? say(language, 'goal', { goal }) : '',
    say(language, 'status.level', summary),
    summary.out_of_resumes ? say(language, 'status.out-of-resumes') : '',
    say(language, 'status.reminders', summary),
    ...summary.reminders.map((each) => _reminderLine(each, language)),
    say(language, 'status.verdicts', { ...summary, count: summary.verdicts.length }),
    ...summary.verdicts.map((verdict) => verdictLine(verdict, language)),
    ...problemLines(summary.problems, language),
  ]
  return lines.filter((line) => line).join('\n')
}
