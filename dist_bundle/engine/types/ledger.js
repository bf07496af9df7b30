// Generated from python/ai_look_up/engine/types/ledger.py. Do not edit.
// @ts-nocheck
// What a session's spins have cost.

/**
 * What one event adds to a spin.
 * @typedef {object} Claim
 * @property {number} spin
 * @property {number} calls
 * @property {number} ms
 */

/**
 * What the latest event added to the ledger. The journal's rows are made from it.
 * @typedef {object} Booking
 * @property {number} ms A call's working time, which includes the model's before it, or a turn's closing time.
 * @property {Claim | null} claim
 */

/**
 * Running totals, which outlast the rotation of a journal. Written by policy.ledger.
 * @typedef {object} Ledger
 * @property {number} alarms
 * @property {number} spin_calls
 * @property {number} spin_ms
 * @property {number} worked Working time at the last call or human message.
 * @property {Array<number>} unclaimed The working time of each of the latest calls that belong to no spin as yet.
 * @property {number} newest The highest id of a spin that has been booked.
 * @property {number} counted The step count of the spin last booked, which shows whether a message added a step.
 * @property {Booking} latest
 */

export {}
