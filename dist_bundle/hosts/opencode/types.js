// Generated from python/ai_look_up/hosts/opencode/types.py. Do not edit.
// @ts-nocheck
// What `reading` keeps.
/** @import { Signal } from '../../engine/types/events.js' */

/**
 * An assistant message, which is one request to the model.
 * @typedef {object} Reply
 * @property {string} id
 * @property {boolean} is_summary
 * @property {boolean} is_planning
 * @property {boolean} is_streaming The model has begun it, and it has not failed. The user's own shell command is stored as an assistant message too, but never begins.
 * @property {Array<string>} seen A part is sent again whenever it changes, so these are the parts and states already read.
 * @property {string} words
 * @property {boolean} has_calls
 * @property {string} refusal The error of its last call that failed.
 * @property {string} finish
 */

/**
 * @typedef {object} Reading
 * @property {Reply} reply
 * @property {boolean} is_in_turn
 * @property {Signal | null} failure How the turn will end, unless the host goes on by itself, as it does after an overflow.
 * @property {Array<[string, string]>} questions The id and the text of each approval or question that has had no answer.
 */

export {}
