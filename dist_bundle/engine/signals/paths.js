// Generated from python/ai_look_up/engine/signals/paths.py. Do not edit.
// @ts-nocheck
// What a file's name says about it, with either kind of slash.
import * as py from '../../portable.js'
import { lower, replace } from '../../portable.js'
import { PATTERNS, WORDS } from '../../spec.js'

/**
 * Folder, stem and lower-cased ending.
 * @param {string} path
 * @returns {[string, string, string]}
 */
export function splitPath(path) {
  let [folder, _slash, name] = py.partitionLast(path.split('\\').join('/'), '/')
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
 * `_peek`, `_peek2` and `_peek_3` are one series.
 * @param {string} stem
 * @returns {string}
 */
export function unnumbered(stem) {
  return py.stripEnd(replace(PATTERNS.number, stem, ''), '_-') || stem
}

/**
 * A probe script, or what a run leaves behind.
 * @param {string} path
 * @returns {boolean}
 */
export function isThrowaway(path) {
  const [folder, stem, ending] = splitPath(lower(path))
  if (
    folder === '/dev' ||
    WORDS.null_files.includes(stem) ||
    WORDS.output_endings.includes(ending)
  ) {
    return true
  }
  if (WORDS.temp_folders.some((temp) => folder === temp || folder.endsWith('/local' + temp))) {
    return true
  }
  if (!WORDS.script_endings.includes(ending)) {
    return false
  }
  const series = unnumbered(stem)
  const vague =
    py.size(series) <= 1 || series.startsWith('_') || WORDS.numbered_probe_names.includes(series)
  if (series !== stem && vague) {
    return true
  }
  return WORDS.probe_names.includes(py.stripStart(series.split('-').join('_'), '_').split('_')[0])
}
