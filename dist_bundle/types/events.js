// Generated from python/ai_look_up/types/events.py. Do not edit.
// @ts-nocheck
// What an adapter tells the engine, and what the engine asks of it.
//
// Only text whose audience is the model may reach a model.
/** @import { Loop } from './facts.js' */
/** @import { Alert, AlertEvent, Spent, Todo, Verdict } from './state.js' */

/**
 * @typedef {object} Surroundings
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 */

/**
 * @typedef {object} Moment
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 */

/**
 * With `new` alone, the file is written whole. With neither, the change is not known.
 * @typedef {object} FileEdit
 * @property {string} path
 * @property {string | null} old
 * @property {string | null} new
 */

/**
 * @typedef {object} Call
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {"call"} type
 * @property {string} tool
 * @property {string} kind
 * @property {boolean} delegates
 * @property {string} arguments
 * @property {string} command
 * @property {string} path The file that it names, or the first of them.
 * @property {Array<FileEdit>} edits What an edit tool was asked to change. A patch may change several files.
 * @property {string} job The job that it asks about.
 * @property {string} schedules The prompt that it has the host send later.
 * @property {Array<Todo> | null} todos The whole to-do list, if it writes that.
 * @property {Todo | null} todo The one item that it adds or changes.
 * @property {string} output
 * @property {boolean} failed
 * @property {number | null} exit_code
 * @property {boolean} unchanged The host says that an edit changed nothing, or that a read found the file as before.
 * @property {string} started The job that it started.
 * @property {boolean | null} running
 * @property {string} batch An id shared by the calls of one model reply, where the host shows that.
 * @property {boolean} scripted A script made the calls of this batch one after another, and not in parallel.
 * @property {number | null} duration How long the tool itself ran, where the host says.
 */

/**
 * A call that a reviewer may be shown. It is not masked yet, so it must never be stored.
 * @typedef {object} RawCall
 * @property {number} n
 * @property {Call} call
 * @property {boolean} failed
 * @property {number} outcome
 */

/**
 * @typedef {object} Authorship
 * @property {boolean} [by_agent] The agent set this goal, so it does not count as a person's message.
 * @property {boolean} [by_script] Nor does the prompt of a headless run under `ai-look-up night`.
 */

/**
 * @typedef {object} Judged
 * @property {boolean} [looped] The reply has been reported as a `loop` while it streamed.
 */

/**
 * A person's prompt, the objective of the host's /goal, or what the agent says.
 * @typedef {object} Words
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {boolean} [by_agent] The agent set this goal, so it does not count as a person's message.
 * @property {boolean} [by_script] Nor does the prompt of a headless run under `ai-look-up night`.
 * @property {boolean} [looped] The reply has been reported as a `loop` while it streamed.
 * @property {"prompt" | "goal" | "say"} type
 * @property {string} text
 */

/**
 * A subagent's notice, passed on to its parent.
 * @typedef {object} Child
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {"child"} type
 * @property {string} name
 * @property {Alert} alert
 */

/**
 * @typedef {object} Disk
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {"disk"} type
 * @property {boolean} changed
 */

/**
 * @typedef {object} JobEnd
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {"job-end"} type
 * @property {string} job
 */

/**
 * @typedef {object} Answer
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {"answer"} type
 * @property {string} id
 * @property {string} reply
 * @property {string} error
 */

/**
 * A reply that is still streaming has been found to loop.
 * @typedef {object} Looping
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {"loop"} type
 * @property {Loop} loop
 */

/**
 * @typedef {object} Dismiss
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {"dismiss" | "undo"} type
 * @property {number} number Of the reminder, or 0 for the one that status leads with.
 * @property {boolean} lasts The dismissal is being kept for the project.
 */

/**
 * Other agents have lately ended on the failure of this call, at the same task.
 * @typedef {object} Earlier
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {"earlier"} type
 * @property {Call} call
 * @property {number} attempts
 * @property {number} level
 * @property {number} wasted Their wasted calls past the final level.
 * @property {Array<string>} tried
 * @property {boolean} told
 * @property {boolean} told_brake
 */

/**
 * @typedef {object} Particulars
 * @property {string} [what] The call for `busy`, the question for `asking`, the error for `stop`, and the kind of unfinished turn for `resume` and `exhausted`.
 * @property {string} [cause] Of a stop that is no answer: `error`, `max-tokens`, `exit` of the host, `relay` of a command's output, or `other`.
 * @property {string | null} [closing] Of a stop: the text of the last reply, if that is known and it made no call.
 * @property {boolean} [to_parent] Of a stop: the agent is a subagent, so its reply goes to no person.
 * @property {boolean} [awaits] Of a stop: a job or a goal may start another turn.
 * @property {boolean} [delegated] Of a stop: a subagent is still at work, so the agent's own work has not ended.
 * @property {number} [until] Of a stop at a usage limit or an outage: when the agent is to go on.
 */

/**
 * @typedef {object} Signal
 * @property {number} [zone] Minutes east of UTC.
 * @property {number | null} [uptime] A clock that stands still while the machine sleeps.
 * @property {Spent} [spent] At night or with a budget. It includes this event.
 * @property {string} [root] The project's folder, while a check is required.
 * @property {number} t
 * @property {string} [what] The call for `busy`, the question for `asking`, the error for `stop`, and the kind of unfinished turn for `resume` and `exhausted`.
 * @property {string} [cause] Of a stop that is no answer: `error`, `max-tokens`, `exit` of the host, `relay` of a command's output, or `other`.
 * @property {string | null} [closing] Of a stop: the text of the last reply, if that is known and it made no call.
 * @property {boolean} [to_parent] Of a stop: the agent is a subagent, so its reply goes to no person.
 * @property {boolean} [awaits] Of a stop: a job or a goal may start another turn.
 * @property {boolean} [delegated] Of a stop: a subagent is still at work, so the agent's own work has not ended.
 * @property {number} [until] Of a stop at a usage limit or an outage: when the agent is to go on.
 * @property {"stop" | "cancel" | "compaction" | "host-clock" | "resume" | "exhausted" | "self-review" | "glance" | "asking" | "answered" | "wake" | "busy" | "quiet" | "deadline"} type A cancel is a stop by the person's hand. A glance only updates the clock. Between asking and answered, a person is awaited. A wake is a prompt that a timer sent. Busy is a turn or a call that begins, and quiet says that the turn has stood as it is for long enough. At a deadline the budget is used up, or nearly so, and the agent means to go on.
 */

/**
 * @typedef {Call | Words | Child | Disk | JobEnd | Answer | Looping | Dismiss | Earlier | Signal} Event
 */

/**
 * Why a request to the model has failed for good, as far as the host is concerned.
 * @typedef {object} Failure
 * @property {number} status The HTTP status, or 0 if it is not known. A connection that failed counts as 503.
 * @property {string} text
 * @property {number} reset When the provider says that its limit ends, or 0.
 */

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
 * @property {boolean} awaited It may wake an idle agent.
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
 * @property {string} cause `score` is a `doubt` whose score would have raised an alarm, had there been no reviewer.
 * @property {string} why What the reviewer is told of the occasion. For an ending, that is the last reply.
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
