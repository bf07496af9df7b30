// Generated from bundle_templates/opencode/agent-2.js. Do not edit.
// A session of opencode 2. Its hooks and events are put in version 1's terms, so that one `Watched`
// serves both.
/** @import { Client, Draft, Part, SessionInfo } from './types.js' */
/** @import { Effect, Request, Signal } from '../types/index.js' */
import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { blocksText, tagged } from '../engine/index.js'
import { syntheticPart, toolPart } from '../hosts/opencode/reading.js'
import { report } from '../runtime/failures.js'
import { Watchdog } from '../runtime/notify.js'
import { waitOut } from '../runtime/waits.js'
import { ENDPOINT, OPENCODE } from '../spec.js'
import { Watched } from './agent.js'
import { Reviewer, rejection } from './reviewer.js'
import { isHeadless, Screen, Voice } from './voice.js'

/** A line for the person is the description of a message, which must have a text too. */
const PLACEHOLDER = tagged('notice', [])

/** The host's hooks overtake its events, so this waits for those. @param {() => boolean} isDone */
async function catchUp(isDone) {
  const deadline = performance.now() + OPENCODE.event_lag_ms
  while (!isDone() && performance.now() < deadline) await sleep(1)
}

/** @type {string[] | undefined} */
let clientWords

/** With `--standalone` the server is a child of its one client, and is told nothing about it. */
function readClientWords() {
  const file = `/proc/${process.ppid}/cmdline`
  if (existsSync(file)) return readFileSync(file, 'utf8').split('\0')
  if (process.platform === 'win32') return []
  return String(spawnSync('/bin/ps', ['-o', 'args=', '-p', `${process.ppid}`]).stdout).split(/\s/)
}

class Voice2 extends Voice {
  /** As far as the events have told. */
  isBusy = false

  /** @param {Part[]} parts */
  async add(parts, wakes = false) {
    for (const [at, { text, ignored, metadata }] of parts.entries()) {
      const words = ignored ? { text: PLACEHOLDER, description: text } : { text }
      const resume = wakes && at === parts.length - 1
      const more = metadata ? { metadata } : {}
      await this.client.session.synthetic({ sessionID: this.path.id, resume, ...words, ...more })
    }
  }

  /** @param {Part[]} parts */
  wake(parts) {
    return this.add(parts, true)
  }

  async abort() {
    await this.client.session.interrupt({ sessionID: this.path.id })
    await catchUp(() => !this.isBusy)
  }
}

/** A plugin can show no toast, so each one becomes a line of the conversation. */
class Screen2 extends Screen {
  /** @param {string} message */
  async flash(message) {
    if (!this.lines.some(({ text }) => text === message)) this.keep(message)
  }
}

export class Watched2 extends Watched {
  #isInStep = false
  #isHalted = false
  /** Why the latest reply ended. It is held back until the host waits for us. */
  #finish = ''
  /** Only a call's first events give its name and input. @type {Map<string, any>} */
  #calls = new Map()

  /** @param {Client} ctx @param {SessionInfo} info @param {Reviewer} reviewer */
  constructor(ctx, info, reviewer) {
    super(ctx, info, reviewer)
    this.voice = new Voice2(ctx, info)
    this.screen = new Screen2(ctx, this.voice)
  }

  get isHeadless() {
    clientWords ??= process.argv.includes(OPENCODE.standalone_flag) ? readClientWords() : []
    return isHeadless(clientWords)
  }

  get isInCall() {
    return [...this.#calls.values()].some(({ state }) => state.status === 'running')
  }

  /** Why it is denied, if it is. A request follows a call anyway, so lines cost none here. */
  async onCall() {
    await this.screen.flush().catch(report)
    return this.denial()
  }

  /** @param {string} type @param {object} properties */
  #emit(type, properties = {}) {
    return this.onEvent({ type, properties })
  }

