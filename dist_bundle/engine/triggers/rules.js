// Generated from python/ai_look_up/engine/triggers/rules.py. Do not edit.
// @ts-nocheck
// Each trigger's function.
/** @import { Finding, Settings, State } from '../../types/index.js' */
import {
  shortCycle,
  sameError,
  sameResult,
  revertLoop,
  reread,
  repeatedText,
  loopingReply,
  compactionLoop,
} from './circling.js'
import { exactRepeat, similarRepeat, failureLoop, longIdle, denseIdle } from './counted.js'
import { noProgress } from './no-progress.js'

export const RULES = {
  'exact-repeat': exactRepeat,
  'similar-repeat': similarRepeat,
  'failure-loop': failureLoop,
  'long-idle': longIdle,
  'dense-idle': denseIdle,
  'short-cycle': shortCycle,
  'same-error': sameError,
  'same-result': sameResult,
  'revert-loop': revertLoop,
  reread,
  'no-progress': noProgress,
  'repeated-text': repeatedText,
  'looping-reply': loopingReply,
  'compaction-loop': compactionLoop,
}
