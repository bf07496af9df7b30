// Generated from python/ai_look_up/engine/types/ledger.py. Do not edit.
// @ts-nocheck
// What a session's spins have cost.

/**
 * wording.ledger: running totals, which outlast the rotation of a journal.
 * @typedef {object} Ledger
 * @property {number} alarms
 * @property {number} spin_calls
 * @property {number} spin_ms
 * @property {number} worked Working time at the last call or human message.
 * @property {Array<number>} unclaimed The working time of each of the latest calls that belong to no spin as yet.
 * @property {number} spoken The spin that the agent's words alone keep up, or 0.
 */

/**
 * What one event adds to a spin.
 * @typedef {object} Claim
 * @property {number} spin
 * @property {number} calls
 * @property {number} ms
 */

export {}
