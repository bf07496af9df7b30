// Generated from python/ai_look_up/settings/keys.py. Do not edit.
// @ts-nocheck
// Keys as people spell and misspell them.
import * as py from '../portable.js'
import { lower, trim, wellFormed } from '../portable.js'
import { SETTINGS_FILES } from '../spec.js'
/** @import { Rule } from '../engine/types/spec.js' */

/**
 * @param {string} name
 * @returns {string}
 */
function _bare(name) {
  return py.replaceText(py.replaceText(lower(trim(wellFormed(name))), '_', ''), '-', '')
}

/**
 * Case, underscores and hyphens do not matter.
 * @param {string} name
 * @param {Array<Rule>} rules
 * @returns {Rule | null}
 */
export function findRule(name, rules) {
  const bare = _bare(name)
  return py.first(rules, (rule) => lower(py.replaceText(rule.key, '_', '')) === bare, null)
}

/**
 * @param {string} name
 * @param {Rule} rule
 * @returns {number}
 */
function _distance(name, rule) {
  let above
  const key = _bare(rule.key)
  let row = [...py.range(0, py.size(key) + 1)]
  for (const [index, letter] of [
    ...[...py.slice(_bare(name), 0, SETTINGS_FILES.compared_chars)].entries(),
  ]) {
    ;[above, row] = [row, [index + 1]]
    for (const [column, other] of [...[...key].entries()]) {
      row.push(
        Math.min(
          row.at(-1) + 1,
          above.at(column + 1) + 1,
          above.at(column) + Math.trunc(letter !== other),
        ),
      )
    }
  }
  return row.at(-1)
}

/**
 * @param {string} name
 * @param {Array<Rule>} rules
 * @returns {Rule}
 */
export function nearestRule(name, rules) {
  const holders = rules.filter((rule) => _bare(rule.key).includes(_bare(name)))
  let [best, least] = [rules[0], -1]
  for (const rule of holders.length ? holders : rules) {
    const distance = _distance(name, rule)
    if (least < 0 || distance < least) {
      ;[best, least] = [rule, distance]
    }
  }
  return best
}

/**
 * @param {string} name
 * @param {Rule} rule
 * @returns {boolean}
 */
export function isMisspelling(name, rule) {
  return _distance(name, rule) <= SETTINGS_FILES.misspelling_letters
}
