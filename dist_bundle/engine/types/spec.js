// Generated from python/ai_look_up/engine/types/spec.py. Do not edit.
// @ts-nocheck
// What the spec's tables hold.

/**
 * @typedef {object} Rule
 * @property {string} key
 * @property {string} type
 * @property {any} default
 * @property {Array<number>} range
 * @property {Array<string>} choices
 * @property {string} pattern
 * @property {string} project
 * @property {boolean} secret
 * @property {any} closed Its value while a layer that might have set it cannot be read. None leaves it as it is.
 * @property {string} weaker Whether `more` or `less` of it keeps a spin from the brake and the notice. Else empty.
 */

/**
 * @typedef {object} Vocabulary
 * @property {Record<string, Record<string, string>>} tools
 * @property {Array<string>} cosmetic
 * @property {Array<string>} delegating
 */

/**
 * @typedef {object} Secret
 * @property {Array<string>} hints
 * @property {string} pattern
 */

/**
 * @typedef {object} SecretFlags
 * @property {Array<string>} programs
 * @property {string} flag
 * @property {string} pattern
 */

/**
 * @typedef {object} HookEvent
 * @property {string} means
 * @property {string} matcher
 */

/**
 * @typedef {object} Hooks
 * @property {Record<string, HookEvent>} events
 * @property {string} payload_sign
 * @property {string} folder_variable
 * @property {Array<string>} variable_files
 * @property {boolean} shows_person
 */

/**
 * @typedef {object} Host
 * @property {string} id
 * @property {string} title
 * @property {Record<string, unknown>} defaults
 * @property {string} command_prefix
 * @property {string} agent_variable
 * @property {boolean} ends_turns
 * @property {boolean} lends_a_model
 * @property {Hooks | null} hooks
 */

export {}
