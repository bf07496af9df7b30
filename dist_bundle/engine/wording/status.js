// Generated from python/ai_look_up/engine/wording/status.py. Do not edit.
// @ts-nocheck
// A session in figures, and in words.
import { trim } from '../../portable.js'
import { QUOTES, TEXTS, TURNS } from '../../spec.js'
/** @import { Alert, Figures, Listed, OpenAlarm, Sent, Settings, State, StuckChild, Summary, Verdict } from '../../types/index.js' */
import { numberOf } from '../signals/activity.js'
import { isMetered } from '../signals/budget.js'
import { goalText } from '../signals/goal.js'
import {
  brakeReason,
  callsOf,
  isFinal,
  keysOfChild,
  leadingSpin,
  levelOf,
  meantDismissal,
} from '../signals/spins.js'
import { minutesSince } from '../signals/times.js'
import { quote, say } from '../text/index.js'
import { checkFigures } from './checks.js'
import { howToGoOn, spending } from './night.js'
import { whyStopped, wordsSentence } from './notices.js'

/**
 * @param {State} state
 * @param {Settings} settings
 * @returns {string}
 */
function _ending(state, settings) {
  const turn = state.turn
  if (turn.braked || brakeReason(state, settings)) {
    return turn.by_budget ? 'budget' : 'brake'
  }
  if (state.totals.out_of_resumes && !TURNS.stops.includes(turn.state)) {
    return 'exhausted'
  }
  if (turn.state === 'idle') {
    return turn.moves ? 'cancelled' : 'finished'
  }
  return turn.state
}

/**
 * @param {State} state
 * @param {string} ending
 * @param {Settings} settings
 * @returns {string}
 */
function _whyEnded(state, ending, settings) {
  const language = settings.language
  if (ending === 'budget') {
    return spending(state.budget.spent, state.times.now, settings)
  }
  if (ending === 'brake') {
    const spin = leadingSpin(state)
    return spin ? spin.evidence : ''
  }
  if (ending === 'exhausted') {
    return say(language, `stalls.${state.totals.stall}`)
  }
  if (['working', 'cancelled'].includes(ending) && !state.turn.until) {
    return ''
  }
  const why = whyStopped(state.turn, state.times.zone, language)
  return trim(`${why} ${wordsSentence(state.turn.words, language)}`)
}

/**
 * What status and each row of the journal say alike.
 * @param {State} state
 * @param {Settings} settings
 * @returns {Figures}
 */
