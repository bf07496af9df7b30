// One of opencode's sessions: its events in, and the session's effects out.
/** @import { Reviewer } from './reviewer.js' */
/** @import { BusEvent, Client, Entry, Message, Part, SessionInfo } from './types.js' */
/** @import { Growing } from '../runtime/watching.js' */
/** @import { Effect, Event, Host, Signal } from '../types/index.js' */
import { excerpt, localTime, say } from '../engine/index.js'
import {
  beginReply,
  completesTurn,
  newReading,
  noteFailure,
  readAnswer,
  readIdle,
  readPart,
  readPrompt,
  readQuestion,
  tokensIn,
} from '../hosts/opencode/reading.js'
import { replace } from '../portable.js'
import { guarded, log, report } from '../runtime/failures.js'
import { growsIntoLoop, Watching } from '../runtime/watching.js'
import { brakeOf, isAwaited, newSession, takeAwaited, takeMessages } from '../session/agent.js'
import { retryTime } from '../session/closing.js'
import { tellOfStuckChildren } from '../session/feeding.js'
import { turnOf } from '../session/quiet.js'
import { HOSTS, OPENCODE, QUOTES, WAITS } from '../spec.js'
import { Resumer } from './resumer.js'
import { Tasks } from './tasks.js'
import { forModel, isHeadless, Notes, Screen, Voice } from './voice.js'

/** A project's config can give a plugin options, so they are no layer of the settings. @type {Host} */
export const host = HOSTS.opencode

/** Of every project that this process serves, by session id. @type {Map<string, Watched>} */
export const watchers = new Map()

/** Those of one project, subagents first. @param {Client} client */
export function disposeAll(client) {
  for (const watched of [...watchers.values()].reverse())
    if (watched.client === client) guarded(() => watched.dispose())()
}

/** @param {SessionInfo} info */
function sessionOf({ id, directory, parentID: parent = '', title, tokens }) {
  const name = parent && excerpt(replace(OPENCODE.subagent_suffix, title, '') || id, QUOTES.name)
  const recounted = Boolean(tokens?.input) && !parent
  return { ...newSession(host.id, id, directory, Date.now()), parent, name, recounted }
}

/** What is known of the reply that is being written, beyond what replay can know. */
const newStep = () => ({
  isOpen: false,
  /** By the part's id. @type {Map<string, Growing>} */
  blocks: new Map(),
  looped: false,
  /** The user has written since it began, so the turn goes on whatever it says. */
  isOvertaken: false,
})

export class Watched extends Watching {
  reading = newReading()
  tasks = new Tasks(watchers)
  #step = newStep()
  #notes = new Notes()
  /** Our own abort, until the host has carried it out. @type {Promise<unknown> | undefined} */
  #aborting
  /** When the host will try a failed request again, or 0. */
  #retryAt = 0

  /** @param {Client} client @param {SessionInfo} info @param {Reviewer} reviewer */
  constructor(client, info, reviewer) {
    super(sessionOf(info), host, watchers, {
      ms: OPENCODE.review_timeout_ms,
      ask: (review, signal) => reviewer.ask(this.voice, review, signal),
    })
    this.client = client
    this.voice = new Voice(client, info)
    this.screen = new Screen(client, this.voice)
    this.resumer = new Resumer(this)
  }

  get isHeadless() {
    return isHeadless()
  }

