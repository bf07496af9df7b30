// Generated from bundle_templates/dsh/resumer.js. Do not edit.
// Resumes one agent's stalled turns: after a grace or, where nothing outlives the turn, inside it.
/** @import { Agent, Block, Context, Message, SessionEvent } from './types.js' */
/** @import { ContinuerRow, Ending } from '../types/index.js' */

import { blocksText, noteCall, noteWords } from '../engine/index.js'
import { closingWords, isVisible } from '../hosts/dsh/reading.js'
import { agentOnNode } from '../runtime/agent.js'
import { guarded, log } from '../runtime/failures.js'
import { applySettings, newSession } from '../session/agent.js'
import { feed } from '../session/feeding.js'
import {
  judgeEnding,
  mayResume,
  noteResumed,
  resumeFor,
  resumeMessage,
} from '../session/resuming.js'
import { DSH, HOSTS, PACKAGE } from '../spec.js'
import { isHuman, message } from './outbox.js'
import { watchers } from './roster.js'
import { hostWith } from './setup.js'

/** A session for when the other row is off. It keeps no journal and sends no notice. @param {Agent} agent */
function bareSession({ id, session }) {
  const fresh = newSession(HOSTS.dsh.id, id, session.header.cwd ?? '', Date.now())
  return agentOnNode(fresh, hostWith({}), {
    add_attempt() {},
    present: (effect) =>
      effect.type === 'exhausted' && log(effect.text.replace(/^\S+ /, ''), PACKAGE.continuer),
  })
}

/** @param {Context} ctx @param {Agent} agent */
export const isPlanning = (ctx, { session }) =>
  Boolean(ctx.get('sessionProjections')?.snapshot(session, ['plan']).values?.plan?.active)

export class Resumer {
  /** @type {ReturnType<typeof bareSession> | undefined} */
  #bare
  /** The turn's last assistant message. Null while there is none. @type {Block[] | null} */
  #reply = null
  #kind = ''
  #outOfTokens = false
  /** @type {NodeJS.Timeout | undefined} */
  #timer
  #dueAt = 0
  /** The person is typing, so no resume comes before this time. */
  #heldUntil = 0
  /** @type {NodeJS.Timeout | undefined} */
  #holdTimer
  #release = () => {}

  /** @param {Context} ctx @param {Agent} agent @param {ContinuerRow} config */
  constructor(ctx, agent, config) {
    this.ctx = ctx
    this.agent = agent
    this.config = config
  }

