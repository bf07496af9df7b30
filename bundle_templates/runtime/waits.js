// The two waits of a night, during which the adapter holds the turn: for a verdict, and for a limit.
/** @import { Watching } from './watching.js' */
/** @import { Ending } from '../types/index.js' */
import { setTimeout as sleep } from 'node:timers/promises'
import { awaitsVerdict } from '../engine/index.js'
import { retryTime, reviewEnding, sendBack } from '../session/closing.js'
import { turnOf } from '../session/quiet.js'
import { NIGHT, TURNS, WAITS } from '../spec.js'

/**
 * The message with which a turn goes on that the continuer has left alone, or ''.
 * @param {Watching} watching @param {Ending} ending @param {number} mostResumes
 * @param {() => boolean} isCalledOff the turn has been stopped, or goes on anyway
 */
export async function closeTurn(watching, ending, mostResumes, isCalledOff) {
  const [{ core, heard }, t] = [watching, Date.now()]
  const isOver = () => isCalledOff() || watching.isDisposed || watching.heard !== heard
  reviewEnding(core, ending, t)
  while (awaitsVerdict(core.session.state) && Date.now() < t + NIGHT.verdict_ms) {
    await sleep(NIGHT.verdict_poll_ms)
    if (isOver()) return ''
    watching.collect()
  }
  return sendBack(core, ending, Date.now(), mostResumes)
}

/**
 * A request to the model that has failed. `body` may have a code that the message lacks.
 * @typedef {{status?: number, message: string, body?: string, retryAfterMs?: number,
 *   isUnanswered: boolean}} FailedRequest
 */

/**
 * Whether to make the request again, once the limit or the outage has been waited out. A person who
 * writes meanwhile may have mended the cause, so it is then made at once. Null leaves it to the host.
 * @param {Watching} watching @param {FailedRequest} failed @param {() => boolean} isStopped
 */
export async function waitOut(watching, failed, isStopped) {
  const [{ core, heard }, t] = [watching, Date.now()]
  const what = `${failed.status ?? ''} ${failed.message}`.trim()
  const failure = {
    status: failed.isUnanswered ? WAITS.no_connection_status : (failed.status ?? 0),
    text: `${what} ${failed.body ?? ''}`,
    reset: failed.retryAfterMs ? t + Math.ceil(failed.retryAfterMs) : 0,
  }
  const until = retryTime(core, failure, t)
  if (!until) return null
  // After a reload of the plugin, the record has the turn as cut off.
  watching.feed({ type: 'busy', t })
  watching.feed({ type: 'stop', t, cause: 'error', what, until })
  do {
    await sleep(Math.min(TURNS.tick_ms, Math.max(0, until - Date.now())))
    if (isStopped()) return false
    // A plugin that has been reloaded takes the wait over when the request fails again.
    if (watching.isDisposed) return true
    if (watching.brakeNow() || !(core.settings.enabled && core.settings.night)) return false
  } while (Date.now() < until && watching.heard === heard)
  if (turnOf(core).until) watching.feed({ type: 'resume', t: Date.now(), what: 'limit' })
  return true
}
