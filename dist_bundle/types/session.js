// Generated from python/ai_look_up/types/session.py. Do not edit.
// @ts-nocheck
// What a session keeps, what it says of itself, and what it needs of an adapter.
/** @import { Change, Host, Settled } from './config.js' */
/** @import { Effect, Event, Notice, Notification, RawCall, Request } from './events.js' */
/** @import { Settings } from './settings.js' */
/** @import { Continuer, Dismissal, Pending, Spent, State, Verdict } from './state.js' */

/**
 * A line of the journal. It is stored, so readers must expect anything.
 * @typedef {Record<string, any>} Row
 */

/**
 * @typedef {object} CheckFigures
 * @property {string} check One of passed, failed, stale and none.
 * @property {boolean} weakened
 * @property {string} last_check The same in words, or "" if nothing was changed or checked.
 */

/**
 * @typedef {object} Figures
 * @property {string} check One of passed, failed, stale and none.
 * @property {boolean} weakened
 * @property {string} last_check The same in words, or "" if nothing was changed or checked.
 * @property {number} minutes
 * @property {number} calls
 * @property {number} modifications
 * @property {number} failures
 * @property {number} level
 * @property {string} turn The state of the turn.
 * @property {string} ending How the last turn ended, or `working`. Every surface shows this one.
 * @property {string} ending_why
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
 * @property {string} check One of passed, failed, stale and none.
 * @property {boolean} weakened
 * @property {string} last_check The same in words, or "" if nothing was changed or checked.
 * @property {number} minutes
 * @property {number} calls
 * @property {number} modifications
 * @property {number} failures
 * @property {number} level
 * @property {string} turn The state of the turn.
 * @property {string} ending How the last turn ended, or `working`. Every surface shows this one.
 * @property {string} ending_why
 * @property {boolean} enabled
 * @property {boolean} night
 * @property {Spent | null} spent At night or with a budget.
 * @property {string} spending The same in words, beside the limits.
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

/**
 * Text for the model, which waits until the host can carry it.
 * @typedef {object} Message
 * @property {string} text
 * @property {boolean} wakes The user waits for it, so it may cause a model call of its own.
 * @property {boolean} lasts It is still wanted after the user has written or pressed Stop.
 */

/**
 * A subagent has a copy of its parent's.
 * @typedef {object} Night
 * @property {Record<string, unknown>} chosen The settings that /lookup-night has set.
 * @property {number} since When a person last wrote, or switched the night on.
 * @property {string} meter The name of the meter that its budget is kept on.
 * @property {string} run As in `Settled`.
 */

/**
 * What the agents that share a budget have used since `t`.
 * @typedef {object} Meter
 * @property {number} version
 * @property {number} t
 * @property {number} calls
 * @property {number} tokens
 * @property {number} told A fingerprint of the limits at whose end the person has been sent a notice.
 * @property {number} refused How many prompts of a script were refused, or failed, since anything was last spent.
 * @property {Array<string>} agents The ids of those that are no subagents, with the latest to draw on it last.
 */

/**
 * Something to add to a meter. With nothing in it, the meter is only read.
 * @typedef {object} Charge
 * @property {string} name
 * @property {number} since A meter that began before this starts afresh.
 * @property {number} calls
 * @property {number} tokens
 * @property {number} told
 * @property {number} refused
 * @property {string} agent
 */

/**
 * A host that `ai-look-up night` has started, as its hooks know it.
 * @typedef {object} Launch
 * @property {boolean} is_headless
 * @property {boolean} is_resumable Its session can be started again as it was, after a wait.
 * @property {Record<string, unknown>} payload The adapter's `keeper_payload`, once a hook has run.
 */

/**
 * All that is kept of one agent. It is plain JSON, so that an adapter can store it.
 * @typedef {object} Session
 * @property {string} host
 * @property {string} session The host's id for the session.
 * @property {string} root The project's folder.
 * @property {string} parent The id of a subagent's parent, or else empty.
 * @property {string} name What a subagent is called.
 * @property {Record<string, unknown>} overrides As in `Settled`, for those who read the record from outside the host.
 * @property {Array<string>} problems What the host lacks for the settings in force, or what has failed inside the host.
 * @property {Array<number>} said Fingerprints of the problems that the user has been told of.
 * @property {boolean} recounted The session had turns that are not in its figures.
 * @property {Array<Message>} to_model
 * @property {Continuer} continuer
 * @property {Night} night
 * @property {State} state
 * @property {boolean} relaying The turn answers one of our commands, so its last words may well repeat.
 * @property {Array<string>} to_user Text for the person, which waits for a hook that can carry it.
 * @property {string} notice The latest notice for the person, while it stands.
 * @property {Record<string, any>} adapter Whatever the host's adapter keeps.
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
 * @typedef {object} QuietTimes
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
 * @property {boolean} told_brake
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
 * @property {(_0: string, _1: Record<string, unknown>) => Settled} settings As the files stand now, with problems in that language, and the session's own values.
 * @property {(_0: Charge) => Meter | null} meter Adds the charge, and returns the meter as it was before. None if there can be no meter.
 * @property {() => boolean} is_headless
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
 * @property {Settled} settled
 * @property {Settings} settings Those in force. Only `apply_settings` changes this and `settled`.
 * @property {Array<RawCall>} backlog The calls that are not in the reviewer's digest yet.
 */

/**
 * What a host gives a hook.
 * @typedef {Record<string, any>} Payload
 */

/**
 * Why a host's own review might not go where the session goes.
 * @typedef {Record<string, string>} Doubt
 */

/**
 * @typedef {Record<string, unknown>} JsonObject
 */

export {}
