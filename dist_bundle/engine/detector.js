// Generated from bundle_templates/engine/detector.js. Do not edit.
// What happens on a tool call, from the evidence to the reminder.
/** @import { Call, Effect, Entry, Finding, Settings, State, Subject } from './types.js' */
import { LIMITS } from '../spec.js'
import { keepLast } from './builtins.js'
import { noteCall } from './digest.js'
import { choose, noteCourse, noteProgress, noteReminder, raiseLevel } from './escalation.js'
import { weigh } from './evidence.js'
import { evidenceSentence, finalEffect, reminderText, subjectOf } from './reminders.js'
import { findAll } from './triggers/index.js'

/** @param {State} state */
function noteModification(state) {
  const { stretch } = state
  state.modifications += 1
  stretch.idle_since = state.awake
  stretch.disk_since = state.now
  stretch.idle_calls = stretch.idle_fired_at = 0
}

/** @param {Entry} entry */
function mark(entry) {
  if (entry.waiting) return 'waiting'
  if (entry.stale || entry.reverted) return 'repeat'
  return entry.error ? 'failure' : 'progress'
}

/**
 * True if the call counts towards the triggers.
 * @param {State} state @param {Call} call @param {Entry} entry
 */
function record(state, call, entry) {
  const { stretch } = state
  state.calls += 1
  state.failures += Number(entry.failed)
  state.last_mark = mark(entry)
  noteCourse(state, entry)
  noteProgress(stretch, entry)
  const siblings = stretch.recent.filter((each) => each.batch && each.batch === entry.batch)
  const echoes = entry.error && !call.scripted && siblings.some((each) => each.error)
  const counted = !(entry.waiting || echoes)
  if (counted) {
    stretch.recent.push(entry)
    keepLast(stretch.recent, LIMITS.recent_calls)
    stretch.idle_calls += 1
    if (stretch.since_alarm !== null) stretch.since_alarm += 1
    if (stretch.since_reminder !== null) stretch.since_reminder += 1
  }
  if (entry.modified) noteModification(state)
  return counted
}

/**
 * @param {State} state @param {Finding} finding @param {Finding[]} findings
 * @param {Subject} subject @param {Settings} settings
 */
function remind(state, finding, findings, subject, settings) {
  const [{ stretch }, { trigger }] = [state, finding]
  const level = finding.circling ? 'alarm' : 'check-in'
  const reachedFinal = finding.circling && raiseLevel(stretch, settings)
  noteReminder(state, finding, findings, subject.batch)
  const previous = state.reminders.at(-1)
  if (previous?.course === 'open') previous.course = 'kept'
  const { shape } = subject
  state.reminded += 1
  state.reminders.push({ call: state.calls, trigger, level, course: 'open', shape, repeats: 0 })
  keepLast(state.reminders, LIMITS.history)
  const evidence = evidenceSentence(finding, subject, settings, 'person')
  const why = evidenceSentence(finding, subject, settings, 'model')
  const text = reminderText(state, finding, why, subject.advice, settings)
  /** @type {Effect[]} */
  const effects = [{ type: 'reminder', trigger, level, evidence, why, text }]
  if (reachedFinal) effects.push(finalEffect(evidence, settings.language))
  return effects
}

/** @param {State} state @param {Call} call @param {Settings} settings @returns {Effect[]} */
export function onCall(state, call, settings) {
  const { stretch } = state
  const entry = weigh(state, call, settings)
  const counted = record(state, call, entry)
  if (settings.llm_review || settings.deliver_review) noteCall(state, call, entry.failed)
  // The model has not seen the last reminder yet.
  if (entry.batch && entry.batch === stretch.reminded_batch) return []
  const findings = findAll(state, settings, counted)
  const finding = choose(state, findings, settings)
  if (!finding) return []
  const subject = subjectOf(call, entry)
  if (finding.unless_changed && settings.evidence) {
    stretch.held = { findings, subject }
    return [{ type: 'look', since: stretch.disk_since }]
  }
  return remind(state, finding, findings, subject, settings)
}

/**
 * The answer to a `look`, which releases the reminder that was held for it.
 * @param {State} state @param {boolean} changed @param {Settings} settings
 */
export function onDisk(state, changed, settings) {
  const { held } = state.stretch
  state.stretch.held = null
  if (!held) return []
  if (changed) {
    noteModification(state)
    for (const entry of state.stretch.recent.slice(-1)) entry.modified = true
  }
  const findings = held.findings.filter((finding) => !(changed && finding.unless_changed))
  const finding = choose(state, findings, settings)
  return finding ? remind(state, finding, findings, held.subject, settings) : []
}

/** The agent has lost its copies, so reading them again is no repeat. @param {State} state */
export function onCompaction({ stretch }) {
  stretch.seen = []
  stretch.recent = stretch.recent.filter((each) => each.error || each.modified)
}
