// A session in figures, and in words.
/** @import { Reminder, Settings, State, Summary, Verdict } from './types.js' */
import { LIMITS } from '../spec.js'
import { quote, say } from './text.js'

/** @param {State} state */
export const totals = (state) => ({
  minutes: Math.floor((state.now - state.began) / 60_000),
  calls: state.calls,
  modifications: state.modifications,
  failures: state.failures,
  level: state.stretch.level,
})

/** @param {State} state @param {Settings} settings @param {string[]} problems @returns {Summary} */
export const summarise = (state, settings, problems) => ({
  ...totals(state),
  enabled: settings.enabled,
  goal: state.goal,
  final_level: settings.escalate_after_reminders,
  resumes: state.resumes,
  out_of_resumes: state.out_of_resumes,
  reminded: state.reminded,
  reminders: state.reminders.map(({ call, trigger, level, course }) => ({
    call,
    trigger,
    level,
    course,
  })),
  verdicts: state.review.verdicts,
  awaited: state.review.pending.length,
  problems,
})

/** @param {Verdict} verdict @param {string} language */
export function verdictLine(verdict, language) {
  const key = verdict.error ? 'no-verdict' : verdict.stale ? 'stale-verdict' : 'verdict'
  const reason = quote(verdict.reason, LIMITS.verdict_chars, 'person')
  return say(language, `status.${key}`, { ...verdict, reason })
}

/** @param {string[]} problems @param {string} language */
export function problemLines(problems, language) {
  const heading = say(language, 'status.problems', { count: problems.length })
  return problems.length ? [heading, ...problems.map((problem) => `- ${problem}`)] : []
}

/** @param {Summary} summary @param {string} language */
export function statusText(summary, language) {
  /** @type {[Reminder[], Verdict[]]} */
  const [reminders, verdicts] = [summary.reminders, summary.verdicts]
  const lines = [
    say(language, 'status.totals', summary),
    !summary.enabled && say(language, 'status.off'),
    summary.goal &&
      say(language, 'goal', { goal: quote(summary.goal, LIMITS.goal_chars, 'person') }),
    say(language, 'status.level', summary),
    summary.out_of_resumes && say(language, 'status.out-of-resumes'),
    say(language, 'status.reminders', summary),
    ...reminders.map((it) =>
      say(language, 'status.reminder', { ...it, course: say(language, `course.${it.course}`) }),
    ),
    say(language, 'status.verdicts', { ...summary, count: verdicts.length }),
    ...verdicts.map((verdict) => verdictLine(verdict, language)),
    ...problemLines(summary.problems, language),
  ]
  return lines.filter(Boolean).join('\n')
}
