// Generated from bundle_templates/dsh/agent.js. Do not edit.
// One of DSH's agents for as long as DSH keeps it: its events in, and the session's effects out.
/** @import { Effect } from '../engine/types/effects.js' */
/** @import { Event } from '../engine/types/events.js' */
/** @import { Setup } from '../runtime/settings.js' */
/** @import { Agent, Context, Execution, Result, SessionEvent } from './types.js' */
import { noteLife } from '../engine/policy/turn.js'
import { awaitsAJob } from '../engine/signals/waiting.js'
import { callsTools, newReading, readEvent, readResult } from '../hosts/dsh/reading.js'
import { newAgent } from '../runtime/agent.js'
import { guarded, log } from '../runtime/failures.js'
import { recover } from '../runtime/recovery.js'
import { Will } from '../runtime/will.js'
import { followParent, hearOfChild } from '../session/family.js'
import { collectAnswers, feed } from '../session/feeding.js'
import { isAwaited } from '../session/messages.js'
import { lastWill, tellOfEnding, turnOf } from '../session/quiet.js'
import { brakeOf, newSession, settingsOf } from '../session/standing.js'
import { newsOfSettings } from '../session/telling.js'
import { DSH } from '../spec.js'
import { Answers } from './answers.js'
import { Chat } from './chat.js'
import { watchers } from './companions.js'
import { familyOf } from './family.js'
import { Outbox } from './outbox.js'
import { Stream } from './stream.js'
import { keepTime, withSubagents } from './timers.js'

/** `agent` is DSH's own object, and `core` is the session's. */
export class Watched {
  #will = new Will()
  /** The latest reply. @type {Stream | undefined} */
  #stream

  /** @param {Context} ctx @param {Agent} agent @param {Setup} setup */
  constructor(ctx, agent, setup) {
    const root = agent.session.header.cwd ?? ''
    const session = { ...newSession(agent.id, root, Date.now()), ...familyOf(ctx, agent) }
    const { agent: core, journal } = newAgent(session, setup)
    this.ctx = ctx
    this.agent = agent
    this.core = core
    this.journal = journal
    this.reading = newReading(session.parent)
    this.outbox = new Outbox(agent, session)
    this.chat = new Chat(this)
    this.answers = new Answers(this)
    // One effect that fails must not cost the others, the brake least of all.
    core.ports.present = guarded((effect) => this.#present(effect))
    core.ports.parent = () => watchers.get(session.parent)?.core.session ?? null
    core.ports.tell_parent = guarded((notice) => {
      const parent = watchers.get(session.parent)
      if (parent) hearOfChild(parent.core, session.name, notice, Date.now())
    })
    // A session that has called a model before has been reopened, or is a fork.
    if (agent.session.requestHeader()) {
      session.recounted = !session.parent
      guarded(() => {
        if (recover(session.state, journal.path)) session.recounted = false
      })()
    }
  }

  /** @param {Execution} exec @param {Result} result */
  onResult(exec, result) {
    if (exec.signal?.aborted) return
    const ran = { ...exec, root: exec.rootCallId ?? '', scripted: exec.parent !== undefined }
    const call = readResult(this.reading, ran, result, Date.now())
    if (!call) return
    followParent(this.core, call.t)
    collectAnswers(this.core, call.t)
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
    // A job or a subagent can wake a braked agent. It may answer, but not act.
    else if (type === 'assistant/message' && callsTools(data.message.content))
      this.#halt(brakeOf(this.core))
    const event = readEvent(this.reading, type, data, Date.now())
    if (event?.type === 'say') event.looped = Boolean(this.#stream?.looped)
    if (event?.type === 'stop') Object.assign(event, this.unfinished)
    if (event) this.feed(event)
  }

  /** What is alive, and will wake the agent when it ends. */
  get unfinished() {
    const [, ...subagents] = withSubagents(this)
    const isRunning = (/** @type {Watched} */ each) => each.agent.status === 'running'
    const delegated = subagents.some(isRunning)
    return { delegated, awaits: delegated || awaitsAJob(this.core.session.state) }
  }

  newStream() {
    this.#stream = new Stream(this)
    return this.#stream
  }

  noteLife() {
    const turn = turnOf(this.core)
    if (turn.state === 'silent') this.feed({ type: 'busy', t: Date.now() })
    else noteLife(turn, Date.now())
  }

  writeWill() {
    if (this.core.session.parent) return
    this.#will.write(settingsOf(this.core).notify_command, lastWill(this.core))
  }

  tellOfEnding() {
    tellOfEnding(this.core, Date.now())
  }

  #onTurnEnd() {
    this.outbox.withdraw()
    this.collect()
    // A subagent is not started again, and an exit leaves no time to wait.
    if (this.core.session.parent || turnOf(this.core).cause === 'exit') this.tellOfEnding()
    return this.chat.noteTurnEnd()
  }

  /** @param {Event} event */
  feed(event) {
    feed(this.core, event)
    keepTime()
    if (event.type === 'stop' || event.type === 'cancel' || (event.type === 'busy' && !event.what))
      this.writeWill()
    for (const problem of newsOfSettings(this.core)) log(problem)
  }

  collect() {
    collectAnswers(this.core, Date.now())
  }

  /** @param {Effect} effect */
  #present(effect) {
    if (effect.type === 'halt') {
      this.#halt(effect.text)
    } else if (effect.type === 'cut') {
      if (this.#stream) this.#stream.cut = true
      if (!brakeOf(this.core)) this.outbox.sendAll('steer')
    } else if (effect.type === 'unwatched') {
      this.chat.noteGap(effect.alert.what)
    } else if (effect.audience === 'person') {
      console.error(effect.text)
      this.chat.noteUrgent()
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
    if (watchers.get(this.agent.id) === this && !brakeOf(this.core)) this.outbox.wake()
  }

  /** Ends the turn, which also pauses a /goal. @param {string} reason '' does nothing */
  #halt(reason) {
    if (!reason) return
    this.chat.noteUrgent()
    // A prompt that the person has queued stays in the inbox.
    queueMicrotask(guarded(() => this.agent.cancel({ kind: 'hook', reason }, { keepInbox: true })))
  }

  dispose() {
    this.answers.dispose()
    guarded(() => this.tellOfEnding())()
    // In an open turn, only the next moments show whether the host is exiting or just unloads us.
    setTimeout(() => this.#will.revoke(), DSH.exit_ms).unref()
    this.journal.close()
  }
}
