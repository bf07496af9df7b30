// Generated from bundle_templates/engine/state.js. Do not edit.
// One agent's state: plain JSON data of bounded size.
/** @import { State, Stretch } from './types.js' */

/**
 * All that a human message resets.
 * @param {number} t @param {number} awake @param {number} calls @returns {Stretch}
 */
export const newStretch = (t, awake, calls) => ({
  began: t,
  recent: [],
  seen: [],
  versions: [],
  idle_since: awake,
  disk_since: t,
  idle_calls: 0,
  idle_fired_at: 0,
  folder: 0,
  slept: false,
  waiting: false,
  last_poll: [0, 0],
  level: 0,
  alarms: 0,
  progress: 0,
  fired: [],
  since_alarm: null,
  since_reminder: null,
  reminded_batch: 0,
  last_check_in: null,
  last_tick: t,
  ticks: 0,
  quiet_until: 0,
  calm_since: [awake, calls],
  held: null,
})

/** @param {number} t @returns {State} */
export const newState = (t) => ({
  began: t,
  now: t,
  uptime: null,
  awake: 0,
  zone: 0,
  resting: false,
  host_clock: false,
  goal: '',
  first_goal: '',
  calls: 0,
  modifications: 0,
  failures: 0,
  resumes: 0,
  out_of_resumes: false,
  last_mark: '',
  jobs: [],
  reminded: 0,
  reminders: [],
  review: { digest: [], pending: [], verdicts: [], requests: 0, spent: 0 },
  stretch: newStretch(t, 0, 0),
})
