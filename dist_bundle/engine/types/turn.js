// Generated from python/ai_look_up/engine/types/turn.py. Do not edit.
// @ts-nocheck
// Where an agent's turn stands.

/**
 * @typedef {"blocked" | "error" | "waiting" | "silent" | "finished"} Stopped
 */

/**
 * A turn is idle if there has been none, or if the person knows why it ended.
 * @typedef {"idle" | "working" | Stopped} TurnState
 */

/**
 * Written by policy.turn. Its times are by the wall clock, and its texts are masked.
 * @typedef {object} Turn
 * @property {TurnState} state
 * @property {string} cause For an error or a silence, the `cause` of the stop event, if there was one.
 * @property {string} what The call that runs, the question, the error, or the evidence of the open spin.
 * @property {string} words The agent's last message.
 * @property {number} since The last sign of life.
 * @property {number} moves How many signs of life there have been. A timer starts again when this changes.
 * @property {boolean} due The person is to be told if nothing more happens.
 * @property {number} told A fingerprint of what they were told last.
 * @property {boolean} awaits It has ended, but a job or a goal may start another.
 * @property {number} alone_at When it was last known that none of its subagents was running.
 */

/**
 * How a turn ends, for the continuer to judge.
 * @typedef {object} Ending
 * @property {string} reason `completed`, or the host's word for an error or a cancel.
 * @property {boolean} visible Its last reply had text or a call. Otherwise it is resumed, so in doubt this is true.
 * @property {string} words The text of that reply, if it made no call.
 * @property {boolean} replaces Another reply would take the place of the last words as the answer, as when headless.
 * @property {boolean} planning The host is in plan mode.
 * @property {boolean} awaits A job or a subagent is alive.
 * @property {boolean} delegated A subagent is known to be alive.
 */

export {}
