// Generated from python/ai_look_up/engine/signals/paths.py. Do not edit.
// @ts-nocheck
// What a file's name says about it, with either kind of slash.
import * as py from '../../portable.js'
import { fingerprint, lower, replace } from '../../portable.js'
import { PATTERNS, WORDS } from '../../spec.js'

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
 * Fingerprints the stem alone, so that absolute and relative paths of one file agree.
 * @param {string} path
 * @returns {number}
 */
export function nameOf(path) {
  return fingerprint(splitPath(path)[1])
}
