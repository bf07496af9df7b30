// Generated from python/ai_look_up/types/config.py. Do not edit.
// @ts-nocheck
// What the spec's tables hold, and settings on their way from files to the values in force.
/** @import { Lasting } from './state.js' */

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
 * @typedef {object} Trigger
 * @property {string} rule
 * @property {Array<string>} runs_on
 * @property {boolean} is_basic
 * @property {string} scope
 * @property {string} measure
 * @property {string} delivery
 * @property {string} covers
 * @property {string} adds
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
 * @typedef {object} Configured
 * @property {Layer} [row] The host's own layer of the settings, which comes after the user's file.
 */

/**
 * @typedef {object} Host
 * @property {Layer} [row] The host's own layer of the settings, which comes after the user's file.
 * @property {string} id
 * @property {string} title
 * @property {string} program
 * @property {Array<string>} resume
 * @property {Array<string>} oldest
 * @property {Record<string, unknown>} defaults
 * @property {string} command_prefix
 * @property {string} agent_variable
 * @property {boolean} ends_turns
 * @property {boolean} has_keyless_review
 * @property {string} review_model
 * @property {Hooks | null} hooks
 */

/**
 * @typedef {object} Fault
 * @property {string} text The key of the sentence that explains it.
 * @property {string} detail
 */

/**
 * @typedef {object} LayerExtras
 * @property {string} [content] Of a file that is not valid JSON.
 * @property {Record<string, number>} [chosen] Of a project's layer while the user has a brake or a notice: `Choices.values`.
 */

/**
 * @typedef {object} Layer
 * @property {string} [content] Of a file that is not valid JSON.
 * @property {Record<string, number>} [chosen] Of a project's layer while the user has a brake or a notice: `Choices.values`.
 * @property {string} name
 * @property {string} origin
 * @property {Record<string, unknown>} values
 * @property {Fault | null} fault Why it could not be read.
 */

/**
 * @typedef {object} LayerFault
 * @property {string} layer
 * @property {Fault} fault
 */

/**
 * A reason why the user's brake or notice will not work. They are told once a session.
 * @typedef {object} Gap
 * @property {string} text
 * @property {Array<string>} command The `notify_command` to tell them with.
 */

/**
 * What the user did to one settings file through our commands or card.
 * @typedef {object} Choices
 * @property {Record<string, number>} values The fingerprint of each value that they set.
 * @property {number} content A fingerprint of the file after that. While it differs, the values are not the user's.
 * @property {number} released When they last switched the brake or the plugin off.
 */

/**
 * @typedef {object} Resolved
 * @property {any} values Settings or ContinuerRow, by the rules that were given.
 * @property {Record<string, string>} sources
 * @property {Array<string>} problems
 * @property {Array<LayerFault>} faults What each problem is about, in the same order.
 */

/**
 * The settings, with what they mean for a night alone.
 * @typedef {object} Settled
 * @property {any} values Settings or ContinuerRow, by the rules that were given.
 * @property {Record<string, string>} sources
 * @property {Array<string>} problems
 * @property {Array<LayerFault>} faults What each problem is about, in the same order.
 * @property {Gap | null} gap
 * @property {Record<string, unknown>} overrides The values from the host's own row, its variables or /lookup-night, without secrets.
 * @property {boolean} has_typo The brake is off, but perhaps only through a typo in the user's settings.
 * @property {number} released
 * @property {string} run The id of the `ai-look-up night` that started the host, or "".
 * @property {Lasting} lasting
 * @property {Array<number>} dismissed The keys of all the project's dismissals.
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

/**
 * Whoever asks for a change.
 * @typedef {object} Asker
 * @property {string} root
 * @property {Host | null} host None for the command line.
 * @property {string} spoken
 * @property {boolean} is_person
 * @property {boolean} types_unseen The value was typed where no transcript or shell history keeps it.
 */

export {}
