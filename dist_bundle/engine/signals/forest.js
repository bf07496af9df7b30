// Generated from python/ai_look_up/engine/signals/forest.py. Do not edit.
// @ts-nocheck
// The learned model: small trees whose values add up to the score.
import * as py from '../../portable.js'
import { KINDS } from '../../spec.js'
/** @import { Tree } from '../types/model.js' */

/**
 * @param {Tree} tree
 * @param {number} node
 * @param {Record<string, number>} inputs
 * @returns {number}
 */
function _child(tree, node, inputs) {
  return 2 * node + (inputs[tree.inputs.at(node)] <= tree.cuts.at(node) ? 1 : 2)
}

/**
 * @param {Tree} tree
 * @param {number} node
 * @returns {boolean}
 */
function _isLeaf(tree, node) {
  return node >= tree.inputs.length || !tree.inputs.at(node)
}

/**
 * It runs for every call, so it spells out the two functions above.
 * @param {Array<Tree>} trees
 * @param {Record<string, number>} inputs
 * @returns {number}
 */
export function weigh(trees, inputs) {
  let score = 0
  for (const tree of trees) {
    let [names, cuts, node] = [tree.inputs, tree.cuts, 0]
    while (node < names.length && names.at(node)) {
      node = node + (node + (inputs[names.at(node)] <= cuts.at(node) ? 1 : 2))
    }
    score = score + tree.values.at(node)
  }
  return score
}

/**
 * Returns what each kind of signal added to the score, crediting each branch to its input.
 * @param {Array<Tree>} trees
 * @param {Record<string, number>} inputs
 * @returns {Record<string, number>}
 */
export function shares(trees, inputs) {
  const added = {}
  for (const tree of trees) {
    let node = 0
    while (!_isLeaf(tree, node)) {
      const [child, kind] = [_child(tree, node, inputs), KINDS[tree.inputs.at(node)]]
      py.put(added, kind, py.get(added, kind, 0) + tree.values.at(child) - tree.values.at(node))
      node = child
    }
  }
  return added
}
