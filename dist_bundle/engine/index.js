// Generated from python/ai_look_up/engine/__init__.py. Do not edit.
// @ts-nocheck
// Judges one agent's work: `step(state, event, settings) -> effects`, with no I/O or clock.
//
// This is the front door. Other packages import only what is listed here.
export { observe } from './core.js'
export { askAboutEnding, checkMessage, shortMessage } from './policy/closing.js'
export { adopt, toUndo, withoutNumber } from './policy/dismissal.js'
export { obstacle } from './policy/escalation.js'
export { inherit, isReleasedByMessage, tellOfChildren } from './policy/family.js'
export { endOfWait } from './policy/limits.js'
export { tick } from './policy/reminding.js'
export {
  decide,
  noteCall,
  noteDelivered,
  noteHuman,
  noteJudged,
  noteWords,
  resumeText,
  stallToResume,
} from './policy/resuming.js'
export { awaitsVerdict, overtake } from './policy/reviews.js'
export { hasActed, isFirstMeeting, noteTold } from './policy/series.js'
export { newSpin, takeUp } from './policy/spins.js'
export { cutOff, dropTurn, hasGone, isOpen, noteLife } from './policy/turn.js'
export { numberOf } from './signals/activity.js'
export { isMetered, isNearlyUsedUp, isUsedUp, mayBrake } from './signals/budget.js'
export { describeCall, writtenText } from './signals/calls.js'
export { isThrowaway, writesWhole } from './signals/changes.js'
export { analyseCommand } from './signals/command.js'
export {
  goalText,
  isFromAPerson,
  isScheduled,
  notePrompt,
  noteTick,
  noteTimers,
} from './signals/goal.js'
export { isAlarm } from './signals/ledger.js'
export { likeness, wordsOf } from './signals/likeness.js'
export { measure } from './signals/measure.js'
export { countedCall } from './signals/memory.js'
export { closingOf, loopIn } from './signals/replies.js'
export { TIMEOUT } from './signals/results.js'
export { splitCommand } from './signals/shell.js'
export {
  brakeReason,
  currentSpin,
  isSpinning,
  meantDismissal,
  numbered,
  runsOn,
} from './signals/spins.js'
export { shares, smoothed, weigh } from './signals/trend.js'
export { awaitsAJob } from './signals/waiting.js'
export { followSettings, newState } from './state.js'
export {
  batchArguments,
  blank,
  blocksText,
  defused,
  excerpt,
  flatten,
  listOf,
  maskKey,
  masked,
  oneLine,
  quote,
  say,
  tableOf,
  tagged,
  textOf,
  tokenCount,
  wholeOf,
  withoutKey,
} from './text/index.js'
export { finding } from './triggers/finding.js'
export { reachedCount, scoreObstacle, threshold, whySilent } from './triggers/no-progress.js'
export { judge } from './triggers/table.js'
export { callTexts, journalRows, stamped } from './wording/journal.js'
export { nightLines } from './wording/night.js'
export {
  described,
  lastWords,
  notification,
  plainNotice,
  shownProgram,
  stopNotice,
} from './wording/notices.js'
export {
  beginningOf,
  label,
  localTime,
  questionIn,
  reminderText,
  subjectOf,
  subjectWithoutCall,
} from './wording/reminders.js'
export { addToBacklog, digestBacklog, parseVerdict, requestFor } from './wording/reviews.js'
export {
  conditionOf,
  counted,
  grounds,
  headingKeys,
  headline,
  needsPerson,
  outcomeOf,
  problemLines,
  showsAnAlarm,
  stateOf,
  statusDetails,
  statusText,
  summarise,
  term,
} from './wording/status.js'
