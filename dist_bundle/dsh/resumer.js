// Generated from bundle_templates/dsh/resumer.js. Do not edit.
// Resumes one agent's stalled turns: after a grace or, where nothing outlives the turn, inside it.
/** @import { ContinuerRow } from '../engine/types/settings.js' */
/** @import { Agent, Context, Message, SessionEvent } from './types.js' */
import {
  decide,
  newContinuer,
  noteDelivered,
  noteHuman,
  resumeText,
} from '../engine/policy/resuming.js'
import { say } from '../engine/wording/text.js'
import { loadSettings } from '../settings/files.js'
import { PACKAGE } from '../spec.js'
import { watchers } from './companions.js'
import { guarded, log } from './failures.js'
import { isHuman, message } from './messages.js'
import { isVisible } from './reading.js'

export class Resumer {
  #continuer = newContinuer()
  /** Of the turn's last assistant message. Null while there is none. @type {boolean | null} */
  #visible = null
  #outOfTokens = false
  /** @type {NodeJS.Timeout | undefined} */
  #timer
  #dueAt = 0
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
      this.#visible = null
      this.#outOfTokens = false
    } else if (type === 'agent/inbox/spliced' && data.inserted.length) {
      if (data.inserted.some(isHuman)) this.disarm()
      else this.#release()
    } else if (type === 'user/message' && isHuman(data)) {
      this.disarm()
      noteHuman(this.#continuer)
    } else if (type === 'assistant/chunk') {
      this.#noteChunk(data.chunk)
    } else if (type === 'assistant/message') {
      this.#visible = isVisible(data.message.content)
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
    if (this.#decide(this.#outOfTokens ? 'max-tokens' : 'completed') !== null) {
      this.#send((note) => this.agent.steer(note))
    }
  }

  /** The other row knows its own config and the session's language. */
  #settings() {
    const root = this.agent.session.header.cwd ?? ''
    return watchers.get(this.agent.id)?.settings ?? loadSettings(root, {}).values
  }

  #mayResume() {
    const { enabled, auto_continue } = this.#settings()
    return enabled && auto_continue && !watchers.get(this.agent.id)?.brake
  }

  /** How long until the resume that is coming, or null. */
  dueIn() {
    return this.#timer && this.#mayResume() ? Math.max(0, this.#dueAt - Date.now()) : null
  }

  /** The delay before a resume, or null for none. @param {string} reason */
  #decide(reason) {
    const visible = this.#visible ?? reason !== 'no-visible-output'
    const { action, delay } = decide(this.#continuer, reason, visible, Date.now(), this.config)
    if (action === 'none' || !this.#mayResume()) return null
    if (action === 'resume') return delay
    const watched = watchers.get(this.agent.id)
    if (watched) watched.feed({ type: 'exhausted', t: Date.now() })
    else
      log(say(this.#settings().language, 'continue.exhausted', this.#continuer), PACKAGE.continuer)
    return null
  }

  /** @param {(note: Message) => void} deliver */
  #send(deliver) {
    const text = resumeText(this.config, this.#settings().language)
    deliver(message(this.agent, PACKAGE.continuer, text))
    noteDelivered(this.#continuer, Date.now())
    watchers.get(this.agent.id)?.feed({ type: 'resume', t: Date.now() })
  }

  /** @param {string} reason */
  #arm(reason) {
    const delay = this.#decide(reason)
    if (delay === null) return
    const resume = () => {
      this.disarm()
      const agent = this.ctx.agents.get(this.agent.id)
      // The settings may have changed during the grace.
      if (!agent || agent.status === 'running' || !this.#mayResume()) return
      this.#send((note) => agent.followup(note))
    }
    const timer = setTimeout(guarded(resume, PACKAGE.continuer), delay)
    this.#timer = timer
    this.#dueAt = Date.now() + delay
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
        signal.addEventListener('abort', () => this.#timer === timer && this.disarm())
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

  /** Calls off the resume that is coming. */
  disarm() {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#release()
  }
}
