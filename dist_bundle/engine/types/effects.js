// Generated from python/ai_look_up/engine/types/effects.py. Do not edit.
// @ts-nocheck
// What the engine asks of an adapter. Only text whose audience is the model may reach a model.
/** @import { Alert, AlertEvent, Verdict } from './state.js' */

/**
 * @typedef {object} Reminder
 * @property {"reminder"} type
 * @property {"model"} audience
 * @property {string} text
 * @property {string} trigger
 * @property {string} level
 * @property {string} evidence What was found, worded for a person.
 * @property {number} spin The id of its spin, or 0 for a check-in.
 * @property {number} first_call The number of the spin's first call.
 */

/**
 * @typedef {object} Note
 * @property {"clock" | "opinion" | "self-review" | "notice"} type
 * @property {"model"} audience
 * @property {string} text
 * @property {boolean} awaited The user asked for it, so it may wake an idle agent.
 */

/**
 * @typedef {object} Notice
 * @property {AlertEvent} type
 * @property {"person"} audience
 * @property {string} text
 * @property {Alert} alert
 */

/**
 * What `notify_command` gets: on standard input, and as JSON in a variable.
 * @typedef {object} Notification
 * @property {string} message
 * @property {Record<string, unknown>} event
 */

/**
 * End this agent's turn now.
 * @typedef {object} Halt
 * @property {"halt"} type
 * @property {"host"} audience
 * @property {string} text
 */

/**
 * End the reply that is streaming. The turn goes on with the messages that wait.
 * @typedef {object} Cut
 * @property {"cut"} type
 * @property {"host"} audience
 */

/**
 * The output of /lookup-dismiss.
 * @typedef {object} Dismissed
 * @property {"dismissed"} type
 * @property {"host"} audience
 * @property {string} text
 * @property {boolean} found There was a reminder to dismiss.
 */

/**
 * @typedef {object} Recovered
 * @property {"recovered"} type
 * @property {"host"} audience
 * @property {number} spin
 */

/**
 * Asks whether a file has changed. The answer is a `disk` event.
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
 * @property {string} why What the reviewer is told of the occasion.
 */

/**
 * A review, worded for its reviewer.
 * @typedef {object} Request
 * @property {string} id
 * @property {string} route
 * @property {string} system
 * @property {string} prompt
 */

/**
 * @typedef {object} Recorded
 * @property {"verdict"} type
 * @property {"host"} audience
 * @property {Verdict} verdict
 * @property {string} text The verdict, worded for a person.
 * @property {boolean} awaited The person asked for it.
 */

/**
 * @typedef {Reminder | Note | Notice | Halt | Cut | Dismissed | Recovered | Look | Review | Recorded} Effect
 */

export {}
