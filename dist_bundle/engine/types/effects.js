// Generated from python/ai_look_up/engine/types/effects.py. Do not edit.
// @ts-nocheck
// What the engine asks of an adapter. Only text whose audience is the model may reach a model.
/** @import { Verdict } from './state.js' */

/**
 * @typedef {object} Reminder
 * @property {"reminder"} type
 * @property {"model"} audience
 * @property {string} text
 * @property {string} trigger
 * @property {string} level
 * @property {string} evidence As a person reads it.
 */

/**
 * @typedef {object} Note
 * @property {"clock" | "opinion" | "self-review"} type
 * @property {"model"} audience
 * @property {string} text
 * @property {boolean} awaited The user asked for it, so it may wake an idle agent.
 */

/**
 * @typedef {object} Notice
 * @property {"final"} type
 * @property {"person"} audience
 * @property {string} text
 */

/**
 * Has a file changed? The answer is a `disk` event.
 * @typedef {object} Look
 * @property {"look"} type
 * @property {"host"} audience
 * @property {number} since
 * @property {Array<number>} throwaways Names of the agent's throwaway scripts, whose change is no modification.
 */

/**
 * A second opinion is wanted. The answer is an `answer` event.
 * @typedef {object} Review
 * @property {"review"} type
 * @property {"host"} audience
 * @property {string} id
 * @property {string} route
 * @property {string} system
 * @property {string} prompt
 */

/**
 * For the journal alone.
 * @typedef {object} Recorded
 * @property {"verdict"} type
 * @property {"host"} audience
 * @property {Verdict} verdict
 */

/**
 * @typedef {Reminder | Note | Notice | Look | Review | Recorded} Effect
 */

export {}