  /** A headless run exits before a timer fires, and a subagent that has ended must stay so. */
  get #endsWithItsTurn() {
    return (
      this.agent.session.header.origin === 'subagent' || Boolean(this.ctx.get('headlessStartup'))
    )
  }

  /** @param {SessionEvent} event */
  onSessionEvent({ type, data }) {
    if (type === 'turn/start') {
      this.disarm()
      this.#reply = null
      this.#outOfTokens = false
    } else if (type === 'agent/inbox/spliced' && data.inserted.length) {
      if (data.inserted.some(isHuman)) this.disarm()
      else this.#release()
    } else if (type === 'user/message' && isHuman(data)) {
      this.disarm()
      this.holdFor(0)
      const text = blocksText(data.content)
      if (!watchers.has(this.agent.id)) feed(this.#core, { type: 'prompt', t: Date.now(), text })
    } else if (type === 'tool/result' && this.#bare) {
      noteCall(this.#bare.session.continuer, false, true)
    } else if (type === 'assistant/chunk') {
      this.#noteChunk(data.chunk)
    } else if (type === 'assistant/message') {
      this.#reply = data.message.content
      const words = blocksText(data.message.content).trim()
      if (words && this.#bare) noteWords(this.#bare.session.continuer, words)
      for (const { chunk } of data.stream ?? []) this.#noteChunk(chunk)
    } else if (type === 'turn/end' && !this.#endsWithItsTurn) {
      this.#arm(data.reason.kind)
    }
  }

  /** `agent/turn-stopping` gives no reason, but the model's stream does. @param {any} chunk */
  #noteChunk(chunk) {
    this.#outOfTokens ||= chunk?.type === 'finish' && chunk.reason?.kind === 'max-tokens'
  }

  onStopping() {
    // With a message waiting, another plugin has already made the turn go on.
    if (!this.#endsWithItsTurn || this.agent.inbox.nextStep.length) return
    const resume = this.#decide(this.#outOfTokens ? 'max-tokens' : 'completed')
    if (resume) this.#send(resume.kind, (note) => this.agent.steer(note))
  }

  get #core() {
    const watched = watchers.get(this.agent.id)
    if (watched) return watched.core
    this.#bare ??= bareSession(this.agent)
    return this.#bare
  }

  /** The resume that is coming, with the delay that is left, or null. */
  coming() {
    const delay = Math.max(0, Math.max(this.#dueAt, this.#heldUntil) - Date.now())
    return this.#timer && mayResume(this.#core, this.#kind) ? { kind: this.#kind, delay } : null
  }

  /** @param {number} ms 0 ends the hold */
  holdFor(ms) {
    this.#heldUntil = Date.now() + ms
  }

  /** Whether a turn that ends so will be resumed, or is out of resumes. @param {Ending} ending */
  claims(ending) {
    return judgeEnding(this.#core, ending, Date.now(), this.config)[1].action !== 'none'
  }

  /** @param {string} reason */
  #decide(reason) {
    const ending = {
      reason,
      visible: this.#reply ? isVisible(this.#reply) : reason !== 'no-visible-output',
      words: closingWords(this.#reply),
      replaces: this.#endsWithItsTurn,
      planning: isPlanning(this.ctx, this.agent),
      ...(watchers.get(this.agent.id)?.unfinished ?? { awaits: false, delegated: false }),
    }
    return resumeFor(this.#core, ending, Date.now(), this.config)
  }

  /** @param {string} kind @param {(note: Message) => void} deliver */
  #send(kind, deliver) {
    deliver(message(this.agent, PACKAGE.continuer, resumeMessage(this.#core, kind, this.config)))
    noteResumed(this.#core, kind, Date.now())
  }

  /** @param {string} reason */
  #arm(reason) {
    const decided = this.#decide(reason)
    if (!decided) return
    const { kind, delay } = decided
    const resume = () => {
      if (Date.now() < this.#heldUntil) {
        this.#holdTimer = setTimeout(guarded(resume, PACKAGE.continuer), DSH.poll_ms)
        return
      }
      this.disarm()
      const agent = this.ctx.agents.get(this.agent.id)
      // The settings may have changed during the grace.
      if (!agent || agent.status === 'running') return
      applySettings(this.#core)
      if (mayResume(this.#core, kind)) this.#send(kind, (note) => agent.followup(note))
      else this.callOff()
    }
    const timer = setTimeout(guarded(resume, PACKAGE.continuer), delay)
    this.#timer = timer
    this.#kind = kind
    this.#dueAt = Date.now() + delay
    // Until then the agent has not stopped. The other row may hear of the end after this one.
    queueMicrotask(
      guarded(() => watchers.get(this.agent.id)?.feed({ type: 'busy', t: Date.now() })),
    )
    guarded(() => this.#listenForCancel(timer), PACKAGE.continuer)()
  }

  /**
   * Cancelling an idle agent emits nothing, but it does abort a maintenance job. A job holds back
   * new turns, so it is released whenever a message arrives.
   * @param {NodeJS.Timeout} timer
   */
  async #listenForCancel(timer) {
    /** @param {AbortSignal} signal @returns {Promise<void>} */
    const hold = (signal) =>
      new Promise((release) => {
        this.#release = release
        signal.addEventListener('abort', () => this.#timer === timer && this.#onCancel(signal))
      })
    await this.agent.whenIdle()
    while (this.#timer === timer) {
      await this.agent.runMaintenance(hold)
      await this.agent.whenIdle()
    }
  }

  dispose() {
    this.disarm()
  }

  /** A host that exits cancels too, and then the person must hear of it. @param {AbortSignal} signal */
  #onCancel({ reason }) {
    if (reason?.kind === 'disposed') this.disarm()
    else guarded(() => this.callOff(), PACKAGE.continuer)()
  }

  /** The person does not want the resume that is coming, so they know that the agent has stopped. */
  callOff() {
    this.disarm()
    if (this.agent.status === 'running') return
    watchers.get(this.agent.id)?.feed({ type: 'stop', t: Date.now(), cause: 'other' })
  }

  disarm() {
    clearTimeout(this.#timer)
    clearTimeout(this.#holdTimer)
    this.#timer = undefined
    this.#release()
  }
}
