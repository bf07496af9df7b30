// Generated from python/ai_look_up/hosts/dsh/types.py. Do not edit.
// @ts-nocheck
// What `reading` keeps and takes.

/**
 * @typedef {object} Reading
 * @property {string} parent The session id of a subagent's parent, whose word is a person's to it.
 * @property {number} step The number of the model reply whose calls are coming in.
 * @property {string} script The id of the last script that made calls of its own.
 * @property {boolean} in_goal_call The agent is running a tool that can change the goal.
 * @property {boolean} is_live The session is running, and not being replayed.
 */

/**
 * @typedef {object} Execution
 * @property {string} name
 * @property {unknown} arguments
 * @property {string} root The id of the call that the model made.
 * @property {boolean} scripted That call was a script, which made this one.
 */

export {}
