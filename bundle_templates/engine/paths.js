// What a file's name says about it, with either kind of slash.
import { WORDS } from '../spec.js'
import { fits, stripEnd, stripStart } from './builtins.js'
import { lower, pattern } from './text.js'

/** Folder, stem and lower-cased ending. @param {string} path */
export function splitPath(path) {
  const plain = path.replaceAll('\\', '/')
  const slash = plain.lastIndexOf('/')
  const [parent, name] = [plain.slice(0, Math.max(slash, 0)), plain.slice(slash + 1)]
  const folder = parent === '.' ? '' : parent.startsWith('./') ? parent.slice(2) : parent
  const dot = name.lastIndexOf('.')
  return dot > 0 ? [folder, name.slice(0, dot), lower(name.slice(dot + 1))] : [folder, name, '']
}

/** @param {string} path */
export const isScript = (path) => WORDS.script_endings.includes(splitPath(path)[2])

/** `_peek`, `_peek2` and `_peek_3` are one series. @param {string} stem */
export const unnumbered = (stem) => stripEnd(stem.replace(pattern('number', 'g'), ''), '_-') || stem

/** A probe script, or what a run leaves behind. @param {string} path */
export function isThrowaway(path) {
  const [folder, stem, ending] = splitPath(lower(path))
  if (folder === '/dev' || WORDS.null_files.includes(stem)) return true
  if (WORDS.output_endings.includes(ending)) return true
  if (WORDS.temp_folders.some((temp) => folder === temp || folder.endsWith(`/local${temp}`))) {
    return true
  }
  if (!WORDS.script_endings.includes(ending)) return false
  const series = unnumbered(stem)
  const vague = fits(series, 1) || series[0] === '_' || WORDS.numbered_probe_names.includes(series)
  if (series !== stem && vague) return true
  return WORDS.probe_names.includes(stripStart(series.replaceAll('-', '_'), '_').split('_')[0])
}