export function figures(state, settings) {
  const [totals, ending] = [state.totals, _ending(state, settings)]
  return {
    ...checkFigures(state.stretch.work, settings.language),
    minutes: minutesSince(state.times, state.times.began),
    calls: totals.calls,
    modifications: totals.modifications,
    failures: totals.failures,
    level: levelOf(state),
    turn: state.turn.state,
    ending,
    ending_why: _whyEnded(state, ending, settings),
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
 * @param {Alert} alert
 * @returns {StuckChild}
 */
function _stuck(alert) {
  return { name: alert.subagent, event: alert.event, evidence: alert.what }
}

/**
 * @param {State} state
 * @returns {Array<OpenAlarm>}
 */
function _openAlarms(state) {
  const covers = state.stretch.spins.open.map((each) => each.cover)
  const numbers = [...covers, ...state.children.map((it) => keysOfChild(it))].map((it) =>
    numberOf(it),
  )
  return state.dismissals.shown
    .filter((each) => numbers.includes(numberOf(each.keys)))
    .map((each) => ({ number: numberOf(each.keys), evidence: each.evidence }))
}

/**
 * @param {State} state
 * @param {Settings} settings
 * @param {Array<string>} problems
 * @returns {Summary}
 */
export function summarise(state, settings, problems) {
  const [worst, meant] = [leadingSpin(state), meantDismissal(state, 0, settings)]
  const dismissible = meant ? numberOf(meant.keys) : 0
  const spent = isMetered(settings) ? state.budget.spent : null
  const summary = {
    ...figures(state, settings),
    enabled: settings.enabled,
    night: settings.night,
    spent,
    spending: spent ? spending(spent, state.times.now, settings) : '',
    goal: goalText(state.goal),
    final_level: settings.escalate_after_reminders,
    resumes: state.totals.resumes,
    out_of_resumes: state.totals.out_of_resumes,
    stall: state.totals.stall,
    stopped: whyStopped(state.turn, state.times.zone, settings.language),
    last_words: state.turn.words,
    reminded: state.history.count,
    reminders: state.history.latest.map((sent) => _listed(sent)),
    verdicts: state.reviews.verdicts,
    awaited: state.reviews.pending.length,
    reviews: state.reviews.requests,
    review_tokens: state.reviews.tokens,
    max_reviews: settings.max_reviews,
    problems,
    final: isFinal(state, settings),
    brake: brakeReason(state, settings),
    evidence: worst ? worst.evidence : '',
    evidence_calls: worst ? callsOf(worst) : 0,
    dismissible,
    other_alarms: [],
    children: state.children.map((each) => _stuck(each.alert)),
    recounted: false,
  }
  // An error or a wait takes the headline, and the alarm must then be shown with its own words.
  const leading = _alarmInHeadline(state, summary)
  const others = _openAlarms(state).filter((each) => each.number !== leading)
  return { ...summary, other_alarms: others }
}

/**
 * Its number, or 0 if the headline is about something else.
 * @param {State} state
 * @param {Summary} summary
 * @returns {number}
 */
function _alarmInHeadline(state, summary) {
  const [condition, spin] = [conditionOf(summary), leadingSpin(state)]
  if (
    !['', 'finished', 'blocked', 'unverified'].includes(stopOf(summary)) ||
    ['exhausted', 'budget'].includes(condition)
  ) {
    return 0
  }
  if (condition === 'child') {
    return numberOf(keysOfChild(state.children.at(-1)))
  }
  return spin ? numberOf(spin.cover) : 0
}

/**
 * Translates a fixed word, such as a verdict. An unknown stored one is returned as it is.
 * @param {string} word
 * @param {string} language
 * @returns {string}
 */
export function term(word, language) {
  return Object.hasOwn(TEXTS.en, `term.${word}`) ? say(language, `term.${word}`) : word
}

/**
 * @param {number} count
 * @param {string} noun
 * @param {string} language
 * @returns {string}
 */
export function counted(count, noun, language) {
  return say(language, count === 1 ? `one.${noun}` : `many.${noun}`, { count })
}

/**
 * @param {Verdict} verdict
 * @param {string} language
 * @returns {string}
 */
export function verdictLine(verdict, language) {
  const key = verdict.error ? 'no-verdict' : verdict.stale ? 'stale-verdict' : 'verdict'
  const named = { verdict: term(verdict.verdict, language) }
  const values = {
    ...verdict,
    route: term(verdict.route, language),
    verdict: verdict.unsure ? say(language, 'status.unsure', named) : named.verdict,
    reason: quote(verdict.reason, QUOTES.verdict, 'person'),
  }
  return say(language, `status.${key}`, values)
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
  const [course, level] = [say(language, `course.${listed.course}`), term(listed.level, language)]
  return say(language, 'status.reminder', { ...listed, course, level })
}

/**
 * @param {StuckChild} child
 * @param {string} language
 * @returns {string}
 */
function _childLine(child, language) {
  const who = say(language, 'who.subagent', { name: quote(child.name, QUOTES.name, 'person') })
  const happened = say(language, `person.${child.event}`, { who })
  return `${happened} ${child.evidence}`
}

/**
 * @param {Summary} summary
 * @param {string} language
 * @returns {string}
 */
function _totalsLine(summary, language) {
  const values = {
    minutes: summary.minutes,
    calls: counted(summary.calls, 'call', language),
    modifications: counted(summary.modifications, 'modification', language),
    failures: counted(summary.failures, 'failure', language),
    resumes: counted(summary.resumes, 'resume', language),
  }
  return say(language, 'status.totals', values)
}

/**
 * Names the most pressing condition that the session is in.
 * @param {Summary} summary
 * @returns {string}
 */
export function conditionOf(summary) {
  if (!summary.enabled) {
    return 'off'
  }
  if (summary.brake) {
    return summary.ending === 'budget' ? 'budget' : 'brake'
  }
  if (summary.out_of_resumes) {
    return 'exhausted'
  }
  if (summary.final) {
    return 'final'
  }
  if (summary.children.length) {
    return 'child'
  }
  return summary.level ? 'alarm' : 'watching'
}

/**
 * Names the way in which the turn has stopped, or returns "" if that adds nothing.
 * @param {Summary} summary
 * @returns {string}
 */
export function stopOf(summary) {
  return summary.enabled && TURNS.stops.includes(summary.ending) ? summary.ending : ''
}

/**
 * The one name by which a list shows the session: its ending, or what is more pressing.
 * @param {Summary} summary
 * @returns {string}
 */
export function stateOf(summary) {
  const [condition, stop] = [conditionOf(summary), stopOf(summary)]
  if (stop && stop !== 'finished') {
    return stop
  }
  if (condition !== 'watching') {
    return condition
  }
  return ['working', 'finished'].includes(summary.ending) ? summary.ending : 'idle'
}

/**
 * Of a state or an ending. Unless a subagent waits for an answer, its parent deals with it.
 * @param {string} state
 * @param {boolean} isSubagent
 * @returns {boolean}
 */
export function needsPerson(state, isSubagent) {
  return isSubagent ? state === 'waiting' : !TURNS.calm.includes(state)
}

/**
 * Why the session is in its condition. Empty if all is well.
 * @param {Summary} summary
 * @param {string} language
 * @returns {string}
 */
export function grounds(summary, language) {
  const [condition, stop] = [conditionOf(summary), stopOf(summary)]
  if (
    !['', 'finished'].includes(stop) &&
    !(['blocked', 'unverified'].includes(stop) && summary.evidence)
  ) {
    return summary.stopped
  }
  if (condition === 'budget') {
    return summary.spending
  }
  if (condition === 'child') {
    return _childLine(summary.children.at(-1), language)
  }
  if (condition === 'exhausted') {
    return say(language, `stalls.${summary.stall}`)
  }
  if (['off', 'watching'].includes(condition)) {
    return condition === 'watching' ? summary.stopped : ''
  }
  // The evidence speaks of a window of calls, which a spin outgrows after its first alarm.
  if (!summary.evidence_calls || (summary.level < 2 && !summary.final)) {
    return summary.evidence
  }
  const calls = counted(summary.evidence_calls, 'call', language)
  return say(language, 'status.in-all', { evidence: summary.evidence, calls })
}

/**
 * Names the texts for how the turn has stopped and what the watch makes of the session.
 * @param {Summary} summary
 * @returns {Array<string>}
 */
export function headingKeys(summary) {
  const [condition, stop] = [conditionOf(summary), stopOf(summary)]
  const keys = stop ? [`state.${stop}`] : []
  const saysItAll = condition === 'watching' && !['', 'finished'].includes(stop)
  return saysItAll ? keys : [...keys, `is.${condition}`]
}

/**
 * @param {Summary} summary
 * @param {string} language
 * @returns {string}
 */
export function headline(summary, language) {
  if (!summary.enabled) {
    return say(language, 'status.off')
  }
  const parts = headingKeys(summary).map((key) => say(language, key, summary))
  const values = {
    condition: parts.join(say(language, 'state.joint')),
    evidence: grounds(summary, language),
  }
  return trim(say(language, 'status.headline', values))
}

/**
 * True if the headline is about the alarm that a dismissal with no number means.
 * @param {Summary} summary
 * @returns {boolean}
 */
export function showsAnAlarm(summary) {
  const number = summary.dismissible
  // A subagent that is only out of resumes has drawn none.
  const isStuck = summary.children.some((each) => ['brake', 'final'].includes(each.event))
  const isOpen = summary.level > 0 || isStuck
  return number > 0 && isOpen && summary.other_alarms.every((it) => it.number !== number)
}

/**
 * The last check, beside what the agent itself said if it has stopped.
 * @param {Summary} summary
 * @param {string} language
 * @returns {string}
 */
export function outcomeOf(summary, language) {
  const hasStopped =
    Boolean(stopOf(summary)) || ['exhausted', 'budget'].includes(conditionOf(summary))
  const words = hasStopped ? wordsSentence(summary.last_words, language) : ''
  return trim(`${summary.last_check} ${words}`)
}

/**
 * @param {Summary} summary
 * @param {string} language
 * @returns {string}
 */
export function statusDetails(summary, language) {
  const [goal, condition] = [quote(summary.goal, QUOTES.goal, 'person'), conditionOf(summary)]
  const children = stateOf(summary) === 'child' ? summary.children.slice(0, -1) : summary.children
  const spent = summary.spent
  const lines = [
    outcomeOf(summary, language),
    spent && condition === 'budget' ? howToGoOn(spent, language) : summary.spending,
    summary.night ? say(language, 'night.status') : '',
    condition === 'brake' ? say(language, 'person.release') : '',
    showsAnAlarm(summary) ? say(language, 'person.dismiss', { number: summary.dismissible }) : '',
    ...summary.other_alarms.map((each) => say(language, 'status.also-open', each)),
    ...children.map((each) => _childLine(each, language)),
    _totalsLine(summary, language),
    summary.recounted ? say(language, 'status.recounted') : '',
    summary.goal ? say(language, 'goal', { goal }) : '',
    say(language, 'status.level', summary),
    say(language, 'status.reminders', summary),
    ...summary.reminders.map((each) => _reminderLine(each, language)),
    summary.reviews ? say(language, 'status.reviews', summary) : '',
    say(language, 'status.verdicts', { ...summary, count: summary.verdicts.length }),
    ...summary.verdicts.map((verdict) => verdictLine(verdict, language)),
    ...problemLines(summary.problems, language),
  ]
  return lines.filter((line) => line).join('\n')
}

/**
 * Returns the status with the headline first, since a host may show only the start.
 * @param {Summary} summary
 * @param {string} language
 * @returns {string}
 */
export function statusText(summary, language) {
  const count = summary.problems.length
  const problems = count ? ' ' + say(language, 'status.problems', { count }) : ''
  return `${headline(summary, language)}${problems}\n${statusDetails(summary, language)}`
}
