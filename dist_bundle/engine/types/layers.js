// Generated from python/ai_look_up/engine/types/layers.py. Do not edit.
// @ts-nocheck
// Settings on their way from files to the values in force.

/**
 * @typedef {object} Fault
 * @property {string} text The key of the sentence that explains it.
 * @property {string} detail
 */

/**
 * @typedef {object} Layer
 * @property {string} name
 * @property {string} origin
 * @property {Record<string, unknown>} values
 * @property {Fault | null} fault Why it could not be read.
 */

/**
 * @typedef {object} Resolved
 * @property {any} values Settings or ContinuerRow, by the rules that were given.
 * @property {Record<string, string>} sources
 * @property {Array<string>} problems
 */

/**
 * @typedef {object} Change
 * @property {string} action
 * @property {string} name
 * @property {string} value
 * @property {string} layer
 */

/**
 * What a change does to a file.
 * @typedef {object} Edit
 * @property {Array<string>} removed
 * @property {Record<string, unknown>} added
 */

export {}
