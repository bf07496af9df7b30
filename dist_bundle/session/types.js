// Generated from python/ai_look_up/session/types.py. Do not edit.
// @ts-nocheck
// What a session keeps, and what it needs of an adapter.
/** @import { Dismissal } from '../engine/types/dismissals.js' */
/** @import { Effect, Notice, Notification, Request } from '../engine/types/effects.js' */
/** @import { Event, RawCall } from '../engine/types/events.js' */
/** @import { Change, Settled } from '../engine/types/layers.js' */
/** @import { Row } from '../engine/types/reports.js' */
/** @import { Host } from '../engine/types/spec.js' */
/** @import { Continuer, Pending, State } from '../engine/types/state.js' */

/**
 * Text for the model, which waits until the host can carry it.
 * @typedef {object} Message
 * @property {string} text
 * @property {boolean} wakes The user waits for it, so it may cause a model call of its own.
 * @property {boolean} lasts It is still wanted after the user has written or pressed Stop.
 */

/**
 * All that is kept of one agent. It is plain JSON, so that an adapter can store it.
 * @typedef {object} Session
 * @property {string} session The host's id for the session.
 * @property {string} root The project's folder.
 * @property {string} parent The id of a subagent's parent, or else empty.
 * @property {string} name What a subagent is called.
 * @property {Array<string>} problems What the host lacks for the settings in force.
 * @property {Array<number>} said Fingerprints of the problems that the user has been told of.
 * @property {boolean} recounted The session had turns that are not in its figures.
 * @property {Array<Message>} to_model
 * @property {Continuer} continuer
 * @property {State} state
 */

/**
 * What came back from a reviewer.
 * @typedef {object} Received
 * @property {string} reply
 * @property {string} error
 */

/**
 * @typedef {object} Resume
 * @property {string} kind
 * @property {number} delay How long a person has to step in, where the host can wait.
 */

/**
 * How long each agent of a family has been quiet, by its id.
 * @typedef {object} Vigil
 * @property {Record<string, number>} moves
 * @property {Record<string, number>} quiet
 */

/**
 * How one agent stands with one failure. A later line of the same agent replaces it.
 * @typedef {object} Attempt
 * @property {number} version
 * @property {number} t
 * @property {string} standing `stuck` on it, `left` it for other work, or `over` for all: it was mended or dismissed.
 * @property {string} agent
 * @property {string} parent
 * @property {number} task
 * @property {Array<number>} words A sketch of the task, by which those of siblings are compared.
 * @property {number} failure
 * @property {number} shape
 * @property {number} gauge A fingerprint of how far the failing call said that it had got, such as 500/21000.
 * @property {number} level
 * @property {number} wasted
 * @property {Array<string>} tried
 * @property {boolean} told
 */

/**
 * What a slash command prints.
 * @typedef {object} Outcome
 * @property {boolean} done
 * @property {string} text
 * @property {string} watch For /lookup-watch, the action. The adapter runs the watcher's command, and prints that.
 */

/**
 * The session's only way to the world.
 * @typedef {object} Ports
 * @property {(_0: Event) => unknown} stamp Adds the time zone and the machine's uptime to the event.
 * @property {(_0: string) => Settled} settings As the files stand now, with problems worded in the given language.
 * @property {(_0: Change, _1: string) => [boolean, string]} change_setting
 * @property {(_0: number, _1: Dismissal | null) => unknown} keep_dismissal Replaces the project's dismissal of that number, or with None takes it away.
 * @property {() => string} read_attempts The project's recent attempts, as lines of JSON.
 * @property {(_0: Attempt) => unknown} add_attempt
 * @property {(_0: number, _1: Array<number>) => boolean} changed_since
 * @property {(_0: Array<Row>) => unknown} write_rows
 * @property {(_0: Request) => string} ask Starts a review. Says why it could not, or else nothing.
 * @property {(_0: Pending, _1: string) => Received | null} find_answer
 * @property {(_0: Pending) => unknown} forget_answer
 * @property {(_0: Effect) => unknown} present Gets each effect, to show or do what the host can. Messages and reviews are seen to.
 * @property {(_0: Array<string>, _1: Notification, _2: string) => unknown} notify
 * @property {() => string} machine The name of this machine.
 * @property {(_0: string) => boolean} is_first_time True once for each name in the life of the session, its subagents included.
 * @property {() => Array<string>} failures The plugin's own, for status.
 * @property {() => Session | null} parent
 * @property {(_0: Notice) => unknown} tell_parent
 */

/**
 * A session in the hands of an adapter.
 * @typedef {object} Agent
 * @property {string} id It names the agent's journal. A subagent may share its session's id, but not this.
 * @property {Session} session
 * @property {Host} host
 * @property {Ports} ports
 * @property {Array<RawCall>} backlog The calls that are not in the reviewer's digest yet.
 */

export {}