  /** Nothing can start it again once its turn has ended. */
  get #endsWithItsTurn() {
    return isHeadless() || Boolean(this.core.session.parent)
  }

  /** The host's word, which holds when the plugin is switched off as well. */
  get isRunning() {
    return this.reading.is_in_turn
  }

  /** A wait for a retry is no silence, for the agent or for the parent that awaits it. */
  get isResuming() {
    const family = /** @type {Watched[]} */ (this.family)
    const isAsking = family.some((each) => each.reading.questions.length)
    return !isAsking && family.some((each) => each.isRunning && each.#retryAt > Date.now())
  }

  /**
   * The person hears of a wait only if it would outlast the silence that they allow. At night
   * they hear sooner, and it is no error unless it is one that we would not have waited out.
   * @param {string} error @param {number} at the time of the next try
   */
  onRetry(error, at) {
    const [t, { language, night, silence_minutes: minutes }] = [Date.now(), this.core.settings]
    this.#retryAt = at
    if (at - t < Math.min(minutes * 60_000, night ? WAITS.brief_ms : Infinity))
      return this.noteLife()
    if (retryTime(this.core, { status: WAITS.limit_status, text: error, reset: at }, t))
      return this.feed({ type: 'stop', t, cause: 'error', what: error, until: at })
    const time = localTime(at, this.core.session.state.times.zone)
    const what = say(language, 'opencode.retry', { time, error })
    this.feed({ type: 'stop', t, cause: 'error', what })
    this.tellOfEnding()
  }

  /** @param {{type: string, message: string, next: number}} status */
  #onStatus({ type, message, next }) {
    if (type === 'retry') return this.onRetry(message, next)
    if (type === 'busy' && this.#retryAt) this.feed({ type: 'busy', t: Date.now() })
    this.#retryAt = 0
  }

  /** @param {Event[]} events */
  #feedAll(events) {
    for (const event of events)
      this.feed(event.type === 'say' ? { ...event, looped: this.#step.looped } : event)
  }

  /** Why it is refused, or ''. @param {Part[]} parts of a user message, which may be one of ours */
  onPrompt(parts) {
    const events = readPrompt(this.reading, parts, Date.now())
    const isPrompt = events.some(({ type }) => type === 'prompt')
    if (isPrompt) {
      this.heard += 1
      this.#step.isOvertaken = true
      this.resumer.callOff()
    }
    this.#feedAll(events)
    return isPrompt ? this.refusal : ''
  }

  /** @param {Entry[]} messages what the model is about to be sent, changed in place */
  async onRequest(messages) {
    // A summary's request is made while no reply is open.
    if (!this.#step.isOpen) return
    if (this.#aborting) return await this.#aborting
    this.reading.is_in_turn = true
    this.#retryAt = 0
    this.resumer.onRequest(messages)
    if (turnOf(this.core).state === 'working' && !turnOf(this.core).until) this.noteLife()
    else this.feed({ type: 'busy', t: Date.now() })
    this.armWatchdog()
    this.collect()
    tellOfStuckChildren(this.core)
    this.#notes.insert(messages, takeMessages(this.core.session))
  }

  /** A job or a command can wake a braked agent. It may answer, but not act. */
  denial() {
    const reason = this.brakeNow()
    if (reason) this.#halt()
    return reason
  }

  /** @param {BusEvent} event */
  onEvent({ type, properties: given }) {
    const t = Date.now()
    if (type === 'message.part.delta') this.#onDelta(given)
    else if (type === 'message.part.updated') return this.#onPart(given.part)
    else if (type === 'message.updated') this.#onMessage(given.info)
    else if (type === 'session.status') this.#onStatus(given.status)
    else if (type === 'session.error') noteFailure(this.reading, given.error)
    else if (type === 'session.idle') return this.#onIdle()
    else if (type === 'session.deleted') this.dispose({ type: 'cancel', t })
    else if (/^(permission|question)\.asked$/.test(type))
      this.#feedAll(readQuestion(this.reading, given, t))
    else if (/^(permission|question)\.(replied|rejected)$/.test(type))
      this.#feedAll(readAnswer(this.reading, given.requestID, t))
  }

  /** @param {Message} info */
  #onMessage(info) {
    if (info.role === 'user') return this.voice.follow(info)
    if (info.id !== this.reading.reply.id && !info.time.completed) {
      this.#step = newStep()
      this.#feedAll(beginReply(this.reading, info, Date.now()))
    }
    this.#step.isOpen = !(info.time.completed || this.reading.reply.is_summary)
  }

  /** @param {{partID: string, delta: string}} piece */
  #onDelta({ partID, delta }) {
    if (!this.reading.questions.length) this.noteLife()
    if (this.#step.looped || !this.reading.reply.is_streaming) return
    const block = this.#step.blocks.get(partID) ?? { text: '', judged: 0 }
    this.#step.blocks.set(partID, block)
    this.#step.looped = growsIntoLoop(this, block, delta)
  }

  /** They are known only once the reply's calls have ended. @param {unknown} counts */
  onTokens(counts) {
    this.spend(tokensIn(counts))
    if (this.reading.reply.has_calls && this.isRunning) this.checkBudget()
  }

  /** @param {Part} part */
  #onPart(part) {
    this.tasks.notePart(part)
    if (part.type === 'step-finish') this.onTokens(part.tokens)
    this.#feedAll(readPart(this.reading, part, Date.now()))
    const isLast = part.type === 'step-finish' && completesTurn(this.reading.reply)
    return isLast && !this.#step.isOvertaken && !this.#aborting && this.resumer.onLastReply()
  }

  /** @param {Signal} stop @returns {Signal} */
  #asItEnded(stop) {
    if (this.#aborting) return { type: 'stop', t: stop.t, cause: 'other' }
    if (this.resumer.leavesAStall && !stop.cause && stop.type === 'stop') {
      const what = say(this.core.settings.language, 'opencode.resume-missed')
      return { ...stop, cause: 'error', what }
    }
    // With no one to ask, it is the host that has refused an approval.
    if (isHeadless() && stop.cause === 'other' && stop.what) return { ...stop, cause: 'error' }
    return stop.type === 'stop' ? { ...stop, ...this.unfinished } : stop
  }

  async #onIdle() {
    let stop = readIdle(this.reading, Date.now())
    const [{ closing }, isAnswer] = [this.resumer, stop?.type === 'stop' && !stop.cause]
    // Version 1 goes idle while the verdict is awaited, and says so again if Stop is pressed.
    if (closing && !stop) stop = { type: 'cancel', t: Date.now() }
    if (closing && stop && isAnswer) {
      await closing
      if (this.resumer.closing !== closing || this.isDisposed) return
      this.resumer.closing = undefined
      stop.t = Date.now()
    }
    if (isAnswer && this.resumer.isLate) {
      if (watchers.get(this.core.session.parent)?.tasks.has(this.core.id)) return
      if (!this.#endsWithItsTurn) return (await this.resumer.isReady()) && this.voice.wake([])
    }
    this.tasks.abandon()
    if (stop) this.feed(this.#asItEnded(stop))
    if (stop) this.resumer.callOff()
    this.collect()
    if (this.core.session.parent) return this.dispose()
    if (this.#endsWithItsTurn) return this.tellOfEnding()
    await this.#aborting
    await this.#betweenTurns()
  }

  async #betweenTurns() {
    if (this.isRunning || this.#endsWithItsTurn) return
    await this.screen.flush()
    if (this.isRunning || brakeOf(this.core) || !isAwaited(this.core.session)) return
    await this.voice.wake(takeAwaited(this.core.session).map(forModel))
  }

  /** @param {Effect} effect */
  async present(effect) {
    if (effect.type === 'halt') this.#halt()
    else if (effect.type === 'cut') await this.#cut()
    else if (effect.audience === 'person') await this.screen.alert(effect.text)
    else if (effect.type === 'reminder' && effect.level === 'alarm')
      await this.screen.flash(effect.evidence, 'info')
    else if (effect.type === 'verdict' && effect.awaited && !effect.verdict.stale)
      await this.screen.alert(effect.text)
    else if (effect.type !== 'opinion') return
    await this.#betweenTurns()
  }

  /** @param {string} problem */
  showProblem(problem) {
    log(problem)
    guarded(() => this.screen.flash(problem))()
  }

  #abort() {
    this.#aborting ??= this.voice
      .abort()
      .catch(report)
      .finally(() => {
        this.#aborting = undefined
      })
    return this.#aborting
  }

  #halt() {
    // The host sets this too, but only if the abort happens to meet a request.
    if (isHeadless() && !this.core.session.parent) process.exitCode = 1
    this.#abort()
  }

  /** A reply can be ended only with its turn, so the messages that wait begin another. */
  async #cut() {
    await this.#abort()
    if (this.#endsWithItsTurn || this.isRunning || brakeOf(this.core)) return
    await this.screen.flush()
    const texts = takeMessages(this.core.session)
    if (texts.length) await this.voice.wake(texts.map(forModel))
  }

  /** @param {Signal} ending of a turn that is still running */
  dispose(ending = { type: 'stop', t: Date.now(), cause: 'exit' }) {
    if (!watchers.delete(this.core.id)) return
    this.reviews.dispose()
    if (this.isRunning || this.resumer.closing) guarded(() => this.feed(ending))()
    guarded(() => this.tellOfEnding())()
    this.watchdog.revoke()
    this.store.close()
  }
}
