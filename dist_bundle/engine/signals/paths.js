// Generated from python/ai_look_up/engine/signals/paths.py. Do not edit.
// @ts-nocheck
// What a file's name says about it, with either kind of slash.
import * as py from '../../portable.js'
import { fingerprint, lower, replace } from '../../portable.js'
import { PATTERNS, PROGRESS, WORDS } from '../../spec.js'
/** @import { Facts } from '../../types/index.js' */

/**
 * Returns the folder, the stem and the lower-cased ending.
 * @param {string} path
 * @returns {[string, string, string]}
 */
export function splitPath(path) {
  let [folder, _slash, name] = py.partitionLast(py.replaceText(path, '\\', '/'), '/')
  const [stem, _dot, ending] = py.partitionLast(name, '.')
  folder = folder === '.' ? '' : folder.startsWith('./') ? py.slice(folder, 2) : folder
  return stem ? [folder, stem, lower(ending)] : [folder, name, '']
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isScript(path) {
  return WORDS.script_endings.includes(splitPath(path)[2])
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isDocument(path) {
  return WORDS.document_endings.includes(splitPath(path)[2])
}

/**
 * Strips the numbers from a name, so that `_peek`, `_peek2` and `_peek_3` are the same.
 * @param {string} stem
 * @returns {string}
 */
export function unnumbered(stem) {
  return py.stripEnd(replace(PATTERNS.number, stem, ''), '_-') || stem
}

/**
 * True for what a run leaves behind, such as a log, or a file in the temporary folder.
 * @param {string} path
 * @returns {boolean}
 */
export function isLeftover(path) {
  const [folder, stem, ending] = splitPath(lower(path))
  if (
    folder === '/dev' ||
    WORDS.null_files.includes(stem) ||
    WORDS.output_endings.includes(ending)
  ) {
    return true
  }
  return WORDS.temp_folders.some((temp) => folder === temp || folder.endsWith('/local' + temp))
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isNamedLikeAProbe(path) {
  const stem = lower(splitPath(path)[1])
  const series = unnumbered(stem)
  const vague =
    py.size(series) <= 1 || series.startsWith('_') || WORDS.numbered_probe_names.includes(series)
  const first = py.stripStart(py.replaceText(series, '-', '_'), '_').split('_')[0]
  return (series !== stem && vague) || WORDS.probe_names.includes(first)
}

/**
 * Fingerprints the stem alone, which is how a script is known wherever it is run from.
 * @param {string} path
 * @returns {number}
 */
export function nameOf(path) {
  return fingerprint(splitPath(path)[1])
}

/**
 * Fingerprints the path and each of its tails: `a/b/c.py`, `b/c.py` and `c.py`.
 * @param {string} path
 * @returns {Array<number>}
 */
export function tailsOf(path) {
  const parts = py
    .replaceText(path, '\\', '/')
    .split('/')
    .filter((part) => !['', '.', '..'].includes(part))
  const last = parts.slice(-PROGRESS.path_parts)
  return py.range(0, last.length).map((at) => fingerprint(last.slice(at).join('/')))
}

/**
 * Identifies a file. Two paths name one if either is a tail of the other, as a relative is.
 * @param {Array<Facts>} recent
 * @param {Array<number>} tails
 * @returns {number}
 */
export function fileNamed(recent, tails) {
  if (!tails.length) {
    return 0
  }
  for (const each of recent.toReversed()) {
    const known = each.path_tails
    const overlaps = Boolean(known.length) && (tails.includes(known[0]) || known.includes(tails[0]))
    // A bare name must not join two files that their full paths tell apart.
    if (overlaps && (known.length >= tails.length || tails.includes(each.file_name))) {
      return each.file_name
    }
  }
  return tails[0]
}