  /** @param {object} part */
  #emitPart(part) {
    return this.#emit('message.part.updated', {
      part: { ...part, messageID: this.reading.reply.id },
    })
  }

  /**
   * After a prompt or a call the brake refuses the next request, since `opencode run` takes an interruption
   * between two requests for a success. A call that is still running is interrupted.
   * @param {Effect} effect
   */
  async present(effect) {
    const isBetween = !this.voice.isBusy || (this.reading.reply.has_calls && !this.isInCall)
    if (effect.type === 'halt' && isBetween) this.#isHalted = true
    else await super.present(effect)
  }

  /** Why it is refused, if it is. @param {Draft} request changed in place */
  async onContext(request) {
    await catchUp(() => !this.#isInStep)
    if (this.#isHalted && this.brakeNow()) return this.refusal || this.brakeNow()
    this.#isInStep = this.voice.isBusy = true
    this.#calls.clear()
    const info = { id: randomUUID(), role: 'assistant', agent: request.agent, time: {} }
    this.#emit('message.updated', { info })
    let id = ''
    /** @type {any[]} */
    const entries = request.messages
      .filter((message) => blocksText(message.content) !== PLACEHOLDER)
      .map((message) => {
        // The result of a call has no id of its own.
        id = message.id ?? `${id}+`
        return { info: { id, role: message.role }, parts: message.content, message }
      })
    await this.onRequest(entries)
    request.messages = entries.map(
      ({ message, parts }) =>
        message ?? { role: 'user', content: [{ type: 'text', text: parts[0].text }] },
    )
  }

  /**
   * The host waits for this, so the wait is ours to end. Its own may end before the reset.
   * @param {{error: any, attempt: number, decision: {retry: boolean, delay: number}}} failed
   */
  async onFailure({ error, attempt, decision }) {
    const isTooSoon = attempt > OPENCODE.own_tries || decision.delay < error.retryAfterMs
    if (decision.retry && !isTooSoon) return
    const isUnanswered = OPENCODE.no_connection.includes(error.type)
    const request = { ...error, body: error.response?.body, isUnanswered }
    const retry = await waitOut(this, request, () => !this.isRunning)
    if (retry !== null) Object.assign(decision, { retry, delay: 0 })
  }

  /** The turn is about to end, and goes on if a message is added meanwhile. */
  async onLastReply() {
    await catchUp(() => !this.#isInStep)
    await this.#emitPart({ type: 'step-finish', reason: this.#finish })
  }

  /** @param {string} type @param {any} data */
  #onTool(type, { id, name, executed, ...state }) {
    const call = { id, name, executed, state: {}, ...this.#calls.get(id) }
    const status = /** @type {Record<string, string>} */ (OPENCODE.call_states)[type]
    this.#calls.set(id, { ...call, executed, state: { ...call.state, ...state, status } })
    this.#emitPart(toolPart(this.#calls.get(id)))
  }

  /** @param {{id: string, title: string, fields: {description?: string}[]}} form */
  #onForm({ id, title, fields }) {
    this.#emit('question.asked', { id, questions: [{ question: fields[0]?.description ?? title }] })
  }

  /** @param {string} type @param {any} data */
  #onEnd(type, { error }) {
    this.#isInStep = this.#isHalted = this.voice.isBusy = false
    if (type !== 'session.execution.succeeded')
      this.#emit('session.error', { error: error ?? { type: OPENCODE.abort_2 } })
    return this.#emit('session.idle')
  }

  /** @param {string} type @param {any} data */
  onNews(type, data) {
    if (/^session\.(step\.(ended|failed)|compaction\.ended)$/.test(type)) this.onTokens(data.tokens)
    if (/^session\.(step\.(ended|failed)|retry\.scheduled|compaction\.started)$/.test(type)) {
      this.#isInStep = false
      this.#finish = data.finish ?? ''
    }
    if (type in OPENCODE.call_states) return this.#onTool(type, data)
    if (/^session\.execution\.(succeeded|failed|interrupted)$/.test(type))
      return this.#onEnd(type, data)
    if (/^session\.(text|reasoning)\.delta$/.test(type))
      this.#emit('message.part.delta', { partID: type + data.ordinal, delta: data.delta })
    else if (type.endsWith('.delta')) this.#emit('message.part.delta', { partID: '', delta: '' })
    else if (type === 'session.step.started') this.#emitPart({ type: 'step-start' })
    else if (type === 'session.text.ended')
      this.#emitPart({ type: 'text', id: `${data.ordinal}`, text: data.text, time: { end: 0 } })
    else if (type === 'session.retry.scheduled') this.onRetry(data.error.message, data.at)
    else if (type === 'session.compaction.ended') this.feed({ type: 'compaction', t: Date.now() })
    else if (type === 'session.inbox.enqueued' && data.item.type === 'synthetic')
      this.onPrompt([/** @type {Part} */ (syntheticPart(data.item.payload))])
    else if (type === 'permission.asked')
      this.#emit(type, { id: data.id, permission: data.action, patterns: data.resources })
    else if (type === 'form.created') this.#onForm(data.form)
    else if (/^(permission|form)\.(replied|cancelled)$/.test(type))
      this.#emit('question.replied', { requestID: data.requestID ?? data.id })
    // A session that has moved is watched anew, in its new project.
    else if (/^session\.(deleted|moved)$/.test(type)) this.#emit('session.deleted')
  }

  /**
   * The host unloads a plugin to reload it as well, so only the watchdog can tell of an exit.
   * @param {Signal} [ending]
   */
  dispose(ending) {
    if (!ending && this.isRunning) {
      this.watchdog.revokeAfter(OPENCODE.exit_ms)
      this.watchdog = new Watchdog()
      this.reading.is_in_turn = false
    }
    super.dispose(ending)
  }
}

/** The host asks the session's model for us, and stores nothing of it. */
export class Reviewer2 extends Reviewer {
  /** By the stand-in for each one's prompt. @type {Map<string, Request>} */
  #reviews = new Map()

  /** @param {Voice} voice @param {Request} review @param {AbortSignal} signal */
  async request(voice, review, signal) {
    const prompt = randomUUID()
    this.#reviews.set(prompt, review)
    const answer = this.client.session
      .generate({ sessionID: voice.path.id, prompt }, { signal })
      .finally(() => this.#reviews.delete(prompt))
    const { text } = await Promise.race([answer, rejection(signal)])
    return { info: {}, parts: [{ type: 'text', text }] }
  }

  /**
   * The host would send the whole conversation, its tools and the project's instructions.
   * @param {Draft} request changed in place
   */
  rewrite(request) {
    const prompts = request.messages.map(({ content }) => blocksText(content))
    const review = prompts.map((prompt) => this.#reviews.get(prompt)).find(Boolean)
    if (!review) return
    request.system = [{ type: 'text', text: review.system }]
    request.messages = [{ role: 'user', content: [{ type: 'text', text: review.prompt }] }]
    request.tools = {}
    request.options.maxTokens &&= Math.min(request.options.maxTokens, ENDPOINT.long_thinking_tokens)
  }
}
