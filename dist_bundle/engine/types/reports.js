// Generated from python/ai_look_up/engine/types/reports.py. Do not edit.
// @ts-nocheck
// What the engine says of a session to those who watch it.
/** @import { Verdict } from './state.js' */

/**
 * A line of the journal. It is stored, so readers must expect anything.
 * @typedef {Record<string, any>} Row
 */

/**
 * @typedef {object} Figures
 * @property {number} minutes
 * @property {number} calls
 * @property {number} modifications
 * @property {number} failures
 * @property {number} level
 * @property {string} turn The state of the turn.
 */

/**
 * @typedef {object} Listed
 * @property {number} call
 * @property {string} trigger
 * @property {string} level
 * @property {string} course
 */

/**
 * @typedef {object} StuckChild
 * @property {string} name
 * @property {string} event
 * @property {string} evidence
 */

/**
 * @typedef {object} OpenAlarm
 * @property {number} number
 * @property {string} evidence
 */

/**
 * @typedef {object} Summary
 * @property {number} minutes
 * @property {number} calls
 * @property {number} modifications
 * @property {number} failures
 * @property {number} level
 * @property {string} turn The state of the turn.
 * @property {boolean} enabled
 * @property {string} goal
 * @property {number} final_level
 * @property {number} resumes
 * @property {boolean} out_of_resumes
 * @property {string} stall
 * @property {string} stopped What is known of why the turn is stopped, as sentences.
 * @property {string} last_words
 * @property {number} reminded
 * @property {Array<Listed>} reminders
 * @property {Array<Verdict>} verdicts
 * @property {number} awaited
 * @property {number} reviews
 * @property {number} review_tokens
 * @property {number} max_reviews
 * @property {Array<string>} problems
 * @property {boolean} final
 * @property {string} brake Why the brake holds. Empty if it does not.
 * @property {string} evidence
 * @property {number} evidence_calls This and `evidence` describe the spin with the highest level.
 * @property {number} dismissible The number of the reminder that /lookup-dismiss means, or 0.
 * @property {Array<OpenAlarm>} other_alarms Of the open spins and stuck subagents that the headline is not about.
 * @property {Array<StuckChild>} children
 * @property {boolean} recounted The figures leave out earlier turns.
 */

export {}
