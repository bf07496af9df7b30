// Generated from python/ai_look_up/engine/types/model.py. Do not edit.
// @ts-nocheck
// The score's model, as the spec holds it.

/**
 * @typedef {object} Average
 * @property {string} name
 * @property {string} signal
 * @property {number} calls About how many calls it remembers.
 */

/**
 * The children of node n are 2n+1, for an input of at most the cut, and 2n+2.
 * @typedef {object} Tree
 * @property {Array<string>} inputs The input that each node reads, or "" for a leaf.
 * @property {Array<number>} cuts
 * @property {Array<number>} values Each node's value, in thousandths of the log of the odds.
 */

export {}
