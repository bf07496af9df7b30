// Generated from bundle_templates/dsh/agent.js. Do not edit.
// One of DSH's agents for as long as DSH keeps it: its events in, and the session's effects out.
/** @import { Agent, Context, Execution, RequestError, Result, SessionEvent } from './types.js' */
/** @import { Effect, Host } from '../types/index.js' */

import { excerpt } from '../engine/index.js'
import { callsTools, newReading, readEvent, readResult, tokensIn } from '../hosts/dsh/reading.js'
import { guarded } from '../runtime/failures.js'
import { closeTurn, waitOut } from '../runtime/waits.js'
import { Watching } from '../runtime/watching.js'
import { brakeOf, isAwaited, newSession } from '../session/agent.js'
import { maySendBack } from '../session/closing.js'
import { turnOf } from '../session/quiet.js'
import { DSH, QUOTES } from '../spec.js'
import { Chat } from './chat.js'
import { isHuman, Outbox } from './outbox.js'
import { isPlanning } from './resumer.js'
import { resumers, watchers } from './roster.js'
import { modelOf } from './session-model.js'
import { Stream } from './stream.js'

/**
 * Both are '' for an agent that is no subagent. A session that a person forked is none.
 * @param {Context} ctx @param {Agent} agent
 */
export function familyOf(ctx, { id, session }) {
  const { origin, parentSession = '' } = session.header
  if (origin !== 'subagent') return { parent: '', name: '' }
  // The event that names it is logged before the agent can be listened to.
  const label = ctx.get('sessionProjections')?.snapshot(session, ['subagent']).values
    .subagent?.label
  return { parent: parentSession, name: excerpt(label || id, QUOTES.name) }
}

/** `agent` is DSH's own object, and `core` is the session's. */
export class Watched extends Watching {
  /** The latest reply. @type {Stream | undefined} */
  #stream

  /** @param {Context} ctx @param {Agent} agent @param {Host} host */
  constructor(ctx, agent, host) {
    const root = agent.session.header.cwd ?? ''
    const family = familyOf(ctx, agent)
    const fresh = { ...newSession(host.id, agent.id, root, Date.now()), ...family }
    fresh.recounted = Boolean(agent.session.requestHeader()) && !fresh.parent
    super(fresh, host, watchers, modelOf(ctx, agent))
    this.ctx = ctx
    this.agent = agent
    this.reading = newReading(fresh.parent)
    this.outbox = new Outbox(agent, this.core.session)
    this.chat = new Chat(this)
  }

  get isHeadless() {
    return Boolean(this.ctx.get('headlessStartup'))
  }

  get isRunning() {
    return this.agent.status === 'running'
  }

  get isResuming() {
    return Boolean(resumers.get(this.agent.id)?.coming())
  }

  /** @param {Execution} exec @param {Result} result */
  onResult(exec, result) {
    if (exec.signal?.aborted) return
    const ran = { ...exec, root: exec.rootCallId ?? '', scripted: exec.parent !== undefined }
    const call = readResult(this.reading, ran, result, Date.now())
    if (!call) return
    this.feed(call)
    this.outbox.sendAll('inject')
    // A message would force one more model call on a turn that this result has ended.
    if (result.concludesTurn) this.outbox.withdraw()
  }

