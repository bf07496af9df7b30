// Generated from bundle_templates/dsh/agent.js. Do not edit.
// One agent for as long as DSH keeps it: feeds the engine and carries out its effects.
/** @import { Effect } from '../engine/types/effects.js' */
/** @import { Event } from '../engine/types/events.js' */
/** @import { Settings } from '../engine/types/settings.js' */
/** @import { Agent, Context, Execution, Result, SessionEvent } from './types.js' */
import { observe } from '../engine/core.js'
import { newState } from '../engine/state.js'
import { journalRows } from '../engine/wording/journal.js'
import { summarise } from '../engine/wording/status.js'
import { say } from '../engine/wording/text.js'
import { liveSettings } from '../settings/files.js'
import { PACKAGE } from '../spec.js'
import { Answers } from './answers.js'
import { changedSince } from './disk.js'
import { guarded, log, report, reported } from './failures.js'
import { Journal } from './journal.js'
import { message } from './messages.js'
import { toCall, toEvent } from './reading.js'

export class Watched {
  state = newState(Date.now())
  #batch = 0
  #scriptWithCalls = ''
  /** Ids of messages that the model has not been sent yet. @type {string[]} */
  #unread = []
  /** @type {string[]} */
  #said = []
  /** Final levels that the next status shows first. @type {string[]} */
  banners = []

  /**
   * @param {Context} ctx @param {Agent} agent @param {unknown} row
   * @param {(agent: Agent) => Watched} watch
   */
  constructor(ctx, agent, row, watch) {
    this.watch = watch
    this.ctx = ctx
    this.agent = agent
    this.row = row
    this.root = agent.session.header.cwd ?? ''
    this.resolved = liveSettings(this.root, row)
    this.answers = new Answers(this)
    this.journal = new Journal(this)
  }

  /** @returns {Settings} */
  get settings() {
    return this.resolved().values
  }

  summary() {
    const { values, problems } = this.resolved()
    return summarise(this.state, values, [...problems, ...reported()])
  }

  /** @param {Execution} exec @param {Result} result */
  onResult(exec, result) {
    if (exec.signal?.aborted) return
    const call = toCall(exec.name, exec.arguments, result, Date.now())
    call.scripted = exec.parent !== undefined
    call.batch = this.#batch ? String(this.#batch) : ''
    if (call.scripted) this.#scriptWithCalls = exec.rootCallId
    // A script has been counted through the calls that it made.
    else if (call.kind === 'script' && this.#scriptWithCalls === exec.rootCallId) return
    this.answers.collect()
    this.feed(call)
    // A message would force one more model call on a turn that this result has ended.
    if (result.concludesTurn) this.#withdraw()
  }

  /** @param {SessionEvent} sessionEvent */
  onSessionEvent(sessionEvent) {
    if (sessionEvent.type === 'step/start') {
      this.#batch += 1
      this.#unread = []
    }
    const event = toEvent(sessionEvent.type, sessionEvent.data, Date.now())
    if (!event) return
    this.feed(event)
    // The session refuses changes from inside its own listener.
    if (event.type === 'stop') queueMicrotask(guarded(() => this.#afterTurn()))
  }

  #afterTurn() {
    this.#withdraw()
    this.answers.collect()
  }

  /** @param {Event} event */
  feed(event) {
    const { values, problems } = this.resolved()
    if (this.agent.session.header.origin !== 'subagent') this.#sayOnce(problems)
    event.zone = -new Date().getTimezoneOffset()
    event.uptime = Math.floor(performance.now())
    const effects = observe(this.state, event, values, (since, throwaways) =>
      changedSince(this.root, since, throwaways),
    )
    if (values.enabled && values.journal)
      this.journal.add(journalRows(this.state, event, effects, values))
    for (const effect of effects) this.#carryOut(effect)
  }

  /** @param {string[]} problems */
  #sayOnce(problems) {
    for (const problem of problems) if (!this.#said.includes(problem)) log(problem)
    this.#said = problems
  }

  /** @param {Effect} effect */
  #carryOut(effect) {
    if (effect.audience === 'model') {
      const note = message(this.agent, PACKAGE.name, effect.text)
      // What the user is waiting for wakes an idle agent.
      if ('awaited' in effect && effect.awaited) return this.agent.steer(note)
      this.agent.inject(note)
      this.#unread.push(note.id)
    } else if (effect.audience === 'person') {
      guarded(() => this.#tellPerson(effect.text))()
    } else if (effect.type === 'review') {
      this.answers.ask(effect)
    } else if (effect.type !== 'verdict') {
      report(say(this.settings.language, 'error.effect', effect))
    }
  }

  /** Chat hides injected text, but it shows a command's output. @param {string} text */
  async #tellPerson(text) {
    console.error(text)
    const commands = this.ctx.get('commands')
    if (!commands || this.ctx.get('headlessStartup')) return
    /** @param {Agent} agent @returns {Agent} */
    const topmost = (agent) => {
      const { origin, parentSession = '' } = agent.session.header
      const parent = origin === 'subagent' && this.ctx.agents.get(parentSession)
      return parent ? topmost(parent) : agent
    }
    const inChat = topmost(this.agent)
    this.watch(inChat).banners.push(text)
    await commands.execute(inChat, '/lookup-status', [], new AbortController().signal)
  }

  dispose() {
    this.answers.dispose()
    this.journal.flush()
  }

  /** Left in the inbox, a reminder would greet the user's next prompt. */
  #withdraw() {
    for (const id of this.#unread.splice(0)) this.agent.inbox.remove(id)
  }
}
