// Generated from python/ai_look_up/engine/wording/ledger.py. Do not edit.
// @ts-nocheck
// Books calls and working time to spins, each at most once.
/** @import { Ledger } from '../types/ledger.js' */

/**
 * @returns {Ledger}
 */
export function newLedger() {
  return { alarms: 0, spin_calls: 0, spin_ms: 0, worked: 0, unclaimed: [], spoken: 0 }
}