  /** @param {SessionEvent} sessionEvent */
  onSessionEvent({ type, data }) {
    if (type === 'turn/start') this.chat.noteTurnStart()
    else if (type === 'user/message') this.outbox.noteRead(data.id)
    // The session refuses changes from inside its own listener.
    else if (type === 'turn/end') queueMicrotask(guarded(() => this.#onTurnEnd()))
    else if (type === 'agent/inbox/spliced' && data.inserted.some(isHuman)) this.heard += 1
    else if (type === 'assistant/message') this.#onReply(data)
    const event = readEvent(this.reading, type, data, Date.now())
    if (event?.type === 'say') event.looped = Boolean(this.#stream?.looped)
    if (event?.type === 'stop') Object.assign(event, this.unfinished)
    if (event) this.feed(event)
  }

  /** @param {{message: {content: unknown}, usage?: unknown}} reply */
  #onReply({ message, usage }) {
    this.spend(tokensIn(usage))
    // A job or a subagent can wake a braked agent. It may answer, but not act.
    if (callsTools(message.content)) this.#halt(this.brakeNow())
  }

  /**
   * DSH waits for this, and a message sent meanwhile makes the turn go on. The continuer may be
   * called before or after it, and outside a headless run acts only once the turn has ended.
   * @param {AbortSignal} signal
   */
  async onStopping(signal) {
    const isCalledOff = () => signal.aborted || this.agent.inbox.nextStep.length > 0
    if (isCalledOff() || !maySendBack(this.core)) return
    const ending = {
      reason: this.#stream?.isOutOfTokens ? 'max-tokens' : 'completed',
      visible: this.reading.closing !== '',
      words: this.reading.closing ?? '',
      replaces: this.isHeadless,
      planning: isPlanning(this.ctx, this.agent),
      ...this.unfinished,
    }
    const resumer = resumers.get(this.agent.id)
    if (resumer?.claims(ending)) return
    const text = await closeTurn(this, ending, resumer?.config.maxConsecutive ?? 0, isCalledOff)
    if (text) this.outbox.send('steer', text)
  }

  /** Whether to try again. Under the policy `always`, DSH does. @param {RequestError} error */
  async onRequestError({ failure, retryPolicy, signal }) {
    if (signal.aborted || retryPolicy?.mode === 'always') return false
    const isUnanswered = DSH.no_connection.includes(failure.code)
    const failed = { ...failure, retryAfterMs: failure.providerRetryAfterMs, isUnanswered }
    return await waitOut(this, failed, () => signal.aborted)
  }

  newStream() {
    this.#stream = new Stream(this)
    return this.#stream
  }

  #onTurnEnd() {
    this.outbox.withdraw()
    this.collect()
    // A subagent is not started again, and an exit leaves no time to wait.
    if (this.core.session.parent || turnOf(this.core).cause === 'exit') this.tellOfEnding()
    if (isAwaited(this.core.session)) guarded(() => this.#wakeWhenIdle())()
    return this.chat.noteTurnEnd()
  }

  /** @param {Effect} effect */
  present(effect) {
    if (effect.type === 'halt') {
      this.#halt(effect.text)
    } else if (effect.type === 'cut') {
      if (this.#stream) this.#stream.cut = true
      if (!brakeOf(this.core)) this.outbox.sendAll('steer')
    } else if (effect.type === 'unwatched') {
      this.chat.noteGap(effect.alert.what)
    } else if (effect.audience === 'person') {
      console.error(effect.text)
      // Chat's row comes after the turn, when the wait is over.
      if (effect.type !== 'limit') this.chat.noteUrgent()
    } else if (effect.type === 'reminder' && effect.level === 'alarm') {
      this.chat.noteAlarm(effect.evidence)
    } else if (effect.type === 'verdict' && effect.awaited && !effect.verdict.stale) {
      this.chat.noteVerdict(effect.verdict)
    } else if (effect.type === 'opinion' && isAwaited(this.core.session)) {
      return this.#wakeWhenIdle()
    }
  }

  async #wakeWhenIdle() {
    await this.agent.whenIdle()
    if (!(this.isDisposed || brakeOf(this.core))) this.outbox.wake()
  }

  /** Ends the turn, which also pauses a /goal. @param {string} reason '' does nothing */
  #halt(reason) {
    if (!reason) return
    this.chat.noteUrgent()
    // A prompt that the person has queued stays in the inbox.
    queueMicrotask(guarded(() => this.agent.cancel({ kind: 'hook', reason }, { keepInbox: true })))
  }

  dispose() {
    this.reviews.dispose()
    guarded(() => this.tellOfEnding())()
    // In an open turn, only the next moments show whether the host is exiting or just unloads us.
    this.watchdog.revokeAfter(DSH.exit_ms)
    this.store.close()
  }
}
