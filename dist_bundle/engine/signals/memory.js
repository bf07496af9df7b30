// Generated from python/ai_look_up/engine/signals/memory.py. Do not edit.
// @ts-nocheck
// What the agent has done and seen in this stretch, and the session's counts.
import * as py from '../../portable.js'
import { fingerprint, keepLast, without } from '../../portable.js'
import { MEMORY } from '../../spec.js'
/** @import { Call, Event, Facts, Measurement, Memory, Script, State, Totals } from '../../types/index.js' */
import { isCovered } from './activity.js'
import { throwawayNames } from './changes.js'

/**
 * Returns the facts of the agent's last call, unless the triggers passed over it.
 * @param {State} state
 * @returns {Facts | null}
 */
export function countedCall(state) {
  const recent = state.stretch.memory.recent
  return recent.length && recent.at(-1).n === state.totals.calls ? recent.at(-1) : null
}

/**
 * True for a further failure in one parallel batch, made before the model saw the first.
 * @param {Memory} memory
 * @param {Call} call
 * @param {Facts} facts
 * @returns {boolean}
 */
export function isEcho(memory, call, facts) {
  if (!(facts.error && facts.batch) || call.scripted) {
    return false
  }
  return memory.recent.some((each) => each.batch === facts.batch && each.error)
}

/**
 * Takes back the edits of scripts now known to be throwaways, and returns how many.
 * @param {Memory} memory
 * @param {Array<Script>} scripts
 * @returns {number}
 */
export function disownThrowaways(memory, scripts) {
  const names = without(throwawayNames(scripts), throwawayNames(memory.scripts))
  const edits = memory.recent.filter((each) => each.modified && names.includes(each.stem))
  for (const facts of edits) {
    facts.modified = false
  }
  return edits.length
}

/**
 * @param {Memory} memory
 * @param {Measurement} measured
 * @param {boolean} counts
 */
export function remember(memory, measured, counts) {
  const [facts, command] = [measured.facts, measured.command]
  if (counts) {
    memory.recent.push(facts)
    keepLast(memory.recent, MEMORY.calls)
    memory.sketches.push(measured.reading.sketch)
    keepLast(memory.sketches, MEMORY.sketches)
  }
  memory.lines.push(...measured.unseen_lines)
  keepLast(memory.lines, MEMORY.lines)
  memory.words.push(...measured.reading.unseen_words)
  keepLast(memory.words, MEMORY.words)
  // After `git checkout` and its like, any file may hold anything.
  if (measured.versions.some((each) => !each.file)) {
    memory.versions = []
  }
  memory.versions.push(...measured.versions)
  keepLast(memory.versions, MEMORY.file_versions)
  memory.scripts = measured.scripts
  if (command && !facts.is_command) {
    memory.folder = fingerprint(command.folder)
  }
  if (command && command.steps && facts.has_new_lines) {
    memory.revision = memory.revision + 1
  }
}

/**
 * Credits the last counted call with a change that only the look at the disk revealed.
 * @param {Memory} memory
 */
export function noteUnseenEdit(memory) {
  if (memory.recent.length) {
    memory.recent.at(-1).modified = true
  }
}

/**
 * Forgets what the agent has read, since after a compaction it must read it again.
 *
 * The score's memory of words is kept, since only many rounds of rereading move the score.
 * @param {Memory} memory
 */
export function forgetReadings(memory) {
  memory.lines = []
  memory.recent = memory.recent.filter((each) => each.error || each.modified)
}

/**
 * @param {Memory} memory
 * @param {Array<number>} activity
 */
export function forgetActivity(memory, activity) {
  memory.recent = memory.recent.filter((it) => !isCovered(it, activity))
}

/**
 * @param {Facts} facts
 * @returns {string}
 */
function _journalMark(facts) {
  if (facts.waiting) {
    return 'waiting'
  }
  if (facts.repeats_result || facts.reverted) {
    return 'repeat'
  }
  return facts.error ? 'failure' : 'progress'
}

/**
 * @param {Totals} totals
 * @param {Facts} facts
 */
export function countCall(totals, facts) {
  totals.calls = totals.calls + 1
  totals.failures = totals.failures + facts.failed
  totals.modifications = totals.modifications + facts.modified
  totals.last_mark = _journalMark(facts)
}

/**
 * @param {Totals} totals
 * @param {number} more
 */
export function countModifications(totals, more) {
  totals.modifications = totals.modifications + more
}

/**
 * @param {Totals} totals
 */
export function countSpin(totals) {
  totals.spins = totals.spins + 1
}

/**
 * @param {Totals} totals
 * @param {Event} event
 */
export function countEvent(totals, event) {
  if (event.type === 'exhausted') {
    totals.out_of_resumes = true
    totals.stall = py.get(event, 'what', 'reasoning')
  } else if (['call', 'prompt'].includes(event.type)) {
    totals.out_of_resumes = false
  } else if (event.type === 'resume') {
    totals.resumes = totals.resumes + 1
  }
}
