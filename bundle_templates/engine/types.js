// Shapes of the engine's data, for type checking only. engine/types.py explains the fields.

/** @typedef {Record<string, any>} Settings */
/** @typedef {Record<string, any>} Effect */
/**
 * @typedef {{type: string, default: any, range: number[], choices: string[], pattern: string,
 *   project: string, secret: boolean, closed: any, hosts: Record<string, any>}} Rule
 */
/** @typedef {{tools: Record<string, Record<string, string>>, cosmetic: string[]}} Vocabulary */
/** @typedef {{hints: string[], pattern: string}} Secret */
/** @typedef {{name: string, origin: string, values: Record<string, any>, fault: string[]}} Layer */
/** @typedef {{values: Settings, sources: Record<string, string>, problems: string[]}} Resolved */
/** @typedef {{t: number, zone?: number, uptime?: number | null}} Moment */
/**
 * @typedef {Moment & {type: 'call', tool: string, kind: string, arguments: string,
 *   command: string, path: string, old: string | null, new: string | null, job: string,
 *   output: string, failed: boolean, exit_code: number | null, unchanged: boolean,
 *   started: string, running: boolean | null, batch: string, scripted: boolean}} Call
 */
/**
 * @typedef {Call | Answer | Moment & (
 *   | {type: 'prompt', text: string}
 *   | {type: 'disk', changed: boolean}
 *   | {type: 'job-end', job: string}
 *   | {type: 'stop' | 'compaction' | 'host-clock' | 'resume' | 'exhausted' | 'self-review'
 *       | 'glance'}
 * )} Event
 */
/**
 * @typedef {{words: string[], outputs: string[], appends: boolean, body: string,
 *   joiner: string}} Segment
 */
/** @typedef {{segment: Segment, variables: string[], words: string[], code: string}} Invocation */
/**
 * @typedef {{shape: string, place: string, role: string, targets: string[], appends: boolean,
 *   sleeps: boolean, watches: boolean, detaches: boolean, searches: boolean,
 *   checks: boolean, operand: string}} Command
 */
/**
 * @typedef {{key: number, shape: number, place: number, file: number, batch: number, role: string,
 *   name: number, verbatim: number,
 *   outcome: number, error: number, failed: boolean, modified: boolean, reverted: boolean,
 *   long: boolean, passed: boolean, stale: boolean, fresh: boolean, waiting: boolean}} Entry
 */
/**
 * @typedef {{trigger: string, circling: boolean, unless_changed: boolean, count: number,
 *   window: number}} Finding
 */
/** @typedef {{label: string, error: string, advice: string, shape: number, batch: number}} Subject */
/**
 * @typedef {{began: number, recent: Entry[], seen: number[], versions: number[][],
 *   idle_since: number, disk_since: number, idle_calls: number, idle_fired_at: number,
 *   folder: number,
 *   slept: boolean, waiting: boolean, last_poll: number[], level: number, alarms: number,
 *   progress: number, fired: string[], since_alarm: number | null, since_reminder: number | null,
 *   reminded_batch: number, last_check_in: number | null, last_tick: number, ticks: number,
 *   quiet_until: number, calm_since: number[],
 *   held: {findings: Finding[], subject: Subject} | null}} Stretch
 */
/**
 * @typedef {{call: number, trigger: string, level: string, course: string, shape: number,
 *   repeats: number}} Reminder
 */
/**
 * @typedef {{began: number, now: number, uptime: number | null, awake: number, zone: number,
 *   resting: boolean, host_clock: boolean, goal: string, first_goal: string, calls: number,
 *   modifications: number, failures: number, resumes: number, out_of_resumes: boolean,
 *   last_mark: string,
 *   jobs: {id: string, since: number}[], reminded: number, reminders: Reminder[],
 *   review: Review, stretch: Stretch}} State
 */
/** @typedef {{count: number, last: number | null}} Continuer */
/** @typedef {Moment & {type: 'answer', id: string, reply: string, error: string}} Answer */
/**
 * @typedef {{id: string, route: string, cause: string, call: number, t: number,
 *   overtaken: boolean}} Pending
 */
/**
 * @typedef {{call: number, route: string, verdict: string, reason: string, suggestion: string,
 *   error: string, stale: boolean}} Verdict
 */
/**
 * @typedef {{digest: {n: number, call: string, result: string, failed: boolean}[],
 *   pending: Pending[], verdicts: Verdict[], requests: number, spent: number}} Review
 */
/** @typedef {{action: string, name: string, value: string, layer: string}} Change */
/** @typedef {Record<string, any>} Summary */
/** @typedef {Record<string, any>} Row */

export {}
