// Whether a finding may speak, and how the level rises and falls.
/** @import { Entry, Finding, Settings, State, Stretch } from './types.js' */
import { LIMITS } from '../spec.js'

/** @param {string} trigger */
export const isIdle = (trigger) => trigger === 'long-idle' || trigger === 'dense-idle'

/** @param {Stretch} stretch @param {Settings} settings */
export const isFinal = (stretch, settings) => stretch.level >= settings.escalate_after_reminders

/** @param {number | null} calls @param {number} gap */
const rested = (calls, gap) => calls === null || calls >= gap

/** @param {Stretch} stretch @param {Settings} settings */
export const mayAlarm = (stretch, settings) => stretch.alarms < settings.max_reminders

/** @param {State} state @param {Finding} finding @param {Settings} settings */
function maySpeak(state, finding, settings) {
  const { stretch } = state
  const pacedByItself = isIdle(finding.trigger)
  if (finding.circling) {
    const gap = isFinal(stretch, settings) ? LIMITS.final_gap_calls : LIMITS.alarm_gap_calls
    return (pacedByItself || rested(stretch.since_alarm, gap)) && mayAlarm(stretch, settings)
  }
  if (state.awake < stretch.quiet_until) return false
  if (!pacedByItself && !rested(stretch.since_alarm, LIMITS.alarm_gap_calls)) return false
  if (!stretch.fired.includes(finding.trigger)) return true
  const last = stretch.last_check_in
  const cooled = last === null || state.awake - last >= settings.cooldown_sec * 1000
  return cooled && (pacedByItself || rested(stretch.since_reminder, LIMITS.alarm_gap_calls))
}

/**
 * The first alarm or, where nothing circles, the first check-in.
 * @param {State} state @param {Finding[]} findings @param {Settings} settings
 */
export function choose(state, findings, settings) {
  const alarms = findings.filter((finding) => finding.circling)
  return (alarms.length ? alarms : findings).find((finding) => maySpeak(state, finding, settings))
}

/**
 * True if this alarm is the one that reaches the final level.
 * @param {Stretch} stretch @param {Settings} settings
 */
export function raiseLevel(stretch, settings) {
  const wasFinal = isFinal(stretch, settings)
  stretch.level = Math.min(stretch.level + 1, settings.escalate_after_reminders)
  stretch.alarms += 1
  stretch.since_alarm = stretch.progress = 0
  return isFinal(stretch, settings) && !wasFinal
}

/** @param {State} state @param {Finding} chosen @param {Finding[]} findings @param {number} batch */
export function noteReminder(state, chosen, findings, batch) {
  const { stretch } = state
  // Triggers that matched on the same call have had their say too.
  const matched = findings.map((finding) => finding.trigger)
  stretch.fired = [...new Set([...stretch.fired, ...matched])].sort()
  if (matched.includes('long-idle')) stretch.idle_fired_at = state.awake - stretch.idle_since
  if (!chosen.circling) stretch.last_check_in = state.awake
  stretch.idle_calls = stretch.since_reminder = 0
  stretch.reminded_batch = batch
}

/**
 * A command that stops failing, or a run of new results, steps the level down.
 * @param {Stretch} stretch @param {Entry} entry
 */
export function noteProgress(stretch, entry) {
  const before = stretch.recent.findLast((each) => each.shape === entry.shape)
  const mended = entry.role === 'run' && !entry.error && before?.error
  if (entry.stale && !mended) stretch.progress = 0
  else if (entry.fresh && !entry.failed) stretch.progress += 1
  if (mended || stretch.progress >= LIMITS.progress_calls) {
    stretch.level = Math.max(0, stretch.level - 1)
    stretch.progress = 0
  }
}

/**
 * Did the agent change course after the latest reminder?
 * @param {State} state @param {Entry} entry
 */
export function noteCourse(state, entry) {
  const reminder = state.reminders.at(-1)
  if (reminder?.course !== 'open') return
  if (isIdle(reminder.trigger) && entry.modified) reminder.course = 'changed'
  reminder.repeats += Number(entry.stale || entry.shape === reminder.shape)
  if (reminder.repeats >= LIMITS.course_repeats) {
    reminder.course = 'kept'
  } else if (reminder.course === 'open' && state.calls - reminder.call >= LIMITS.course_calls) {
    reminder.course = isIdle(reminder.trigger) ? 'kept' : 'changed'
  }
}
