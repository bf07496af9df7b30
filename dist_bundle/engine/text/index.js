// Generated from python/ai_look_up/engine/text/__init__.py. Do not edit.
// @ts-nocheck
// Masking and quoting. It imports nothing else of the engine.
export {
  batchArguments,
  bothEnds,
  defused,
  excerpt,
  masked,
  oneLine,
  quote,
  say,
  shortCommand,
  tagged,
  visiblePart,
} from './quoting.js'
export { MASK, conceal, maskKey, withoutKey } from './secrets.js'
export {
  blank,
  blocksText,
  flatten,
  listOf,
  tableOf,
  textOf,
  tokenCount,
  wholeOf,
} from './values.js'
