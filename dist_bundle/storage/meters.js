// Generated from python/ai_look_up/storage/meters.py. Do not edit.
// @ts-nocheck
// Meters: one small file for each budget, since its agents may run in many processes.
import * as py from '../portable.js'
import { listOf, tableOf, textOf, wholeOf } from '../engine/index.js'
import { parseJson } from '../portable.js'
import { FORMATS, NIGHT } from '../spec.js'
/** @import { Charge, Meter } from '../types/index.js' */
import { compact, editShared, readText, statePath, writeAtomically } from './files.js'
import { safeName } from './formats.js'

/**
 * @typedef {object} _Charging
 * @property {Charge} charge
 * @property {Meter | null} before
 */

/**
 * @param {string} name
 * @returns {string}
 */
export function meterPath(name) {
  return statePath('meters', `m-${safeName(name)}.json`)
}

/**
 * One that is missing, or that began before `since`, is at zero.
 * @param {string} name
 * @param {number} since
 * @returns {Meter}
 */
export function readMeter(name, since) {
  const found = tableOf(parseJson(readText(meterPath(name))))
  const isCurrent = wholeOf(py.get(found, 'version', null)) === FORMATS.meter
  const stored = tableOf(isCurrent && wholeOf(py.get(found, 't', null)) >= since ? found : null)
  return {
    version: FORMATS.meter,
    t: wholeOf(py.get(stored, 't', null)) || since,
    calls: wholeOf(py.get(stored, 'calls', null)),
    tokens: wholeOf(py.get(stored, 'tokens', null)),
    told: wholeOf(py.get(stored, 'told', null)),
    refused: wholeOf(py.get(stored, 'refused', null)),
    agents: listOf(py.get(stored, 'agents', null)).map((each) => textOf(each)),
  }
}

/**
 * @param {string} name
 * @param {Meter} meter
 */
export function writeMeter(name, meter) {
  writeAtomically(meterPath(name), compact(meter))
}

/**
 * @param {_Charging} charging
 */
function _add(charging) {
  const charge = charging.charge
  const [before, agent] = [readMeter(charge.name, charge.since), charge.agent]
  const agents = [...before.agents.filter((it) => it !== agent), ...(agent ? [agent] : [])]
  const hasSpent = charge.calls || charge.tokens
  const after = {
    ...before,
    calls: before.calls + charge.calls,
    tokens: before.tokens + charge.tokens,
    told: charge.told || before.told,
    refused: hasSpent ? 0 : before.refused + charge.refused,
    agents: agents.slice(-NIGHT.listed_agents),
  }
  writeMeter(charge.name, after)
  charging.before = before
}

/**
 * Returns the meter as it was before.
 * @param {Charge} charge
 * @returns {Meter | null}
 */
export function chargeMeter(charge) {
  const counts = charge.calls || charge.tokens || charge.refused
  if (!(counts || charge.told || charge.agent)) {
    return readMeter(charge.name, charge.since)
  }
  const charging = { charge, before: null }
  editShared(meterPath(charge.name), _add, charging)
  return charging.before
}
